"""What is shown in a terminal too small to play in."""

from textual.app import ComposeResult
from textual.screen import Screen
from textual.widgets import Static

from baccarat_tui.tui.sizes import SMALLEST


class TooSmallScreen(Screen[None]):
    def compose(self) -> ComposeResult:
        yield Static(id="notice")

    def on_resize(self) -> None:
        needed, found = (f"{width}×{height}" for width, height in (SMALLEST, self.app.size))
        self.query_one("#notice", Static).update(
            f"The game needs {needed}; this terminal is too small, at {found}.\n\n"
            "Enlarge it to go on where you were, or quit with Ctrl+Q."
        )
