"""Playing cards, at any size from a corner index to a full face of pips."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from rich.style import Style

from baccarat_tui.engine import Card, Rank, Suit
from baccarat_tui.tui.drawing.canvas import Canvas, Span, spans_of
from baccarat_tui.tui.drawing.look import Look

SUIT_GLYPHS = dict(zip(Suit, "♣♦♥♠", strict=True))


class CardSize(NamedTuple):
    width: int
    height: int


SIZES = [CardSize(*size) for size in ((21, 17), (13, 11), (11, 11), (9, 7), (7, 5), (5, 5))]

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

Grid = list[list[tuple[str, Style]]]


def largest(across: int, width: int, height: int) -> CardSize:
    """The largest size at which so many cards fit side by side."""
    fit = (s for s in SIZES if across * (s.width + 1) - 1 <= width and s.height <= height)
    return next(fit, SIZES[-1])


def draw_card(
    canvas: Canvas, x: int, y: int, size: CardSize, card: Card | None, turned: float = 1
) -> None:
    """A card; face down if it is `None`, or with only its left edge `turned` so far."""
    for row, spans in enumerate(_rows(canvas.look, size, card, round(turned * size.width))):
        canvas.put(x, y + row, *spans)


def draw_squeezed(
    canvas: Canvas, x: int, y: int, size: CardSize, card: Card, peeled: float
) -> None:
    """It shows from the bottom up, with a thumb over its rank."""
    covered = size.height - round(peeled * size.height)
    face = map(spans_of, face_of(canvas.look, size, card, " "))
    for row, sides in enumerate(zip(_rows(canvas.look, size, None, 0), face, strict=True)):
        canvas.put(x, y + row, *sides[row >= covered])


def draw_place(canvas: Canvas, x: int, y: int, size: CardSize) -> None:
    """The mark on the felt where a card may go."""
    for row, line in enumerate(_outline(size, " ")):
        canvas.put(x, y + row, (line, canvas.look.trim))


def inline(cards: Iterable[Card]) -> str:
    return " ".join(f"{card.rank}{SUIT_GLYPHS[card.suit]}" for card in cards)


@lru_cache(maxsize=256)
def _rows(look: Look, size: CardSize, card: Card | None, shown: int) -> list[list[Span]]:
    grid = [[(glyph, look.back) for glyph in line] for line in _outline(size, "▒")]
    if card:
        face = face_of(look, size, card, str(card.rank))
        grid = [up[:shown] + down[shown:] for up, down in zip(face, grid, strict=True)]
    return [spans_of(row) for row in grid]


def _outline(size: CardSize, fill: str) -> list[str]:
    inside = size.width - 2
    return [f"╭{'─' * inside}╮", *[f"│{fill * inside}│"] * (size.height - 2), f"╰{'─' * inside}╯"]


def face_of(look: Look, size: CardSize, card: Card, rank: str) -> Grid:
    grid = [[(glyph, look.edge) for glyph in line] for line in _outline(size, " ")]
    ink, suit = look.suits[card.suit], SUIT_GLYPHS[card.suit]
    middle, centre = size.height // 2, size.width // 2

    def stamp(x: int, y: int, text: str, style: Style = ink) -> None:
        grid[y][x : x + len(text)] = [(glyph, style) for glyph in text]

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
