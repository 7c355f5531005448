"""Cards side by side, for show."""

from collections.abc import Sequence

from baccarat_tui.engine import Card
from baccarat_tui.tui.drawing import cards, glyph_cards
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture


class CardRow(Picture[tuple[Card | None, ...]]):
    """A row of cards, in which `None` is a card face down."""

    def draw(self, canvas: Canvas, row: tuple[Card | None, ...]) -> None:
        if canvas.height > glyph_cards.SIZES[-1].height:
            draw_row(canvas, row, spare_rows=0, gap=0)


def draw_row(canvas: Canvas, row: Sequence[Card | None], spare_rows: int, gap: int) -> range:
    """Draw cards as large as they fit, with a gap in the middle, and return the rows taken."""
    across, down = canvas.width - gap - 4, canvas.height - spare_rows - 1
    size = cards.largest(canvas.look, across // len(row) - 1, down)
    left = (canvas.width - gap - len(row) * (size.width + 1) + 1) // 2
    top = max(canvas.height - spare_rows - size.height + 1, 0) // 2
    for position, card in enumerate(row):
        past_the_gap = gap if 2 * position >= len(row) else 0
        x = left + position * (size.width + 1) + past_the_gap
        canvas.paint(x, top, cards.card(canvas, size, card))
    return range(top, top + size.height)
