"""The moments that a round of any shuffle passes through."""

from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

Cards = tuple[int, ...]


class Stage(Enum):
    FRESH = auto()
    # Cut and interleave.
    CHOOSE = auto()
    PART = auto()
    SWAP = auto()
    SPLIT = auto()
    INTERLEAVE = auto()
    # Riffle.
    TOSS = auto()
    DROP = auto()
    # Fisher-Yates, and the naive swap.
    EXCHANGE = auto()


CARD_BY_CARD = (Stage.INTERLEAVE, Stage.DROP, Stage.EXCHANGE)


class Step(NamedTuple):
    """The table at one moment of a round."""

    stage: Stage
    piles: tuple[Cards, ...]
    """One pile or two. While a new deck is woven from them: both, as they were at first."""
    woven: Cards = ()
    """The new deck so far."""
    exchanged: tuple[int, ...] = ()
    """The position whose turn it was, and the one that was chosen for it."""


def deck_at_end(steps: Iterator[Step]) -> Cards:
    last = deque(steps, maxlen=1)[0]
    return last.woven or sum(last.piles, ())
