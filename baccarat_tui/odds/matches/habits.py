"""How each rival bets, and the rule of thumb for people, in every rollout at once.

The rivals themselves are in `engine/matches/rivals/`. A test holds these to them.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from baccarat_tui.engine import Side
from baccarat_tui.odds.matches.rollouts import Ints, Positions

SIDES = list(Side)
PLAYER, BANKER, TIE = map(SIDES.index, (Side.PLAYER, Side.BANKER, Side.TIE))
NO_SIDE = -1

STRIKES_WITHIN = 5
"""By the rule of thumb, a person who is behind waits until so few hands are left."""


class Spots(NamedTuple):
    """What more there is to look at in Punto Banco. Sides are indexes in `SIDES`."""

    stake_to_beat: Callable[[], tuple[Ints, Ints]]
    """Finds the side and amount of the punter to beat, which few habits need."""
    last_winner: Ints


class Habit(NamedTuple):
    bet: Callable[[Positions], Ints | int]
    side: Callable[[Positions, Spots], Ints | int]


def _doubler(at: Positions) -> Ints:
    was_returned = (at.last_bet > 0) & (at.last_net == 0)
    return np.where(at.last_net < 0, 2 * at.last_bet, np.where(was_returned, at.last_bet, at.unit))


def _shark(at: Positions) -> Ints | int:
    if at.hands_left.min() > 3:
        return at.unit
    waits = (at.margin > 0) | (at.hands_left > 3)
    return np.where(waits, at.unit, at.unit - at.margin)


def _professor(at: Positions) -> Ints:
    safe, well_clear = np.where(at.is_final, 0, 2), np.where(at.is_final, 4, 5)
    waits = at.is_alone | (at.hands_left > 3) | (at.margin > safe * at.unit)
    return np.where(waits, 1, well_clear * at.unit - at.margin)


def _against(sides: Ints) -> Ints:
    return np.where(sides == BANKER, PLAYER, BANKER)


def _or_banker(sides: Ints) -> Ints:
    return np.where(sides == NO_SIDE, BANKER, sides)


def _with_when_ahead(at: Positions, sides: Ints) -> Ints:
    return np.where(at.margin > 0, _or_banker(sides), _against(sides))


HABITS = {
    "Steady": Habit(lambda at: 3 * at.unit, lambda *_: BANKER),
    "Doubler": Habit(_doubler, lambda *_: PLAYER),
    "Shark": Habit(
        _shark,
        lambda at, spots: np.where(at.margin > 0, BANKER, _against(spots.stake_to_beat()[0])),
    ),
    "Countess": Habit(
        lambda at: np.where(at.last_net > 0, at.last_bet + at.last_net, 2 * at.unit),
        lambda *_: BANKER,
    ),
    "Echo": Habit(
        lambda at: np.where(at.persons_last_bet > 0, at.persons_last_bet, 2 * at.unit),
        lambda _, spots: _or_banker(spots.last_winner),
    ),
    "Professor": Habit(
        _professor, lambda at, spots: _with_when_ahead(at, spots.stake_to_beat()[0])
    ),
}


def usual_bet(at: Positions) -> Ints | int:
    """The rule of thumb: the least, or when behind near the goal, enough to be a unit clear."""
    if at.hands_left.min() > STRIKES_WITHIN:
        return 1
    waits = (at.margin > 0) | (at.hands_left > STRIKES_WITHIN)
    return np.where(waits, 1, at.unit - at.margin)


def bold_bet(at: Positions, most: int) -> Ints:
    """The rule of thumb where every chip bet gains: the most, except to keep a lead at the last."""
    return np.where(at.is_alone | ((at.hands_left == 1) & (at.margin > 0)), 1, most)


def usual_stake(at: Positions, spots: Spots) -> tuple[Ints, Ints]:
    """The rule of thumb's side and amount: copy the pursuer, or oppose the punter ahead."""
    sides, amounts = spots.stake_to_beat()
    return _with_when_ahead(at, sides), np.where(at.margin > 0, amounts, usual_bet(at))
