"""One past game of Punto Banco: every coup, and the roads of each shoe."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding

from baccarat_tui.engine import Coup, Side
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import letters_of
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.storage.punto_banco import coups_of_game, outcomes_of_shoe
from baccarat_tui.text.wording import punto_banco
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.punto_banco.road_board import RoadBoard
from baccarat_tui.tui.punto_banco.roads import RoadsScreen
from baccarat_tui.tui.punto_banco.script import told
from baccarat_tui.tui.punto_banco.stakes import StakesScreen
from baccarat_tui.tui.records.past_game import PastGameScreen
from baccarat_tui.tui.table.frame import Line
from baccarat_tui.tui.table.talk import Talk
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import PagedTable, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar


class CoupsScreen(PastGameScreen):
    ABOUT = (
        "The selected coup is told in full beneath the list, under the roads of its whole shoe. "
        "Staked and Net are those of all the punters together.",
    )
    BINDINGS = [
        Binding("s,enter", "stakes", "Stakes", priority=True, tooltip="or Enter"),
        Binding("r", "roads", "Roads", tooltip="all five"),
        BACK,
    ]

    board = getters.query_one(RoadBoard)
    talk = getters.query_one(Talk)

    def __init__(self, lobby: Lobby, game: GameSummary) -> None:
        super().__init__(lobby, game)
        assert isinstance(game.rules, CoupRules)
        self._rules = game.rules
        self._shoe, self._outcomes = 0, tuple[Side, ...]()
        headings = (">Coup", ">Shoe", "Winner", "Player", "Banker", ">Net", ">Staked")
        self.coups = PagedTable(*headings, fetch=self._fetch, row_of=self._row_of)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self.coups
        yield RoadBoard()
        yield Talk()
        yield KeyHints()

    def show(self, game: GameSummary) -> None:
        self.coups.reload(game.hands)

    def on_data_table_row_highlighted(self) -> None:
        if (coup := self.coups.selected) is None:
            return
        if coup.shoe_number != self._shoe:
            with self.lobby.telling_failures():
                database, shoe = self.lobby.database, coup.shoe_number
                self._outcomes = outcomes_of_shoe(database, self._game, shoe)
                self._shoe = shoe
        self.board.subject = self._outcomes
        self.talk.lines = (
            Line(punto_banco.draws(coup)),
            *told(coup, self._rules, coup.settlements),
        )

    def action_stakes(self) -> None:
        if coup := self.coups.selected:
            self.app.push_screen(StakesScreen(self.lobby, coup, self._rules))

    def action_roads(self) -> None:
        if self._outcomes:
            self.app.push_screen(RoadsScreen(self.lobby, [letters_of(self._outcomes)], self._shoe))

    def _fetch(self, first: int, most: int) -> list[Coup]:
        with self.lobby.telling_failures():
            return coups_of_game(self.lobby.database, self._game, first + 1, most)
        return []

    def _row_of(self, coup: Coup) -> Row:
        payouts = [payout for settled in coup.settlements for payout in settled.payouts]
        staked, net = sum(each.stake for each in payouts), sum(each.net for each in payouts)
        return [
            f"{coup.number:,}",
            f"{coup.shoe_number:,}",
            name_of(coup.winner),
            f"{coup.player_score}  {inline(coup.player_cards)}",
            f"{coup.banker_score}  {inline(coup.banker_cards)}",
            (signed(net), look_of(self.app).gain(net)),
            f"{staked:,}",
        ]
