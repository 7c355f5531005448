"""How a coup ends and what each bet then pays: the rules, asked once and kept as arrays."""

from functools import lru_cache
from itertools import product

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.cards import POINTS, score_of
from baccarat_tui.engine.punto_banco.bets import Bet
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.outcome import FinalHand, Outcome
from baccarat_tui.engine.punto_banco.rules import (
    FIRST_CARDS,
    MOST_CARDS,
    CoupRules,
    banker_draws,
    player_draws,
)

_HANDS = [FinalHand(*each) for each in product(POINTS, (FIRST_CARDS, MOST_CARDS), (False, True))]
OUTCOMES = [Outcome(*each) for each in product(_HANDS, _HANDS)]
PLAYERS_PAIR, BANKERS_PAIR = len(_HANDS), 1
"""What each hand's pair adds to an index in `OUTCOMES`."""

SCORES = np.array([score_of(points) for points in range(2 * len(POINTS))])
"""The score, by the sum of two cards, or of a score and a card."""


def _outcomes() -> tuple[NDArray[np.intp], NDArray[np.int8]]:
    shape = (len(POINTS),) * 4
    draws = np.zeros((2, *shape), np.int8)
    for p, b, points in product(POINTS, repeat=3):
        draws[0, p, b, points] = drew = player_draws(p, b)
        draws[1, p, b, points] = banker_draws(p, b, points if drew else None)
    player, banker, fifth, sixth = np.indices(shape)
    player = SCORES[player + draws[0] * fifth]
    banker = SCORES[banker + draws[1] * np.where(draws[0], sixth, fifth)]
    no_pair = np.zeros_like(player)
    hands = (player, draws[0], no_pair, banker, draws[1], no_pair)
    return np.ravel_multi_index(hands, (len(POINTS), 2, 2) * 2), 2 * FIRST_CARDS + draws.sum(
        0, np.int8
    )


OUTCOME, CARDS_USED = _outcomes()
"""A coup's index in `OUTCOMES`, but for any pairs, and how many cards it takes.

Each is indexed by Player's first score, Banker's, and the points of the fifth and sixth cards.
"""


@lru_cache(maxsize=16)
def payouts(bet: Bet) -> tuple[NDArray[np.bool_], NDArray[np.int64]]:
    """By outcome: whether the bet wins, and the hundredths of a chip that each chip then makes."""
    wins = [bet.win_for(outcome) is not None for outcome in OUTCOMES]
    return np.array(wins), np.array([*map(bet.hundredths_won, OUTCOMES)], np.int64)


@lru_cache(maxsize=8)
def ending_by_outcome(rules: CoupRules) -> NDArray[np.int8]:
    """For each outcome, the index of the one of the rules' `endings` that pays as it does."""
    pays = np.array([payouts(bet)[1] for bet in rules.main_bets])
    kinds = pays[:, [OUTCOMES.index(ending) for ending in endings(rules)]]
    found: NDArray[np.int8] = (pays[:, :, None] == kinds[:, None]).all(0).argmax(1).astype(np.int8)
    return found
