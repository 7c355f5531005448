"""The baseline: a Textual app that does no more than show how many keys it has had."""

from textual.app import App, ComposeResult
from textual.widgets import Static


class Empty(App[None]):
    presses = 0

    def compose(self) -> ComposeResult:
        yield Static("Ready")

    def on_key(self) -> None:
        self.presses += 1
        self.query_one(Static).update(str(self.presses), layout=False)


Empty().run()
