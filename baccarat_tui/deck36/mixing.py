"""How far a shuffle is from perfect after so many rounds.

A distance compares the chances with even ones, as total variation: 0 is perfect, and near 1 is
hardly shuffled at all.
"""

from array import array
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache
from itertools import count, islice, takewhile
from math import factorial, fsum
from typing import NamedTuple

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.chances import (
    Chances,
    card_chances,
    pair_chances,
    riffled_deck_distances,
)
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.shuffle import CUTS

SETTLED = 1e-12
"""The distance below which later rounds just report 0, since distances only ever shrink."""
MIXED = 0.01
"""Cards count as mixed once their distance is below this."""
ORDERS = factorial(SIZE)
ROUNDS_TO_REACH_EVERY_ORDER = next(n for n in count() if len(CUTS) ** n >= ORDERS)
"""The fewest rounds that have as many sequences of cuts as the deck has orders."""
LAST_MAP = ROUNDS_TO_REACH_EVERY_ORDER + 1


class Measure(Enum):
    CARD = "card"
    """Where one card ends up, for the worst of them."""
    PAIR = "pair"
    """Where cards 0 and 1, which begin as neighbours, end up together."""
    DECK = "deck"
    """The whole order."""


class Needed(NamedTuple):
    """The rounds that a shuffle needs before the cards count as mixed."""

    rounds: int
    is_a_bound: bool
    """Whether it is only a lower bound: nobody knows if this many are enough."""


@dataclass(frozen=True, eq=False)
class Mixing:
    """How well one method mixes, by round from 0. The last figure stands for all later rounds."""

    method: Method
    distances: dict[Measure, list[float | None]]
    maps: dict[Measure, list[Chances]]

    def distance(self, measure: Measure, rounds: int) -> float | None:
        """The distance from a perfect shuffle, or `None` where nobody knows it exactly."""
        distances = self.distances[measure]
        return distances[min(rounds, len(distances) - 1)]

    def at_least(self, measure: Measure, rounds: int) -> float | None:
        """The exact distance; or failing that, a lower bound from the orders not yet reachable."""
        if (exact := self.distance(measure, rounds)) is not None:
            return exact
        if self.has_only_a_bound(measure) and rounds < ROUNDS_TO_REACH_EVERY_ORDER:
            return 1 - orders_within_reach(rounds) / ORDERS
        return None

    @property
    def is_fair(self) -> bool:
        """Whether every order is equally likely.

        The other shuffles can go 2ⁿ, 19ⁿ or 36ⁿ ways, which cannot be shared evenly by 36! orders.
        """
        return self.method is Method.FISHER_YATES

    def rounds_to_mix(self, measure: Measure) -> Needed | None:
        """The rounds needed to mix, if any number will do. A deck needs its card and pair mixed."""
        parts = Measure if measure is Measure.DECK else [measure]
        for rounds in range(LAST_MAP + 1):
            if all((self.at_least(part, rounds) or 0) < MIXED for part in parts):
                return Needed(rounds, is_a_bound=self.distance(measure, rounds) is None)
        return None

    def is_mixed(self, rounds: int) -> bool | None:
        """Whether the whole deck is mixed after so many rounds; `None` if nobody knows."""
        needed = self.rounds_to_mix(Measure.DECK)
        if needed is None or rounds < needed.rounds:
            return False
        return None if needed.is_a_bound else True

    def has_only_a_bound(self, measure: Measure) -> bool:
        return self.method is Method.CUT and measure is Measure.DECK

    def chances(self, measure: Measure, rounds: int) -> Chances:
        """The table of where a card or the pair may be, up to round `LAST_MAP`."""
        maps = self.maps[measure]
        return maps[min(rounds, len(maps) - 1)]

    def shares(self, measure: Measure, rounds: int) -> list[list[float | None]]:
        """Each chance as a multiple of the fair one; `None` for the pair at a single position."""
        rows = self.chances(measure, rounds)
        outcomes = len(rows) * (1 if measure is Measure.CARD else len(rows) - 1)
        shares: list[list[float | None]] = [[chance * outcomes for chance in row] for row in rows]
        if measure is Measure.PAIR:
            for position, row in enumerate(shares):
                row[position] = None
        return shares


def orders_within_reach(rounds: int) -> int:
    """The most orders that so many rounds of cut and interleave can produce."""
    return int(len(CUTS) ** rounds)


@cache
def mixing(method: Method, size: int = SIZE) -> Mixing:
    # With no cut the distances never change, and so would never settle.
    stop = LAST_MAP + 1 if method is Method.NO_CUT else None
    cards, card_maps = _until_settled(islice(card_chances(method, size), stop), _worst_card)
    pairs, pair_maps = _until_settled(islice(pair_chances(method, size), stop), _pair_distance)
    return Mixing(
        method,
        {Measure.CARD: cards, Measure.PAIR: pairs, Measure.DECK: _deck_distances(method, size)},
        {Measure.CARD: card_maps, Measure.PAIR: pair_maps},
    )


def _until_settled(
    rounds: Iterable[Chances], distance_of: Callable[[Chances], float]
) -> tuple[list[float | None], list[Chances]]:
    distances: list[float | None] = []
    maps: list[Chances] = []
    for chances in rounds:
        if len(maps) <= LAST_MAP:
            maps.append([array("d", row) for row in chances])
        if (distance := distance_of(chances)) < SETTLED:
            return [*distances, 0.0], maps
        distances.append(distance)
    return distances, maps


def _deck_distances(method: Method, size: int) -> list[float | None]:
    fresh = 1 - 1 / factorial(size)
    match method:
        case Method.NO_CUT:
            return [fresh]
        case Method.RIFFLE:
            return [*takewhile(SETTLED.__le__, riffled_deck_distances(size)), 0.0]
        case Method.FISHER_YATES:
            return [fresh, 0.0]
        case Method.CUT | Method.NAIVE:
            return [fresh, None]


def _worst_card(cards: Chances) -> float:
    return max(_from_even(card, len(card)) for card in cards)


def _pair_distance(pair: Chances) -> float:
    apart = (chance for p, row in enumerate(pair) for q, chance in enumerate(row) if p != q)
    return _from_even(apart, len(pair) * (len(pair) - 1))


def _from_even(chances: Iterable[float], outcomes: int) -> float:
    return fsum(abs(chance - 1 / outcomes) for chance in chances) / 2
