"""What the simulators ask of a game."""

from typing import Protocol

import numpy as np
from numpy.typing import NDArray

# Enough tables to hide the cost of a NumPy call, and few enough cards to stay in cache.
MOST_TABLES = 8192
MOST_CARDS_IN_PLAY = 8_000_000
MOST_HANDS_AT_A_TIME = 8_000_000

Outcomes = NDArray[np.int8]


class Dealer(Protocol):
    """Deals one strategy's hands from real shoes, each of which runs on from call to call."""

    tables: int
    """The most tables that it deals to at once."""
    pays: list[int]
    """For each outcome: the hundredths of the bet that it wins, or if negative loses.

    The outcome after the last of these is a pass, on which nothing is staked.
    """

    def deal(self, hands: int, tables: int) -> Outcomes:
        """Deal so many hands at each table: a row for each hand, a column for each table."""
