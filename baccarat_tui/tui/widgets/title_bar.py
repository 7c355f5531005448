"""The top line of a screen."""

from textual.content import Content
from textual.widgets import Static


class TitleBar(Static):
    """Follows the screen's `title` and `sub_title`. A child widget sits at its right."""

    _shown: object = None

    def on_mount(self) -> None:
        self.watch(self.screen, "title", self._show)
        self.watch(self.screen, "sub_title", self._show)

    def on_resize(self) -> None:
        self._show()

    def _show(self) -> None:
        """Show the title, and as many whole details as fit."""
        title, details = self.screen.title or "", (self.screen.sub_title or "").split(" · ")
        room = self.size.width - sum(child.outer_size.width for child in self.children)
        said = [f" · {detail}" for detail in details if detail]
        while said and len(title + "".join(said)) > room > 0:
            said.pop()
        if (title, said) != self._shown:
            self._shown = title, said
            self.update(Content.assemble((title, "bold $accent"), *said), layout=False)
