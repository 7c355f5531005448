"""The felt and the seats, laid out in whichever way the terminal has room for."""

from typing import Generic, TypeVar

from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widget import Widget

from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.painter import Plan
from baccarat_tui.tui.table.roster import Roster
from baccarat_tui.tui.table.seats import Seats, SeatTiles, seats_width, tile_grid
from baccarat_tui.tui.table.slip import BetSlip
from baccarat_tui.tui.table.talk import TableTalk

SceneT = TypeVar("SceneT", bound=Roster)

_OTHER_ROWS = 8
"""Those of the title, the slip, the talk and the hints."""
_TALK_WIDTH = 80


class TableView(Vertical, Generic[SceneT]):
    """`felt` is the small table, and `grand` the large one, which follows a `plan`."""

    seats = getters.query_one(Seats)
    tiles = getters.query_one(SeatTiles)

    _layout_for: object = None

    def __init__(
        self,
        felt: Picture[SceneT],
        grand: Picture[SceneT],
        plan: type[Plan],
        slip: BetSlip,
        talk: TableTalk,
        *beneath_the_felt: Widget,
    ) -> None:
        super().__init__()
        self._felt, self._grand, self._plan = felt, grand, plan
        self._slip, self._talk, self._beneath = slip, talk, beneath_the_felt

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Vertical(self._felt, self._grand, *self._beneath)
            yield Seats()
        yield self._slip
        yield self._talk
        yield SeatTiles()

    def show(self, scene: SceneT, rows_beneath: int = 0) -> None:
        width = self.app.size.width
        tile_rows, beside = (
            self.rows_for_tiles(scene, rows_beneath),
            seats_width(scene.view, width),
        )
        if self._layout_for != (tile_rows, beside, width):
            self._layout_for = tile_rows, beside, width
            self._grand.display = self.tiles.display = bool(tile_rows)
            self._felt.display = self.seats.display = not tile_rows
            self.seats.styles.width, self.tiles.styles.height = beside, tile_rows
            # The question stays near the cards.
            margin = max((width - (0 if tile_rows else beside) - _TALK_WIDTH) // 2, 0) + 1
            self._slip.styles.padding = self._talk.styles.padding = (0, 1, 0, margin)
        self.show_felt(scene)
        (self.tiles if tile_rows else self.seats).subject = scene

    def show_felt(self, scene: SceneT) -> None:
        (self._grand if self._grand.display else self._felt).subject = scene

    def rows_for_tiles(self, scene: SceneT, rows_beneath: int) -> int:
        """As many as leave the cards their size; 0 if there is no room for the large table."""
        width, height = self.app.size
        _, bands = tile_grid(scene.view, width)
        plans = {
            rows: self._plan.largest(width, height - _OTHER_ROWS - rows_beneath - rows)
            for rows in (4 * bands, 3 * bands, 2 * bands)
        }
        faces = {rows: (plan.face.rows, plan.top > 1) for rows, plan in plans.items() if plan}
        return max(faces, key=faces.__getitem__) if faces and look_of(self.app).has_pixels else 0
