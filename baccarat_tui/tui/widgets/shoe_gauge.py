"""How much of the shoe is left."""

from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.tui.widgets.canvas import Canvas, Span
from baccarat_tui.tui.widgets.dealing import Scene
from baccarat_tui.tui.widgets.picture import Picture


class ShoeGauge(Picture[Scene]):
    """Marked where the shoe is rebuilt."""

    def draw(self, canvas: Canvas, scene: Scene) -> None:
        look, size = canvas.look, scene.view.shoe_size
        figures = f" {scene.cards_left:>{len(f'{size:,}')},} of {size:,}"
        width = max(canvas.width - len(figures) - 7, 4) // 4 * 4
        full = -(-width * scene.cards_left // size)
        bar, mark = "━" * full + "·" * (width - full), width * rebuild_below(size) // size
        gauge: list[Span] = [(bar[:mark], look.quiet), ("┃", look.accent), (bar[mark:], look.quiet)]
        canvas.right(canvas.width - 1, 0, "Shoe ", *gauge, figures)
