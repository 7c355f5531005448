"""The smallest window that the game is played in, and how wide a terminal may draw some text."""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len
from textual.geometry import Size

SMALLEST = Size(80, 24)


def fits(size: Size) -> bool:
    return size.width >= SMALLEST.width and size.height >= SMALLEST.height


@lru_cache(maxsize=256)
def disputed_columns(text: str) -> int:
    """By how many columns a terminal that measures each character alone would differ."""
    one_by_one = sum(1 if unicodedata.category(c) == "Mc" else cell_len(c) for c in text)
    return abs(one_by_one - cell_len(text))


def widest(text: str) -> int:
    """The most columns that any terminal may give this text."""
    return cell_len(text) + (0 if text.isascii() else disputed_columns(text))
