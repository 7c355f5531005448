"""How far each shuffle is from perfect: as meters, and as curves against the rounds."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rich.segment import Segment

from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.mixing import LAST_MAP, Measure, Mixing
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import MEASURES, distance
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.drawing.pixels import Sheet, paint

_INKS = {
    Method.CUT: "accent",
    Method.NO_CUT: "accent",
    Method.RIFFLE: "good",
    Method.FISHER_YATES: "text",
    Method.NAIVE: "bad",
}
_LETTERS = dict(zip(Method, "ccrfn", strict=True))
_AXIS = 3


class Reading(NamedTuple):
    mixing: Mixing
    rounds: int
    has_chosen_cuts: bool


class Comparison(NamedTuple):
    mixings: Sequence[Mixing]
    chosen: Method
    measure: Measure
    rounds: int


class DistanceMeters(Picture[Reading]):
    """Each bar is what is still to be done, so none is ever a promise."""

    def draw(self, canvas: Canvas, reading: Reading) -> None:
        mixing, rounds, has_chosen_cuts = reading
        look, length = canvas.look, min((canvas.width - 67) // 3, 16)
        label = "If cuts were random:" if has_chosen_cuts else "Distance to perfect:"
        x = canvas.put(1, 0, (label, look.accent if has_chosen_cuts else look.quiet))
        for measure in Measure:
            figure = mixing.at_least(measure, rounds)
            full = round((figure or 0) * length)
            bar = ("█" * full, look.bad), ("?░"[figure is not None] * (length - full), look.quiet)
            said = distance(mixing, measure, rounds, decimals=3)
            x = canvas.put(x + 1, 0, f" {measure.value} ", *bar, f" {said:7}")


class DistanceChart(Picture[Comparison]):
    """A click on its axis goes to that round."""

    def draw(self, canvas: Canvas, comparison: Comparison) -> None:
        mixings, chosen, measure, rounds = comparison
        look = canvas.look
        step = max(1, (canvas.width - _AXIS) // (LAST_MAP + 1))
        rows = max(canvas.height - 4 - len(mixings), 3)
        canvas.put(0, 0, (f"Distance to perfect: {MEASURES[measure]}", look.strong))
        for row in range(rows):
            label = {0: "1", rows // 2: ".5", rows - 1: "0"}.get(row, "")
            canvas.put(0, 1 + row, (f"{label:>2}{'┤' if label else '│'}", look.quiet))
        canvas.put(_AXIS - 1, 1 + rows, ("└", look.quiet))
        for n in range(LAST_MAP + 1):
            mark, style = ("▲", look.accent) if n == rounds else ("─┬"[n % 5 == 0], look.quiet)
            x = _AXIS + n * step
            canvas.put(x, 1 + rows, (mark.ljust(step, "─"), style, f"screen.point({n})"))
            if n % 5 == 0:
                canvas.put(x, 2 + rows, (str(n), look.quiet))
        canvas.right(_AXIS + (LAST_MAP + 1) * step, 3 + rows, ("rounds", look.quiet))

        on_top_last = sorted(mixings, key=lambda mixing: mixing.method is chosen)
        _paint_curves(canvas, on_top_last, measure, step, rows)
        for y, mixing in enumerate(mixings, start=4 + rows):
            method = mixing.method
            key = "▀▀" if look.has_pixels else _LETTERS[method] * 2
            title = lab.NAMES[method] + ", at least" * mixing.has_only_a_bound(measure)
            name = f" {title:14}{distance(mixing, measure, rounds):>9} "
            style = look.chosen if method is chosen else look.text
            pick = f"screen.pick('{method}')"
            canvas.put(_AXIS, y, (key, look.style(_INKS[method])), " ", (name, style, pick))


def _paint_curves(
    canvas: Canvas, mixings: Sequence[Mixing], measure: Measure, step: int, rows: int
) -> None:
    """As lines of pixels where there is colour for them, or else of letters."""
    look = canvas.look
    canvas.clear_backdrop()
    sheet = Sheet((LAST_MAP + 1) * step, 2 * rows)
    for mixing in mixings:
        ink = _INKS[mixing.method]
        letter = [[Segment(_LETTERS[mixing.method], canvas.ground + look.style(ink))]]
        for x, y in _curve(mixing, measure, step, 2 * rows if look.has_pixels else rows):
            if look.has_pixels:
                sheet.fill(x, y, 1, 1, look.colours[ink])
            else:
                paint(canvas.backdrop, _AXIS + x, 1 + y, letter)
    if look.has_pixels:
        paint(canvas.backdrop, _AXIS, 1, sheet.sprite(look.colours["page"]))


def _curve(mixing: Mixing, measure: Measure, step: int, height: int) -> Iterator[tuple[int, int]]:
    """The points of a line that stops where the distance is unknown. A bound is dashed."""
    figures = (mixing.at_least(measure, n) for n in range(LAST_MAP + 1))
    depths = [(1 - figure) * (height - 1) for figure in figures if figure is not None]
    between = [a + (b - a) * part / step for a, b in pairwise(depths) for part in range(step)]
    above = -1
    for x, depth in enumerate(map(round, [*between, depths[-1]])):
        for y in range(min(above + 1, depth), depth + 1):
            if not mixing.has_only_a_bound(measure) or (x + y) % 2 == 0:
                yield x, y
        above = depth
