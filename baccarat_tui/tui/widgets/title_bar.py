"""The top line of a screen."""

from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Static


class TitleBar(HorizontalGroup):
    """The screen's `title` and `sub_title`. A child widget sits at their right."""

    def __init__(self) -> None:
        super().__init__(Title())


class Title(Static):
    _shown: object = None

    def on_mount(self) -> None:
        self.watch(self.screen, "title", self._show)
        self.watch(self.screen, "sub_title", self._show)

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        """Show the title, and as many whole details as fit."""
        title, details = self.screen.title or "", (self.screen.sub_title or "").split(" · ")
        said = [f" · {detail}" for detail in details if detail]
        while said and len(title + "".join(said)) > self.size.width > 0:
            said.pop()
        if (title, said) != self._shown:
            self._shown = title, said
            self.update(Content.assemble((title, "bold $accent"), *said), layout=False)
