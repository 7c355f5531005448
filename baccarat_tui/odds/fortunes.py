"""How many sessions ended with each number of chips, and what follows from that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]


class Estimate(NamedTuple):
    figure: float
    error: float
    """Its standard error."""


@dataclass(frozen=True)
class Fortunes:
    """It keeps counts and not sessions, so a long run takes little more memory than a short one."""

    start: int
    chips: Integers = field(default_factory=lambda: np.empty(0, np.int64))
    """The distinct final chips, in order."""
    counts: NDArray[np.int32] = field(default_factory=lambda: np.empty(0, np.int32))
    won: int = 0
    staked: int = 0
    products: tuple[float, ...] = (0.0, 0.0, 0.0)
    """Sums over the sessions, for the value's error: of won², won × staked and staked²."""

    def plus(self, final_chips: Integers, staked: Integers) -> "Fortunes":
        new, new_counts = np.unique(final_chips, return_counts=True)
        unknown = new[self.chips.searchsorted(new) == self.chips.searchsorted(new, "right")]
        places = self.chips.searchsorted(unknown)
        chips, counts = np.insert(self.chips, places, unknown), np.insert(self.counts, places, 0)
        counts[chips.searchsorted(new)] += new_counts

        won = final_chips - self.start
        w, s = won.astype(np.float64), staked.astype(np.float64)
        products = np.add(self.products, [(w * w).sum(), (w * s).sum(), (s * s).sum()])
        totals = self.won + int(won.sum()), self.staked + int(staked.sum())
        return Fortunes(self.start, chips, counts, *totals, tuple(products.tolist()))

    @property
    def sessions(self) -> int:
        return int(self.counts.sum())

    @property
    def ruined(self) -> Estimate:
        return self._share(self.chips == 0)

    @property
    def ahead(self) -> Estimate:
        return self._share(self.chips > self.start)

    @property
    def mean_chips(self) -> Estimate:
        sessions = self.sessions
        mean = (self.start * sessions + self.won) / sessions
        squares = float(((self.chips - mean) ** 2 * self.counts).sum())
        return Estimate(mean, math.sqrt(squares / max(sessions - 1, 1) / sessions))

    @property
    def mean_staked(self) -> Estimate:
        mean = self.staked / self.sessions
        return Estimate(
            mean, math.sqrt(max(self.products[2] / self.sessions - mean**2, 0) / self.sessions)
        )

    @property
    def value(self) -> Estimate:
        """All winnings over all stakes."""
        value, (ww, ws, ss) = self.won / self.staked, self.products
        return Estimate(value, math.sqrt(max(ww - 2 * value * ws + value**2 * ss, 0)) / self.staked)

    def percentile(self, percent: int) -> Estimate:
        """By nearest rank. Its error is from the figures one standard error of rank away."""
        sessions = self.sessions
        rank = -(-percent * sessions // 100)
        doubt = math.ceil(math.sqrt(sessions * percent * (100 - percent)) / 100)
        ranks = np.clip([rank - doubt, rank, rank + doubt], 1, sessions)
        low, figure, high = self.chips[self.counts.cumsum().searchsorted(ranks)].tolist()
        return Estimate(figure, (high - low) / 2)

    def shares_up_to(self, edges: Sequence[int]) -> list[float]:
        """Of the sessions: up to the first edge, above that up to the next, …, above the last."""
        so_far = np.concatenate([[0], self.counts.cumsum()])
        at_edges = so_far[self.chips.searchsorted(edges, "right")]
        shares: list[float] = (np.diff([0, *at_edges, self.sessions]) / self.sessions).tolist()
        return shares

    def _share(self, chosen: NDArray[np.bool_]) -> Estimate:
        """What never happened is still in doubt by one session."""
        share = int(self.counts[chosen].sum()) / self.sessions
        return Estimate(
            share, max(math.sqrt(share * (1 - share) / self.sessions), 1 / self.sessions)
        )
