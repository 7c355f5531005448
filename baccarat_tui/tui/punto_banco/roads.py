"""All five roads of a shoe, which can be stepped through, coup by coup and shoe by shoe."""

from collections.abc import Sequence

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from baccarat_tui.engine.punto_banco.spellings import sides_from
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording.coup_rules import ROADS
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.punto_banco.road_board import RoadBoard
from baccarat_tui.tui.table.after_a_result import AfterAResult
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class RoadsScreen(AfterAResult):
    TITLE = "Roads"
    CSS_PATH = "punto_banco.tcss"
    ABOUT = ROADS
    BINDINGS = [
        BACK,
        Binding("r", "app.back", "Back", show=False),
        Binding("left", "step(-1)", "Earlier", tooltip="by one coup"),
        Binding("right", "step(1)", "Later", tooltip="by one coup"),
        Binding("pageup", "step(-12)", "Much earlier", show=False),
        Binding("pagedown", "step(12)", "Much later", show=False),
        Binding("home", "first", "First", show=False),
        Binding("end", "last", "Last", show=False),
        Binding("up", "shoe(-1)", "Shoe before"),
        Binding("down", "shoe(1)", "Next"),
    ]

    board = getters.query_one(RoadBoard)

    def __init__(
        self,
        lobby: Lobby,
        shoes: Sequence[str],
        number: int = 1,
        about: Sequence[str] = (),
        session: AnySession | None = None,
    ) -> None:
        """Open at the shoe with that number. One shoe alone may have any number."""
        super().__init__(lobby, session)
        self._shoes, self._number = shoes, number
        self._shown, self._about = len(self._shoe), about

    def compose(self) -> ComposeResult:
        yield TitleBar()
        if self._about:
            yield Static("\n".join(self._about), id="about", markup=False)
        yield RoadBoard()
        yield Static("\n".join(ROADS), id="legend")
        yield KeyHints()

    def reload(self) -> None:
        among = f" of {len(self._shoes):,}" if len(self._shoes) > 1 else ""
        so_far = f"{self._shown:,} of its {count(len(self._shoe), 'coup')}"
        self.sub_title = f"shoe {self._number:,}{among} · {so_far} · they predict nothing"
        self.board.subject = sides_from(self._shoe[: self._shown])

    def on_screen_suspend(self) -> None:
        if self.destination and self not in self.app.screen_stack:
            self.app.notify("Your shoes are kept. To see them again, press F2 and then r.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "shoe" or len(self._shoes) > 1

    def action_step(self, coups: int) -> None:
        self._shown = min(max(self._shown + coups, 0), len(self._shoe))
        self.reload()

    def action_first(self) -> None:
        self.action_step(1 - self._shown)

    def action_last(self) -> None:
        self.action_step(len(self._shoe))

    def action_shoe(self, step: int) -> None:
        self._number = (self._number - 1 + step) % len(self._shoes) + 1
        self.action_last()

    @property
    def _shoe(self) -> str:
        return self._shoes[(self._number - 1) % len(self._shoes)]
