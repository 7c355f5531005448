"""The five tables in a row, each on its own felt, and the rivals who sit at them."""

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget
from textual.widgets import Label, Static

from baccarat_tui.engine.matches.tour import TABLES, Tour
from baccarat_tui.text.wording.tour import status
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.drawing.portraits import portrait


class Route(Horizontal):
    tour = var(Tour())

    def compose(self) -> ComposeResult:
        for table in range(len(TABLES)):
            if table:
                yield Label("─")
            yield Static(classes=f"stop -tour-{table}")

    def watch_tour(self, tour: Tour) -> None:
        for table, stop in enumerate(self.query(".stop").results(Static)):
            city = (TABLES[table].city, "bold")
            stop.update(Content.assemble(city, "\n", status(tour, table)))
            stop.set_class(table == tour.tables_won, "-next")
            stop.border_title = "* * *" if table < tour.tables_won else str(table + 1)


class RivalCard(Widget):
    """A face, where there is colour for it, over a name and a few words."""

    about: reactive[tuple[str, str] | None] = reactive(None, layout=True)

    def render(self) -> Content:
        if self.about is None:
            return Content()
        name, words = self.about
        face = portrait(name) if look_of(self.app).has_pixels else []
        return Content("\n").join(
            [*face, Content.styled(name, "bold"), Content.styled(words, "$quiet")]
        )
