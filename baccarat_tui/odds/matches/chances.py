"""The chance that a punter wins or shares the match, for each bet that they might make."""

from collections.abc import Mapping, Sequence, Sized
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import numpy as np

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.matches.bets import bets_worth_trying
from baccarat_tui.engine.matches.situation import Bet, Situation
from baccarat_tui.odds.macao.tree import Floats
from baccarat_tui.odds.matches import macao, punto_banco
from baccarat_tui.odds.matches.futures import Bools, Futures, Ints

MOST_TO_COUNT = 8_000
"""If the match has no more futures than this, every one is played, and the chance is exact."""
SAMPLE = range(1_000, 4_001)
"""How many futures are played otherwise: fewer, the more turns there are to play."""
_TURNS_IN_ALL = 100_000
LEAST_MISTAKE, LEAST_SAMPLED_MISTAKE = 0.01, 0.02
"""The best of a dozen sampled chances is flattered by luck, so more is allowed there."""
_STANDARD_ERRORS = 2


class _Player(Protocol):
    """What each game's module knows of the rest of a match."""

    def outcomes(self, situation: Situation) -> Mapping[int, float]: ...

    def deals(self, situation: Situation) -> Sized: ...

    def play_out(self, situation: Situation, bets: Sequence[Any], luck: Ints) -> Futures: ...

    def rule_of_thumb(self, situation: Situation) -> Bet: ...


_PLAYERS: dict[Game, _Player] = {MACAO_GAME: macao, PUNTO_BANCO_GAME: punto_banco}


class Chances(NamedTuple):
    by_bet: Mapping[Bet, float]
    best: Bet
    """Of bets that are equally good, the first."""


class Judgement(NamedTuple):
    """One bet beside the best. If it is as good, to within the error, it is the best itself."""

    chance: float
    best: Bet
    best_chance: float


def chances(situation: Situation) -> Chances:
    """The chance with each bet that is worth trying."""
    return _tried(situation)[0]


def chance_of(situation: Situation, bet: Bet) -> float:
    """The chance with any one bet."""
    luck, weights = _luck(situation)
    return float((_wins(situation, [bet], luck) * weights).sum())


def judge(situation: Situation, bet: Bet) -> Judgement:
    """Compare a bet with the best, over the same futures."""
    (by_bet, best), best_wins = _tried(situation)
    luck, weights = _luck(situation)
    (wins,) = _wins(situation, [bet], luck)
    chance, gaps = float((wins * weights).sum()), best_wins.astype(float) - wins
    error = max(_STANDARD_ERRORS * float(gaps.std()) / len(gaps) ** 0.5, LEAST_SAMPLED_MISTAKE)
    if by_bet[best] - chance < (LEAST_MISTAKE if _is_exact(situation) else error):
        return Judgement(chance, bet, chance)
    return Judgement(chance, best, by_bet[best])


def rule_of_thumb(situation: Situation) -> Bet:
    """The bet that a person is assumed to make, whenever theirs is still to come."""
    return _PLAYERS[situation.rules.game].rule_of_thumb(situation)


@lru_cache(maxsize=64)
def _tried(situation: Situation) -> tuple[Chances, Bools]:
    """The chances, and the futures in which the best bet wins."""
    bets, (luck, weights) = list(bets_worth_trying(situation)), _luck(situation)
    wins = _wins(situation, bets, luck)
    figures = (wins * weights).sum(axis=1)
    best = int(figures.round(9).argmax())
    return Chances(dict(zip(bets, figures.tolist(), strict=True)), bets[best]), wins[best].copy()


def _wins(situation: Situation, bets: Sequence[Bet], luck: Ints) -> Bools:
    futures = _PLAYERS[situation.rules.game].play_out(situation, bets, luck)
    return futures.has_won(situation.turn).reshape(len(bets), -1)


def _is_exact(situation: Situation) -> bool:
    player = _PLAYERS[situation.rules.game]
    return bool(len(player.outcomes(situation)) ** len(player.deals(situation)) <= MOST_TO_COUNT)


def _luck(situation: Situation) -> tuple[Ints, Floats]:
    """The outcome of each deal (a row) in each future (a column), and each future's weight."""
    player = _PLAYERS[situation.rules.game]
    outcomes, deals = player.outcomes(situation), len(player.deals(situation))
    values, odds = np.array(list(outcomes)), np.array(list(outcomes.values()))
    if _is_exact(situation):
        every = np.indices([len(values)] * deals).reshape(deals, -1)
        return values[every], odds[every].prod(axis=0)
    turns = len(situation.seats) * situation.hands_left
    count = min(max(_TURNS_IN_ALL // turns, SAMPLE[0]), SAMPLE[-1])
    # Each deal gets every outcome in its true proportion, in an order that is always the same.
    in_proportion = values[np.searchsorted(odds.cumsum(), (np.arange(count) + 0.5) / count)]
    return in_proportion[_orders(deals, count)], np.full(count, 1 / count)


@lru_cache(maxsize=2)
def _orders(rows: int, count: int) -> Ints:
    """Rows of shuffled indexes. NumPy promises that a bit generator's raw numbers never change."""
    return np.random.PCG64(0).random_raw((rows, count)).argsort(axis=1)
