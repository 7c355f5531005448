"""Who is at the table, as tiles along its near edge."""

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget

from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.canvas import fitting, shortened
from baccarat_tui.tui.table.frame import SeatState
from baccarat_tui.tui.table.talk import style_of_gain
from baccarat_tui.tui.widths import disputed_columns, widest

_FEW_SEATS = 4
_NARROWEST_TILE, _WIDEST_TILE = 20, 36
_BESIDE_THE_CHIPS = 10
"""The columns that a tile needs for a rank and the start of a name."""


class SeatTile(Widget):
    """A name and its chips, over what the seat has last done if there is a row for that."""

    seat: reactive[SeatState | None] = reactive(None)

    def render(self) -> Content:
        if (seat := self.seat) is None:
            return Content()
        return Content("\n").join([self._name_row(seat), self._note_row(seat)][: self.size.height])

    def _name_row(self, seat: SeatState) -> Content:
        start, style = f" {seat.rank} " if seat.rank else " ", "bold"
        if seat.is_out:
            start, style = " × ", "$quiet"
        elif seat.has_the_turn:
            style = "bold reverse $accent on $page"
        chips = f" {seat.chips:,} "
        room = self.size.width - len(start) - disputed_columns(seat.name)
        if self.size.height == 1 and seat.net:
            chips = fitting(room - widest(seat.name), f" ({signed(seat.net)}){chips}", chips)
        name = start + shortened(seat.name, room - len(chips))
        return self._spread(Content(name), Content(chips)).stylize(style)

    def _note_row(self, seat: SeatState) -> Content:
        if seat.is_out:
            return Content.styled(" has left" if seat.chips else " is out of chips", "$quiet")
        net = "" if seat.net is None else f"{signed(seat.net)} "
        note = fitting(self.size.width - len(net) - 2, *seat.notes, "")
        ends = (f" {note}", "$quiet"), (net, style_of_gain(seat.net or 0))
        return self._spread(*map(Content.assemble, ends))

    def _spread(self, left: Content, right: Content) -> Content:
        return left.pad_right(self.size.width - left.cell_length - right.cell_length) + right


class Seats(Grid):
    seats: var[tuple[SeatState, ...]] = var((), init=False)
    grid = var((0, 0), init=False)
    """The number of columns, and the width of each."""

    def __init__(self, count: int) -> None:
        super().__init__(classes="-crowded" if count > _FEW_SEATS else "")
        self._tiles = [SeatTile() for _ in range(count)]

    def compose(self) -> ComposeResult:
        yield from self._tiles

    def watch_seats(self) -> None:
        for tile, seat in zip(self._tiles, self.seats, strict=True):
            tile.seat = seat
        self._choose_columns()

    def on_resize(self) -> None:
        self._choose_columns()

    def _choose_columns(self) -> None:
        """As many as leave every number whole, and then no more than make the rows even."""
        seats, width = len(self._tiles), self.app.size.width + 1
        most_chips = max((seat.chips for seat in self.seats), default=0)
        needed = max(_BESIDE_THE_CHIPS + len(f"{most_chips:,}"), _NARROWEST_TILE)
        rows = -(-seats // max(width // needed, 1))
        columns = -(-seats // rows)
        self.grid = columns, min(width // columns - 1, _WIDEST_TILE)

    def watch_grid(self) -> None:
        self.styles.grid_size_columns, tile_width = self.grid
        self.styles.grid_columns = str(tile_width)
