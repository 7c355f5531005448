"""Stepping an amount of chips up and down."""


def next_round_figure(amount: int, direction: int) -> int:
    """The round figure above or below: 9, 10, 20, … 90, 100, 200."""
    below = amount if direction > 0 else max(amount - 1, 0)
    unit: int = 10 ** (len(str(below)) - 1)
    return (below // unit + (direction > 0)) * unit
