"""How the banker's hand ends, whichever cards the punter has taken.

The ways to draw some cards are a product with one factor for each number of points. So the cards
that count 0 to 4 and those that count 5 to 9 can be counted apart, in two small tables, and a
product of matrices then joins the tables for every hand at once.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine import Rules
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.macao.rules import MOST_CARDS, Holding, banker_draws

Floats = NDArray[np.float64]
Indexes = NDArray[np.intp]

_HALF = len(POINTS) // 2
_PILES = np.array(
    [
        [cards.count(points) for points in range(_HALF)]
        for size in range(MOST_CARDS + 1)
        for cards in combinations_with_replacement(range(_HALF), size)
    ]
)
"""Every way to hold a few cards from one half, as the copies of each. The fewest come first."""

_BASE = MOST_CARDS + 1
_CODES = _BASE ** np.array(POINTS)
"""A number for each card, such that the sum for a few cards says which they are."""

_PILE_OF_CODE = np.zeros(_CODES[_HALF], np.intp)
_PILE_OF_CODE[_PILES @ _CODES[:_HALF]] = range(len(_PILES))


def banker_chances(
    face_up: int, unseen: Sequence[int], taken: NDArray[np.int8], rules: Rules, plays_on: bool
) -> Iterator[tuple[Holding, Floats]]:
    """Each holding that the banker can end with, and its chance for each column of `taken`."""
    sizes = taken.sum(axis=0)
    most, left = int(sizes.max()), sum(unseen) - sizes.astype(np.float64)
    lows, highs = _ways(unseen[:_HALF], most), _ways(unseen[_HALF:], most)
    hands, ways = _piles_of(_CODES @ taken), np.empty((_piles_up_to(most),) * 2)
    for banker, (orders, low, high) in _endings(face_up, rules, plays_on).items():
        by_low, by_high = lows[low].T * orders, highs[high]
        for size in range(most + 1):  # leaving out the pairs of piles that make too many cards
            these, those = (
                slice(_piles_up_to(size - 1), _piles_up_to(size)),
                _piles_up_to(most - size),
            )
            ways[these, :those] = by_low[these] @ by_high[:, :those]
        chance = ways[hands]
        for gone in range(banker.cards - 1):
            chance /= left - gone
        yield banker, chance


def _piles_up_to(cards: int) -> int:
    return comb(cards + _HALF, _HALF)


def _piles_of(codes: Indexes) -> tuple[Indexes, Indexes]:
    """For each set of cards, the index in `_PILES` of its low half and of its high half."""
    high, low = np.divmod(codes, _CODES[_HALF])
    return _PILE_OF_CODE[low], _PILE_OF_CODE[high]


def _ways(unseen: Sequence[int], most_taken: int) -> Floats:
    """By the banker's pile and the punter's: the ways to draw the first once the second is gone."""
    drawn, taken = (_PILES[: _piles_up_to(cards)] for cards in (MOST_CARDS - 1, most_taken))
    ways = np.ones((len(drawn), len(taken)))
    for points, copies in enumerate(unseen):
        factors = (copies - taken[:, points] - np.arange(MOST_CARDS - 1.0)[:, None]).clip(min=0)
        ways *= np.vstack([np.ones(len(taken)), factors.cumprod(axis=0)])[drawn[:, points]]
    return ways


@lru_cache(maxsize=64)
def _endings(
    face_up: int, rules: Rules, plays_on: bool
) -> Mapping[Holding, tuple[Indexes, Indexes, Indexes]]:
    """For each final holding, the draws that end there: in how many orders, and their two piles."""
    endings: dict[Holding, Counter[int]] = defaultdict(Counter)
    drawing = {Holding(face_up, 1): Counter([0])}
    while drawing:
        longer: dict[Holding, Counter[int]] = defaultdict(Counter)
        for held, draws in drawing.items():
            for points in POINTS:
                banker, card = held.plus(points), _BASE**points
                goes_to = (longer if plays_on and banker_draws(rules, banker) else endings)[banker]
                for draw, orders in draws.items():
                    goes_to[draw + card] += orders
        drawing = longer
    return {
        banker: (np.array([*draws.values()]), *_piles_of(np.array([*draws])))
        for banker, draws in endings.items()
    }
