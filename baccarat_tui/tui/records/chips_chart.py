"""Everyone's chips over a game: a line for each punter, which ends at their name."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.style import Style
from textual import events, getters
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.reactive import var
from textual_plot import HiResMode, NumericAxisFormatter, PlotWidget

from baccarat_tui.engine import Seat
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.engine.table.standings import standings
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.storage.history import TRAIL_POINTS
from baccarat_tui.tui.drawing.canvas import Canvas, shortened
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.sizes import disputed_columns, widest

_MARKS = "ox+*=#"
"""One for each line, so that it can be followed with no colour."""
_AXIS_ROWS = 3
"""The frame's top and bottom, and the numbers under it."""


class ChipTrails(NamedTuple):
    seats: Sequence[Seat]
    trails: Sequence[Sequence[int]]
    """Each seat's chips, at evenly spaced deals from the start until now; or none, if unknown."""
    terms: Terms
    deal: str


class _Line(NamedTuple):
    name: str
    mark: str
    ink: Style
    deals: list[int]
    chips: Sequence[int]


class _Axis(NumericAxisFormatter):
    """Whole numbers, written out in full."""

    def __init__(self, most_ticks: int) -> None:
        self._most_ticks = max(most_ticks, 2)

    def get_ticks(self, min_: float, max_: float, max_ticks: int = 8) -> list[float]:
        ticks = [
            tick for tick in super().get_ticks(min_, max_) if tick == int(tick) and tick <= max_
        ]
        return ticks[:: -(-len(ticks) // self._most_ticks) or 1]

    def get_labels_for_ticks(self, ticks: Sequence[float]) -> list[str]:
        return [f"{tick:,.0f}" for tick in ticks]


class _Plot(PlotWidget, can_focus=False):
    """A plot that takes no keys or clicks."""

    def on_mouse_down(self, event: events.MouseDown) -> None:
        # textual-plot would look for its legend there, and crash if the window had just shrunk.
        event.prevent_default()


class ChipsChart(Horizontal):
    """A chart of chips. With too few rows or colours for everyone, it leaves out the poorest."""

    subject: var[ChipTrails | None] = var(None, init=False)
    plot = getters.query_one(_Plot)
    names = getters.query_one("#names", Picture)

    def __init__(self) -> None:
        super().__init__(classes="-blank")

    def compose(self) -> ComposeResult:
        yield _Plot(allow_pan_and_zoom=False)
        yield _Names(id="names")

    def on_mount(self) -> None:
        self.plot.margin_top, self.plot.margin_bottom = 0, 1

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self.call_later(self.watch_subject)

    def on_resize(self) -> None:
        self.watch_subject()

    def watch_subject(self) -> None:
        chips, rows = self.subject, self.size.height - _AXIS_ROWS
        if chips is None or not chips.trails or rows <= 0:
            self.border_title = None
            self.add_class("-blank")
            return
        self.remove_class("-blank")
        lines = self._lines(chips)[: rows + 1]
        is_a_sample = any(len(line.deals) <= line.deals[-1] for line in lines)
        how = f"at {TRAIL_POINTS} of the {chips.deal}s"
        how = how if is_a_sample else f"{chips.deal} by {chips.deal}"
        some = f": the top {len(lines)} of {len(chips.seats)}" if chips.seats[len(lines) :] else ""
        self.border_title = f"Chips, {how}{some} "
        least, most = _limits(lines)
        plot, deals = self.plot, max(max(line.deals[-1] for line in lines), 1)
        plot.clear()
        plot.margin_left = len(f"{most:,}") + 2
        plot.set_xlimits(0, deals * 1.02)  # or the last marks would be under the frame
        plot.set_ylimits(least, most)
        plot.set_x_formatter(_Axis(self.size.width // 12))
        plot.set_y_formatter(_Axis(rows // 2))
        # A sample may have missed the highest and lowest, so it gets round figures.
        plot.set_yticks(None if is_a_sample else _landmarks(lines, rows))
        for line in reversed(lines):  # the leader is on top
            self._draw(line, deals)
        for line in reversed(lines) if lines[1:] else ():
            self._mark(line, stagger=lines.index(line) + 1, of=len(lines) + 1)
        self.names.subject = lines
        self.names.styles.width = (
            min(max(widest(line.name) for line in lines), self.size.width // 5) + 3
        )

    def _lines(self, chips: ChipTrails) -> list[_Line]:
        inks, lines = look_of(self.app).lines, []
        for mark, ink, (_, index, seat) in zip(
            _MARKS, inks, standings(chips.seats, chips.terms), strict=False
        ):
            trail, steps = chips.trails[index], max(len(chips.trails[index]) - 1, 1)
            deals = [turns_taken(seat) * step // steps for step in range(len(trail))]
            lines.append(_Line(seat.name, mark, ink, deals, trail))
        return lines

    def _draw(self, line: _Line, deals: int) -> None:
        """Draw a line in its colour; or with no colour, in its mark."""
        look, ink = look_of(self.app), str(line.ink)
        if look.has_colour and not look.ascii:
            self.plot.plot(line.deals, line.chips, ink, HiResMode.BRAILLE)
            return
        points: list[tuple[float, float]] = [(line.deals[-1], line.chips[-1])]
        for (x0, y0), (x1, y1) in pairwise(zip(line.deals, line.chips, strict=True)):
            steps = max(self.size.width * (x1 - x0) // deals, self.size.height)
            points += [
                (x0 + (x1 - x0) * n / steps, y0 + (y1 - y0) * n / steps) for n in range(steps)
            ]
        across, up = zip(*points, strict=True)
        self.plot.scatter(across, up, line.mark, ink)

    def _mark(self, line: _Line, stagger: int, of: int) -> None:
        """Put a few marks on a line, where no other has its own, in case they run together."""
        stretches = list(pairwise(zip(line.deals, line.chips, strict=True)))
        for (x0, y0), (x1, y1) in stretches[:: max(len(stretches) // 4, 1)]:
            x, y = x0 + (x1 - x0) * stagger / of, y0 + (y1 - y0) * stagger / of
            self.plot.scatter([x], [y], line.mark, str(line.ink))


def _limits(lines: Sequence[_Line]) -> tuple[int, int]:
    """The ends of the axis of chips, with a little room beyond the lines."""
    least, most = min(min(line.chips) for line in lines), max(max(line.chips) for line in lines)
    room = max((most - least) // 20, 2)
    return least - room, most + room


def _landmarks(lines: Sequence[_Line], rows: int) -> list[int]:
    """The chips to label: the start, and the highest and lowest if they are a row from it."""
    (least, most), marks = _limits(lines), [lines[0].chips[0]]
    for chips in (max(max(line.chips) for line in lines), min(min(line.chips) for line in lines)):
        if abs(chips - marks[0]) * rows >= most - least:
            marks.append(chips)
    return marks


class _Names(Picture[Sequence[_Line]]):
    """Each name, level with the end of its line or as near to that as the others allow."""

    def draw(self, canvas: Canvas, lines: Sequence[_Line]) -> None:
        (least, most), rows = _limits(lines), canvas.height - _AXIS_ROWS
        y = -1
        for left, line in zip(
            range(len(lines), 0, -1), sorted(lines, key=lambda each: -each.chips[-1]), strict=True
        ):
            level = 1 + min(rows * (most - line.chips[-1]) // (most - least), rows - 1)
            y = min(max(level, y + 1), canvas.height - 1 - left)
            name = shortened(line.name, canvas.width - 3 - disputed_columns(line.name))
            canvas.put(
                0, y, (f"{line.mark if lines[1:] else ''} {name}", line.ink + canvas.look.strong)
            )
