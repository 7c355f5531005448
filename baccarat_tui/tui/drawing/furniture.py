"""The things on the table that are not cards."""

import math
from collections.abc import Container
from functools import lru_cache
from random import Random

from textual.color import Color

from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Sheet, Sprite, arts, cell, sprite_of

CHIP_WIDTH = 8
"""The columns that a stack takes, with the gap to the next."""

_EMBLEMS = arts(
    """
    y...y...y...y .yyyyyyyyyyyyy. .....www.......
    yy.yyy.yyy.yy yy.yyyyyyyyw.yy ...wwwwwww.ww..
    yyyyyyyyyyyyy y..yyyyyyyyw..y .wwwwwwwwwwwww.
    yyryyybyyyryy .yy.yyyyyyw.yy. wwwwwwwwwwwwwww
    yyyyyyyyyyyyy ...y.yyyyy.y... .wwwwwwwwwwwww.
    ............. ......yyy...... ...b...b...b...
    ............. ......yyy...... ..b...b...b....
    ............. ....yyyyyyy.... ....b...b...b..
    ............. ............... ...b...b...b...
    """,
    ("crown", "cup", "rain cloud"),
)
_VALUES = (1, 5, 25, *(digit * 10**power for power in range(2, 11) for digit in (1, 5)))
_CHIP_TOP, _CHIP = (".ccwcc.", "cwcccwc"), ("sssssss", "cwccwcc")
_CORNER = 6
"""The radius of the table's corners, in pixels."""


def rail(canvas: Canvas) -> Sprite:
    """The bare table, inside its rail."""
    colours, felt = canvas.look.colours, canvas.ground_colour
    width, height = canvas.width, 2 * canvas.height
    sheet = Sheet(width, height, colours["page"])
    for inset, colour in enumerate((colours["rail"], colours["rail"], canvas.trim_colour, felt)):
        radius = _CORNER - inset
        for y in range(inset, height - inset):
            rise = max(radius - min(y - inset, height - inset - 1 - y) - 0.5, 0)
            x = inset + round(radius - math.sqrt(radius**2 - rise**2))
            sheet.fill(x, y, width - 2 * x, 1, colour)
    return sheet.sprite(felt)


def emblem(look: Look, name: str, ground: str, scale: int = 1) -> Sprite:
    paints = {"y": "gold", "w": "face", "r": "red", "b": "blue"}
    art = [row for row in _EMBLEMS[name] if row.strip(".")]
    return sprite_of(art, {key: look.colours[ink] for key, ink in paints.items()}, ground, scale)


@lru_cache(maxsize=32)
def chip_stacks(look: Look, amount: int, width: int, rows: int, ground: str, scale: int) -> Sprite:
    """The amount in chips, dearest first, as far as there is room for them."""
    stacks: list[tuple[int, int]] = []
    tallest = max(rows // scale - 1, 1)
    for kind, value in reversed(list(enumerate(_VALUES))):
        if stacks or value <= max(amount // 2, 1):  # a stack looks like more than a lone chip
            chips, amount = divmod(amount, value)
            stacks += [(kind, min(tallest, left)) for left in range(min(chips, 20), 0, -tallest)]
    stacks = stacks[: (width + scale) // (CHIP_WIDTH * scale)] or [(0, 1)]
    height = 2 * max(chips for _, chips in stacks) + 2
    sheet = Sheet((CHIP_WIDTH * len(stacks) - 1) * scale, height * scale)
    for position, (kind, chips) in enumerate(stacks):
        sides = (side[::-1] if n % 2 else side for n in range(chips) for side in _CHIP)
        art = [*_CHIP_TOP, *sides]
        x, y = CHIP_WIDTH * position * scale, (height - len(art)) * scale
        sheet.stamp(x, y, art, _paints_of_a_chip(look, kind), scale)
    return sheet.sprite(ground)


def scatter_confetti(
    canvas: Canvas,
    per_hundred_cells: int,
    fallen: float,
    clear_rows: Container[int] = (),
    clear_columns: Container[int] = (),
) -> None:
    """Draw confetti, keeping some rows and columns clear. It falls the same way every time."""
    if not canvas.look.has_pixels:
        return
    width, height, ground = canvas.width, 2 * canvas.height, canvas.ground_colour
    colours = [canvas.look.colours["gold"], *canvas.look.chip_colours]
    luck = Random(width)
    for _ in range(per_hundred_cells * canvas.width * canvas.height // 100):
        x, y, colour = (
            luck.randrange(width),
            int(luck.random() * height * fallen),
            luck.choice(colours),
        )
        if y // 2 not in clear_rows and x not in clear_columns:
            canvas.paint(x, y // 2, [[cell(ground, colour) if y % 2 else cell(colour, ground)]])


def _paints_of_a_chip(look: Look, kind: int) -> dict[str, str]:
    """The colours of one kind of chip. After the last they start again."""
    colour = look.chip_colours[kind % len(look.chip_colours)]
    stripes = look.colours["blue" if colour == look.chip_colours[0] else "face"]
    return {"c": colour, "s": Color.parse(colour).darken(0.35).hex, "w": stripes}
