"""How often luck alone does as well as some recorded shoes did.

To play thousands of whole notebooks would take too long for a large one. So each round plays a few
random copies of every shoe, and makes many runs of them by drawing one copy of each. Those runs
share whatever luck the copies had, but that can be taken out again: the worth of every stake is
known exactly, and so luck, which is what was won beyond that worth, must average 0.
"""

import math

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.odds.fortunes import Batch, Estimate, Integers
from baccarat_tui.odds.trials import Luck

RUNS_IN_A_ROUND = 512
_BEYOND_CHANCE = 4
"""The standard errors that rule out chance."""


class RandomRuns:
    """One system's runs over random shoes, a round at a time."""

    def __init__(self, start: int) -> None:
        self._start = start
        self._totals: list[Integers] = []
        self._luck: list[NDArray[np.float64]] = []
        self._deserved, self._staked = 0.0, 0

    def begin_a_round(self) -> None:
        self._totals.append(np.zeros(RUNS_IN_A_ROUND, np.int64))
        self._luck.append(np.zeros(RUNS_IN_A_ROUND))

    def add(self, copies: Batch, drawn: NDArray[np.intp]) -> None:
        """Add some shoes to this round. Each row of `drawn` picks one copy of each, for one run."""
        net, expected = copies.chips - self._start, copies.deserved + copies.forgiven
        self._totals[-1] += net.take(drawn).sum(axis=1)
        self._luck[-1] += (net - expected).take(drawn).sum(axis=1)
        self._deserved += float(copies.deserved.sum())
        self._staked += int(copies.staked.sum())

    def beside(self, won: int, copies: int) -> Luck:
        """Compare the runs with what the recorded shoes `won`. It needs two whole rounds."""
        totals = np.array(self._totals)
        return Luck(
            by_chance=_share_without_luck(totals >= won, np.array(self._luck)),
            totals=totals.ravel(),
            won=self._deserved / (len(totals) * copies),
            value=self._deserved / (self._staked or 1),
        )


def _share_without_luck(did_as_well: NDArray[np.bool_], luck: NDArray[np.float64]) -> Estimate:
    """Estimate the share of runs that did as well, with luck as a control variate.

    Each argument has a row for every round.
    """
    shares, lucks = did_as_well.mean(axis=1), luck.mean(axis=1)
    # If luck is far from 0, some rare and huge result has not come yet, and cannot be allowed for.
    if abs(lucks.mean()) < _BEYOND_CHANCE * _error_of_the_mean(lucks):
        slope = np.cov(did_as_well.ravel(), luck.ravel())[0, 1] / luck.var(ddof=1)
        shares -= slope * lucks
    return Estimate(min(max(float(shares.mean()), 0), 1), _error_of_the_mean(shares))


def _error_of_the_mean(figures: NDArray[np.float64]) -> float:
    return float(figures.std(ddof=1)) / math.sqrt(len(figures))
