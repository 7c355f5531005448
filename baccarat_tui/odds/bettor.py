"""One system and one purse, in thousands of sessions at a time."""

from collections.abc import Sequence

import numpy as np

from baccarat_tui.engine.betting.systems import Plan, System
from baccarat_tui.odds.dealer import Outcomes
from baccarat_tui.odds.fortunes import Batch
from baccarat_tui.odds.staking import staking


class Bettor:
    def __init__(
        self, system: System, plan: Plan, pays: Sequence[int], worth: Sequence[float]
    ) -> None:
        """Take the dealer's `pays`, and a staked chip's exact `worth`: by outcome, or for all."""
        self._plan, self._pass = plan, len(pays)
        self._staking = staking(system, plan, [*pays, 0])
        self._pays, self._worth = np.array([*pays, 0], np.int64), np.array([*worth, 0])
        self._worth_varies = len(set(worth)) > 1

    def play(self, outcomes: Outcomes) -> Batch:
        plan, sessions = self._plan, outcomes.shape[1]
        has_passes = bool((outcomes == self._pass).any())
        chips, staked = np.full(sessions, plan.chips, np.int64), np.zeros(sessions, np.int64)
        deserved, squares, hands_staked, largest = np.zeros(sessions), 0.0, 0, 0.0
        # In hundredths: the chips less any commission carried, and any loss that was not paid.
        exact = 100 * chips
        for outcome, wanted in zip(outcomes, self._staking(outcomes), strict=True):
            stake = np.minimum(wanted, chips)
            if plan.target:
                stake *= chips < plan.target
            if plan.stop_loss:
                stake *= chips > plan.chips - plan.stop_loss
            if has_passes:
                stake *= outcome != self._pass
            exact += stake * self._pays.take(outcome)
            chips = (exact + 99) // 100
            chips *= chips > 0

            staked += stake
            as_floats = stake.astype(np.float64)
            squares += float(as_floats @ as_floats)
            hands_staked += int(np.count_nonzero(stake != 0))
            largest = max(largest, as_floats.max())
            if self._worth_varies:
                deserved += as_floats * self._worth.take(outcome)
        return Batch(
            chips=chips,
            staked=staked,
            deserved=deserved if self._worth_varies else staked * self._worth[0],
            forgiven=(100 * chips - exact) / 100,
            squares=squares,
            hands_staked=hands_staked,
            largest_stake=int(largest),
        )
