"""Playing cards in ordinary characters, at any size from a corner index to a face of pips."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment
from rich.style import Style

from baccarat_tui.engine import Card, Rank, Suit
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Sprite

SUIT_GLYPHS = dict(zip(Suit, "♣♦♥♠", strict=True))


class CardSize(NamedTuple):
    width: int
    height: int
    in_pixels: bool = False


SIZES = [CardSize(*size) for size in ((21, 17), (13, 11), (11, 11), (9, 7), (9, 6), (7, 5), (5, 5))]

# Rows of a 7-row grid that hold pips: in the two outer columns, and in the middle one.
_PIPS = {
    Rank.ACE: ((), (3,)),
    Rank.TWO: ((), (0, 6)),
    Rank.THREE: ((), (0, 3, 6)),
    Rank.FOUR: ((0, 6), ()),
    Rank.FIVE: ((0, 6), (3,)),
    Rank.SIX: ((0, 3, 6), ()),
    Rank.SEVEN: ((0, 3, 6), (1,)),
    Rank.EIGHT: ((0, 3, 6), (1, 5)),
    Rank.NINE: ((0, 2, 4, 6), (3,)),
    Rank.TEN: ((0, 2, 4, 6), (1, 5)),
}
_CROWNS = {Rank.JACK: " /^\\ ", Rank.QUEEN: ".oOo.", Rank.KING: "\\WWW/"}


def inline(cards: Iterable[Card]) -> str:
    return " ".join(f"{card.rank}{SUIT_GLYPHS[card.suit]}" for card in cards)


@lru_cache(maxsize=128)
def card(look: Look, size: CardSize, card: Card | None) -> Sprite:
    return _face(look, size, card) if card else outline(size, "▒", look.back)


def outline(size: CardSize, fill: str, style: Style) -> list[list[Segment]]:
    inside = size.width - 2
    lines = [f"╭{'─' * inside}╮", *[f"│{fill * inside}│"] * (size.height - 2), f"╰{'─' * inside}╯"]
    segments = {glyph: Segment(glyph, style) for glyph in set("".join(lines))}
    return [[segments[glyph] for glyph in line] for line in lines]


def _face(look: Look, size: CardSize, card: Card) -> list[list[Segment]]:
    grid = outline(size, " ", look.edge)
    ink, rank, suit = look.suits[card.suit], str(card.rank), SUIT_GLYPHS[card.suit]
    middle, centre = size.height // 2, size.width // 2

    def stamp(x: int, y: int, text: str, style: Style = ink) -> None:
        grid[y][x : x + len(text)] = [Segment(glyph, style) for glyph in text]

    stamp(1, 1, rank, ink + look.strong)
    stamp(size.width - 1 - len(rank), size.height - 2, rank, ink + look.strong)
    if size.height < 11:
        stamp(centre, middle, suit)
    elif card.rank in _CROWNS:
        picture = ["╭─────╮", f"│{_CROWNS[card.rank]}│", "│     │", f"│{suit} {rank} {suit}│"]
        for row, line in enumerate([*picture, "│     │", f"│  {suit}  │", "╰─────╯"], start=-3):
            stamp(centre - 3, middle + row, line)
    else:
        stretch = (size.height - 5) // 6
        outer, inner = _PIPS[card.rank]
        for column, rows in ((-2, outer), (0, inner), (2, outer)):
            for row in rows:
                stamp(centre + column * stretch, middle + (row - 3) * stretch, suit)
    return grid
