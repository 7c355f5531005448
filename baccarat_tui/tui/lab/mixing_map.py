"""Pictures of mixing: where a card or a pair may end up, and one run's rounds in a stack."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import cache
from string import ascii_lowercase, digits
from typing import NamedTuple

from rich.style import Style

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.mixing import Measure, Mixing
from baccarat_tui.deck36.steps import Cards
from baccarat_tui.tui.drawing.canvas import Canvas, Span, spans_of
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture

# The upper bounds of the heat levels, as multiples of a fair share, which is the middle level.
_LEVELS = (0, 0.85, 0.98, 1.02, 1.15, 2)
_LEVEL_NAMES = ("0", "<.85", "<.98", "fair", ">1.02", ">1.15", ">2")
_FAIR = _LEVEL_NAMES.index("fair")
_SHADES, _BOTH = ".:-=+*#", "%"
_TITLES = {
    Measure.CARD: "Where each card (a row) may be",
    Measure.PAIR: "Card 0's place down, card 1's across",
    Measure.DECK: "One deck, after each round",
}
_AXIS = 3


class Evidence(NamedTuple):
    mixing: Mixing
    measure: Measure
    rounds: int
    decks: Sequence[Cards]
    """The deck after each round, from round 0."""


class MixingMap(Picture[Evidence]):
    def draw(self, canvas: Canvas, evidence: Evidence) -> None:
        mixing, measure, rounds, decks = evidence
        look = canvas.look
        across = max(1, min(3, (canvas.width - _AXIS) // SIZE))
        # A row for each card if there is nearly room for that, or else two cards to a row.
        has_room = across > 1 and canvas.height - 3 >= SIZE * 5 // 6
        rows = min(canvas.height - 3, SIZE) if has_room else SIZE // 2
        top = (canvas.height - 3 - rows) // 2
        canvas.put(_AXIS, top, (_TITLES[measure], look.strong))
        for position in range(0, SIZE, 6):
            canvas.put(_AXIS + position * across, top + 1, (str(position), look.quiet))
        if measure is Measure.DECK:
            rows = min(rows, len(decks))
            _draw_stack(canvas, top + 2, evidence, across, rows)
            legend: list[Span] = [
                (f"Each card keeps its {'colour' if look.full_colour else 'sign'}.", look.quiet)
            ]
        else:
            _draw_heat(canvas, top + 2, mixing.shares(measure, rounds), across, rows)
            legend = _legend(look)
        canvas.put(1 if across == 1 else _AXIS, top + 2 + rows, *legend)


def _draw_stack(canvas: Canvas, top: int, evidence: Evidence, across: int, rows: int) -> None:
    look = canvas.look
    # Few colours cannot tell 36 cards apart, so then each has a sign of its own too.
    signs = " " * SIZE if look.full_colour else digits + ascii_lowercase
    marks = [f"{card:2} " if across == 3 else signs[card].ljust(across) for card in range(SIZE)]
    cards = [
        (mark, look.tint(card / SIZE) if look.has_colour else look.text)
        for card, mark in enumerate(marks)
    ]
    first = max(evidence.rounds + 1 - rows, 0)
    for y, round_ in enumerate(range(first, first + rows), start=top):
        ink = look.chosen if round_ == evidence.rounds else look.quiet
        canvas.right(_AXIS - 1, y, (f"{round_:2}", ink))
        canvas.put(_AXIS, y, *(cards[card] for card in evidence.decks[round_]))


def _draw_heat(
    canvas: Canvas, top: int, shares: Sequence[Sequence[float | None]], across: int, rows: int
) -> None:
    look = canvas.look
    levels = [[bisect_left(_LEVELS, share or 0) for share in row] for row in shares]
    for number in range(0, SIZE, 6):
        canvas.right(
            _AXIS - 1, top + (2 * number + 1) * rows // (2 * SIZE), (str(number), look.quiet)
        )
    for row in range(rows):
        upper, lower = ((2 * row + half) * SIZE // (2 * rows) for half in (0, 1))
        cells = (
            _cell(look, *pair, shaded=((upper + column) % 2 == 1, (lower + column) % 2 == 1))
            for column, pair in enumerate(zip(levels[upper], levels[lower], strict=True))
        )
        canvas.put(_AXIS, top + row, *spans_of((glyph * across, style) for glyph, style in cells))


def _legend(look: Look) -> list[Span]:
    if not _is_in_colour(look):
        rare, fair, often = _SHADES[:_FAIR], _SHADES[_FAIR], _SHADES[_FAIR + 1 :]
        return [(f"{rare} rare  {fair} fair  {often} often  {_BOTH} both", look.quiet)]
    spans: list[Span] = []
    for level, name in enumerate(_LEVEL_NAMES):
        spans += [_cell(look, level, level), (f"{name} ", look.quiet)]
    return spans


def _is_in_colour(look: Look) -> bool:
    return look.has_colour and not look.ascii


@cache
def _halves(look: Look, levels: tuple[int, int], shaded: tuple[bool, bool]) -> Style:
    """Colour two cells. Every other fair one is a shade darker, so a flat map shows its cells."""
    # Only grey keeps its hue when a terminal of 256 colours rounds the darker shade.
    upper, lower = (
        look.heat[level].darken(0.04)
        if is_shaded and level == _FAIR and look.full_colour
        else look.heat[level]
        for level, is_shaded in zip(levels, shaded, strict=True)
    )
    return Style(color=upper.rich_color, bgcolor=lower.rich_color)


def _cell(
    look: Look, upper: int, lower: int, shaded: tuple[bool, bool] = (False, False)
) -> tuple[str, Style]:
    """Two chances in one character: by colour if it can be, or else the less fair of them."""
    if _is_in_colour(look):
        return "▀", _halves(look, (upper, lower), shaded)
    if min(upper, lower) < _FAIR < max(upper, lower):
        return _BOTH, look.text
    return _SHADES[max(upper, lower, key=lambda level: abs(level - _FAIR))], look.text
