"""Who is at the table, as tiles along its near edge."""

from itertools import zip_longest

from textual.app import ComposeResult
from textual.containers import Grid
from textual.content import Content
from textual.reactive import reactive, var
from textual.widget import Widget

from baccarat_tui.text.wording.numbers import ordinal, signed
from baccarat_tui.tui.drawing import portraits
from baccarat_tui.tui.drawing.canvas import fitting, shortened
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.sizes import disputed_columns, widest
from baccarat_tui.tui.table.frame import SeatState
from baccarat_tui.tui.table.talk import style_of_gain

FEW_SEATS = 4
_ROOM_FOR_A_FACE = 21
_NARROWEST_TILE, _WIDEST_TILE = 20, 36
_BESIDE_THE_CHIPS = 10
"""The columns that a tile needs for a rank and the start of a name."""


class SeatTile(Widget):
    """A name and its chips. With more rows, what the seat has last done, and a rival's face."""

    seat: reactive[SeatState | None] = reactive(None)

    def watch_seat(self, seat: SeatState | None) -> None:
        self.set_class(bool(seat and seat.gone), "-empty")

    def render(self) -> Content:
        if (seat := self.seat) is None:
            return Content()
        width, height = self.size
        has_room = height >= portraits.ROWS and width >= _ROOM_FOR_A_FACE + len(f"{seat.chips:,}")
        face = [Content()] * portraits.ROWS
        if has_room and seat.is_a_rival and not seat.gone and look_of(self.app).has_pixels:
            face, width = portraits.portrait(seat.name), width - portraits.COLUMNS
        rows = *_name_and_note(seat, width, height), *_asides(seat, width)
        return Content("\n").join([a + b for a, b in zip(face, rows, strict=True)][:height])


def _name_and_note(seat: SeatState, width: int, rows: int) -> tuple[Content, Content]:
    """Where a name would be cut short beside its chips, they move down beside a shorter note."""
    start, ink = f" {ordinal(seat.rank)} " if seat.rank else " ", "$accent"
    if seat.is_in_danger:
        start, ink = " ▼ ", "$bad"
    style = f"bold {ink}" if seat.is_in_danger else "bold"
    if seat.gone:
        start, style = " × ", "$quiet"
    elif seat.has_the_turn:
        style = f"bold reverse {ink} on $page"
    chips, room = f" {seat.chips:,} ", width - len(start) - disputed_columns(seat.name)
    note = _note_row(seat, width)
    if rows == 1 and seat.net:
        chips = fitting(room - widest(seat.name), f" ({signed(seat.net)}){chips}", chips)
    elif rows > 1 and widest(seat.name) + len(chips) > room:
        last = f" {'won' if seat.net > 0 else 'lost'} {abs(seat.net):,}" if seat.net else ""
        notes = (last,) if last else (f" {each}" for each in seat.notes)
        last = fitting(width - len(chips), *notes, "")
        chips, note = "", _spread(Content(last), Content(chips), width).stylize(style)
    name = start + shortened(seat.name, room - len(chips))
    return _spread(Content(name), Content(chips), width).stylize(style), note


def _note_row(seat: SeatState, width: int) -> Content:
    if seat.gone:
        return Content.styled(f" {seat.gone}", "$quiet")
    net = "" if seat.net is None else f"{signed(seat.net)} "
    note = Content.styled(f" {fitting(width - len(net) - 2, *seat.notes, '')}", "$quiet")
    return _spread(note, Content.styled(net, style_of_gain(seat.net or 0)), width)


def _asides(seat: SeatState, width: int) -> tuple[Content, Content]:
    habit = "" if seat.gone else seat.habit
    danger = Content.styled(" below the line" if seat.is_in_danger else "", "bold $bad")
    return danger, Content.styled(f" {fitting(width - 1, habit, '')}", "italic $quiet")


def _spread(left: Content, right: Content, width: int) -> Content:
    return left.pad_right(width - left.cell_length - right.cell_length) + right


class Seats(Grid):
    seats: var[tuple[SeatState, ...]] = var((), init=False)
    grid = var((0, 0), init=False)
    """The number of columns, and the width of each."""

    def __init__(self, count: int, rivals: int) -> None:
        super().__init__()
        self.set_class(count > FEW_SEATS, "-crowded")
        self.set_class(rivals > 0 and count <= FEW_SEATS, "-with-faces")
        self._tiles = [SeatTile() for _ in range(count)]

    def compose(self) -> ComposeResult:
        yield from self._tiles

    def watch_seats(self) -> None:
        for tile, seat in zip_longest(self._tiles, self.seats):
            tile.seat, tile.display = seat, seat is not None
        self._choose_columns()

    def on_resize(self) -> None:
        self._choose_columns()

    def _choose_columns(self) -> None:
        """Take as many columns as leave every number whole, and then even out the rows."""
        seats, width = len(self.seats or self._tiles), self.app.size.width + 1
        most_chips = max((seat.chips for seat in self.seats), default=0)
        needed = max(_BESIDE_THE_CHIPS + len(f"{most_chips:,}"), _NARROWEST_TILE)
        rows = -(-seats // max(width // needed, 1))
        columns = -(-seats // rows)
        self.grid = columns, min(width // columns - 1, _WIDEST_TILE)

    def watch_grid(self) -> None:
        self.styles.grid_size_columns, tile_width = self.grid
        self.styles.grid_columns = str(tile_width)
