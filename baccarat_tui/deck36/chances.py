"""Where cards may end up, round after round from a fresh deck. Nothing here is sampled.

For single cards, row c and column p give the chance that card c is at position p. For the pair,
row p and column q give the chance that card 0 is at position p and card 1 at position q.
"""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import count, pairwise, product
from math import comb, factorial
from operator import itemgetter, mul

from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.shuffle import after_round, cuts_for

Chances = Sequence[Sequence[float]]


def card_chances(method: Method, size: int) -> Iterator[Chances]:
    positions = range(size)
    fresh = [[float(card == position) for position in positions] for card in positions]
    one_round: Chances
    match method:
        case Method.CUT | Method.NO_CUT:
            decks = _decks_after_one_round(method, size)
            one_round = [
                [
                    sum(deck[position] == card for deck in decks) / len(decks)
                    for position in positions
                ]
                for card in positions
            ]
        case Method.RIFFLE:
            one_round = [
                [_riffled_card(size, card, position) for position in positions]
                for card in positions
            ]
        case Method.FISHER_YATES:
            one_round = [[1 / size] * size] * size
        case Method.NAIVE:
            one_round = [_naively_swapped_card(card) for card in fresh]
    return _repeated(partial(_matrix_product, list(zip(*one_round, strict=True))), fresh)


def pair_chances(method: Method, size: int) -> Iterator[Chances]:
    positions = range(size)
    fresh = [[float((p, q) == (0, 1)) for q in positions] for p in positions]
    match method:
        case Method.CUT | Method.NO_CUT:
            # A fresh deck's cards are their own positions, so each deck reads as "came from".
            moves = [itemgetter(*deck) for deck in _decks_after_one_round(method, size)]
            return _repeated(partial(_after_any_of, moves), fresh)
        case Method.RIFFLE:
            return _riffled_pair(size)
        case Method.FISHER_YATES:
            even = [[(p != q) / (size * (size - 1)) for q in positions] for p in positions]
            return _repeated(lambda _: even, fresh)
        case Method.NAIVE:
            return _repeated(_naively_swapped_pair, fresh)


def riffled_deck_distances(size: int) -> Iterator[float]:
    """Yield the whole deck's distance from a perfect shuffle after 0, 1, 2... riffles.

    Bayer and Diaconis showed that an order's chance depends only on its number of rising sequences.
    """
    orders = [1]  # how many have 1, 2, 3... rising sequences: the Eulerian numbers
    for cards in range(2, size + 1):
        neighbours = enumerate(pairwise([0, *orders, 0]))
        orders = [(cards - n) * fewer + (n + 1) * same for n, (fewer, same) in neighbours]
    every_order = factorial(size)
    for rounds in count():
        piles = 2**rounds
        gaps = (
            alike * abs(comb(piles + size - rising, size) * every_order - piles**size)
            for rising, alike in enumerate(orders, start=1)
        )
        yield sum(gaps) / (2 * every_order * piles**size)


def _repeated(one_round: Callable[[Chances], Chances], chances: Chances) -> Iterator[Chances]:
    while True:
        yield chances
        chances = one_round(chances)


def _matrix_product(columns: Chances, rows: Chances) -> Chances:
    return [[sum(map(mul, row, column)) for column in columns] for row in rows]


def _decks_after_one_round(method: Method, size: int) -> list[tuple[int, ...]]:
    cuts = cuts_for(size) if method is Method.CUT else [None]
    return [after_round(tuple(range(size)), cut) for cut in cuts]


def _after_any_of(moves: Sequence["itemgetter[tuple[int, ...]]"], pair: Chances) -> Chances:
    moved = (map(move, move(pair)) for move in moves)
    return [
        [sum(cell) / len(moves) for cell in zip(*rows, strict=True)]
        for rows in zip(*moved, strict=True)
    ]


def _riffled_card(size: int, card: int, position: int) -> float:
    """The chance that a riffle puts a card at a position, from whichever pile it was in.

    In effect, each position tosses a coin for its pile.
    """
    in_first = comb(position, card) / (1 << position + 1)
    in_second = comb(size - 1 - position, size - 1 - card) / (1 << size - position)
    return in_first + in_second


def _riffled_pair(size: int) -> Iterator[Chances]:
    """Yield the chances of where cards 0 and 1 lie after 0, 1, 2... riffles.

    n riffles are as one riffle of 2ⁿ piles, in which each position picks its pile at random.
    Cards 0 and 1 go to the first two positions that pick the lowest piles.
    """

    def ways(piles: int, q: int, in_order: bool) -> int:
        before, after = q - in_order, size - 2 - q + in_order
        return sum(
            (pile + in_order) * (piles - pile - 1) ** before * (piles - pile) ** after
            for pile in range(piles)
        )

    # The ways are a polynomial in the piles, so a few small cases give those for any number.
    positions = range(size)
    cases = [
        (q, first) for q, first in product(positions, (False, True)) if 0 <= q - first < size - 1
    ]
    series = {case: _differences([ways(n, *case) for n in range(size + 1)]) for case in cases}
    for rounds in count():
        piles = 2**rounds
        weights = [comb(piles, n) for n in range(size + 1)]
        chance = {case: sum(map(mul, series[case], weights)) / piles**size for case in cases}
        yield [[0.0 if p == q else chance[q, p < q] for q in positions] for p in positions]


def _differences(values: list[int]) -> list[int]:
    """The terms of Newton's series for the polynomial that has these values at 0, 1, 2..."""
    terms = []
    while values:
        terms.append(values[0])
        values = [later - earlier for earlier, later in pairwise(values)]
    return terms


def _naively_swapped_card(chances: Sequence[float]) -> Sequence[float]:
    size = len(chances)
    for turn in range(size):
        chances = [(chance * (size - 1) + chances[turn]) / size for chance in chances]
        chances[turn] = 1 / size
    return chances


def _naively_swapped_pair(pair: Chances) -> Chances:
    size = len(pair)
    for turn in range(size):
        # Away from the position whose turn it is, both cards stay or one has come from there.
        after = [
            [
                (stays * (size - 2) + first_came + row[turn]) / size
                for stays, first_came in zip(row, pair[turn], strict=True)
            ]
            for row in pair
        ]
        # A card gets there by being chosen, wherever it was; or the two swap.
        for position, column in enumerate(zip(*pair, strict=True)):
            after[turn][position] = (sum(column) + pair[position][turn]) / size
            after[position][turn] = (sum(pair[position]) + pair[turn][position]) / size
            after[position][position] = 0.0
        pair = after
    return pair
