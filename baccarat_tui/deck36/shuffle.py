"""The shuffle, written once, as a generator of steps that anyone may watch."""

import operator
from collections import deque
from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from baccarat_tui.deck36.cards import SIZE, check_movable
from baccarat_tui.engine.randomness import Randomness, or_system

CUTS = range(6, 25)
HALF = SIZE // 2
ROUNDS = range(10_001)
DEFAULT_ROUNDS = 7

Cards = tuple[int, ...]


class Stage(Enum):
    FRESH = auto()
    CHOOSE = auto()
    PART = auto()
    SWAP = auto()
    SPLIT = auto()
    INTERLEAVE = auto()


class Step(NamedTuple):
    """The table at one moment of a round."""

    stage: Stage
    piles: tuple[Cards, ...]
    """One pile or two. While cards interleave: both halves, as they were at the split."""
    woven: Cards = ()
    """The new deck so far."""


def cut_deck(deck: list[int], rng: Randomness | None = None) -> None:
    """Cut in place, at 6 to 24: the cards above the cut go behind the rest."""
    check_movable(deck)
    front, back = _last(_cut_steps(tuple(deck), choose_cut(rng))).piles
    deck[:] = front + back


def shuffle_deck(deck: list[int], n: int, rng: Randomness | None = None) -> None:
    """In place, `n` times: cut, split into halves and interleave them."""
    check_movable(deck)
    rng = or_system(rng)
    if operator.index(n) < 0:
        raise ValueError(f"The number of rounds cannot be negative: {n}.")
    cards = tuple(deck)
    for _ in range(n):
        cards = after_round(cards, choose_cut(rng))
    deck[:] = cards


def choose_cut(rng: Randomness | None) -> int:
    return CUTS[or_system(rng).randrange(len(CUTS))]


def round_steps(deck: Cards, cut: int | None) -> Iterator[Step]:
    """Every step of one round. With no `cut` it is a bare interleave."""
    if cut is not None:
        for step in _cut_steps(deck, cut):
            yield step
        deck = step.piles[0] + step.piles[1]
    halves = deck[:HALF], deck[HALF:]
    yield Step(Stage.SPLIT, halves)
    woven: Cards = ()
    stage = Stage.INTERLEAVE
    for pair in zip(*halves, strict=True):
        for card in pair:
            woven += (card,)
            yield Step(stage, halves, woven)


def after_round(deck: Cards, cut: int | None) -> Cards:
    return _last(round_steps(deck, cut)).woven


def _cut_steps(deck: Cards, cut: int) -> Iterator[Step]:
    yield Step(Stage.CHOOSE, (deck,))
    above, below = deck[:cut], deck[cut:]
    yield Step(Stage.PART, (above, below))
    yield Step(Stage.SWAP, (below, above))


def _last(steps: Iterator[Step]) -> Step:
    return deque(steps, maxlen=1)[0]
