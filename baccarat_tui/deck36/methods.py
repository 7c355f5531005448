"""The shuffles that the lab compares.

A round is in two parts. Its luck is drawn first, as a few bytes; its steps follow from those,
and so can be gone through again at will.
"""

from collections.abc import Iterator
from enum import StrEnum
from itertools import chain

from baccarat_tui.deck36.shuffle import choose_cut, round_steps
from baccarat_tui.deck36.steps import Cards, Stage, Step
from baccarat_tui.engine.randomness import Randomness, fisher_yates_swaps


class Method(StrEnum):
    CUT = "cut"
    NO_CUT = "no-cut"
    RIFFLE = "riffle"
    FISHER_YATES = "fisher-yates"
    NAIVE = "naive"

    @property
    def interleaves(self) -> bool:
        return self in (Method.CUT, Method.NO_CUT)

    @property
    def following(self) -> "Method":
        """The next method on offer, wrapping round after the last."""
        return METHODS[(METHODS.index(Method.CUT if self.interleaves else self) + 1) % len(METHODS)]


METHODS = (Method.CUT, Method.RIFFLE, Method.FISHER_YATES, Method.NAIVE)
"""The methods on offer. Leaving out the cut is a switch on the first."""


def draw_luck(method: Method, size: int, rng: Randomness) -> bytes:
    """Draw a round's random choices: the cut, each card's pile, or each swap's positions."""
    match method:
        case Method.CUT:
            return bytes([choose_cut(rng, size)])
        case Method.NO_CUT:
            return b""
        case Method.RIFFLE:
            return bytes(_riffle_drops(size, rng))
        case Method.FISHER_YATES:
            return bytes(chain.from_iterable(fisher_yates_swaps(size, rng)))
        case Method.NAIVE:
            return bytes(
                chain.from_iterable((position, rng.randrange(size)) for position in range(size))
            )


def steps_of(method: Method, deck: Cards, luck: bytes) -> Iterator[Step]:
    if method.interleaves:
        return round_steps(deck, luck[0] if luck else None)
    return _riffle_steps(deck, luck) if method is Method.RIFFLE else _swap_steps(deck, luck)


def _riffle_drops(size: int, rng: Randomness) -> Iterator[int]:
    """Yield the pile, 0 or 1, that each card drops from: the Gilbert-Shannon-Reeds model."""
    in_first = rng.randrange(2**size).bit_count()  # each bit is the toss of a coin
    for left in range(size, 0, -1):
        from_first = rng.randrange(left) < in_first
        in_first -= from_first
        yield 0 if from_first else 1


def _riffle_steps(deck: Cards, drops: bytes) -> Iterator[Step]:
    piles = deck[: drops.count(0)], deck[drops.count(0) :]
    yield Step(Stage.TOSS, piles)
    woven: Cards = ()
    stage, falling = Stage.DROP, [iter(pile) for pile in piles]
    for pile in drops:
        woven += (next(falling[pile]),)
        yield Step(stage, piles, woven)


def _swap_steps(deck: Cards, positions: bytes) -> Iterator[Step]:
    stage, cards = Stage.EXCHANGE, list(deck)
    for position, other in zip(positions[::2], positions[1::2], strict=True):
        cards[position], cards[other] = cards[other], cards[position]
        yield Step(stage, (tuple(cards),), (), (position, other))
