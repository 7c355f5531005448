"""Each punter's chips over a game, as a small chart of its own."""

from collections.abc import Sequence

from baccarat_tui.engine import Seat
from baccarat_tui.tui.canvas import Canvas, spans_of, width_of

POINTS = 48
"""How many of a punter's hands are looked up for a chart."""
_BARS = "▁▂▃▄▅▆▇█"
ROWS_FOR_A_LINE = 4


def draw_trails(
    canvas: Canvas, y: int, height: int, seats: Sequence[Seat], trails: Sequence[Sequence[int]]
) -> int:
    """At most `height` rows each: a line if there is room, or else one row of bars.

    Returns the row after them.
    """
    look = canvas.look
    rows = height - (len(seats) > 1) if height >= ROWS_FOR_A_LINE else 1
    everyones = [chips for trail in trails for chips in trail] or [0]
    low, high = min(everyones), max(everyones)
    figures = len(f"{high:,}")
    left = 2 + max(width_of(seat.name) for seat in seats) + 2 + figures + 1
    width = max(canvas.width - left - figures - 3, 1)
    for seat, trail in zip(seats, trails, strict=False):
        columns = [trail[((x + 1) * len(trail) - 1) // width] for x in range(width)]
        steps = rows - 1 or len(_BARS) - 1
        levels = [round((chips - low) * steps / max(high - low, 1)) for chips in columns]
        styles = [look.gain(chips - seat.starting_chips) for chips in columns]
        lines = _line(levels, rows) if rows > 1 else ["".join(_BARS[level] for level in levels)]
        for row, line in enumerate(lines, start=y):
            canvas.put(left, row, *spans_of(zip(line, styles, strict=True)))

        canvas.put(2, y, (seat.name, look.strong))
        scale = {y: high, y + rows - 1: low} if rows > 1 else {y: seat.starting_chips}
        for row, chips in scale.items():
            canvas.right(left - 1, row, (f"{chips:,}", look.quiet))
        last_row = y + rows - 1 - levels[-1] if rows > 1 else y
        canvas.put(left + width + 1, last_row, (f"{seat.chips:,}", look.gain(seat.net)))
        y += rows + (rows < height)
    return y


def _line(levels: Sequence[int], rows: int) -> list[str]:
    """A stepped line, top row first."""
    grid = [[" "] * len(levels) for _ in range(rows)]
    for x, (before, level) in enumerate(zip([levels[0], *levels], levels, strict=False)):
        for between in range(min(before, level), max(before, level)):
            grid[between][x] = "│"
        turns = "──" if level == before else "╯╭" if level > before else "╮╰"
        grid[before][x], grid[level][x] = turns[0], turns[1]
    return ["".join(row) for row in reversed(grid)]
