"""A page over a list too long to read whole: only the rows on show are ever fetched."""

from textual.binding import Binding
from textual.geometry import Size

from baccarat_tui.storage.database import StorageError
from baccarat_tui.tui.page import Page

FAR = 2**62


class ListPage(Page):
    MOVING = [
        Binding("down", "move(1)", "Down", key_display="↓", show=False),
        Binding("up", "move(-1)", "Up", key_display="↑", show=False),
        Binding("pagedown", "turn(1)", "Next page", key_display="PgDn", show=False),
        Binding("pageup", "turn(-1)", "Previous page", key_display="PgUp", show=False),
        Binding("home", f"move({-FAR})", "First", key_display="Home", show=False),
        Binding("end", f"move({FAR})", "Last", key_display="End", show=False),
    ]

    total = 0
    cursor = 0
    first = 0
    """The index of the first row on show."""
    _fetched_for: Size | None = None

    def rows_on_show(self) -> int:
        raise NotImplementedError

    def fetch(self, first: int, most: int) -> None:
        raise NotImplementedError

    def reload(self) -> None:
        self.action_move(0)

    def action_move(self, step: int) -> None:
        rows = max(self.rows_on_show(), 1)
        self.cursor = max(0, min(self.cursor + step, self.total - 1))
        self.first = max(0, min(self.first, self.cursor, self.total - rows), self.cursor - rows + 1)
        self.fetch(self.first, rows)
        self._fetched_for = self.app.size

    def action_turn(self, pages: int) -> None:
        self.action_move(pages * self.rows_on_show())

    def on_resize(self) -> None:
        if self.app.size == self._fetched_for:  # the first layout is reported as a resize too
            return
        try:
            self.action_move(0)
        except StorageError as error:
            self.remark = str(error)
