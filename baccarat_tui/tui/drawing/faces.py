"""Playing cards whose faces can be read across a room."""

from functools import lru_cache
from typing import NamedTuple

from rich.segment import Segment

from baccarat_tui.engine import Card, Suit
from baccarat_tui.tui.drawing.cards import inline
from baccarat_tui.tui.drawing.figures import lettering
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Art, Sheet, Sprite, arts

_SMALL_SUITS = arts(
    """
    ...###... ....#.... .##...##. ....#....
    ..#####.. ...###... ####.#### ...###...
    ..#####.. ..#####.. ######### ..#####..
    ##.###.## .#######. ######### .#######.
    ######### ######### ######### #########
    ######### .#######. .#######. #########
    ##..#..## ..#####.. ..#####.. .##.#.##.
    ....#.... ...###... ...###... ....#....
    ...###... ....#.... ....#.... ...###...
    """,
    "CDHS",
)
_LARGE_SUITS = arts(
    """
    .....###..... ......#...... ..###...###.. ......#......
    ....#####.... .....###..... .#####.#####. .....###.....
    ....#####.... ....#####.... ############# ....#####....
    ....#####.... ...#######... ############# ...#######...
    .###.###.###. ..#########.. ############# ..#########..
    #####.#.##### .###########. ############# .###########.
    ############# ############# .###########. #############
    #####.#.##### .###########. ..#########.. #############
    .###..#..###. ..#########.. ...#######... #############
    ......#...... ...#######... ....#####.... .####.#.####.
    .....###..... ....#####.... .....###..... ......#......
    ....#####.... .....###..... ......#...... .....###.....
    ............. ......#...... ............. ....#####....
    """,
    "CDHS",
)
_COURTS = arts(
    """
    .........yy.. ....y.y.y.... ..y...y...y..
    ...rrrrryy... ....yyyyy.... ..yy.yyy.yy..
    ..rrrrrryrr.. ...hyyryyh... ..yyyyyyyyy..
    .rrrrrrrrrrr. ..hhhhhhhhh.. ..yryybyyry..
    ..hhhhhhhhh.. ..hhssssshh.. ..gsssssssg..
    ..hsssssssh.. .hhskssskshh. ..gsksssksg..
    ..hsksssksh.. .hhssssssshh. ..gsssssssg..
    ..hsssssssh.. .hhsspppsshh. ..gsgggggsg..
    ..hsspppssh.. .hhhssssshhh. ..gggpppggg..
    ....sssss.... .hhh.sss.hhh. ...ggggggg...
    ..rrwwswwrr.. hhrrsssssrrhh .rrrgggggrrr.
    .rrrrwwwrrrr. .rrrysssyrrr. rrryrgggryrrr
    rryrrryrrryrr rrrrryyyrrrrr rrryrrgrryrrr
    rryrrrrrrryrr rrwrrrbrrrwrr rwryrrrrryrwr
    rryrrryrrryrr rrwrrrrrrrwrr rrryrryrryrrr
    """,
    "JQK",
)
GOLD = "#e8b021"
_PAINTS = {
    "y": GOLD,
    "s": "#f5c9a0",
    "k": "#1a1a1a",
    "g": "#9a9aa6",
    "h": "#7a4418",
    "p": "#d0605a",
    "b": "#2f7be0",
    "w": "#dfe3ea",
}
_ROBES = {Suit.CLUBS: "#1d6b45", Suit.SPADES: "#27408f"}


class Face(NamedTuple):
    """A size of card, in pixels before it is scaled."""

    across: int
    down: int
    scale: int = 1

    @property
    def width(self) -> int:
        return self.across * self.scale

    @property
    def rows(self) -> int:
        return self.down * self.scale // 2


FACES = (Face(15, 20, scale=2), Face(21, 28), Face(15, 20))
"""Largest first."""


@lru_cache(maxsize=128)
def card_sprite(look: Look, face: Face, card: Card | None, ground: str) -> Sprite:
    """Face down if it is `None`. Its rank and suit are in the corner as text too."""
    colours, scale = look.colours, face.scale
    sheet = Sheet(face.width, 2 * face.rows, colours["face"])
    sheet.fill(0, 0, 1, 2 * face.rows, colours["edge"])  # which parts it from a card beneath
    if card:
        _draw_face(sheet, look, face, card)
    else:
        _draw_back(sheet, look, face)
    for x in (0, face.width - 1):
        for y in (0, 2 * face.rows - 1):
            sheet.fill(x, y, 1, 1, None)
    sprite = sheet.sprite(ground)
    if card:
        for x, letter in enumerate(inline([card]), start=scale):
            sprite[0][x] = Segment(letter, look.suits[card.suit] + look.strong)
    return sprite


@lru_cache(maxsize=8)
def place_sprite(look: Look, face: Face, ground: str) -> Sprite:
    """The mark on the felt where a card will go."""
    sheet = Sheet(face.width, 2 * face.rows, look.colours["trim"])
    sheet.fill(1, 1, face.width - 2, 2 * face.rows - 2, None)
    return sheet.sprite(ground)


def edge_on(sprite: Sprite, share: float) -> Sprite:
    """A card that is turning over, and so shows only that share of its width."""
    width = len(sprite[0])
    shown = max(round(width * share), 1)
    columns, margin = [x * width // shown for x in range(shown)], [None] * ((width - shown) // 2)
    return [[*margin, *(row[x] for x in columns)] for row in sprite]


def _draw_face(sheet: Sheet, look: Look, face: Face, card: Card) -> None:
    ink, scale = {"#": look.colours[card.suit.name.lower()]}, face.scale
    rank, court = lettering(str(card.rank)), _COURTS.get(str(card.rank))
    paints = _PAINTS | {"r": _ROBES.get(card.suit, ink["#"])}
    small, large = _SMALL_SUITS[str(card.suit)], _LARGE_SUITS[str(card.suit)]

    def stamp(art: Art, colours: dict[str, str], y: int, x: int | None = None) -> None:
        left = (face.across - len(art[0])) // 2 if x is None else x
        sheet.stamp(left * scale, y * scale, art, colours, scale)

    if face.down < 28 and court:
        stamp(court, paints, y=4)
    elif face.down < 28:
        stamp(rank, ink, y=2)
        stamp(small, ink, y=10)
    else:
        stamp(rank, ink, y=3, x=2)
        stamp(court or large, paints | ink, y=12 if court else 13)
        if court:
            stamp(small, ink, y=2, x=10)


def _draw_back(sheet: Sheet, look: Look, face: Face) -> None:
    back, pattern, scale = look.colours["back"], look.colours["pattern"], face.scale
    for y in range(1, face.down - 1):
        for x in range(1, face.across - 1):
            lattice = (x + y) % 6 == 1 or (x - y) % 6 == 1
            inside = 1 < x < face.across - 2 and 1 < y < face.down - 2
            sheet.fill(x * scale, y * scale, scale, scale, pattern if lattice and inside else back)
