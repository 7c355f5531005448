"""The limits of the table, and the checks that every number passes at the door."""

from collections.abc import Sized
from contextlib import suppress
from numbers import Integral, Number
from typing import cast

PUNTERS = range(1, 13)
DECKS = range(2, 101)
CHIPS = range(1, 1_000_000_001)  # to start with, and on one bet
SEEDS = range(2**64)
SIMULATED_HANDS = range(1, 1_000_000_001)  # for each strategy and system
SESSIONS = range(1, 10_000_001)
SESSION_HANDS = range(1, 10_001)
DEFAULT_DECKS = 2
FLAT_HANDS = 1_000_000  # simulated, unless another number is asked for
DEFAULT_CHIPS = 1_000
FIRST_BET = 10

COUNT = range(2**63 - 1)
"""Any tally that a save file can hold."""


def require(number: object, allowed: range, what: str) -> int:
    """The number, if it is an integer within a limit; otherwise a `ValueError` with the range."""
    if isinstance(number, Integral) and not isinstance(number, bool) and int(number) in allowed:
        return int(number)
    raise ValueError(f"{what} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}.")


def whole(number: object, what: str) -> int:
    """As a Python integer, which cannot overflow. It may be of any type, such as 100.0."""
    if not isinstance(number, Number):
        raise TypeError(f"{what} must be a number, not {type(number).__name__}.")
    value = cast(float, number)
    with suppress(ArithmeticError, ValueError):  # infinite, or not a number
        if int(value) == value:
            return int(value)
    raise ValueError(f"{what} must be a whole number, not {number}.")


def yes_or_no(value: object, what: str) -> bool:
    if isinstance(value, Sized) or value not in (True, False, None):
        raise TypeError(f"{what} must be True or False, not {type(value).__name__}.")
    return bool(value)
