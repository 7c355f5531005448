"""A picture of each city of the tour."""

from functools import lru_cache

from textual.color import Color

from baccarat_tui.tui.drawing.pixels import Sheet, Sprite, arts

SIDE = 14
"""The pixels across and down each picture, before it is enlarged."""

_CITIES = arts(
    """
    ..g........... ......w....... ......y....... ..........yy.. ......y.......
    ..g........... ...r.www.r.... .....kkk...... .gg.ggg..yyyy. ......r.......
    .ggg.......... ...ww.w.ww.... .....kkk...... g.gggg.g.yyyy. ....rrrrr.....
    .www......y... ..w.w.w.w.w... ....sssss..... ..ggbggg..yy.. ...r.yyy.r....
    .rkr.....www.. .rw..www..wr.. ....swwws..... .g..b..g...... .....yky......
    .rrr....wwwww. .wwwwwywwwww.. ....swkks..... ....b......... ...rrrrrrr....
    .rrr....wwwww. ..w..www..w... ....swwws..... .....b........ ..r.yyyyy.r...
    .rrr...sssssss ..w.w.w.w.w... ....sssss..... .....b........ ....ykyky.....
    .rrr...skskskk ..rww.w.wwr... .....sks...... .....b..ppp... ..rrrrrrrrr...
    .rrr...sssssss .....www...... .....sss.rrrrr .....b.pwwwpp. .r.yyyyyyy.r..
    uuukuuuuuuuuuu .....s.s...... .....sks.rwrwr .....bpppppppp ...ykykyky....
    ukukuuuuukuuuu ....s...s..... .s.s.sss.rrrrr sssssbskssssks ...yyykyyy....
    uukkkkkkkuuuuu ...s.....s.... sssssssssrwrwr ssssssssssssss ssssssssssssss
    uuuuuuuuuuuuuu gggggggggggggg uuuuuuuuuukuku uuuuuuuuuuuuuu uuuuuuuuuuuuuu
    """,
    ("Venice", "Vienna", "London", "Havana", "Macao"),
)
_PAINTS = {
    "b": "#8a5a2b",
    "g": "#2fa860",
    "k": "#14141c",
    "p": "#f07aa8",
    "r": "#d8343c",
    "s": "#d9b98a",
    "u": "#2f7be0",
    "w": "#f4f4f4",
    "y": "#f2c230",
}


@lru_cache(maxsize=16)
def postcard(city: str, sky: str, width: int, rows: int, *, is_dim: bool) -> Sprite:
    """The city as large as fits, under that sky. One that has no picture is all sky."""
    art, side = _CITIES.get(city, ["." * SIDE] * SIDE), min(width, 2 * rows)
    paints = {
        letter: Color.parse(paint).blend(Color.parse(sky), 0.55 * is_dim).hex
        for letter, paint in _PAINTS.items()
    }
    enlarged = [
        "".join(art[y * SIDE // side][x * SIDE // side] for x in range(side)) for y in range(side)
    ]
    # The ground and the water run on to the edges.
    widened = [row.center(width, "." if "." in row else row[0]) for row in enlarged]
    sheet = Sheet(width, 2 * rows, sky)
    sheet.stamp(0, 2 * rows - side, widened, paints)
    return sheet.sprite(sky)
