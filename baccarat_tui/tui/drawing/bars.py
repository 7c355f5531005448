"""Bar charts, in eighths of a row."""

from collections.abc import Sequence

from rich.style import Style

from baccarat_tui.tui.drawing.canvas import Canvas, spans_of

_EIGHTHS = " ▁▂▃▄▅▆▇█"


def draw_bars(
    canvas: Canvas, x: int, y: int, rows: int, bars: Sequence[tuple[float, Style]]
) -> None:
    """Draw a column for each bar, whose height is from 0 to 1. Only 0 has no bar at all."""
    eighths = [(max(round(8 * rows * height), height > 0), ink) for height, ink in bars]
    for row in range(rows):
        below = 8 * (rows - 1 - row)
        cells = (
            (_EIGHTHS[min(max(n - below, 0), 8)] if n or below else "·", ink) for n, ink in eighths
        )
        canvas.put(x, y + row, *spans_of(cells))
