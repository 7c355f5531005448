"""Betting systems, played through thousands of sessions at a time."""

from collections.abc import Sequence

import numpy as np

from baccarat_tui.engine.systems import Plan, System
from baccarat_tui.odds.dealer import Dealer, Outcomes
from baccarat_tui.odds.fortunes import Fortunes, Integers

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

    def play(self, outcomes: Outcomes) -> tuple[Integers, Integers]:
        """The chips that each session ends with, and all that it staked."""
        plan, sessions = self._plan, outcomes.shape[1]
        rung, staked = np.zeros(sessions, np.intp), np.zeros(sessions, np.int64)
        chips = np.full(sessions, plan.chips, np.int64)
        # The chips less any commission that is carried, in hundredths. Rounded up, it is the chips.
        exact = 100 * chips
        for row in outcomes:
            outcome = row.astype(np.intp)
            stake = np.minimum(self._stakes.take(rung), chips)
            if plan.target:
                stake *= chips < plan.target
            staked += stake
            exact += stake * self._pays.take(outcome)
            exact *= exact > 0  # nobody loses more than they have
            chips = (exact + 99) // 100
            rung = self._after.take(rung + outcome)
        return chips, staked


class Sessions:
    """One strategy's run. Every system is dealt the same cards, so that they compare fairly."""

    def __init__(self, dealer: Dealer, systems: Sequence[System], plan: Plan) -> None:
        self._dealer, self._plan, self._played = dealer, plan, 0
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
        self.fortunes = {
            name: self.fortunes[name].plus(*bettor.play(outcomes))
            for name, bettor in self._bettors.items()
        }
        self._played += sessions
