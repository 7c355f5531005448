"""How much of the shoe is left."""

from baccarat_tui.tui.drawing.canvas import Canvas, Span
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.frame import ShoeLevel


class ShoeGauge(Picture[ShoeLevel]):
    def draw(self, canvas: Canvas, level: ShoeLevel) -> None:
        look, size = canvas.look, level.size
        figures = f" {level.cards_left:>{len(f'{size:,}')},} of {size:,}"
        width = max(canvas.width - len(figures) - 7, 4) // 4 * 4
        full = -(-width * level.cards_left // size)
        bar, mark = "━" * full + "·" * (width - full), width * level.mark // size
        gauge: list[Span] = [(bar[:mark], look.quiet), ("┃", look.accent), (bar[mark:], look.quiet)]
        canvas.right(canvas.width - 1, 0, "Shoe ", *gauge, figures)
