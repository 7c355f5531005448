"""The limits of the table, and the check that holds a number to one."""

PUNTERS = range(1, 13)
DECKS = range(2, 101)
CHIPS = range(1, 1_000_000_001)  # to start with, and on one bet
DEFAULT_DECKS = 2
DEFAULT_CHIPS = 1_000
FIRST_BET = 10

COUNT = range(2**63 - 1)
"""Any tally that a save file can hold."""


def require(number: object, allowed: range, what: str) -> int:
    """The number, if it is whole and within a limit; otherwise a `ValueError` with the range."""
    if isinstance(number, bool) or not isinstance(number, int) or number not in allowed:
        raise ValueError(f"{what} must be a whole number from {allowed[0]:,} to {allowed[-1]:,}.")
    return number
