"""How mixed the deck is after so many rounds, exactly.

Each round has 19 equally likely cuts. So the work is counting, in whole numbers, how many
sequences of cuts bring a card (or a pair) to each place. A distance says how far those
chances are from even ones, as total variation: it falls to 0 as the deck mixes.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import permutations
from operator import itemgetter

from baccarat_tui.deck36.cards import FRESH, SIZE
from baccarat_tui.deck36.shuffle import CUTS, after_round

SETTLED = 1e-15
"""Distances only ever shrink, so counting stops below this, and later rounds report 0."""
LOOKS_MIXED = 0.015


@dataclass(frozen=True)
class Mixing:
    """Figures by round, from round 0 until they have settled."""

    card_distances: tuple[float, ...]
    pair_distances: tuple[float, ...]
    heat_maps: tuple[tuple[tuple[float, ...], ...], ...]

    def card_distance(self, rounds: int) -> float:
        """For the worst of the 36 cards."""
        return self.card_distances[rounds] if rounds < len(self.card_distances) else 0.0

    def pair_distance(self, rounds: int) -> float:
        """For cards 0 and 1, which begin as neighbours."""
        return self.pair_distances[rounds] if rounds < len(self.pair_distances) else 0.0

    def chances(self, rounds: int) -> tuple[tuple[float, ...], ...]:
        """The chance of each card (the row) being at each place (the column)."""
        return self.heat_maps[min(rounds, len(self.heat_maps) - 1)]

    @property
    def rounds_to_mix_cards(self) -> int:
        return sum(distance > LOOKS_MIXED for distance in self.card_distances)

    @property
    def rounds_to_mix_pairs(self) -> int:
        return sum(distance > LOOKS_MIXED for distance in self.pair_distances)


@cache
def mixing() -> Mixing:
    # A fresh deck's cards are their own places, so each result reads as "came from".
    sources = [after_round(FRESH, cut) for cut in CUTS]

    card_distances, heat_maps = [], []
    for cards in zip(*(_spread(card, sources) for card in FRESH), strict=False):
        card_distances.append(max(map(_distance, cards)))
        total = sum(cards[0])
        heat_maps.append(tuple(tuple(ways / total for ways in card) for card in cards))
        if card_distances[-1] < SETTLED:
            break

    pairs = {pair: index for index, pair in enumerate(permutations(range(SIZE), 2))}
    pair_sources = [[pairs[source[a], source[b]] for a, b in pairs] for source in sources]
    pair_distances = []
    for pair in _spread(pairs[0, 1], pair_sources):
        pair_distances.append(_distance(pair))
        if pair_distances[-1] < SETTLED:
            break

    return Mixing(tuple(card_distances), tuple(pair_distances), tuple(heat_maps))


def _spread(start: int, sources: Sequence[Sequence[int]]) -> Iterator[list[int]]:
    """Round after round, the number of ways of reaching each place from `start`."""
    moves = [itemgetter(*source) for source in sources]
    ways = [int(place == start) for place in range(len(sources[0]))]
    while True:
        yield ways
        ways = [sum(column) for column in zip(*[move(ways) for move in moves], strict=True)]


def _distance(ways: Sequence[int]) -> float:
    total, places = sum(ways), len(ways)
    return sum(abs(count * places - total) for count in ways) / (2 * total * places)
