"""An experiment, run in the background, with what it has found after every batch."""

from __future__ import annotations

from collections.abc import AsyncIterator, Iterator
from typing import TYPE_CHECKING, NamedTuple

from baccarat_tui.engine.betting.experiments import Experiment
from baccarat_tui.play.background import in_background
from baccarat_tui.text.wording import trials as wording

if TYPE_CHECKING:
    from baccarat_tui.odds.spread import Spread

MOST_BARS = 39


class Findings(NamedTuple):
    progress: float = 0.0
    """From 0 to 1."""
    verdict: tuple[str, ...] = ()
    details: str = ""
    spread: Spread | None = None


async def findings_of(experiment: Experiment) -> AsyncIterator[Findings]:
    """Run one strategy and one system, yielding after each batch. To stop, stop iterating."""
    batches = _batches(experiment)
    while findings := await in_background(next, batches, None):
        yield findings


def _batches(experiment: Experiment) -> Iterator[Findings]:
    # NumPy takes long to import, so it is imported here, on the background thread.
    from baccarat_tui.odds.replay import new_run
    from baccarat_tui.odds.spread import spread_of

    run = new_run(experiment, experiment.strategies[0])
    hands, progress = run.hands_left, 0.0
    while run.hands_left:
        run.play_a_batch()
        progress = max(progress, 1 - run.hands_left / hands)  # a replay may add to its hands
        if not run.trials:
            yield Findings(progress)
            continue
        (trial,) = run.trials
        details = wording.stops_and_stakes(trial, experiment.rules.game.deal)
        yield Findings(progress, (*wording.verdict(trial),), details, spread_of(trial, MOST_BARS))
