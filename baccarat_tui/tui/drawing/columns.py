"""Rows and columns, as wide as what is in them."""

from collections.abc import Sequence

from baccarat_tui.tui.canvas import Canvas, Span, width_of

Row = Sequence[Span]


def _widths(headings: Sequence[str], rows: Sequence[Row]) -> list[int]:
    return [max(map(width_of, column)) for column in zip(_labels(headings), *rows, strict=True)]


def draw_columns(canvas: Canvas, y: int, headings: Sequence[str], rows: Sequence[Row]) -> int:
    """Draw a table, and return the row after it.

    A heading that starts with `>` aligns its column to the right. Columns at the end are
    left out if there is no room, so put last what can be spared.
    """
    widths, room = _widths(headings, rows), canvas.width - 3
    while sum(widths) + len(widths) - 1 > room:
        widths.pop()
    gap = min(8, (room - sum(widths)) // max(len(widths) - 1, 1))
    for row in ([(label, canvas.look.quiet) for label in _labels(headings)], *rows):
        x = 2
        for heading, width, cell in zip(headings, widths, row, strict=False):
            canvas.put(x + width - width_of(cell) if heading.startswith(">") else x, y, cell)
            x += width + gap
        y += 1
    return y


def draw_heading(canvas: Canvas, y: int, text: str) -> int:
    x = canvas.put(2, y, (text, canvas.look.accent), " ")
    canvas.put(x, y, ("─" * (canvas.width - x - 2), canvas.look.trim))
    return y + 1


def _labels(headings: Sequence[str]) -> list[str]:
    return [heading.removeprefix(">") for heading in headings]
