"""The lab's cards, each tinted by where it began."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from baccarat_tui.deck36 import card_suit, card_value
from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.engine import Suit
from baccarat_tui.tui.drawing.glyph_cards import SUIT_GLYPHS, CardSize
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Sprite

_PIPS = {
    1: ("   ", " * ", "   "),
    2: (" * ", "   ", " * "),
    3: (" * ", " * ", " * "),
    4: ("* *", "   ", "* *"),
    5: ("* *", " * ", "* *"),
    6: ("* *", "* *", "* *"),
    7: ("* *", "***", "* *"),
    8: ("***", "* *", "***"),
    9: ("***", "***", "***"),
}


def is_large(size: CardSize) -> bool:
    """Whether there is room for a card's pips between its name and its number."""
    return min(size.width, size.height) >= 5


@lru_cache(maxsize=2 * SIZE)
def tile(look: Look, size: CardSize, card: int, followed: bool) -> Sprite:
    """Draw a card with its name at the top and its number at the foot. A click follows it."""
    tint = look.followed if followed else look.tint(card / SIZE)
    suit, value = SUIT_GLYPHS[Suit[f"{card_suit(card).upper()}S"]], card_value(card)
    lines, middle = [""] * size.height, size.height // 2
    if is_large(size):
        gap = " " if size.width >= 7 else ""
        pips = (gap.join(row).replace("*", suit) for row in _PIPS[value])
        lines[middle - 1 : middle + 2] = (row.center(size.width) for row in pips)
    lines[0], lines[-1] = f"{value}{suit}", str(card).rjust(size.width)
    click = Style(meta={"@click": f"screen.follow_card({card})"})
    inks = [tint + look.strong + click, *[tint + click] * (size.height - 1)]
    return [
        [Segment(glyph, ink) for glyph in line.ljust(size.width)]
        for line, ink in zip(lines, inks, strict=True)
    ]
