"""The game's value, with a chart of when to hit; for Punto Banco, each bet's."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import CLASSIC, Card, CoupView, Phase, Rules, View
from baccarat_tui.engine.cards import POINTS, decks_without
from baccarat_tui.engine.limits import DECKS
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.rule_sets import RULE_SETS, AnyRules
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.text.parsing import parse_decks, parse_seen
from baccarat_tui.text.wording import coup_odds, odds
from baccarat_tui.tui.dialogs import Ask
from baccarat_tui.tui.odds.bet_odds import BetOddsPanel
from baccarat_tui.tui.odds.strategy_chart import COLUMNS, Pointed, StrategyChart
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

if TYPE_CHECKING:
    from baccarat_tui.odds.macao.chart import Chart


class OddsScreen(Page):
    TITLE = "Odds"
    ABOUT = (
        "The figures are exact, for the first hand of a full shoe. Find your score, then the "
        "points of the banker's card, then how many cards you hold.",
        "One cell stands for many hands: 2 and 3, or 5 and a king. Its values are their "
        "average, by how often best play meets each. A small letter means that the other choice "
        "is better for some of them. The coach at the table knows your very cards.",
        "For Punto Banco they are for the next coup: from the shoe in play, if there is one, or "
        "from a full shoe less any cards that you name. Burnt cards count as unseen.",
    )
    BINDINGS = [
        Binding("r", "rules", "Rules", tooltip="the next rule set"),
        Binding("d", "decks", "Decks", tooltip="how many"),
        Binding("s", "seen", "Cards gone", tooltip="in Punto Banco"),
        Binding("right", "move(0, 1)", "Next cell"),
        Binding("down", "move(1, 0)", "Next score"),
        Binding("left", "move(0, -1)", "Previous cell", show=False),
        Binding("up", "move(-1, 0)", "Previous score", show=False),
        BACK,
    ]

    _rules: AnyRules = CLASSIC
    _chart: Chart | None = None
    _score, _column = 5, 0

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="value")
        yield BetOddsPanel()
        yield StrategyChart()
        yield Static(id="cell")
        yield Static("\n".join([*odds.CELL_LEGEND, odds.FULL_SHOE]), id="legend")
        yield KeyHints()

    def on_mount(self) -> None:
        view, (rules, decks) = self.lobby.session and self.lobby.session.view, self.table_in_view()
        if isinstance(view, View) and view.phase is Phase.HAND:
            held = Holding.of(view.punter_cards)
            self._score = held.score
            self._column = COLUMNS.index((view.banker_cards[0].points, held.cards))
        seen: tuple[Card, ...] = ()
        is_in_play = (
            view and view.phase is not Phase.OVER and (view.rules, view.decks) == (rules, decks)
        )
        if is_in_play and isinstance(view, CoupView):
            seen = coach.cards_gone(view)
        self._ask_for(rules, decks, seen)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        is_macao = isinstance(self._rules, Rules)
        return {"move": is_macao, "seen": not is_macao}.get(action, True)

    def action_rules(self) -> None:
        ring = list(RULE_SETS.values())
        rules, decks = ring[(ring.index(self._rules) + 1) % len(ring)], self._decks
        self._ask_for(
            rules, rules.game.usual_decks if decks == self._rules.game.usual_decks else decks
        )

    def action_decks(self) -> None:
        def answered(decks: int | None) -> None:
            if decks:
                self._ask_for(self._rules, decks)

        self.app.push_screen(Ask.number("Decks", self._decks, DECKS, parse_decks), answered)

    def action_seen(self) -> None:
        def answered(cards: tuple[Card, ...] | None) -> None:
            if cards is not None:
                self._ask_for(self._rules, self._decks, cards)

        question = "The cards gone from a full shoe, such as 4 4 K or 4C 10H:"
        self.app.push_screen(Ask(question, "", partial(parse_seen, decks=self._decks)), answered)

    def action_move(self, down: int, across: int) -> None:
        self.action_point(self._score + down, self._column + across)

    def action_point(self, score: int, column: int) -> None:
        self._score, self._column = score % len(POINTS), column % len(COLUMNS)
        self._show()

    def _ask_for(self, rules: AnyRules, decks: int, seen: tuple[Card, ...] = ()) -> None:
        self._rules, self._decks, self._chart = rules, decks, None
        self.sub_title = f"{odds.table_of(rules, decks)}, {odds.shoe_less(len(seen))}"
        self.set_class(not isinstance(rules, Rules), "-punto-banco")
        self.query_one(BetOddsPanel).show([])
        self._show()
        self.refresh_bindings()
        self._work_out(rules, decks, seen)

    @work(exclusive=True)
    async def _work_out(self, rules: AnyRules, decks: int, seen: tuple[Card, ...]) -> None:
        if isinstance(rules, Rules):
            self._chart = await in_background(coach.chart, rules, decks)
            self._show()
        else:
            bets = await in_background(coach.bet_odds, rules, decks_without(decks, seen))
            self.query_one(BetOddsPanel).show(coup_odds.rows(rules, bets))
            self.query_one("#value", Static).update(coup_odds.lesson(bets), layout=False)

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
