"""The hall of fame."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import Container
from textual.widgets import Static

from baccarat_tui.engine.macao.rules import RULE_SETS
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.fame import FameEntry, growth, hall_of_fame
from baccarat_tui.text.wording.numbers import count, percent
from baccarat_tui.tui.look import look_of
from baccarat_tui.tui.screens.page import BACK, Page
from baccarat_tui.tui.widgets.game_panel import GamePanel
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import Figures, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar

PLACES_OF_HONOUR = 10


class FameScreen(Page):
    TITLE = "Hall of fame"
    SUB_TITLE = "final chips over starting chips"
    ABOUT = (
        "The best results of finished games, by final chips over starting chips. Fewer hands "
        "break a tie. Each rule set has its own ranks.",
        "Seeded and stacked games are practice, and count for nothing here. Nor does a punter "
        "who went broke get a place.",
    )
    BINDINGS = [BACK]

    ranks = getters.query_one("#ranks", Figures)
    panel = getters.query_one(GamePanel)
    lifetime = getters.query_one("#lifetime", Static)

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self._entries: list[FameEntry] = []

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Container(classes="list-and-panel"):
            yield Figures("Rules", ">", "Punter", ">Result", ">Final chips", ">Hands", id="ranks")
            yield GamePanel()
            yield Static("Nobody yet. Finish a game that is not seeded or stacked.", id="note")
        yield Static(id="lifetime", markup=False)
        yield KeyHints()

    def reload(self) -> None:
        halls = {
            name: hall_of_fame(self.lobby.database, rules, PLACES_OF_HONOUR)
            for name, rules in RULE_SETS.items()
        }
        self._entries = [entry for hall in halls.values() for entry in hall]
        self.ranks.show(
            [self._row(name, *each) for name in halls for each in enumerate(halls[name], start=1)]
        )
        self.lifetime.update("")
        self.panel.display, self.query_one("#note").display = bool(self._entries), not self._entries

    def on_data_table_row_highlighted(self) -> None:
        if not self._entries:
            return
        database, entry = self.lobby.database, self._entries[self.ranks.cursor_row]
        self.lifetime.update(
            f"In all games, {entry.seat.name} has won {entry.lifetime.part:,} of "
            f"{count(entry.lifetime.whole, 'hand')}: {percent(entry.lifetime)}."
        )
        with self.lobby.telling_failures():
            if game := history.summary(database, entry.game):
                self.panel.show(game, history.chip_trails(database, game.id, game.seats))

    def _row(self, rules: str, rank: int, entry: FameEntry) -> Row:
        look, seat, times = look_of(self.app), entry.seat, float(growth(entry.seat))
        style = look.accent if rank == 1 else look.strong
        result = f"×{times:,.{2 if times < 1000 else 0}f}", look.gain(seat.net)
        who = (f"{rank}.", style), (seat.name, style)
        return [rules if rank == 1 else "", *who, result, f"{seat.chips:,}", f"{seat.hands:,}"]
