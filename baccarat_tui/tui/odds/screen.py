"""The game's value, with a chart of when to hit; for Punto Banco, each bet's."""

from functools import partial

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from baccarat_tui.engine import CLASSIC, Card
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.limits import DECKS
from baccarat_tui.engine.rule_sets import RULE_SETS, AnyRules
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.parsing import parse_decks, parse_seen
from baccarat_tui.text.wording import odds
from baccarat_tui.tui.dialogs import Ask
from baccarat_tui.tui.odds.panels import BetOddsPanel, ChartPanel
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.table_in_view import table_beneath
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class OddsScreen(Page):
    CSS_PATH = "odds.tcss"
    TITLE = "Odds"
    ABOUT = (
        "The figures are exact, for the first hand of a full shoe. Find your score, then the "
        "banker's card, then how many cards you hold.",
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

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._chart = ChartPanel()
        self._panels = {MACAO_GAME: self._chart, PUNTO_BANCO_GAME: BetOddsPanel()}
        self._rules: AnyRules = CLASSIC

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Static(id="value")
        yield from self._panels.values()
        yield KeyHints()

    def on_mount(self) -> None:
        (rules, decks), session = table_beneath(self), self.lobby.session
        seen: tuple[Card, ...] = ()
        if (
            session
            and not session.is_over
            and (session.view.rules, session.view.decks) == (rules, decks)
        ):
            seen = self._panels[rules.game].start_from(session.view)
        self._ask_for(rules, decks, seen)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        others = (panel for game, panel in self._panels.items() if game is not self._rules.game)
        return all(action != panel.ACTION for panel in others)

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
        self._chart.point(self._chart.score + down, self._chart.column + across)

    def action_point(self, score: int, column: int) -> None:
        self._chart.point(score, column)

    def _ask_for(self, rules: AnyRules, decks: int, seen: tuple[Card, ...] = ()) -> None:
        self._rules, self._decks = rules, decks
        self.sub_title = f"{odds.table_of(rules, decks)}, {odds.shoe_less(len(seen))}"
        for game, panel in self._panels.items():
            panel.display = game is rules.game
        self.refresh_bindings()
        self._work_out(rules, decks, seen)

    @work(exclusive=True)
    async def _work_out(self, rules: AnyRules, decks: int, seen: tuple[Card, ...]) -> None:
        value = self.query_one("#value", Static)
        value.update("Going through every hand…", layout=False)
        value.update(await self._panels[rules.game].work_out(rules, decks, seen), layout=False)
