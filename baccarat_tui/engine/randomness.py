"""Where randomness comes from, and the one shuffle that uses it."""

import random
from collections.abc import Iterator, Sequence
from typing import Protocol, Self, TypeVar

T = TypeVar("T")


class Randomness(Protocol):
    """What the engine asks of an `rng`. A `random.Random` will do."""

    def randrange(self, stop: int, /) -> int:
        """A whole number from 0 up to, but not including, `stop`."""


class _System:
    """The operating system's randomness. Unlike `SystemRandom`, it can be copied and pickled."""

    _SOURCE = random.SystemRandom()

    def randrange(self, stop: int, /) -> int:
        return self._SOURCE.randrange(stop)


def or_system(rng: Randomness | None) -> Randomness:
    if rng is None or type(rng) is random.SystemRandom:
        return _System()
    if isinstance(rng, type) or not callable(getattr(rng, "randrange", None)):
        raise TypeError(
            f"An rng needs a randrange method, as random.Random(1) has; {rng!r:.30} will not do."
        )
    return rng


class Seeded:
    """Random choices that a seed repeats, on any version of Python.

    Python keeps the Mersenne Twister's output the same between versions, but reserves the
    right to change `randrange`. So that step is fixed here.
    """

    _STATE_VERSION = 3

    def __init__(self, seed: int) -> None:
        self._twister = random.Random(seed)

    def randrange(self, stop: int, /) -> int:
        while (choice := self._twister.getrandbits(stop.bit_length())) >= stop:
            pass
        return choice

    @property
    def state(self) -> tuple[int, ...]:
        return tuple(self._twister.getstate()[1])

    def go_on_from(self, state: Sequence[int]) -> Self:
        """Restore an earlier `state`."""
        self._twister.setstate((self._STATE_VERSION, tuple(state), None))
        return self


def fisher_yates(items: list[T], rng: Randomness) -> None:
    """Shuffle in place, making every order equally likely."""
    for i, j in fisher_yates_swaps(len(items), rng):
        items[i], items[j] = items[j], items[i]


def fisher_yates_swaps(size: int, rng: Randomness) -> Iterator[tuple[int, int]]:
    """Yield the swaps: each position from the last, with one chosen at or before it."""
    for i in range(size - 1, 0, -1):
        yield i, rng.randrange(i + 1)
