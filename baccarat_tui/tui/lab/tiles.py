"""The lab's cards, each tinted by where it began."""

from functools import lru_cache

from rich.segment import Segment
from rich.style import Style

from baccarat_tui.deck36 import card_suit, card_value
from baccarat_tui.deck36.cards import PER_SUIT, SIZE
from baccarat_tui.engine import Card, Rank, Suit
from baccarat_tui.tui.drawing.glyph_cards import SIZES, SUIT_GLYPHS, CardSize, face_of
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Sprite


def has_a_face(size: CardSize) -> bool:
    """Whether there is room for the card as the table draws it."""
    return size.width >= SIZES[-1].width and size.height >= SIZES[-1].height


@lru_cache(maxsize=2 * SIZE)
def tile(look: Look, size: CardSize, card: int, followed: bool) -> Sprite:
    """Draw one of the lab's cards. A click on it makes it the followed card."""
    tint = look.followed if followed else look.tint(card / SIZE)
    suit, value = Suit[f"{card_suit(card).upper()}S"], str(card_value(card))
    if has_a_face(size):
        grid = _framed(face_of(look, size, Card(suit, list(Rank)[card % PER_SUIT]), value), tint)
        number = [Segment(digit, tint) for digit in str(card)]
        grid[-1][-1 - len(number) : -1] = number
    else:
        lines = [""] * size.height
        lines[size.height // 2] = SUIT_GLYPHS[suit].center(size.width)
        lines[0], lines[-1] = value + SUIT_GLYPHS[suit], str(card).rjust(size.width)
        inks = [tint + look.strong, *[tint] * (size.height - 1)]
        grid = [
            [Segment(glyph, ink) for glyph in line.ljust(size.width)]
            for line, ink in zip(lines, inks, strict=True)
        ]
    click = Style(meta={"@click": f"screen.follow_card({card})"})
    return [list(Segment.apply_style(row, post_style=click)) for row in grid]


def _framed(face: list[list[Segment]], tint: Style) -> list[list[Segment]]:
    for y, row in enumerate(face):
        for x in range(len(row)) if y in (0, len(face) - 1) else (0, -1):
            row[x] = Segment(row[x].text, tint)
    return face
