"""The top line of a screen."""

from textual.content import Content
from textual.widgets import Static


class TitleBar(Static):
    """Follows the screen's `title` and `sub_title`. A child widget sits at its right."""

    def on_mount(self) -> None:
        self.watch(self.screen, "sub_title", self._show)

    def _show(self) -> None:
        details = f" · {self.screen.sub_title}" if self.screen.sub_title else ""
        title = Content.assemble((self.screen.title or "", "bold $accent"), details)
        self.update(title, layout=False)
