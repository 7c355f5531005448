"""Betting systems, played through random shoes."""

from collections.abc import Sequence

import numpy as np

from baccarat_tui.engine.betting.experiments import AnyStrategy, Experiment
from baccarat_tui.odds.bettor import Bettor
from baccarat_tui.odds.dealer import MOST_HANDS_AT_A_TIME
from baccarat_tui.odds.fortunes import Fortunes
from baccarat_tui.odds.strategies import dealer_for, exact_worth
from baccarat_tui.odds.trials import Trial


class Sessions:
    """One strategy's run through random shoes. Every system gets the same cards, to be fair."""

    def __init__(self, experiment: Experiment, strategy: AnyStrategy) -> None:
        table = strategy, experiment.rules, experiment.decks
        self._dealer = dealer = dealer_for(*table, experiment.seed)
        self._strategy, self._plan, self._played = str(strategy), experiment.plan, 0
        self._dealt = np.zeros(len(dealer.pays))
        """How often each outcome has come."""
        worth = exact_worth(*table)
        self._bettors = {
            system.name: Bettor(system, self._plan, dealer.pays, worth)
            for system in experiment.systems
        }
        self._fortunes = {name: Fortunes(self._plan) for name in self._bettors}

    @property
    def hands_left(self) -> int:
        return (self._plan.sessions - self._played) * self._plan.hands

    @property
    def trials(self) -> Sequence[Trial]:
        """Each system's results so far."""
        played = (each for each in self._fortunes.items() if each[1].sessions)
        return [Trial(self._strategy, system, fortunes) for system, fortunes in played]

    def play_a_batch(self) -> None:
        """Play more sessions. `trials` changes only at the end, so no interruption skews it."""
        plan, most = self._plan, MOST_HANDS_AT_A_TIME // self._plan.hands
        sessions = min(self._dealer.tables, plan.sessions - self._played, most)
        outcomes = np.ascontiguousarray(self._dealer.deal(plan.hands, sessions))
        for outcome in range(len(self._dealt)):
            self._dealt[outcome] += np.count_nonzero(outcomes == outcome)
        variance = self._variance_of_a_hand()
        self._fortunes = {
            name: self._fortunes[name].plus(bettor.play(outcomes), variance)
            for name, bettor in self._bettors.items()
        }
        self._played += sessions

    def _variance_of_a_hand(self) -> float:
        if not self._dealt.any():
            return 0.0
        return float(np.cov(np.array(self._dealer.pays) / 100, aweights=self._dealt, ddof=0))
