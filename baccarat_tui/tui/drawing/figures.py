"""Large figures and letters."""

from collections.abc import Mapping
from functools import lru_cache

from baccarat_tui.tui.drawing.pixels import Art, Sprite, arts, sprite_of

_FONT = arts(
    """
    .##. .#. .##. ###. #..# #### .##. #### .##. .##. .###. ..## .###. #..# ... ... .
    #..# ##. #..# ...# #..# #... #... ...# #..# #..# #...# ...# #...# #..# ... ... .
    #..# .#. ...# ...# #..# ###. #... ...# #..# #..# #...# ...# #...# #.#. .#. ... .
    #..# .#. ..#. .##. #### ...# ###. ..#. .##. .### ##### ...# #...# ##.. ### ### .
    #..# .#. .#.. ...# ...# ...# #..# ..#. #..# ...# #...# ...# #.#.# #.#. .#. ... .
    #..# .#. #... ...# ...# #..# #..# .#.. #..# ...# #...# #..# #..#. #..# ... ... #
    .##. ### #### ###. ...# .##. .##. .#.. .##. .##. #...# .##. .##.# #..# ... ... #
    """,
    "0123456789AJQK+-,",
)

_SMALL_FONT = arts(
    """
    ### .#. ### ### #.# ### ### ### ### ### ... ... .
    #.# ##. ..# ..# #.# #.. #.. ..# #.# #.# .#. ... .
    #.# .#. ### ### ### ### ### ..# ### ### ### ### .
    #.# .#. #.. ..# ..# ..# #.# ..# #.# ..# .#. ... #
    ### ### ### ### ..# ### ### ..# ### ### ... ... #
    """,
    "0123456789+-,",
)


def lettering(text: str, font: Mapping[str, Art] = _FONT) -> Art:
    return [".".join(rows) for rows in zip(*(font[letter] for letter in text), strict=True)]


@lru_cache(maxsize=64)
def large(figure: str, ink: str, ground: str, width: int, height: int) -> Sprite | None:
    """Draw a number as large as fits in so many cells, or return `None` if it cannot fit."""
    for font, scale in ((_FONT, 2), (_FONT, 1), (_SMALL_FONT, 1)):
        art = lettering(figure, font)
        art = ["." * len(art[0]), *art]  # the spare half row goes on top
        if len(art[0]) * scale <= width and len(art) * scale <= 2 * height:
            return sprite_of(art, {"#": ink}, ground, scale)
    return None
