"""Text whose width terminals disagree about.

tmux gives the name किताबवाला nine columns where Rich gives five.
"""

import unicodedata
from functools import lru_cache

from rich.cells import cell_len


@lru_cache(maxsize=256)
def disputed_columns(text: str) -> int:
    """By how many columns a terminal that measures each character alone would differ."""
    one_by_one = sum(1 if unicodedata.category(c) == "Mc" else cell_len(c) for c in text)
    return abs(one_by_one - cell_len(text))


def widest(text: str) -> int:
    """The columns to keep for the text, whoever measures it."""
    return cell_len(text) + (0 if text.isascii() else disputed_columns(text))
