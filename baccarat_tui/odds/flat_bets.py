"""The same bet on every hand, from a purse with no bottom."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

import numpy as np

from baccarat_tui.odds.dealer import Dealer

ROUNDS_AT_A_TIME = 32


@dataclass(frozen=True, kw_only=True)
class Tally:
    paid: Mapping[float, int]
    """How many hands paid each multiple of the bet."""

    @property
    def hands(self) -> int:
        return sum(self.paid.values())

    @property
    def value(self) -> float:
        """The chips won on average for each chip bet."""
        return sum(multiple * count for multiple, count in self.paid.items()) / self.hands

    @property
    def standard_error(self) -> float:
        """Of `value`. One hand shows no spread, and gives 0."""
        value = self.value
        squares = sum((multiple - value) ** 2 * count for multiple, count in self.paid.items())
        return math.sqrt(squares / max(self.hands - 1, 1) / self.hands)

    @property
    def win_rate(self) -> float:
        return sum(count for multiple, count in self.paid.items() if multiple > 0) / self.hands


class FlatBets:
    """A run of so many hands, played a batch at a time."""

    def __init__(self, dealer: Dealer, hands: int) -> None:
        self._dealer, self._hands = dealer, hands
        self.tally, self.seconds = Tally(paid={}), 0.0

    @property
    def hands_left(self) -> int:
        return self._hands - self.tally.hands

    def play_a_batch(self) -> None:
        """`tally` changes only at the end, so an interruption cannot skew it."""
        start, dealer, paid = perf_counter(), self._dealer, Counter(self.tally.paid)
        tables = min(dealer.tables, self.hands_left)
        outcomes = dealer.deal(min(self.hands_left // tables, ROUNDS_AT_A_TIME), tables)
        for outcome, hundredths in enumerate(dealer.pays):
            paid[hundredths / 100] += int(np.count_nonzero(outcomes == outcome))
        self.seconds += perf_counter() - start
        self.tally = Tally(paid=dict(+paid))
