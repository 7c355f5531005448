"""One past game: each punter's chips over it, and every hand."""

from textual import getters
from textual.app import ComposeResult

from baccarat_tui.engine import Result
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.storage.macao import hands_of_game
from baccarat_tui.text.wording import macao
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.macao.script import told
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.records.chips_chart import ChipsChart, ChipTrails
from baccarat_tui.tui.records.past_game import PastGameScreen
from baccarat_tui.tui.table.frame import Line
from baccarat_tui.tui.table.talk import Talk
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import PagedTable, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar


class HandsScreen(PastGameScreen):
    ABOUT = ("The selected hand is told in full beneath the list.",)
    BINDINGS = [BACK]

    talk = getters.query_one(Talk)

    def __init__(self, lobby: Lobby, game: GameSummary) -> None:
        super().__init__(lobby, game)
        headings = (">Hand", "Punter", ">Bet", ">Net", "Cards", "Banker", ">Chips", "Result")
        self.hands = PagedTable(*headings, fetch=self._fetch, row_of=self._row_of, names=1)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield self.hands
        yield ChipsChart()
        yield Talk()
        yield KeyHints()

    def show(self, game: GameSummary) -> None:
        self.hands.reload(game.hands)
        trails = history.chip_trails(self.lobby.database, game.id, game.seats)
        self.query_one(ChipsChart).subject = ChipTrails(game.seats, trails, game.terms, "hand")

    def on_data_table_row_highlighted(self) -> None:
        if hand := self.hands.selected:
            cards = f"{inline(hand.punter_cards)} against the banker's {inline(hand.banker_cards)}"
            self.talk.lines = (Line(cards), *told(hand))

    def _fetch(self, first: int, most: int) -> list[Result]:
        with self.lobby.telling_failures():
            return hands_of_game(self.lobby.database, self._game, first + 1, most)
        return []

    def _row_of(self, hand: Result) -> Row:
        net = signed(hand.net), look_of(self.app).gain(hand.net)
        cards = inline(hand.punter_cards), inline(hand.banker_cards)
        after = f"{hand.chips:,}", macao.in_brief(hand)
        return [f"{hand.number:,}", hand.name, f"{hand.bet:,}", net, *cards, *after]
