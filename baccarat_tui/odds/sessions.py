"""Betting systems, played through thousands of sessions at a time."""

from collections.abc import Sequence

import numpy as np

from baccarat_tui.engine.systems import Plan, System
from baccarat_tui.odds.dealer import Dealer, Outcomes
from baccarat_tui.odds.fortunes import Batch, Fortunes

_MOST_HANDS_AT_A_TIME = 8_000_000


class Bettor:
    """One system, as look-up tables by rung and outcome."""

    def __init__(self, system: System, plan: Plan, pays: Sequence[int]) -> None:
        self._plan, self._pays = plan, np.array(pays, np.int64)
        stakes = plan.stakes(system)
        # A rung is coded as the start of its row, so that code + outcome indexes a table.
        self._stakes = np.repeat(np.array(stakes, np.int64), len(pays))
        rungs = range(len(stakes))
        after = [system.next_rung(rung, won, len(rungs)) for rung in rungs for won in pays]
        self._after = np.array(after, np.intp) * len(pays)

    def play(self, outcomes: Outcomes) -> Batch:
        plan, sessions = self._plan, outcomes.shape[1]
        rung, staked = np.zeros(sessions, np.intp), np.zeros(sessions, np.int64)
        chips, squares = np.full(sessions, plan.chips, np.int64), 0.0
        # In hundredths: the chips less any commission carried, and any loss that was not paid.
        exact = 100 * chips
        for row in outcomes:
            outcome = row.astype(np.intp)
            stake = np.minimum(self._stakes.take(rung), chips)
            if plan.target:
                stake *= chips < plan.target
            staked += stake
            squares += float(np.square(stake, dtype=np.float64).sum())
            exact += stake * self._pays.take(outcome)
            chips = (exact + 99) // 100
            chips *= chips > 0
            rung = self._after.take(rung + outcome)
        at_target = int(np.count_nonzero(chips >= plan.target)) if plan.target else 0
        return Batch(chips, staked, squares, int((100 * chips - exact).sum()) / 100, at_target)


class Sessions:
    """One strategy's run. Every system is dealt the same cards, so that they compare fairly."""

    def __init__(self, dealer: Dealer, systems: Sequence[System], plan: Plan) -> None:
        self._dealer, self._plan, self._played = dealer, plan, 0
        self._dealt = np.zeros(len(dealer.pays))
        """How often each outcome has come."""
        self._bettors = {system.name: Bettor(system, plan, dealer.pays) for system in systems}
        self.fortunes = {name: Fortunes(plan.chips) for name in self._bettors}

    @property
    def hands_left(self) -> int:
        return (self._plan.sessions - self._played) * self._plan.hands

    def play_a_batch(self) -> None:
        """`fortunes` changes only at the end, so an interruption cannot skew it."""
        plan, most = self._plan, _MOST_HANDS_AT_A_TIME // self._plan.hands
        sessions = min(self._dealer.tables, plan.sessions - self._played, most)
        outcomes = np.ascontiguousarray(self._dealer.deal(plan.hands, sessions))
        for outcome in range(len(self._dealt)):
            self._dealt[outcome] += np.count_nonzero(outcomes == outcome)
        variance = self._variance_of_a_hand()
        self.fortunes = {
            name: self.fortunes[name].plus(bettor.play(outcomes), variance)
            for name, bettor in self._bettors.items()
        }
        self._played += sessions

    def _variance_of_a_hand(self) -> float:
        return float(np.cov(np.array(self._dealer.pays) / 100, aweights=self._dealt, ddof=0))
