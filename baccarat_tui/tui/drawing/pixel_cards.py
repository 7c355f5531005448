"""Playing cards whose faces can be read across a room."""

from functools import lru_cache

from rich.segment import Segment

from baccarat_tui.engine import Card, Suit
from baccarat_tui.tui.drawing.figures import lettering
from baccarat_tui.tui.drawing.glyph_cards import SUIT_GLYPHS, CardSize, inline
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Art, Sheet, Sprite, arts

_TINY_SUITS = arts(
    """
    .###. ..#.. .#.#. ..#..
    .###. .###. ##### .###.
    ##### ##### ##### #####
    ##### .###. .###. #####
    ..#.. ..#.. ..#.. ..#..
    """,
    "CDHS",
)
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
_PAINTS = {
    "y": "#e8b021",
    "s": "#f5c9a0",
    "k": "#1a1a1a",
    "g": "#9a9aa6",
    "h": "#7a4418",
    "p": "#d0605a",
    "b": "#2f7be0",
    "w": "#dfe3ea",
}
_ROBES = {Suit.CLUBS: "#1d6b45", Suit.SPADES: "#27408f"}


SIZES = (CardSize(30, 20, scale=2), CardSize(21, 14, scale=1), CardSize(15, 10, scale=1))
_NARROWEST_FACE = 7
_ROOM_FOR_A_CORNER_INDEX = 21
"""Pixels across. On a narrower card the rank stands over the suit."""


@lru_cache(maxsize=128)
def card(look: Look, size: CardSize, card: Card | None, uncovered: int, ground: str) -> Sprite:
    """Draw a card in pixels, with its rank and suit in the corner as text too."""
    sheet = Sheet(size.width, 2 * size.height, look.colours["face"])
    needed = max(len(lettering(str(card.rank))[0]) + 1, _NARROWEST_FACE) if card else 0
    is_narrow = uncovered < needed * size.scale
    if card is None:
        _draw_back(sheet, look, size)
    elif not is_narrow:
        _draw_face(sheet, look, size, card, across=uncovered // size.scale)
    for x in (0, size.width - 1):
        for y in (0, 2 * size.height - 1):
            sheet.fill(x, y, 1, 1, None)
    sprite = sheet.sprite(ground)
    for row in sprite[1:-1]:
        row[0] = Segment("▏", look.edge)  # which parts it from a card beneath
    if card:
        # On a narrow strip the rank stands over the suit, as on a real card.
        lines = ["", str(card.rank), SUIT_GLYPHS[card.suit]] if is_narrow else [inline([card])]
        for y, line in enumerate(lines):
            for x, letter in enumerate(line, start=size.scale):
                sprite[y][x] = Segment(letter, look.suits[card.suit] + look.strong)
    return sprite


def _draw_face(sheet: Sheet, look: Look, size: CardSize, card: Card, across: int) -> None:
    """Draw as much of the face as fits in the `across` pixels that can be seen."""
    ink, scale = look.colours[card.suit.name.lower()], size.scale
    paints = _PAINTS | {"#": ink, "r": _ROBES.get(card.suit, ink)}
    rank, court = lettering(str(card.rank)), _COURTS.get(str(card.rank))
    large, small, tiny = (art[str(card.suit)] for art in (_LARGE_SUITS, _SMALL_SUITS, _TINY_SUITS))

    def stamp(y: int, *arts: Art, x: int | None = None) -> None:
        if art := next((art for art in arts if len(art[0]) < across), None):
            left = (across - len(art[0]) + 1) // 2 if x is None else x
            sheet.stamp(left * scale, y * scale, art, paints, scale)

    if across >= _ROOM_FOR_A_CORNER_INDEX:
        stamp(3, rank, x=2)
        stamp(12 if court else 13, court or large)
        if court:
            stamp(2, small, x=10)
    elif court and len(court[0]) < across:
        stamp(2 * size.height // scale - len(court) - 1, court)
    else:
        stamp(2, rank)
        stamp(10 if across > len(small[0]) else 11, small, tiny)


def _draw_back(sheet: Sheet, look: Look, size: CardSize) -> None:
    back, pattern, scale = look.colours["back"], look.colours["pattern"], size.scale
    across, down = size.width // scale, 2 * size.height // scale
    for y in range(1, down - 1):
        for x in range(1, across - 1):
            lattice = (x + y) % 6 == 1 or (x - y) % 6 == 1
            inside = 1 < x < across - 2 and 1 < y < down - 2
            sheet.fill(x * scale, y * scale, scale, scale, pattern if lattice and inside else back)
