"""The roads of a real table, which grow as its coups are typed."""

from collections.abc import Callable
from contextlib import suppress

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.outcomes import sides_from
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.text.parsing import safe_to_show
from baccarat_tui.text.wording.coup_rules import ROADS, name_of
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.text.wording.roads import IN_ORDER
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.punto_banco.road_board import RoadBoard
from baccarat_tui.tui.punto_banco.roads import RoadsScreen
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class ScorecardScreen(Page):
    TITLE = "Scorecard"
    ABOUT = ROADS
    BINDINGS = [
        *(Binding(side.value[0], f"add('{side.value}')", name_of(side)) for side in IN_ORDER),
        Binding("backspace", "take_back", "Undo", tooltip="the last coup, or n"),
        Binding("n", "new_shoe", "New shoe"),
        Binding("r", "every_shoe", "Roads", show=False, tooltip="of every shoe"),
        BACK,
    ]

    board = getters.query_one(RoadBoard)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield RoadBoard()
        yield Static("\n".join(ROADS), id="legend")
        yield KeyHints()

    def about(self) -> list[str]:
        file = safe_to_show(str(self.lobby.scorecard.path))
        return [
            f"Press a key for each coup at a real table. Each is saved at once, in {file}",
            *ROADS,
        ]

    def reload(self) -> None:
        self.sub_title, self.board.subject = "its file cannot be read", None
        shoes = self.lobby.scorecard.shoes()
        so_far = f"shoe {len(shoes):,} · {count(len(shoes[-1]), 'coup')}"
        self.sub_title = f"{so_far} · the roads predict nothing"
        self.board.subject = sides_from(shoes[-1])

    def action_add(self, winner: str) -> None:
        self._change(lambda: self.lobby.scorecard.add(Side(winner)))

    def action_take_back(self) -> None:
        self._change(self.lobby.scorecard.take_back)

    def action_new_shoe(self) -> None:
        self._change(self.lobby.scorecard.begin_a_shoe)

    def action_every_shoe(self) -> None:
        with self.lobby.telling_failures():
            shoes = self.lobby.scorecard.recorded() or [""]
            self.app.push_screen(RoadsScreen(self.lobby, shoes, len(shoes)))

    def _change(self, change: Callable[[], None]) -> None:
        with self.lobby.telling_failures():
            change()
        with suppress(StorageError):  # the player has just been told why
            self.reload()
