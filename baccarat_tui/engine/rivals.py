"""The computer punters. Each knows only what a person would, and uses no randomness."""

from collections.abc import Callable
from typing import NamedTuple

from baccarat_tui.engine.sides import Side


class Position(NamedTuple):
    """What a rival looks at before it bets."""

    unit: int
    """A modest bet for this table: 50, in the standard match."""
    last_bet: int
    last_net: int
    hands_left: int
    lead: int | None
    """Its chips less those of the best other who can win, if there is one."""
    leaders_side: Side | None
    """In Punto Banco, where the leader's stake lies, if it is down."""


class Rival(NamedTuple):
    name: str
    habit: str
    """Its way of betting, in words that follow its name."""
    bet: Callable[[Position], int]
    """The table cuts this to what is allowed."""
    side: Callable[[Position], Side]


def _doubled_after_a_loss(position: Position) -> int:
    if position.last_net < 0:
        return 2 * position.last_bet
    was_returned = position.last_bet and not position.last_net
    return position.last_bet if was_returned else position.unit


def _late_strike(position: Position) -> int:
    if position.lead is None or position.lead > 0 or position.hands_left > 3:
        return position.unit
    return position.unit - position.lead


def _against_the_leader(position: Position) -> Side:
    """On one shared deal, nobody catches up by staking as the leader does."""
    return Side.PLAYER if position.leaders_side is Side.BANKER else Side.BANKER


_IN_SEATING_ORDER = (
    Rival("Steady", "bets flat", lambda position: 3 * position.unit, lambda _: Side.BANKER),
    Rival("Doubler", "doubles after a loss", _doubled_after_a_loss, lambda _: Side.PLAYER),
    Rival("Shark", "watches the standings", _late_strike, _against_the_leader),
)
RIVALS_BY_NAME = {rival.name: rival for rival in _IN_SEATING_ORDER}
"""Saves hold the name. A plain number of rivals seats the first so many."""
