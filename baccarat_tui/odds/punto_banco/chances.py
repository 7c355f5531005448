"""Each bet's exact chance and value, by counting every ordered deal of six cards."""

from collections.abc import Mapping
from dataclasses import dataclass
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine import Card, Rank, Suit
from baccarat_tui.engine.cards import POINTS, count_by_points
from baccarat_tui.engine.punto_banco.rules import MOST_CARDS, CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.odds.punto_banco.outcomes import (
    BANKERS_PAIR,
    OUTCOME,
    OUTCOMES,
    PLAYERS_PAIR,
    SCORES,
    payouts,
)

_POINTS = np.array([Card(Suit.CLUBS, rank).points for rank in Rank])
_TWO_CARDS = np.array([*combinations_with_replacement(range(len(Rank)), 2)])
"""The ranks that a hand's first two cards can have, in either order."""


@dataclass(frozen=True, kw_only=True)
class BetOdds:
    chance: float
    """The chance that this bet wins."""
    value: float
    """The chips won on average for each chip staked, after commission."""


def bet_odds(rules: CoupRules, unseen: Mapping[Card, int]) -> dict[BetName, BetOdds]:
    deals = deals_by_outcome(unseen)
    odds, chances = {}, deals / deals.sum()
    for bet in rules.bets:
        wins, hundredths = payouts(bet)
        odds[bet.name] = BetOdds(
            chance=float(chances @ wins), value=float(chances @ hundredths) / 100
        )
    return odds


def deals_by_outcome(unseen: Mapping[Card, int]) -> NDArray[np.float64]:
    """How many deals give each of `OUTCOMES`. A large shoe has more than 64 bits can count."""
    if (cards := sum(unseen.values())) < 2 * MOST_CARDS:
        raise ValueError(
            f"Too few unseen cards: a coup may take {2 * MOST_CARDS}, and there are {cards}."
        )
    # One row for each way to start: Player's two cards and Banker's. Only these need their ranks.
    hands = np.repeat(_TWO_CARDS, len(_TWO_CARDS), 0), np.tile(_TWO_CARDS, (len(_TWO_CARDS), 1))
    starts = np.arange(len(_TWO_CARDS) ** 2)
    by_rank = [sum(unseen.get(Card(suit, rank), 0) for suit in Suit) for rank in Rank]
    ranks_left, left = (
        np.tile(np.array(counts, np.float64), (len(starts), 1))
        for counts in (by_rank, count_by_points(unseen))
    )
    is_a_pair = [hand[:, 0] == hand[:, 1] for hand in hands]
    ways = np.where(is_a_pair, 1.0, 2.0).prod(axis=0)
    for ranks in np.hstack(hands).T:
        ways *= ranks_left[starts, ranks]
        ranks_left[starts, ranks] -= 1
        left[starts, _POINTS[ranks]] -= 1

    last_two = (ways[:, None] * left)[:, :, None] * (left[:, None, :] - np.eye(len(POINTS)))
    player, banker = (SCORES[_POINTS[hand].sum(axis=1)] for hand in hands)
    pairs = PLAYERS_PAIR * is_a_pair[0] + BANKERS_PAIR * is_a_pair[1]
    outcomes = OUTCOME[player, banker] + pairs[:, None, None]
    return np.bincount(outcomes.ravel(), last_two.ravel(), len(OUTCOMES)).astype(np.float64)
