"""The felt and the seats, laid out in whichever way the terminal has room for."""

from textual import getters
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical

from baccarat_tui.tui.look import look_of
from baccarat_tui.tui.widgets.bet_slip import BetSlip
from baccarat_tui.tui.widgets.dealing import Scene
from baccarat_tui.tui.widgets.felt import Felt
from baccarat_tui.tui.widgets.grand_table import GrandTable, Plan
from baccarat_tui.tui.widgets.seats import Seats, SeatTiles, seats_width, tile_grid
from baccarat_tui.tui.widgets.table_talk import TableTalk

_OTHER_ROWS = 8
"""Those of the title, the slip, the talk and the hints."""
_TALK_WIDTH = 80


class TableView(Vertical):
    slip = getters.query_one(BetSlip)
    talk = getters.query_one(TableTalk)

    _layout_for: object = None

    def compose(self) -> ComposeResult:
        with Horizontal():
            yield Felt()
            yield Seats()
            yield GrandTable()
        yield BetSlip()
        yield TableTalk()
        yield SeatTiles()

    def show(self, scene: Scene) -> None:
        width = self.app.size.width
        tile_rows, beside = self._rows_for_tiles(scene), seats_width(scene.view, width)
        small, grand = (Felt, Seats), (GrandTable, SeatTiles)
        if self._layout_for != (tile_rows, beside, width):
            self._layout_for = tile_rows, beside, width
            for picture in (*small, *grand):
                self.query_one(picture).display = (picture in grand) == bool(tile_rows)
            self.query_one(Seats).styles.width = beside
            self.query_one(SeatTiles).styles.height = tile_rows
            # The question stays near the cards.
            margin = max((width - (0 if tile_rows else beside) - _TALK_WIDTH) // 2, 0) + 1
            self.slip.styles.padding = self.talk.styles.padding = (0, 1, 0, margin)
        for picture in grand if tile_rows else small:
            self.query_one(picture).subject = scene

    def _rows_for_tiles(self, scene: Scene) -> int:
        """As many as leave the cards their size; 0 if there is no room for the large table."""
        width, height = self.app.size
        _, bands = tile_grid(scene.view, width)
        plans = {
            rows: Plan.largest(width, height - _OTHER_ROWS - rows)
            for rows in (4 * bands, 3 * bands, 2 * bands)
        }
        faces = {rows: (plan.face.rows, plan.top > 1) for rows, plan in plans.items() if plan}
        return max(faces, key=faces.__getitem__) if faces and look_of(self.app).has_pixels else 0
