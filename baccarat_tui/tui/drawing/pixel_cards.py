"""Playing cards whose faces can be read across a room."""

from functools import lru_cache

from rich.segment import Segment
from textual.color import Color

from baccarat_tui.engine import Card, Suit
from baccarat_tui.tui.drawing.figures import lettering
from baccarat_tui.tui.drawing.glyph_cards import CardSize, inline
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Art, Sheet, Sprite, arts

_TINY_SUITS = arts(
    """
    .###. ..#.. .#.#. ..#..
    ..#.. .###. ##### .###.
    ##### ##### ##### #####
    #.#.# .###. .###. #####
    ..#.. ..#.. ..#.. ..#..
    """,
    "CDHS",
)
_SMALL_SUITS = arts(
    """
    ..###.. ...#... .##.##. ...#...
    ..###.. ..###.. ####### ..###..
    ##.#.## .#####. ####### .#####.
    ####### ####### ####### #######
    ##.#.## .#####. .#####. #######
    ...#... ..###.. ..###.. ...#...
    ..###.. ...#... ...#... ..###..
    """,
    "CDHS",
)
_MEDIUM_SUITS = arts(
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
_SMALL_COURTS = arts(
    """
    .....yy y..y..y y.y.y.y
    .rrrry. .yyyyy. yyyyyyy
    rrrrrrr hsssssh .sssss.
    .hsssh. hsksksh .sksks.
    .sksks. hsssssh .gsssg.
    .sssss. hhspshh .ggpgg.
    rrwswrr hrsssrh rrgggrr
    rrrwrrr rrryrrr rryyyrr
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


SIZES = [
    CardSize(width, height, in_pixels=True)
    for width, height in ((25, 18), (21, 15), (15, 11), (13, 10), (11, 8), (9, 7), (9, 6), (7, 6))
]
_ROOM_FOR_TWO_CORNERS = 7
"""In rows. The rest are in columns."""
_ROOM_FOR_A_LARGE_RANK = 15
_ROOM_FOR_A_LARGE_PORTRAIT = 21
_ROOM_FOR_A_HUGE_RANK = 25


@lru_cache(maxsize=128)
def card(look: Look, size: CardSize, card: Card | None, ground: str) -> Sprite:
    """Draw a card. Half a row above it is left bare, and half a row below is its shadow."""
    width, bottom = size.width, 2 * size.height - 2
    sheet = Sheet(width, 2 * size.height)
    sheet.fill(0, 1, width, bottom, look.colours["face"])
    sheet.fill(0, bottom + 1, width, 1, Color.parse(ground).darken(0.08).hex)
    if card is None:
        _draw_back(sheet, look, size)
        return sheet.sprite(ground)
    if court := _COURTS.get(str(card.rank)):
        _draw_court(sheet, look, size, card, court)
    else:
        _draw_number(sheet, look, size, card)
    sprite = sheet.sprite(ground)

    def write(x: int, y: int, text: str) -> None:
        ink = look.suits[card.suit] + look.strong
        sprite[y][x : x + len(text)] = [Segment(letter, ink) for letter in text]

    index, has_a_large_rank = inline([card]), width >= _ROOM_FOR_A_LARGE_RANK and not court
    if not has_a_large_rank:
        write(1, 1, index)
    if not court and size.height >= _ROOM_FOR_TWO_CORNERS:
        corner = index if has_a_large_rank else str(card.rank)
        write(width - 1 - len(corner), size.height - 2, corner)
    return sprite


def _draw_number(sheet: Sheet, look: Look, size: CardSize, card: Card) -> None:
    """Draw the largest suit that fits between the corners, under a large rank if there is room."""
    ink = {"#": look.colours[card.suit.name.lower()]}
    top, bottom = 4, 2 * size.height - (4 if size.height >= _ROOM_FOR_TWO_CORNERS else 2)
    if size.width >= _ROOM_FOR_A_LARGE_RANK:
        rank, scale = lettering(str(card.rank)), 2 if size.width >= _ROOM_FOR_A_HUGE_RANK else 1
        margin = size.width // 10
        sheet.stamp(margin, margin + 1, rank, ink, scale)
        top = margin + 2 + len(rank) * scale
    suits = (
        arts[str(card.suit)] for arts in (_LARGE_SUITS, _MEDIUM_SUITS, _SMALL_SUITS, _TINY_SUITS)
    )
    suit = next(art for art in suits if len(art) <= min(bottom - top, max(size.width - 4, 5)))
    sheet.stamp((size.width - len(suit[0])) // 2, (top + bottom - len(suit) + 1) // 2, suit, ink)


def _draw_court(sheet: Sheet, look: Look, size: CardSize, card: Card, portrait: Art) -> None:
    """Draw the largest portrait that fits under the index, trimmed to leave a white margin."""
    across, down = size.width - 2, 2 * size.height - 6
    scale = 2 if size.width >= _ROOM_FOR_A_LARGE_PORTRAIT else 1
    if across < len(portrait[0]) - 2:
        portrait = _SMALL_COURTS[str(card.rank)]
    trim = max(len(portrait[0]) - across // scale + 1, 0) // 2
    portrait = [row[trim : len(row) - trim] for row in portrait[: down // scale]]
    x, y = (size.width - len(portrait[0]) * scale) // 2, 4 + down - len(portrait) * scale
    robe = _ROBES.get(card.suit, look.colours[card.suit.name.lower()])
    sheet.stamp(x, y, portrait, _PAINTS | {"r": robe}, scale)


def _draw_back(sheet: Sheet, look: Look, size: CardSize) -> None:
    """Draw a lattice inside a white margin."""
    left, right, top, bottom = 1, size.width - 2, 2, 2 * size.height - 3
    every = 4 if size.width >= _ROOM_FOR_A_LARGE_RANK else 2
    for y in range(top, bottom + 1):
        for x in range(left, right + 1):
            is_inside = left < x < right and top < y < bottom
            from_the_middle = x - size.width // 2
            is_lattice = (y + from_the_middle) % every == 0 or (y - from_the_middle) % every == 0
            sheet.fill(x, y, 1, 1, look.colours["pattern" if is_lattice and is_inside else "back"])
