"""Stepping round a list of choices."""

from collections.abc import Iterable
from typing import TypeVar

T = TypeVar("T")


def cycled(choices: Iterable[T], current: T, step: int) -> T:
    """The choice so many places on from the current one, going round at either end."""
    ring = list(choices)
    return ring[(ring.index(current) + step) % len(ring)]
