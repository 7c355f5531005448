"""Each bet's exact odds, over the rules that they come from."""

from collections.abc import Sequence

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Static

from baccarat_tui.text.wording import coup_odds, coup_rules
from baccarat_tui.tui.widgets.tables import FittedTable, Row


class BetOddsPanel(VerticalGroup):
    def compose(self) -> ComposeResult:
        bets = FittedTable(*coup_odds.HEADINGS, show_cursor=False)
        bets.can_focus, bets.border_title = False, "The next coup "
        yield bets
        drawing = Static("\n".join(coup_rules.drawing_table()), classes="section")
        drawing.border_title = "Who draws, if neither hand is a natural "
        yield drawing

    def show(self, rows: Sequence[Row]) -> None:
        self.query_one(FittedTable).show(rows)
