"""What the odds screen shows for each game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import Card, CoupView, Phase, Rules, View
from baccarat_tui.engine.cards import POINTS, decks_without
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.text.wording import coup_odds, coup_rules, odds
from baccarat_tui.tui.odds.strategy_chart import COLUMNS, Pointed, StrategyChart
from baccarat_tui.tui.widgets.tables import FittedTable

if TYPE_CHECKING:
    from baccarat_tui.odds.macao.chart import Chart

Cards = tuple[Card, ...]


class Panel(Vertical):
    ACTION: ClassVar[str]
    """The one action of the screen that works only with this panel."""

    def start_from(self, view: Any) -> Cards:
        """Set the panel up for the game in play, and return the cards to count as gone."""
        raise NotImplementedError

    async def work_out(self, rules: Any, decks: int, gone: Cards) -> str:
        """Show the odds, and return their gist in a sentence."""
        raise NotImplementedError


class ChartPanel(Panel):
    """Macao's chart of when to hit, with one cell explained."""

    ACTION = "move"
    _chart: Chart | None = None
    score, column = 5, 0

    def compose(self) -> ComposeResult:
        yield StrategyChart()
        yield Static(id="cell")
        yield Static("\n".join([*odds.CELL_LEGEND, odds.FULL_SHOE]), id="legend")

    def start_from(self, view: View) -> Cards:
        if view.phase is Phase.HAND:
            self.score, cards = Holding.of(view.punter_cards)
            self.column = COLUMNS.index((view.banker_cards[0].points, cards))
        return ()

    async def work_out(self, rules: Rules, decks: int, gone: Cards) -> str:
        self._chart = None
        self.point(self.score, self.column)
        self._chart = await in_background(coach.chart, rules, decks)
        self.point(self.score, self.column)
        return odds.game_value(self._chart)

    def point(self, score: int, column: int) -> None:
        self.score, self.column = score % len(POINTS), column % len(COLUMNS)
        chart, pointed, explained = self._chart, None, Content()
        if chart:
            pointed = Pointed(chart, self.score, self.column)
            face_up, cards = COLUMNS[self.column]
            held = Holding(self.score, cards)
            choice, values = odds.cell(held, face_up, chart.cells.get((held, face_up)))
            explained = Content.assemble((choice, "bold $accent"), "\n", values)
        self.query_one("#cell", Static).update(explained, layout=False)
        self.query_one(StrategyChart).subject = pointed


class BetOddsPanel(Panel):
    """Each of Punto Banco's bets, over the rules that its odds come from."""

    ACTION = "seen"

    def compose(self) -> ComposeResult:
        bets = FittedTable(*coup_odds.HEADINGS, show_cursor=False)
        bets.can_focus, bets.border_title = False, "The next coup "
        yield bets
        drawing = Static("\n".join(coup_rules.drawing_table()), classes="section")
        drawing.border_title = "Who draws, if neither hand is a natural "
        yield drawing

    def start_from(self, view: CoupView) -> Cards:
        return coach.cards_gone(view)

    async def work_out(self, rules: CoupRules, decks: int, gone: Cards) -> str:
        self.query_one(FittedTable).show([])
        bets = await in_background(coach.bet_odds, rules, decks_without(decks, gone))
        self.query_one(FittedTable).show(coup_odds.rows(rules, bets))
        return coup_odds.lesson(bets)
