"""The table itself, and the things on it that are not cards."""

import math
from functools import lru_cache

from baccarat_tui.tui.drawing.faces import GOLD
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Backdrop, Sheet, Sprite, arts, cell, sprite_of

_THINGS = arts(
    """
    ...wbbbbbbbbw.... y...y...y...y.... .yyyyyyyyyyyyy...
    ..wbpbbpbbpbww... yy.yyy.yyy.yy.... yy.yyyyyyyyl.yy..
    .wbbbpbbpbbwwkk.. yyyyyyyyyyyyy.... y..yyyyyyyyl..y..
    kwbbbbbbbbwwkkkk. yyryyybyyyryy.... .yy.yyyyyyl.yy...
    kkkkkkkkkkkkkkkkk yyyyyyyyyyyyy.... ...y.yyyyy.y.....
    kyyyyyyyyyyyyyyyk ................. ......yyy........
    kkkkkkkkkkkkkkkkk ................. ......yyy........
    ................. ................. ....yyyyyyy......
    """,
    ("shoe", "crown", "cup"),
)
# Each value, with its colour and that of its shaded edge. After these they start again.
_CHIPS = (
    ("#e9e6dc", "#a9a69c"),
    ("#d8343c", "#8f1f26"),
    ("#2fbf71", "#1b7f4a"),
    ("#3577e0", "#1f4794"),
    ("#9a56d6", "#63338f"),
    ("#f08a24", "#a35a12"),
)
_VALUES = (1, 5, 25, *(digit * 10**power for power in range(2, 11) for digit in (1, 5)))
_CHIP_TOP, _CHIP = (".ccwcc.", "cwcccwc"), ("sssssss", "cwccwcc")
_CONFETTI = (GOLD, "#fff3c4", "#ff8f8f", "#8fd3ff")


@lru_cache(maxsize=4)
def _bare_table(look: Look, width: int, rows: int, felt: str) -> Backdrop:
    colours, height = look.colours, 2 * rows
    sheet = Sheet(width, height, colours["page"])
    for inset, colour in enumerate((colours["rail"], colours["rail"], colours["trim"], felt)):
        radius = min(height // 3, 16) - inset
        for y in range(inset, height - inset):
            rise = max(radius - min(y - inset, height - inset - 1 - y) - 0.5, 0)
            x = inset + round(radius - math.sqrt(radius**2 - rise**2))
            sheet.fill(x, y, width - 2 * x, 1, colour)
    return [list(filter(None, row)) for row in sheet.sprite(felt)]


def bare_table(look: Look, width: int, rows: int, felt: str) -> Backdrop:
    return [row.copy() for row in _bare_table(look, width, rows, felt)]


@lru_cache(maxsize=16)
def thing(look: Look, name: str, ground: str, scale: int) -> Sprite:
    """The shoe, a crown or a cup."""
    width = max(len(row.rstrip(".")) for row in _THINGS[name])
    back = {"b": look.colours["back"], "p": look.colours["pattern"], "w": look.colours["face"]}
    paints = {"k": "#2b1a10", "y": GOLD, "l": "#fff3c4", "r": "#d8343c", "b": "#3577e0"}
    art = [row[:width] for row in _THINGS[name]]
    return sprite_of(art, paints | back if name == "shoe" else paints, ground, scale)


@lru_cache(maxsize=32)
def chip_stacks(amount: int, most_stacks: int, most_rows: int, ground: str, scale: int) -> Sprite:
    """The amount in chips, dearest first, as far as there is room for them."""
    stacks: list[tuple[int, int]] = []
    tallest = max(most_rows // scale - 1, 1)
    for kind, value in reversed(list(enumerate(_VALUES))):
        if stacks or value <= max(amount // 2, 1):  # a stack looks like more than a lone chip
            chips, amount = divmod(amount, value)
            stacks += [(kind, min(tallest, left)) for left in range(min(chips, 20), 0, -tallest)]
    stacks = stacks[:most_stacks] or [(0, 1)]
    height = 2 * max(chips for _, chips in stacks) + 2
    sheet = Sheet((8 * len(stacks) - 1) * scale, height * scale)
    for place, (kind, chips) in enumerate(stacks):
        colour, shade = _CHIPS[kind % len(_CHIPS)]
        sides = (side[::-1] if n % 2 else side for n in range(chips) for side in _CHIP)
        art = [*_CHIP_TOP, *sides]
        paints = {"c": colour, "s": shade, "w": "#3577e0" if kind % len(_CHIPS) == 0 else "#ffffff"}
        sheet.stamp(8 * place * scale, (height - len(art)) * scale, art, paints, scale)
    return sheet.sprite(ground)


def scatter_confetti(
    backdrop: Backdrop, felt: str, pieces: int, fallen: float, clear_of: range
) -> None:
    """On bare felt, clear of the columns that must be read. It falls the same way every time."""
    bare, width, height = cell(felt, felt), len(backdrop[0]), 2 * len(backdrop)
    for piece in range(pieces):
        x, y = int(piece * 0.7548777 % 1 * width), int(piece * 0.5698403 % 1 * height * fallen)
        colour = _CONFETTI[piece % len(_CONFETTI)]
        if backdrop[y // 2][x] is bare and x not in clear_of:
            backdrop[y // 2][x] = cell(felt, colour) if y % 2 else cell(colour, felt)
