"""The cut and interleave, written once, as a generator of steps that anyone may watch."""

import operator
from collections.abc import Iterable, Iterator
from itertools import islice

from baccarat_tui.deck36.cards import SIZE, check_deck
from baccarat_tui.deck36.steps import Cards, Stage, Step, deck_at_end
from baccarat_tui.engine.limits import require
from baccarat_tui.engine.randomness import Randomness, or_system


def cuts_for(size: int) -> range:
    """The positions at which a deck may be cut: from a sixth of the way through to two thirds."""
    return range(size // 6, size * 2 // 3 + 1)


CUTS = cuts_for(SIZE)
HALF = SIZE // 2
ROUNDS = range(10_001)
DEFAULT_ROUNDS = 7


def cut_deck(deck: list[int], rng: Randomness | None = None, *, cut: int | None = None) -> None:
    """Cut in place, at `cut` or else at random, from 6 to 24. The cards before it go behind."""
    check_deck(deck)
    rng = or_system(rng)
    cut = choose_cut(rng) if cut is None else require(cut, CUTS, "The cut")
    deck[:] = deck_at_end(_cut_steps(tuple(deck), cut))


def shuffle_deck(
    deck: list[int], n: int, rng: Randomness | None = None, *, cuts: Iterable[int] | None = None
) -> None:
    """Shuffle in place, `n` times: cut, split into halves and interleave them.

    The cuts are random, unless `cuts` gives one for each round.
    """
    check_deck(deck)
    rng, n = or_system(rng), operator.index(n)
    if n < 0:
        raise ValueError(f"The number of rounds cannot be negative: {n}.")
    cards = tuple(deck)
    for cut in (choose_cut(rng) for _ in range(n)) if cuts is None else _checked_cuts(cuts, n):
        cards = after_round(cards, cut)
    deck[:] = cards


def choose_cut(rng: Randomness, size: int = SIZE) -> int:
    cuts = cuts_for(size)
    return cuts[rng.randrange(len(cuts))]


def round_steps(deck: Cards, cut: int | None) -> Iterator[Step]:
    """Every step of one round. With no `cut` it is a bare interleave."""
    if cut is not None:
        for step in _cut_steps(deck, cut):
            yield step
        deck = step.piles[0] + step.piles[1]
    halves = deck[: len(deck) // 2], deck[len(deck) // 2 :]
    yield Step(Stage.SPLIT, halves)
    woven: Cards = ()
    stage = Stage.INTERLEAVE
    for pair in zip(*halves, strict=True):
        for card in pair:
            woven += (card,)
            yield Step(stage, halves, woven)


def after_round(deck: Cards, cut: int | None) -> Cards:
    return deck_at_end(round_steps(deck, cut))


def _cut_steps(deck: Cards, cut: int) -> Iterator[Step]:
    yield Step(Stage.CHOOSE, (deck,))
    above, below = deck[:cut], deck[cut:]
    yield Step(Stage.PART, (above, below))
    yield Step(Stage.SWAP, (below, above))


def _checked_cuts(cuts: Iterable[int], rounds: int) -> list[int]:
    given = [require(cut, CUTS, "Each cut") for cut in islice(cuts, rounds + 1)]
    if len(given) != rounds:
        found = "more" if len(given) > rounds else len(given)
        raise ValueError(f"There must be one cut for each round: {rounds}, not {found}.")
    return given
