"""How a coup ends, for all that can have happened: the rules, asked once and kept as arrays.

Each is indexed by Player's first score, Banker's, and the points of the fifth and sixth cards.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.cards import POINTS, score_of
from baccarat_tui.engine.punto_banco.rules import (
    FIRST_CARDS,
    MOST_CARDS,
    Ending,
    banker_draws,
    ending_of,
    player_draws,
)

ENDINGS = list(Ending)
SCORES = np.array([score_of(points) for points in range(2 * len(POINTS))])
"""The score, by the sum of two cards, or of a score and a card."""


def _endings() -> tuple[NDArray[np.int8], NDArray[np.int8]]:
    shape = (len(POINTS),) * 4
    draws = np.zeros((2, *shape), np.int8)
    for p, b, points in product(POINTS, repeat=3):
        draws[0, p, b, points] = drew = player_draws(p, b)
        draws[1, p, b, points] = banker_draws(p, b, points if drew else None)

    player, banker, fifth, sixth = np.indices(shape)
    player = SCORES[player + draws[0] * fifth]
    banker = SCORES[banker + draws[1] * np.where(draws[0], sixth, fifth)]
    endings = np.zeros((len(POINTS), len(POINTS), MOST_CARDS + 1), np.int8)
    for p, b, cards in product(POINTS, POINTS, (FIRST_CARDS, MOST_CARDS)):
        endings[p, b, cards] = ENDINGS.index(ending_of(p, b, cards))
    return endings[player, banker, FIRST_CARDS + draws[1]], 2 * FIRST_CARDS + draws[0] + draws[1]


ENDING, CARDS_USED = _endings()
"""Each coup's ending, as an index in `ENDINGS`, and how many cards it takes."""
