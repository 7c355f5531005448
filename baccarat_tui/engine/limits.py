"""The limits of the table, and the check that a number is within one."""

from numbers import Integral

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
    """Return the number if it is an integer in range; otherwise raise a `ValueError`."""
    if isinstance(number, Integral) and not isinstance(number, bool) and int(number) in allowed:
        return int(number)
    raise ValueError(f"{what} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}.")
