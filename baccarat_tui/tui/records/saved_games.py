"""The unfinished games alone, where Enter goes on with one."""

from textual.binding import Binding

from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.records.history import DELETE, HistoryScreen


class SavedGamesScreen(HistoryScreen, inherit_bindings=False):
    TITLE = "Saved games"
    BINDINGS = [Binding("enter,r", "resume", "Resume", priority=True, tooltip="or r"), DELETE, BACK]
    UNFINISHED_ONLY = True
    NOTHING = "There are no unfinished games."

    def action_open(self) -> None:
        self.action_resume()
