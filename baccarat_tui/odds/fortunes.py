"""How many sessions ended with each number of chips, and what follows from that."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.betting.systems import Plan

Integers = NDArray[np.int64]

_MOST_DISTINCT = 50_000
_BITS_KEPT = 12

FEWEST_TO_JUDGE = 1000
"""The fewest sessions whose errors are themselves exact enough to judge a system by."""
_BEYOND_CHANCE = 4
"""The standard errors that rule out chance. It is high, as several systems may be compared."""


class Estimate(NamedTuple):
    figure: float
    error: float
    """Its standard error."""

    @property
    def per_hundred(self) -> "Estimate":
        return Estimate(100 * self.figure, 100 * self.error)


class Batch(NamedTuple):
    """Some sessions, played to their ends. Each array has a figure for every session."""

    chips: Integers
    staked: Integers
    deserved: NDArray[np.float64]
    """What those stakes win on average."""
    forgiven: NDArray[np.float64]
    """Chips never collected: commission still carried, and losses that a purse could not pay."""
    squares: float = 0.0
    """The sum of the square of every stake."""
    hands_staked: int = 0
    largest_stake: int = 0


@dataclass(frozen=True)
class Fortunes:
    """The results of many sessions, kept as counts so that a long run takes little memory."""

    plan: Plan
    chips: Integers = field(default_factory=lambda: np.empty(0, np.int64))
    """The distinct final chips, in order. Once there are too many, they are rounded."""
    counts: NDArray[np.int32] = field(default_factory=lambda: np.empty(0, np.int32))
    is_rounded: bool = False
    at_target: int = 0
    at_stop_loss: int = 0
    won: int = 0
    deserved: float = 0.0
    hands_staked: int = 0
    largest_stake: int = 0
    staked: int = 0
    staked_squared: float = 0.0
    forgiven: float = 0.0
    variance: float = 0.0
    """The variance of `won`, from the stakes: the results' spread would miss a rare, huge loss."""

    def plus(self, batch: Batch, variance_of_a_hand: float) -> "Fortunes":
        chips = np.concatenate([self.chips, batch.chips])
        counts = np.concatenate([self.counts, np.ones(len(batch.chips), np.int32)])
        is_rounded = self.is_rounded or len(self.chips) > _MOST_DISTINCT
        if is_rounded:
            chips = _rounded(chips, self.start)
        order = chips.argsort(kind="stable")  # quick, since most are in order already
        chips, counts = chips[order], counts[order]
        firsts = np.flatnonzero(np.diff(chips, prepend=-1))
        target, stop_loss, net = self.plan.target, self.plan.stop_loss, batch.chips - self.start
        return Fortunes(
            plan=self.plan,
            chips=chips[firsts],
            counts=np.add.reduceat(counts, firsts, dtype=np.int32),
            is_rounded=is_rounded,
            at_target=self.at_target + (int((batch.chips >= target).sum()) if target else 0),
            at_stop_loss=self.at_stop_loss + (int((net <= -stop_loss).sum()) if stop_loss else 0),
            won=self.won + int(net.sum()),
            deserved=self.deserved + float(batch.deserved.sum()),
            hands_staked=self.hands_staked + batch.hands_staked,
            largest_stake=max(self.largest_stake, batch.largest_stake),
            staked=self.staked + int(batch.staked.sum()),
            staked_squared=self.staked_squared + np.square(batch.staked, dtype=np.float64).sum(),
            forgiven=self.forgiven + float(batch.forgiven.sum()),
            variance=self.variance + batch.squares * variance_of_a_hand,
        )

    @property
    def start(self) -> int:
        return self.plan.chips

    @property
    def sessions(self) -> int:
        return int(self.counts.sum())

    @property
    def ruined(self) -> Estimate:
        return self._share(int(self.counts[self.chips == 0].sum()))

    @property
    def ahead(self) -> Estimate:
        return self._share(int(self.counts[self.chips > self.start].sum()))

    @property
    def reached_target(self) -> Estimate:
        return self._share(self.at_target)

    @property
    def reached_stop_loss(self) -> Estimate:
        return self._share(self.at_stop_loss)

    @property
    def mean_chips(self) -> Estimate:
        sessions = self.sessions
        mean = (self.start * sessions + self.won) / sessions
        squares = float(((self.chips - mean) ** 2 * self.counts).sum())
        variance = max(squares * sessions / max(sessions - 1, 1), self.variance)
        return Estimate(mean, math.sqrt(variance) / sessions)

    @property
    def mean_staked(self) -> Estimate:
        mean = self.staked / self.sessions
        variance = max(self.staked_squared / self.sessions - mean**2, 0)
        return Estimate(mean, math.sqrt(variance / self.sessions))

    @property
    def mean_hands_staked(self) -> float:
        return self.hands_staked / self.sessions

    @property
    def value(self) -> Estimate:
        """All winnings over all stakes. With no stakes, it is 0."""
        staked = self.staked or 1
        return Estimate(self.won / staked, math.sqrt(self.variance) / staked)

    @property
    def game_value(self) -> float:
        """What the game itself gives for each chip staked in that way."""
        return self.deserved / (self.staked or 1)

    @property
    def gap(self) -> Estimate:
        """By how much a chip staked did better than the game's own value."""
        return Estimate(self.value.figure - self.game_value, self.value.error)

    def differs_from_the_game(self, *, allowing_for_forgiveness: bool = False) -> bool:
        """Whether the gap is too large to be chance."""
        allowed = self.forgiven / self.staked if allowing_for_forgiveness else 0
        return abs(self.gap.figure - allowed) > _BEYOND_CHANCE * self.gap.error

    @property
    def was_forgiven_much(self) -> bool:
        """Whether the losses and commission that were let off are more than the error."""
        return self.forgiven / self.staked > self.value.error

    def percentile(self, percent: int) -> Estimate:
        """A percentile of final chips, by nearest rank.

        Its error comes from the figures that lie one standard error of rank away.
        """
        sessions = self.sessions
        rank = -(-percent * sessions // 100)
        doubt = math.ceil(math.sqrt(sessions * percent * (100 - percent)) / 100)
        ranks = np.clip([rank - doubt, rank, rank + doubt], 1, sessions)
        low, figure, high = self.chips[self.counts.cumsum().searchsorted(ranks)].tolist()
        return Estimate(figure, (high - low) / 2)

    def shares_up_to(self, edges: Sequence[int]) -> list[float]:
        """The share of sessions in each band of final chips: up to each edge, then above all."""
        so_far = np.concatenate([[0], self.counts.cumsum()])
        at_edges = so_far[self.chips.searchsorted(edges, "right")]
        shares: list[float] = (np.diff([0, *at_edges, self.sessions]) / self.sessions).tolist()
        return shares

    def _share(self, sessions: int) -> Estimate:
        """So many sessions as a share of all. Its error is never less than one session."""
        share = sessions / self.sessions
        return Estimate(
            share, max(math.sqrt(share * (1 - share) / self.sessions), 1 / self.sessions)
        )


def _rounded(chips: Integers, start: int) -> Integers:
    """Round what was won or lost to one part in 2,000 or finer. Ruin stays ruin."""
    mantissa, exponent = np.frexp(chips - start)
    net = np.ldexp(np.trunc(mantissa * 2**_BITS_KEPT), exponent - _BITS_KEPT)
    return np.where(chips == 0, 0, start + net.astype(np.int64))
