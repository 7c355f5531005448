"""Each bet's exact chance and value, by counting every ordered deal of six cards."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations_with_replacement
from operator import mul

import numpy as np

from baccarat_tui.engine import Card, Side
from baccarat_tui.engine.cards import POINTS, count_by_points
from baccarat_tui.engine.punto_banco.rules import MOST_CARDS, CoupRules, Ending, hundredths_won
from baccarat_tui.odds.punto_banco.endings import ENDING, ENDINGS, SCORES

_PAIRS = np.array(list(combinations_with_replacement(POINTS, 2)))
"""The points that a hand's first two cards can have, in either order."""


@dataclass(frozen=True, kw_only=True)
class BetOdds:
    chance: float
    """The chance that this side wins."""
    value: float
    """The chips won on average for each chip staked, after commission."""


def bet_odds(rules: CoupRules, unseen: Mapping[Card, int]) -> dict[Side, BetOdds]:
    deals = deals_by_ending(count_by_points(unseen))
    total = sum(deals.values())
    return {
        side: BetOdds(
            chance=sum(deals[ending] for ending in Ending if ending.winner is side) / total,
            value=sum(hundredths_won(rules, side, ending) * deals[ending] for ending in Ending)
            / (100 * total),
        )
        for side in Side
    }


def deals_by_ending(unseen: Sequence[int]) -> dict[Ending, int]:
    """How many deals end in each way, from the unseen cards counted by points."""
    if sum(unseen) < 2 * MOST_CARDS:
        raise ValueError(
            f"Too few unseen cards: a coup may take {2 * MOST_CARDS}, and there are {sum(unseen)}."
        )
    # One row for each way to start: Player's pair and Banker's.
    player, banker = np.repeat(_PAIRS, len(_PAIRS), axis=0), np.tile(_PAIRS, (len(_PAIRS), 1))
    starts = np.arange(len(player))
    left, ways = (
        np.tile(np.array(unseen, np.int64), (len(starts), 1)),
        np.ones_like(starts, np.int64),
    )
    for pair in (player, banker):
        ways *= 1 + (pair[:, 0] != pair[:, 1])
        for points in pair.T:
            ways *= left[starts, points]
            left[starts, points] -= 1

    last_two = left[:, :, None] * (left[:, None, :] - np.eye(len(POINTS), dtype=np.int64))
    ending = ENDING[SCORES[player.sum(axis=1)], SCORES[banker.sum(axis=1)]]
    endings = (np.einsum("sij,sij->s", last_two, ending == n) for n in range(len(ENDINGS)))
    # In Python's integers, since a large shoe has more deals than 64 bits can count.
    totals = (sum(map(mul, ways.tolist(), each.tolist())) for each in endings)
    return dict(zip(ENDINGS, totals, strict=True))
