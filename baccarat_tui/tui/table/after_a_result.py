"""The base of the screens that come straight after a result, where stakes are typed from habit."""

from textual import events

from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.table.early_stake import EarlyStake
from baccarat_tui.tui.table.screen import TableScreen


class AfterAResult(Page):
    """A page on which a stake is caught just as it is at the table."""

    def __init__(self, lobby: Lobby, session: AnySession | None) -> None:
        """`session` is the game that the player has come from. With none, nothing is caught."""
        super().__init__(lobby)
        self._early_stake = (
            EarlyStake(self, session.begins_a_stake, self._open_slip) if session else None
        )

    def intercept(self, event: events.Event) -> bool:
        super().intercept(event)
        return self._early_stake is not None and self._early_stake.takes(event)

    def _open_slip(self, text: str) -> bool:
        table = self.app.screen_stack[-2]
        if is_open := isinstance(table, TableScreen) and table.open_slip(text):
            self.app.pop_screen()
        return is_open
