"""Whether any betting system did better than the game itself, and if so why."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine import Rules
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.fortunes import Estimate, Fortunes
from baccarat_tui.text.wording.numbers import listed, to_its_error

_FEWEST_TO_JUDGE = 1000
"""With fewer sessions, the errors are themselves too rough to judge a system by."""
_BEYOND_CHANCE = 4
"""Standard errors. Several systems may be compared at once."""
_UNPAID_LOSSES = (
    "The gain is in losses that were not paid in full: one may take three bets, but never more "
    "than the purse holds."
)
_FORGIVEN_COMMISSION = (
    "The gain is the fraction of a chip of commission that is forgiven when a session ends, "
    "which counts for much where so little is staked."
)
_LATER_HANDS = (
    "The game's own value is for the first hand of a shoe, and those that follow are worth a "
    "little more or less."
)


class Trial(NamedTuple):
    strategy: str
    system: str
    fortunes: Fortunes
    game_value: float

    @property
    def gap(self) -> Estimate:
        """By how much a chip staked did better than the game's own value."""
        value, error = self.fortunes.value
        return Estimate(value - self.game_value, error)

    @property
    def forgiven(self) -> float:
        """For each chip staked."""
        return self.fortunes.forgiven / self.fortunes.staked

    def differs(self, allowing: float = 0.0) -> bool:
        return abs(self.gap.figure - allowing) > _BEYOND_CHANCE * self.gap.error


def lesson(trials: Sequence[Trial], names: Sequence[str], rules: AnyRules) -> str:
    if min(trial.fortunes.sessions for trial in trials) < _FEWEST_TO_JUDGE:
        return f"So few sessions show mostly luck. To judge a system, run {_FEWEST_TO_JUDGE:,}."
    odd = {name: trial for name, trial in zip(names, trials, strict=True) if trial.differs()}
    if not odd:
        return (
            "The lesson: within the error, every 100 chips staked made just what the game itself "
            "gives. A system changes how much is staked, and so how the sessions spread, but not "
            "what a staked chip is worth."
        )
    gaps = {name: trial.gap.per_hundred for name, trial in odd.items()}
    each = [
        f"{name} made {to_its_error(abs(gap), error)} {'more' if gap > 0 else 'less'}"
        for name, (gap, error) in gaps.items()
    ]
    said = [f"The lesson: for every 100 staked, {listed(each)} than the game gives."]
    if any(trial.forgiven > trial.gap.error for trial in odd.values()):
        said.append(_UNPAID_LOSSES if isinstance(rules, Rules) else _FORGIVEN_COMMISSION)
    if any(trial.differs(allowing=trial.forgiven) for trial in odd.values()):
        said.append(_LATER_HANDS)
    if len(odd) < len(trials):
        said.append("The rest made just what the game gives, within the error.")
    return " ".join(said)
