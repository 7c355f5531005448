"""Everyone's chips over a game, on one chart."""

from collections.abc import Sequence
from itertools import count, cycle, islice
from typing import NamedTuple

from rich.style import Style

from baccarat_tui.engine import Seat
from baccarat_tui.engine.seats import turns_taken
from baccarat_tui.engine.standings import standings
from baccarat_tui.tui.drawing.canvas import Canvas, spans_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.widths import widest

Grid = list[list[tuple[str, Style]]]

_ROW_STEPS = (1, 1.5, 2, 2.5, 3, 4, 5, 7.5)


class Fortunes(NamedTuple):
    seats: Sequence[Seat]
    trails: Sequence[Sequence[int]]
    """Each seat's chips, at evenly spaced hands from the start until now."""


class ChipsChart(Picture[Fortunes]):
    """Each line ends at its punter's name, so that none is known by colour alone."""

    BORDER_TITLE = "Chips, hand by hand "

    def draw(self, canvas: Canvas, race: Fortunes) -> None:
        look, rows = canvas.look, canvas.height - 2
        hands = max(map(turns_taken, race.seats), default=0)
        if not hands or rows < 2:
            canvas.centre(canvas.height // 2, ("No hands yet.", look.quiet))
            return
        everyones = [chips for trail in race.trails for chips in trail]
        scale = _round_figures(min(everyones), max(everyones), rows, _ROW_STEPS)

        def row_of(chips: float) -> int:
            return rows - 1 - round((chips - scale.start) / scale.step)

        ticks = range(scale.start, scale.start + rows * scale.step, scale.step * (1 + (rows > 5)))
        shown = standings(race.seats)[:rows]
        left = len(f"{ticks[-1]:,}") + 3
        labels = [f" {seat.name}: {seat.chips:,}" for _, _, seat in shown]
        if left + max(map(widest, labels)) > canvas.width * 2 // 3:
            labels = [f" {seat.name}" for _, _, seat in shown]
        width = max(canvas.width - left - max(map(widest, labels)) - 1, 2)

        inks = list(islice(cycle((look.accent, look.good, look.strong, look.bad)), len(shown)))
        grid = [[(" ", look.quiet)] * width for _ in range(rows)]
        for (_, place, seat), ink in reversed(list(zip(shown, inks, strict=True))):
            levels = [row_of(chips) for chips in _spread(race.trails[place], seat, hands, width)]
            _plot(grid, levels, ink)
        marked = {row_of(chips): f"{chips:,} ┤" for chips in ticks}
        for y, cells in enumerate(grid):
            canvas.right(left, y, (marked.get(y, "│"), look.quiet))
            canvas.put(left, y, *spans_of(cells))
        label_rows = _apart([row_of(seat.chips) for _, _, seat in shown], rows)
        for label, y, ink in zip(labels, label_rows, inks, strict=True):
            canvas.put(left + width, y, (label, ink))
        _draw_hands_axis(canvas, left, rows, width, hands)


def _round_figures(low: int, high: int, most: int, digits: Sequence[float]) -> range:
    """At most so many evenly spaced figures, from `low` or below to `high` or above."""
    steps = (max(int(digit * 10**power), 1) for power in count() for digit in digits)
    scales = (range(low // step * step, high + step, step) for step in steps)
    return next(scale for scale in scales if len(scale) <= max(most, 2))


def _spread(trail: Sequence[int], seat: Seat, hands: int, width: int) -> list[float]:
    """The chips in each column, as far as the punter played."""
    columns = round(turns_taken(seat) * (width - 1) / hands)
    places = (divmod(x * (len(trail) - 1), columns) for x in range(columns))
    padded = [*trail, trail[-1]]
    between = (trail[n] + (padded[n + 1] - trail[n]) * part / columns for n, part in places)
    return [*between, trail[-1]]


def _plot(grid: Grid, levels: Sequence[int], ink: Style) -> None:
    """A stepped line, and then dots to the edge."""
    for x, (before, level) in enumerate(zip([levels[0], *levels], levels, strict=False)):
        for between in range(min(before, level), max(before, level)):
            grid[between][x] = "│", ink
        turns = "──" if level == before else "╯╭" if level < before else "╮╰"
        grid[before][x], grid[level][x] = (turns[0], ink), (turns[1], ink)
    for x in range(len(levels), len(grid[0])):
        grid[levels[-1]][x] = "·", ink


def _apart(wanted: Sequence[int], rows: int) -> list[int]:
    """The rows nearest to those wanted, in the same order, with no two alike."""
    placed: list[int] = []
    for number, row in enumerate(wanted):
        lowest = rows - len(wanted) + number
        placed.append(min(max(row, placed[-1] + 1 if placed else 0), lowest))
    return placed


def _draw_hands_axis(canvas: Canvas, left: int, y: int, width: int, hands: int) -> None:
    quiet = canvas.look.quiet
    ticks = _round_figures(0, hands, width // (len(f"{hands:,}") + 4), (1, 2, 5))
    marks = {round(hand * (width - 1) / hands): f"{hand:,}" for hand in ticks if hand <= hands}
    canvas.put(left - 1, y, ("└" + "".join("─┬"[x in marks] for x in range(width)), quiet))
    end = left - 1
    for x, label in marks.items():
        if (start := left + x - len(label) + 1) > end:
            end = canvas.put(start, y + 1, (label, quiet))
    if canvas.width - left - width > len(" hands"):
        canvas.put(left + width, y + 1, (" hands", quiet))
