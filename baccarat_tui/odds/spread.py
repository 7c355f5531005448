"""Results counted into bars of a round width, for a picture."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

import numpy as np

from baccarat_tui.odds.fortunes import Integers
from baccarat_tui.odds.trials import Trial

_RAREST = 0.001
"""Results rarer than this, at either end, are counted in the last bar."""


class Spread(NamedTuple):
    """A histogram of the chips won. Bar n is for above `low + n * step`, up to one step more."""

    low: int
    step: int
    shares: list[float]
    mark: int
    """What the recorded shoes won; or 0, for random ones."""


def spread_of(trial: Trial, most_bars: int) -> Spread | None:
    """The histogram of a trial's sessions; for recorded shoes, of the random runs once known."""
    fortunes = trial.fortunes
    if not trial.replayed:
        return _spread(np.repeat(fortunes.chips - fortunes.start, fortunes.counts), 0, most_bars)
    luck = trial.replayed.luck
    return _spread(luck.totals, fortunes.won, most_bars) if luck else None


def round_step(span: int, most_steps: int) -> int:
    """The smallest of 1, 2, 5, 10, 20 and so on that covers the span in so many steps."""
    steps: Iterator[int] = (n * 10**power for power in count() for n in (1, 2, 5))
    return next(step for step in steps if span < step * most_steps)


def _spread(won: Integers, mark: int, most_bars: int) -> Spread:
    usual = np.quantile(won, [_RAREST, 1 - _RAREST], method="nearest").tolist()
    least, most = min(*usual, mark), max(*usual, mark)
    step = round_step(most - least, most_bars - 1)
    first, last = (least - 1) // step, (most - 1) // step
    bars = np.bincount(np.clip((won - 1) // step, first, last) - first, minlength=last - first + 1)
    return Spread(first * step, step, (bars / len(won)).tolist(), mark)
