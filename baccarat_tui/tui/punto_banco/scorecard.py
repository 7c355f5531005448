"""The roads of a real table, which grow as its coups are typed."""

from collections.abc import Callable
from contextlib import suppress

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.spellings import sides_from
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.scorecard import OpenShoe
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
    CSS_PATH = "punto_banco.tcss"
    TITLE = "Scorecard"
    ABOUT = ROADS
    BINDINGS = [
        *(Binding(side.value[0], f"add('{side.value}')", name_of(side)) for side in IN_ORDER),
        Binding("backspace", "take_back", "Undo", tooltip="the last coup"),
        Binding("n", "new_shoe", "New shoe"),
        Binding("u", "reopen", "Undo new shoe", tooltip="go back into the shoe before"),
        Binding("r", "every_shoe", "Earlier shoes", show=False, tooltip="step through them"),
        BACK,
    ]

    board = getters.query_one(RoadBoard)
    _shoe = OpenShoe()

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
        self._shoe = number, coups = self.lobby.scorecard.open_shoe()
        earlier = "r shows earlier shoes" if number > 1 else ""
        so_far = f"shoe {number:,} · {count(len(coups), 'coup')}"
        self.sub_title = f"{so_far} · {earlier} · roads predict nothing"
        self.board.subject = sides_from(coups)
        self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        number, coups = self._shoe
        is_just_begun = number > 1 and not coups
        return {
            "reopen": is_just_begun,
            "take_back": not is_just_begun,
            "new_shoe": not is_just_begun,
        }.get(action, True)

    def action_add(self, winner: str) -> None:
        self._change(lambda: self.lobby.scorecard.add(Side(winner)))

    def action_take_back(self) -> None:
        self._change(self.lobby.scorecard.take_back)

    def action_new_shoe(self) -> None:
        self._change(self.lobby.scorecard.begin_a_shoe)

    def action_reopen(self) -> None:
        self._change(self.lobby.scorecard.reopen_the_last_shoe)

    def action_every_shoe(self) -> None:
        with self.lobby.telling_failures():
            shoes = self.lobby.scorecard.recorded() or [""]
            self.app.push_screen(RoadsScreen(self.lobby, shoes, len(shoes)))

    def _change(self, change: Callable[[], None]) -> None:
        with self.lobby.telling_failures():
            change()
        with suppress(StorageError):  # the player has just been told why
            self.reload()
