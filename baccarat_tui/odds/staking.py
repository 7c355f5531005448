"""The stakes that each kind of system asks for, in thousands of sessions at a time.

A system counts wins and losses and nothing else. The purse and the stops are the bettor's affair.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.betting.systems import Labouchere, Ladder, OscarsGrind, Plan, System
from baccarat_tui.odds.dealer import Outcomes

Stakes = Iterator[NDArray[np.signedinteger]]
"""For each hand in turn, a stake for each session, already capped at the limit."""
Flags = NDArray[np.bool_]


def staking(system: System, plan: Plan, pays: Sequence[int]) -> Callable[[Outcomes], Stakes]:
    """Make the function that yields a system's stakes. `pays` covers every outcome and a pass."""
    won, lost = np.array(pays) > 0, np.array(pays) < 0
    match system:
        case Ladder():
            return partial(_ladder_stakes, *_ladder_tables(system, plan, pays))
        case Labouchere():
            return partial(_labouchere_stakes, system.line, plan, won, lost)
        case OscarsGrind():
            return partial(_oscars_stakes, plan, won, lost)


def _ladder_tables(
    ladder: Ladder, plan: Plan, pays: Sequence[int]
) -> tuple[NDArray[np.int64], NDArray[np.intp]]:
    """Tabulate a ladder's stakes and its next rungs.

    A rung is coded as the start of its row, so that code + outcome indexes either table.
    """
    stakes = [min(units * plan.unit, plan.most_staked) for units in ladder.rungs(plan.hands)]
    rungs = range(len(stakes))
    after = [ladder.next_rung(rung, won, len(rungs)) for rung in rungs for won in pays]
    return np.repeat(np.array(stakes, np.int64), len(pays)), np.array(after, np.intp) * len(pays)


def _ladder_stakes(
    stakes: NDArray[np.int64], after: NDArray[np.intp], outcomes: Outcomes
) -> Stakes:
    rung = np.zeros(outcomes.shape[1], np.intp)
    for outcome in outcomes:
        yield stakes.take(rung)
        rung = after.take(rung + outcome)


def _labouchere_stakes(
    first_line: Sequence[int], plan: Plan, won: Flags, lost: Flags, outcomes: Outcomes
) -> Stakes:
    """Yield Labouchère's stakes. Each session's line is a column of one array.

    `first` and `last` index its two ends. The lines hold chips, capped at the limit. They are only
    ever added together, so the cap changes no stake, and keeps them from overflowing.
    """
    hands, sessions = outcomes.shape
    start = [min(units * plan.unit, plan.most_staked) for units in first_line]
    lines = np.empty((len(start) + hands) * sessions, np.int32)
    first, last = np.empty(sessions, np.intp), np.empty(sessions, np.intp)
    first_moves, last_moves = won * sessions, lost * sessions - won * sessions
    empty = np.arange(sessions)
    for outcome in outcomes:
        for position, chips in enumerate(start):
            lines[empty + position * sessions] = chips
        first[empty], last[empty] = empty, empty + (len(start) - 1) * sessions

        stake = lines.take(first) + lines.take(last) * (first != last)
        np.minimum(stake, plan.most_staked, out=stake)
        yield stake
        lines[last + sessions] = stake  # just past the end, which only a loss moves up to it
        first += first_moves.take(outcome)
        last += last_moves.take(outcome)
        empty = np.flatnonzero(first > last)


def _oscars_stakes(plan: Plan, won: Flags, lost: Flags, outcomes: Outcomes) -> Stakes:
    units, to_gain = (np.ones(outcomes.shape[1], np.int64) for _ in range(2))
    signs = won.astype(np.int64) - lost
    for outcome in outcomes:
        yield np.minimum(units * plan.unit, plan.most_staked)
        to_gain -= units * signs.take(outcome)
        np.maximum(to_gain, 1, out=to_gain)  # with nothing left to gain, a new series begins
        units = np.minimum(units + won.take(outcome), to_gain)
