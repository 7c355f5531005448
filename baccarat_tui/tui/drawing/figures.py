"""Large figures and letters."""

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


def lettering(text: str) -> Art:
    return [".".join(rows) for rows in zip(*(_FONT[letter] for letter in text), strict=True)]


@lru_cache(maxsize=64)
def large(text: str, ink: str, ground: str, scale: int) -> Sprite:
    return sprite_of(lettering(text), {"#": ink}, ground, scale)
