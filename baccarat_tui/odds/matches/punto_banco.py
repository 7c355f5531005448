"""The rest of a match of Punto Banco, in every rollout at once."""

from collections.abc import Mapping, Sequence
from functools import lru_cache

import numpy as np

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.matches.bets import stakes_worth_trying
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.stakes_needed import best_last_stakes
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import in_whole_chips
from baccarat_tui.odds.matches.habits import HABITS, NO_SIDE, SIDES, TIE, Spots, usual_stake
from baccarat_tui.odds.matches.rollouts import Ints, Positions, Rollouts, column
from baccarat_tui.odds.punto_banco.chances import deals_by_outcome
from baccarat_tui.odds.punto_banco.outcomes import ending_by_outcome


def likelihoods(situation: Situation) -> dict[Outcome, float]:
    """How likely each ending is, from a full shoe. Those that pay alike are one."""
    return _likelihoods(situation.rules, situation.decks)


@lru_cache(maxsize=8)
def _likelihoods(rules: CoupRules, decks: int) -> dict[Outcome, float]:
    deals = np.bincount(ending_by_outcome(rules), deals_by_outcome(decks_without(decks, ())))
    return dict(zip(endings(rules), (deals / deals.sum()).tolist(), strict=True))


def ways_to_play(situation: Situation) -> dict[int, Mapping[Outcome, float]]:
    return {0: likelihoods(situation)}


def worth_trying(situation: Situation) -> list[Stakes]:
    stakes = stakes_worth_trying(situation)
    if situation.hands_left == 1:
        stakes.insert(0, best_last_stakes(situation, likelihoods(situation)))
    return stakes


def later_deals(situation: Situation) -> range:
    """The coups that may follow this one, each as the number dealt before it."""
    return range(situation.played + 1, situation.terms.hands or 0)


def play_out(
    situation: Situation, bets: Sequence[Stakes], outcomes: Ints, deals: Ints
) -> tuple[list[Ints], Rollouts]:
    table = _Table(situation)
    table.lay(situation.turn, bets)
    for seat in situation.yet_to_stake:
        table.answer(seat, situation.played)
    table.settle(outcomes)
    after_this_coup = [*table.rollouts.chips]
    for played, deal in zip(later_deals(situation), deals, strict=True):
        table.rollouts.knock_out(played)
        for seat in sorted([situation.turn, *situation.others]):
            table.answer(seat, played)
        table.settle(deal)
    return after_this_coup, table.rollouts


def rule_of_thumb(situation: Situation) -> Stakes:
    side, amount = _Table(situation).answer(situation.turn, situation.played)
    return Stakes.on(SIDES[side.item()], amount.item())


class _Table:
    """The stakes that are down in each rollout, and the commission that each seat owes."""

    def __init__(self, situation: Situation) -> None:
        rules, endings = situation.rules, likelihoods(situation)
        assert isinstance(rules, CoupRules)
        self.rollouts = Rollouts(situation)
        pays = [[bet.hundredths_won(ending) for ending in endings] for bet in rules.main_bets]
        self._pays = np.array(pays, np.int64)
        self._winners = np.array([SIDES.index(ending.winner) for ending in endings], np.int8)
        self._owed = [column([owed]) for owed in situation.commission_owed]
        winner = situation.last_winner
        self._last_winner = column([SIDES.index(winner) if winner else NO_SIDE])
        self._stakes: dict[int, list[tuple[Ints, Ints]]] = {}
        """By seat: each side that it stakes on, with the amount."""
        self._seen: dict[int, tuple[Ints, Ints]] = {}
        """By seat: the first of those that has any chips, which is all that others look at."""
        for seat, stakes in enumerate(situation.stakes):
            if stakes:
                self.lay(seat, [stakes])

    def lay(self, seat: int, cases: Sequence[Stakes]) -> None:
        """Put down a seat's stakes for each case."""
        self._stakes[seat] = [
            (column([number]), column([stakes.by_side.get(side, 0) for stakes in cases]))
            for number, side in enumerate(SIDES)
        ]
        firsts = [next(iter(stakes.by_side.items()), (None, 0)) for stakes in cases]
        sides = column([SIDES.index(Side(side)) if side else NO_SIDE for side, _ in firsts])
        self._seen[seat] = sides, column([amount for _, amount in firsts])

    def answer(self, seat: int, played: int) -> tuple[Ints, Ints]:
        """Put down the side and amount of a rival's habit, or of a person's rule of thumb."""
        at, situation = Positions(self.rollouts, seat, played), self.rollouts.situation
        spots = Spots(lambda: self._stake_of(at.to_beat), self._last_winner)
        if situation.terms.is_rival(seat):
            habit = HABITS[situation.seats[seat].name]
            side, wanted = habit.side(at, spots), habit.bet(at)
        else:
            side, wanted = usual_stake(at, spots)
        stake = self._seen[seat] = np.asarray(side), self.rollouts.allowed(seat, wanted)
        self._stakes[seat] = [stake]
        return stake

    def settle(self, endings: Ints) -> None:
        for seat, stakes in self._stakes.items():
            won = sum(self._pays[side, endings] * amount for side, amount in stakes)
            nets, self._owed[seat] = in_whole_chips(np.asarray(won), self._owed[seat])
            self.rollouts.settle(seat, np.asarray(sum(amount for _, amount in stakes)), nets)
        winners = self._winners[endings]
        self._last_winner = np.where(winners == TIE, self._last_winner, winners)
        self._stakes.clear()
        self._seen.clear()

    def _stake_of(self, seats: Ints) -> tuple[Ints, Ints]:
        sides, amounts = column([NO_SIDE]), column([0])
        for seat, (side, amount) in self._seen.items():
            is_theirs = seats == seat
            sides, amounts = np.where(is_theirs, side, sides), np.where(is_theirs, amount, amounts)
        return sides, amounts
