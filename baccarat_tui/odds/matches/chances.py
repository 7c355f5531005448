"""The chance that a punter wins or shares the match, with the workings of each bet."""

from collections.abc import Mapping, Sequence, Sized
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

import numpy as np

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.matches.certainty import is_certainly_lost, is_certainly_won
from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.matches.workings import HowItPays, Row, Workings
from baccarat_tui.odds.macao.banker import Floats
from baccarat_tui.odds.matches import macao, punto_banco
from baccarat_tui.odds.matches.rollouts import Ints, Rollouts, column

MOST_TO_COUNT = 2_200
"""If the later deals can go no more ways than this, every way is played."""
SAMPLE = range(200, 2_001)
"""How many ways are played otherwise: fewer, the more work each is."""
_WORK_IN_ALL = 160_000
LEAST_MISTAKE, LEAST_SAMPLED_MISTAKE = 0.01, 0.02
"""The best of a dozen sampled chances is flattered by luck, so more is allowed there."""
_STANDARD_ERRORS = 2
_ALMOST_NEVER = 1e-4
"""The chance that is given to what no rollout met, but is not known to be impossible."""


class _GameModel(Protocol):
    """What each game's module knows of the rest of a match."""

    def likelihoods(self, situation: Situation) -> Mapping[Any, float]: ...

    def ways_to_play(self, situation: Situation) -> Mapping[int, Mapping[Any, float]]: ...

    def worth_trying(self, situation: Situation) -> Sequence[Wager]: ...

    def later_deals(self, situation: Situation) -> Sized: ...

    def play_out(
        self, situation: Situation, bets: Sequence[Any], outcomes: Ints, deals: Ints
    ) -> tuple[list[Ints], Rollouts]:
        """Play each bet with its outcome, and then the later `deals`, to the end of the match.

        Outcomes and deals are indexes in `likelihoods`. The chips after the first come back too.
        """

    def rule_of_thumb(self, situation: Situation) -> Wager: ...


_MODELS: dict[Game, _GameModel] = {MACAO_GAME: macao, PUNTO_BANCO_GAME: punto_banco}


class _Tried(NamedTuple):
    workings: Workings
    chances: Floats
    """Its chance for each way that the later deals go."""


def workings_of(situation: Situation, bet: Wager) -> Workings:
    """The workings of any one bet."""
    return _try_one(situation, bet).workings


def bets_compared(situation: Situation) -> list[Workings]:
    """The workings of each bet that is worth trying, with the best first."""
    return _compare(situation)[0]


def better_bet(situation: Situation, bet: Wager) -> Workings | None:
    """The best bet, if this one is a mistake beside it. A guess at a friend's stake proves none."""
    if situation.yet_to_stake:
        return None
    own, ((best, *_), chances) = _try_one(situation, bet), _compare(situation)
    error = least_difference(situation)
    if not _can_be_counted(situation):
        standard_error = float((chances - own.chances).std()) / len(chances) ** 0.5
        error = max(_STANDARD_ERRORS * standard_error, LEAST_SAMPLED_MISTAKE)
    return best if best.chance - own.workings.chance > error else None


def least_difference(situation: Situation) -> float:
    """Chances that are closer than this are as good. Only at the last bet is nothing assumed."""
    return 1e-12 if situation.is_the_last_bet else LEAST_MISTAKE


def prepare_for(situation: Situation) -> None:
    """Fill the caches of what depends only on the rules and the decks."""
    _MODELS[situation.rules.game].ways_to_play(situation)


def rule_of_thumb(situation: Situation) -> Wager:
    """The bet that a person is assumed to make, whenever theirs is still to come."""
    return _MODELS[situation.rules.game].rule_of_thumb(situation)


@lru_cache(maxsize=32)
def _compare(situation: Situation) -> tuple[list[Workings], Floats]:
    tried = _try(situation, _MODELS[situation.rules.game].worth_trying(situation))
    tried.sort(key=lambda each: each.workings.merit, reverse=True)
    return [each.workings for each in tried], tried[0].chances


@lru_cache(maxsize=32)
def _try_one(situation: Situation, bet: Wager) -> _Tried:
    return _try(situation, [bet])[0]


def _try(situation: Situation, bets: Sequence[Wager]) -> list[_Tried]:
    """Play every bet, with every outcome of this deal, through the same later deals."""
    model, (deals, weights) = _MODELS[situation.rules.game], _later_deals(situation)
    outcomes, ways_to_play = [*model.likelihoods(situation)], model.ways_to_play(situation)
    cases = [bet for bet in bets for _ in outcomes]
    first_deal = column([*range(len(outcomes))] * len(bets))
    after, rollouts = model.play_out(situation, cases, first_deal, deals)
    shape = len(bets), len(outcomes), -1
    chips = np.hstack([np.broadcast_to(each, (len(cases), 1)) for each in after]).reshape(shape)
    wins = np.broadcast_to(rollouts.has_won(), (len(cases), len(weights))).reshape(shape)
    likelihoods = np.array(
        [[way[outcome] for outcome in outcomes] for way in ways_to_play.values()]
    )
    tried = []
    for bet, its_chips, its_wins in zip(bets, chips.tolist(), wins, strict=True):
        shares = (its_wins * weights).sum(axis=1)
        best_way = (likelihoods @ shares).round(12).argmax()
        likely, aim = likelihoods[best_way], [*ways_to_play][best_way]
        rows = map(
            _row, [situation] * len(outcomes), outcomes, likely.tolist(), its_chips, shares.tolist()
        )
        tried.append(_Tried(Workings(situation, bet, tuple(rows), aim), likely @ its_wins))
    return tried


def _row(
    situation: Situation, outcome: HowItPays, likelihood: float, chips: list[int], share_won: float
) -> Row:
    chance = min(max(share_won, _ALMOST_NEVER), 1 - _ALMOST_NEVER)
    if share_won < _ALMOST_NEVER and is_certainly_lost(situation, outcome, chips):
        chance = 0.0
    elif share_won > 1 - _ALMOST_NEVER and is_certainly_won(situation, outcome, chips):
        chance = 1.0
    return Row(outcome, likelihood, tuple(chips), chance)


def _can_be_counted(situation: Situation) -> bool:
    model = _MODELS[situation.rules.game]
    ways: int = len(model.likelihoods(situation)) ** len(model.later_deals(situation))
    return ways <= MOST_TO_COUNT


def _later_deals(situation: Situation) -> tuple[Ints, Floats]:
    """The outcome of each later deal (a row) in each rollout (a column), and each one's weight."""
    model = _MODELS[situation.rules.game]
    odds, deals = (
        np.array([*model.likelihoods(situation).values()]),
        len(model.later_deals(situation)),
    )
    if _can_be_counted(situation):
        every = np.indices([len(odds)] * deals).reshape(deals, len(odds) ** deals)
        return every, odds[every].prod(axis=0)
    work = (1 + len(situation.others)) ** 2 * situation.hands_left  # each seat looks at the rest
    count = min(max(_WORK_IN_ALL // work, SAMPLE[0]), SAMPLE[-1])
    # Each deal gets every outcome in its true proportion, in an order that is always the same.
    in_proportion = np.searchsorted(odds.cumsum(), (np.arange(count) + 0.5) / count)
    return in_proportion[_orders(deals, count)], np.full(count, 1 / count)


@lru_cache(maxsize=2)
def _orders(rows: int, count: int) -> Ints:
    """Rows of shuffled indexes. NumPy promises that a bit generator's raw numbers never change."""
    return np.random.PCG64(0).random_raw((rows, count)).argsort(axis=1)
