"""Betting systems, played through recorded shoes, and through random ones to compare."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine import Side
from baccarat_tui.engine.betting.experiments import AnyStrategy, Experiment
from baccarat_tui.engine.betting.patterns import Pattern
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.limits import SIMULATED_HANDS
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import SIDE_OF_LETTER
from baccarat_tui.odds.bettor import Bettor
from baccarat_tui.odds.dealer import MOST_HANDS_AT_A_TIME, MOST_TABLES, Outcomes
from baccarat_tui.odds.fortunes import Fortunes
from baccarat_tui.odds.luck import RUNS_IN_A_ROUND, RandomRuns
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.odds.punto_banco.picker import SidePicker
from baccarat_tui.odds.sessions import Sessions
from baccarat_tui.odds.strategies import exact_worth
from baccarat_tui.odds.trials import Replayed, Trial

_FEWEST_COPIES = 8
_FEWEST_ROUNDS, _MOST_ROUNDS = 8, 400
_ERROR_WANTED = 0.007
"""The standard error to aim for in `by_chance`. Three times this is about two points."""

# Rules that can be replayed have one ending for each side, in order.
_CODES, _NO_COUP = {side: code for code, side in enumerate(Side)}, len(Side)
_CODES_OF_LETTERS = {ord(letter): _CODES[side] for letter, side in SIDE_OF_LETTER.items()}


class Replay:
    """One strategy's run through recorded shoes, each of which is a session."""

    def __init__(self, experiment: Experiment, strategy: AnyStrategy) -> None:
        rules, decks = experiment.rules, experiment.decks
        assert isinstance(strategy, Pattern)
        assert isinstance(rules, CoupRules)
        self._strategy, self._shoes = strategy.name, experiment.shoes
        self._lengths = np.array([len(shoe) for shoe in self._shoes])
        self._plan = replace(experiment.plan, sessions=1, hands=int(self._lengths.max()))
        self._picker, worth = SidePicker(strategy, rules), exact_worth(strategy, rules, decks)
        self._bettors = {
            system.name: Bettor(system, self._plan, self._picker.pays, worth)
            for system in experiment.systems
        }
        odds = bet_odds(rules, decks_without(decks, ()))
        self._chances = [odds[side].chance for side in Side]
        self._rng = np.random.default_rng(experiment.seed)
        self._copies = min(max(MOST_TABLES // len(self._shoes), _FEWEST_COPIES), RUNS_IN_A_ROUND)

        self.trials: Sequence[Trial] = []
        self._hands_in_a_round = self._copies * int(self._lengths.sum())
        self.hands_left = _FEWEST_ROUNDS * self._hands_in_a_round
        self._batches = self._play()

    def play_a_batch(self) -> None:
        """Play on. `trials` changes only after a whole round, so an interruption cannot skew it."""
        next(self._batches, None)

    def _play(self) -> Iterator[None]:
        yield from self._replay()
        runs = {name: RandomRuns(self._plan.chips) for name in self._bettors}
        most = min(SIMULATED_HANDS[-1] // self._hands_in_a_round, _MOST_ROUNDS)
        rounds = 0
        while self.hands_left:
            yield from self._play_a_round(runs)
            if (rounds := rounds + 1) < 2:
                continue
            self.trials = [self._with_luck(trial, runs[trial.system]) for trial in self.trials]
            if not self.hands_left and rounds < most and self._largest_error > _ERROR_WANTED:
                self.hands_left = self._hands_in_a_round

    def _replay(self) -> Iterator[None]:
        fortunes = {name: Fortunes(self._plan) for name in self._bettors}
        finals = {name: np.empty(len(self._shoes), np.int64) for name in self._bettors}
        variance = self._variance_of_a_coup()
        for shoes in self._groups(copies=1):
            outcomes = self._picker.outcomes(_recorded([self._shoes[shoe] for shoe in shoes]))
            for name, bettor in self._bettors.items():
                batch = bettor.play(outcomes)
                fortunes[name] = fortunes[name].plus(batch, variance)
                finals[name][shoes] = batch.chips
            yield
        self.trials = [
            Trial(self._strategy, name, fortunes[name], Replayed(finals[name])) for name in finals
        ]

    def _play_a_round(self, runs: dict[str, RandomRuns]) -> Iterator[None]:
        for each in runs.values():
            each.begin_a_round()
        for shoes in self._groups(self._copies):
            yield
            lengths = np.repeat(self._lengths[shoes], self._copies)
            outcomes = self._picker.outcomes(self._random_shoes(lengths))
            drawn = self._rng.integers(self._copies, size=(RUNS_IN_A_ROUND, len(shoes)))
            drawn += np.arange(len(shoes)) * self._copies
            for name, bettor in self._bettors.items():
                runs[name].add(bettor.play(outcomes), drawn)
            self.hands_left -= int(lengths.sum())

    def _groups(self, copies: int) -> Iterator[NDArray[np.intp]]:
        """The shoes' indexes, a batch at a time, and with like lengths together."""
        left = np.argsort(-self._lengths, kind="stable")
        while len(left):
            size = min(MOST_TABLES, MOST_HANDS_AT_A_TIME // int(self._lengths[left[0]])) // copies
            yield left[:size]
            left = left[size:]

    def _random_shoes(self, lengths: NDArray[np.int64]) -> Outcomes:
        """Deal random shoes of these lengths, which may be any, so each coup has full-shoe odds."""
        luck = self._rng.random((lengths.max(), len(lengths)), np.float32)
        endings = np.zeros(luck.shape, np.int8)
        for edge in np.cumsum(self._chances[:-1], dtype=np.float32):
            endings += luck >= edge
        endings[np.arange(len(endings))[:, None] >= lengths] = _NO_COUP
        return endings

    def _variance_of_a_coup(self) -> float:
        pays = np.reshape(self._picker.pays, (-1, len(Side))) / 100
        return float(np.mean([np.cov(side, aweights=self._chances, ddof=0) for side in pays]))

    def _with_luck(self, trial: Trial, runs: RandomRuns) -> Trial:
        assert trial.replayed
        luck = runs.beside(trial.fortunes.won, self._copies)
        return trial._replace(replayed=trial.replayed._replace(luck=luck))

    @property
    def _largest_error(self) -> float:
        lucks = (trial.replayed and trial.replayed.luck for trial in self.trials)
        return max(luck.by_chance.error for luck in lucks if luck)


def _recorded(shoes: Sequence[str]) -> Outcomes:
    longest = max(map(len, shoes))
    codes = "".join(shoe.ljust(longest, chr(_NO_COUP)) for shoe in shoes).translate(
        _CODES_OF_LETTERS
    )
    return np.frombuffer(codes.encode(), np.int8).reshape(len(shoes), longest).T.copy()


Run = Sessions | Replay


def new_run(experiment: Experiment, strategy: AnyStrategy) -> Run:
    return (Replay if experiment.shoes else Sessions)(experiment, strategy)
