"""The heat map of where cards end up, and the chart of distance against rounds."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from itertools import groupby
from typing import NamedTuple

from rich.style import Style

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.mixing import Mixing
from baccarat_tui.tui.look import Look
from baccarat_tui.tui.widgets.canvas import Canvas
from baccarat_tui.tui.widgets.picture import Picture

LAST_ROUND = 30

# The upper bounds of the heat levels, as multiples of a fair share, which is the middle level.
_LEVELS = (0, 0.75, 0.95, 1.05, 1.25, 2)
_SHADES = " ..:+##"
_BARS = " ▁▂▃▄▅▆▇█"
_AXIS = 3


class Mixed(NamedTuple):
    mixing: Mixing
    rounds: int


class MixingMeters(Picture[Mixed]):
    def draw(self, canvas: Canvas, mixed: Mixed) -> None:
        mixing, rounds = mixed
        look = canvas.look
        x = canvas.put(1, 0, ("Mixed so far:", look.quiet))
        distances = {
            "one card": mixing.card_distance(rounds),
            "a pair": mixing.pair_distance(rounds),
        }
        for name, distance in distances.items():
            full = round((1 - distance) * 14)
            bar = ("█" * full, look.good), ("░" * (14 - full), look.quiet)
            x = canvas.put(x + 2, 0, f"{name} ", *bar, f" {1 - distance:4.0%}")


class HeatMap(Picture[Mixed]):
    def draw(self, canvas: Canvas, mixed: Mixed) -> None:
        across = max(1, min(3, (canvas.width - _AXIS - 1) // SIZE))
        down = max(1, min(across, (canvas.height - 3) // (SIZE // 2)))
        top = (canvas.height - 3 - down * SIZE // 2) // 2
        _draw_heat(canvas, top, mixed.mixing.chances(mixed.rounds), across, down)


class DistanceChart(Picture[Mixed]):
    def draw(self, canvas: Canvas, mixed: Mixed) -> None:
        _draw_distances(canvas, *mixed)


def _draw_heat(
    canvas: Canvas, top: int, chances: Sequence[Sequence[float]], across: int, down: int
) -> None:
    look = canvas.look
    for place in range(0, SIZE, 6):
        canvas.put(_AXIS + place * across, top + 1, (str(place), look.quiet))
    levels = [[bisect_left(_LEVELS, chance * SIZE) for chance in card] for card in chances]
    even = len({level for card in levels for level in card}) == 1
    title = "Even: any card may be anywhere" if even else "Where each card (a row) may end up"
    canvas.put(1, top, (title, look.strong))
    rows = SIZE * down // 2
    for row in range(rows):
        upper, lower = 2 * row // down, (2 * row + 1) // down
        if 2 * row % (6 * down) == 0:
            canvas.right(_AXIS - 1, top + 2 + row, (str(upper), look.quiet))
        x = _AXIS
        for pair, run in groupby(zip(levels[upper], levels[lower], strict=True)):
            glyph, style = _cell(look, *pair)
            x = canvas.put(x, top + 2 + row, (glyph * across * len(list(run)), style))

    scale = [_cell(look, level, level) for level in range(len(_LEVELS) + 1)]
    swatches = [(glyph * 2, style) for glyph, style in scale]
    fair = len(scale) // 2
    canvas.put(
        1,
        top + 2 + rows,
        ("never ", look.quiet),
        *swatches[:fair],
        (" fair: 1/36 ", look.quiet),
        swatches[fair],
        " ",
        *swatches[fair + 1 :],
        (" often", look.quiet),
    )


@cache
def _in_colour(upper: str, lower: str) -> Style:
    return Style(color=upper, bgcolor=lower)


def _cell(look: Look, upper: int, lower: int) -> tuple[str, Style]:
    """Two cards' chances in one character: by colour if it can be, or else by its weight."""
    if not look.has_colour or look.ascii:
        return _SHADES[(upper + lower + 1) // 2], look.text
    return "▀", _in_colour(look.heat[upper], look.heat[lower])


def _column(look: Look, mixing: Mixing, n: int, rows: int, chosen: bool) -> list[tuple[str, Style]]:
    """One round, top first: a bar for the pair and a cross for one card, over the line to reach."""
    eighths = round(mixing.pair_distance(n) * 8 * (rows - 1))
    bar = [_BARS[min(max(eighths - 8 * row, 0), 8)] for row in reversed(range(rows - 1))]
    column = [(glyph, look.accent if chosen else look.quiet) for glyph in bar]
    column.append(("▲", look.accent) if chosen else ("─", look.strong))
    # Once mixed, the crosses would only hide the line that they have reached.
    if n <= mixing.rounds_to_mix_cards:
        row = round((1 - mixing.card_distance(n)) * (rows - 1))
        column[row] = "×", look.badge("good")
    return column


def _draw_distances(canvas: Canvas, mixing: Mixing, rounds: int) -> None:
    look = canvas.look
    step, rows = max(1, (canvas.width - 5) // (LAST_ROUND + 1)), max(canvas.height - 7, 3) | 1
    canvas.put(0, 0, ("Distance from a perfect shuffle", look.strong))
    for row in range(rows):
        label = {0: "1", (rows - 1) // 2: ".5", rows - 1: "0"}.get(row, "")
        canvas.put(0, 1 + row, (f"{label:>2}{'┤' if label else '│'}", look.quiet))

    for n in range(LAST_ROUND + 1):
        for row, (mark, style) in enumerate(_column(look, mixing, n, rows, n == rounds)):
            canvas.put(3 + n * step, 1 + row, (mark * step, style, f"screen.point({n})"))
        if n % 5 == 0:
            canvas.put(3 + n * step, 1 + rows, (str(n), look.quiet))

    y = 2 + rows
    canvas.right(5 + LAST_ROUND * step, y, ("rounds", look.quiet))
    canvas.put(0, y + 1, ("× one card     ", look.good), f"{mixing.card_distance(rounds):.6f}")
    canvas.put(0, y + 2, ("█ a pair       ", look.quiet), f"{mixing.pair_distance(rounds):.6f}")
    canvas.put(0, y + 3, ("─ Fisher-Yates ", look.strong), "0, the line to reach")
