"""All five roads of one shoe, which can be stepped through."""

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from baccarat_tui.engine import Side
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording.coup_rules import ROADS
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.punto_banco.road_board import RoadBoard
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class RoadsScreen(Page):
    TITLE = "Roads"
    ABOUT = ROADS
    BINDINGS = [
        BACK,
        Binding("r", "app.back", "Back", show=False),
        Binding("left", "step(-1)", "Earlier", tooltip="by one coup"),
        Binding("right", "step(1)", "Later", tooltip="by one coup"),
        Binding("pageup", "step(-12)", "Much earlier", show=False),
        Binding("pagedown", "step(12)", "Much later", show=False),
        Binding("home", "first", "First"),
        Binding("end", "last", "Last"),
    ]

    board = getters.query_one(RoadBoard)

    def __init__(self, lobby: Lobby, shoe: int, outcomes: tuple[Side, ...]) -> None:
        super().__init__(lobby)
        self._shoe, self._outcomes, self._shown = shoe, outcomes, len(outcomes)

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield RoadBoard()
        yield Static("\n".join(ROADS), id="legend")
        yield KeyHints()

    def reload(self) -> None:
        so_far = f"{self._shown:,} of its {count(len(self._outcomes), 'coup')}"
        self.sub_title = f"shoe {self._shoe:,} · {so_far} · they predict nothing"
        self.board.subject = self._outcomes[: self._shown]

    def action_step(self, coups: int) -> None:
        self._shown = min(max(self._shown + coups, 0), len(self._outcomes))
        self.reload()

    def action_first(self) -> None:
        self.action_step(1 - self._shown)

    def action_last(self) -> None:
        self.action_step(len(self._outcomes))
