"""Each bet's exact odds, over the rules that they come from."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Static

from baccarat_tui.engine import Side
from baccarat_tui.text.wording import coup_odds, coup_rules
from baccarat_tui.tui.widgets.tables import FittedTable

if TYPE_CHECKING:
    from baccarat_tui.odds.punto_banco.chances import BetOdds


class BetOddsPanel(VerticalGroup):
    def compose(self) -> ComposeResult:
        bets = FittedTable(*coup_odds.HEADINGS, show_cursor=False)
        bets.can_focus, bets.border_title = False, "The next coup "
        yield bets
        drawing = Static("\n".join(coup_rules.drawing_table()), classes="section")
        drawing.border_title = "Who draws, if neither hand is a natural "
        yield drawing

    def show(self, odds: Mapping[Side, BetOdds] | None) -> None:
        self.query_one(FittedTable).show(coup_odds.rows(odds) if odds else [])
