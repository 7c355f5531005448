"""The game's value, and a chart of when to hit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import Phase, Rules
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.limits import DECKS
from baccarat_tui.engine.macao.rules import RULE_SETS, Holding
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.text.parsing import parse_decks
from baccarat_tui.text.wording import odds
from baccarat_tui.tui.screens.dialogs import AskNumber
from baccarat_tui.tui.screens.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.strategy_chart import COLUMNS, Pointed, StrategyChart
from baccarat_tui.tui.widgets.title_bar import TitleBar

if TYPE_CHECKING:
    from baccarat_tui.odds.chart import Chart


class OddsScreen(Page):
    TITLE = "Odds"
    ABOUT = (
        "The figures are exact, for the first hand of a full shoe. Find your score, then the "
        "points of the banker's card, then how many cards you hold.",
        "One cell stands for many hands: 2 and 3, or 5 and a king. Its values are their "
        "average, by how often best play meets each. A small letter means that the other choice "
        "is better for some of them. The coach at the table knows your very cards.",
    )
    BINDINGS = [
        Binding("r", "rules", "Rules", tooltip="the other rule set"),
        Binding("d", "decks", "Decks", tooltip="how many"),
        Binding("right", "move(0, 1)", "Next cell"),
        Binding("down", "move(1, 0)", "Next score"),
        Binding("left", "move(0, -1)", "Previous cell", show=False),
        Binding("up", "move(-1, 0)", "Previous score", show=False),
        BACK,
    ]

    _chart: Chart | None = None
    _score, _column = 5, 0

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="value")
        yield StrategyChart()
        yield Static(id="cell")
        yield Static("\n".join([*odds.CELL_LEGEND, odds.FULL_SHOE]), id="legend")
        yield KeyHints()

    def on_mount(self) -> None:
        if self.lobby.session and (view := self.lobby.session.view).phase is Phase.HAND:
            held = Holding.of(view.punter_cards)
            self.action_point(held.score, COLUMNS.index((view.banker_cards[0].points, held.cards)))
        self._ask_for(*self.table_in_view())

    def action_rules(self) -> None:
        ring = list(RULE_SETS.values())
        self._ask_for(ring[(ring.index(self._rules) + 1) % len(ring)], self._decks)

    def action_decks(self) -> None:
        def answered(decks: int | None) -> None:
            self._ask_for(self._rules, decks or self._decks)

        self.app.push_screen(AskNumber("Decks", self._decks, DECKS, parse_decks), answered)

    def action_move(self, down: int, across: int) -> None:
        self.action_point(self._score + down, self._column + across)

    def action_point(self, score: int, column: int) -> None:
        self._score, self._column = score % len(POINTS), column % len(COLUMNS)
        self._show()

    def _ask_for(self, rules: Rules, decks: int) -> None:
        self._rules, self._decks, self._chart = rules, decks, None
        self.sub_title = f"{odds.table_of(rules, decks)}, from a full shoe"
        self._show()
        self._work_out(rules, decks)

    @work(exclusive=True)
    async def _work_out(self, rules: Rules, decks: int) -> None:
        self._chart = await in_background(coach.chart, rules, decks)
        self._show()

    def _show(self) -> None:
        chart, pointed, explained = self._chart, None, Content()
        if chart:
            pointed = Pointed(chart, self._score, self._column)
            face_up, cards = COLUMNS[self._column]
            held = Holding(self._score, cards)
            choice, values = odds.cell(held, face_up, chart.cells.get((held, face_up)))
            explained = Content.assemble((choice, "bold $accent"), "\n", values)
        value = odds.game_value(chart) if chart else "Going through every hand…"
        self.query_one("#value", Static).update(value, layout=False)
        self.query_one("#cell", Static).update(explained, layout=False)
        self.query_one(StrategyChart).subject = pointed
