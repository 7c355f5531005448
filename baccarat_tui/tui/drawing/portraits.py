"""The rivals' faces."""

from functools import lru_cache

from textual.content import Content

from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.tui.drawing.pixels import Sheet, Sprite

ROWS, COLUMNS = 4, 8
_PAINTS = {
    "b": "#3b6fd0",
    "c": "#a8e4ff",
    "g": "#9aa3b0",
    "h": "#7a4418",
    "k": "#0a0a0a",
    "n": "#2fa860",
    "o": "#e8762a",
    "p": "#d0605a",
    "r": "#d8343c",
    "s": "#f5c9a0",
    "v": "#8a46c6",
    "w": "#f4f4f4",
    "y": "#e8b021",
    ".": "#56625c",
}


@lru_cache(maxsize=len(RIVALS_BY_NAME))
def portrait(name: str) -> list[Content]:
    """The rows of a rival's face. It needs full colour."""
    art = RIVALS_BY_NAME[name].face.split()
    return [
        Content.assemble(
            *(
                ("▀", f"{_PAINTS[top]} on {_PAINTS[under]}")
                for top, under in zip(*pair, strict=True)
            )
        )
        for pair in zip(art[::2], art[1::2], strict=True)
    ]


def large_portrait(name: str, scale: int) -> Sprite:
    sheet = Sheet(COLUMNS * scale, 2 * ROWS * scale, _PAINTS["."])
    sheet.stamp(0, 0, RIVALS_BY_NAME[name].face.split(), _PAINTS, scale)
    return sheet.sprite(_PAINTS["."])
