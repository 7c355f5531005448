"""How far each shuffle is from perfect, round by round."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.mixing import LAST_MAP, SETTLED, Measure, Mixing
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import MEASURES, distance
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas, fitting
from baccarat_tui.tui.drawing.picture import Picture


class Comparison(NamedTuple):
    mixings: Sequence[Mixing]
    chosen: Method
    measure: Measure
    rounds: int


class DistanceChart(Picture[Comparison]):
    """A band of bars for each shuffle. A click picks a shuffle's name, or a round on the axis."""

    def draw(self, canvas: Canvas, comparison: Comparison) -> None:
        look, step = canvas.look, max(canvas.width // (LAST_MAP + 2), 1)
        band = (canvas.height - 3) // len(METHODS)
        title = f"Distance to perfect: {MEASURES[comparison.measure]}"
        canvas.put(0, 0, (title, look.strong))
        for number, mixing in enumerate(comparison.mixings):
            _draw_band(canvas, 1 + number * band, band - 1, step, mixing, comparison)

        y = 1 + len(METHODS) * band
        for n in range(LAST_MAP + 1):
            mark, style = "┬" if n % 5 == 0 else "─", look.quiet
            if n == comparison.rounds:
                mark, style = "▲", look.accent
            canvas.put(n * step, y, (mark.ljust(step, "─"), style, f"screen.point({n})"))
        for n in range(0, 30, 5):
            canvas.put(n * step, y + 1, (f"{n} rounds" if n == 25 else str(n), look.quiet))


def _draw_band(
    canvas: Canvas, y: int, rows: int, step: int, mixing: Mixing, comparison: Comparison
) -> None:
    """Draw one shuffle's bars, as far as the round from which its distance is unknown."""
    look, method, measure = canvas.look, mixing.method, comparison.measure
    name = lab.NAMES[method]
    figure = distance(mixing, measure, comparison.rounds)
    if mixing.has_only_a_bound(measure):
        name = fitting(
            (LAST_MAP + 1) * step - len(figure) - 3, f"{name}, at least", "cut, at least"
        )
    label = f" {name:{(LAST_MAP + 1) * step - len(figure) - 2}}{figure} "
    style = look.chosen if method is comparison.chosen else look.bar
    canvas.put(0, y, (label, style, f"screen.pick('{method}')"))

    bars = []
    for n in range(LAST_MAP + 1):
        if (height := mixing.at_least(measure, n)) is None:
            break
        if not mixing.is_fair:  # then it is never perfect, however near it comes
            height = max(height, SETTLED)
        bars += [(height, look.accent if n == comparison.rounds else look.quiet)] * step
    draw_bars(canvas, 0, y + 1, rows, bars)
    canvas.put(len(bars), y + rows, ("?" * ((LAST_MAP + 1) * step - len(bars)), look.quiet))
