"""The same bet on every hand, from a purse with no bottom."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from time import perf_counter

import numpy as np

from baccarat_tui.odds.dealer import Dealer

ROUNDS_AT_A_TIME = 32
FEWEST_WINS_AND_LOSSES = 10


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
        return sum(multiple * count for multiple, count in self.paid.items()) / self._bets

    @property
    def standard_error(self) -> float:
        """The standard error of `value`. One hand shows no spread, and gives 0."""
        value = self.value
        squares = sum((multiple - value) ** 2 * count for multiple, count in self.paid.items())
        return math.sqrt(squares / max(self.hands - 1, 1) / self._bets)

    @property
    def win_rate(self) -> float:
        return sum(count for multiple, count in self.paid.items() if multiple > 0) / self._bets

    @property
    def _bets(self) -> int:
        """The number of hands to divide by: at least 1, since a pattern may never have staked."""
        return self.hands or 1


class FlatBets:
    """A run of so many hands, played a batch at a time."""

    def __init__(self, dealer: Dealer, hands: int) -> None:
        self._dealer, self._hands = dealer, hands
        self.tally, self.seconds = Tally(paid={}), 0.0
        self.dealt = 0
        """The hands in the tally, and those that were passed."""

    @property
    def hands_left(self) -> int:
        return self._hands - self.dealt

    @property
    def is_too_short(self) -> bool:
        """Whether its own spread is too rough a guide to its error."""
        wins = sum(count for multiple, count in self.tally.paid.items() if multiple > 0)
        return min(wins, self.tally.hands - wins) < FEWEST_WINS_AND_LOSSES

    @property
    def standard_error(self) -> float:
        """The tally's standard error; for too short a run, the largest that it could be."""
        if not self.is_too_short:
            return self.tally.standard_error
        widest_spread = (max(self._dealer.pays) - min(self._dealer.pays)) / 200
        return widest_spread / math.sqrt(self.tally.hands or 1)

    def play_a_batch(self) -> None:
        """Deal more hands. `tally` changes only at the end, so an interruption cannot skew it."""
        start, dealer, paid = perf_counter(), self._dealer, Counter(self.tally.paid)
        tables = min(dealer.tables, self.hands_left)
        outcomes = dealer.deal(min(self.hands_left // tables, ROUNDS_AT_A_TIME), tables)
        for outcome, hundredths in enumerate(dealer.pays):
            paid[hundredths / 100] += int(np.count_nonzero(outcomes == outcome))
        self.seconds += perf_counter() - start
        self.tally, self.dealt = Tally(paid=dict(+paid)), self.dealt + outcomes.size
