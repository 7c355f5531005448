"""The rest of a match of Punto Banco, in every future at once."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.cards import count_by_points, decks_without
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.rules import (
    CoupRules,
    Ending,
    hundredths_won,
    is_special,
    multiple,
)
from baccarat_tui.odds.matches.futures import Futures, Ints, Positions
from baccarat_tui.odds.matches.habits import HABITS, NO_SIDE, SIDES, TIE, Spots, usual_stake
from baccarat_tui.odds.punto_banco.chances import deals_by_ending
from baccarat_tui.odds.punto_banco.endings import ENDINGS

_WINNERS = np.array([SIDES.index(ending.winner) for ending in ENDINGS])


def outcomes(situation: Situation) -> dict[int, float]:
    """The chance of each ending from a full shoe, by its index. Those that pay alike are one."""
    return _outcomes(situation.rules, situation.decks)


@lru_cache(maxsize=8)
def _outcomes(rules: CoupRules, decks: int) -> dict[int, float]:
    ways = Counter[Ending]()
    for ending, count in deals_by_ending(count_by_points(decks_without(decks, ()))).items():
        ways[ending if is_special(rules, ending) else Ending.ordinary(ending.winner)] += count
    return {ENDINGS.index(ending): count / ways.total() for ending, count in ways.items()}


def deals(situation: Situation) -> range:
    """The coups still to be dealt, each as the number dealt before it."""
    return range(situation.played, situation.terms.hands or 0)


def play_out(situation: Situation, bets: Sequence[Stakes], luck: Ints) -> Futures:
    """Play each answer through the same futures. `luck` has a row of endings for each coup."""
    table = _Table(situation, len(bets) * luck.shape[1])
    table.lay(situation.turn, np.repeat(_by_side(bets), luck.shape[1], axis=1))
    first_to_answer = situation.turn + 1
    for played, endings in zip(deals(situation), luck, strict=True):
        for seat in range(first_to_answer, len(situation.seats)):
            table.lay(seat, table.answer(seat, played))
        table.settle(np.tile(endings, len(bets)))
        table.futures.knock_out(played + 1)
        table.futures.stop_where_won()
        first_to_answer = 0
    return table.futures


def rule_of_thumb(situation: Situation) -> Stakes:
    amounts = _Table(situation, 1).answer(situation.turn, situation.played)[:, 0]
    return Stakes(**{side.value: int(amount) for side, amount in zip(SIDES, amounts, strict=True)})


def _by_side(answers: Sequence[Stakes]) -> Ints:
    return np.array(
        [[stakes.by_side.get(side, 0) for stakes in answers] for side in SIDES], np.int64
    )


class _Table:
    """The stakes that are down in each future, and the commission that each seat owes."""

    def __init__(self, situation: Situation, count: int) -> None:
        rules = situation.rules
        assert isinstance(rules, CoupRules)
        self.futures = Futures(situation, count)
        self._won = np.array(
            [[multiple(rules, side, ending) for ending in ENDINGS] for side in SIDES]
        )
        paid = np.array(
            [[hundredths_won(rules, side, ending) for ending in ENDINGS] for side in SIDES]
        )
        self._due = 100 * self._won - paid
        self._owed = [np.full(count, owed, np.int64) for owed in situation.commission_owed]
        winner = situation.last_winner
        self._last_winner = np.full(count, SIDES.index(winner) if winner else NO_SIDE)
        self._stakes: dict[int, Ints] = {}
        self._sides = np.full((len(situation.seats), count), NO_SIDE)
        self._amounts = np.zeros((len(situation.seats), count), np.int64)
        for seat, stakes in enumerate(situation.stakes):
            if stakes:
                self.lay(seat, np.repeat(_by_side([stakes]), count, axis=1))

    def lay(self, seat: int, stakes: Ints) -> None:
        """Put down a row of amounts for each side. Others see the first side that has any."""
        self._stakes[seat] = stakes
        for side in reversed(range(len(SIDES))):
            is_staked = stakes[side] > 0
            self._sides[seat] = np.where(is_staked, side, self._sides[seat])
            self._amounts[seat] = np.where(is_staked, stakes[side], self._amounts[seat])

    def answer(self, seat: int, played: int) -> Ints:
        """The stakes that a rival's habit, or for a person the rule of thumb, would put down."""
        futures, situation = self.futures, self.futures.situation
        at = Positions(futures, seat, played)
        theirs = at.to_beat, np.arange(futures.count)
        spots = Spots(self._sides[theirs], self._amounts[theirs], self._last_winner)
        if situation.terms.is_rival(seat):
            habit = HABITS[situation.seats[seat].name]
            sides, amounts = habit.side(at, spots), habit.bet(at)
        else:
            sides, amounts = usual_stake(at, spots)
        stakes: Ints = futures.allowed(seat, amounts) * (np.arange(len(SIDES))[:, None] == sides)
        return stakes

    def settle(self, endings: Ints) -> None:
        won, due = self._won[:, endings], self._due[:, endings]
        for seat, stakes in self._stakes.items():
            commission, self._owed[seat] = np.divmod(self._owed[seat] + (stakes * due).sum(0), 100)
            self.futures.settle(seat, stakes.sum(0), (stakes * won).sum(0) - commission)
        winners = _WINNERS[endings]
        self._last_winner = np.where(winners == TIE, self._last_winner, winners)
        self._stakes.clear()
        self._sides[:], self._amounts[:] = NO_SIDE, 0
