"""Whether any betting system did better than the game itself, and if so why."""

from collections.abc import Sequence

from baccarat_tui.engine import Rules
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.fortunes import Estimate, Fortunes
from baccarat_tui.odds.trials import Trial
from baccarat_tui.text.wording.numbers import listed, to_its_error
from baccarat_tui.text.wording.trials import NEVER_STAKED, names_of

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


def lesson(trials: Sequence[Trial], rules: AnyRules) -> str:
    if not any(trial.fortunes.staked for trial in trials):
        return NEVER_STAKED
    if min(trial.fortunes.sessions for trial in trials) < _FEWEST_TO_JUDGE:
        return f"So few sessions show mostly luck. To judge a system, run {_FEWEST_TO_JUDGE:,}."
    named = zip(names_of(trials), (trial.fortunes for trial in trials), strict=True)
    odd = {name: fortunes for name, fortunes in named if _differs(fortunes)}
    if not odd:
        return (
            "The lesson: within the error, every 100 chips staked made just what the game itself "
            "gives. A system changes how much is staked, and so how the sessions spread, but not "
            "what a staked chip is worth."
        )
    gaps = {name: _gap(fortunes).per_hundred for name, fortunes in odd.items()}
    each = [
        f"{name} made {to_its_error(abs(gap), error)} {'more' if gap > 0 else 'less'}"
        for name, (gap, error) in gaps.items()
    ]
    said = [f"The lesson: for every 100 staked, {listed(each)} than the game gives."]
    if any(_forgiven(fortunes) > fortunes.value.error for fortunes in odd.values()):
        said.append(_UNPAID_LOSSES if isinstance(rules, Rules) else _FORGIVEN_COMMISSION)
    if any(_differs(fortunes, allowing=_forgiven(fortunes)) for fortunes in odd.values()):
        said.append(_LATER_HANDS)
    if len(odd) < len(trials):
        said.append("The rest made just what the game gives, within the error.")
    return " ".join(said)


def _gap(fortunes: Fortunes) -> Estimate:
    """By how much a chip staked did better than the game's own value."""
    value, error = fortunes.value
    return Estimate(value - fortunes.game_value, error)


def _forgiven(fortunes: Fortunes) -> float:
    """For each chip staked."""
    return fortunes.forgiven / fortunes.staked


def _differs(fortunes: Fortunes, allowing: float = 0.0) -> bool:
    gap, error = _gap(fortunes)
    return abs(gap - allowing) > _BEYOND_CHANCE * error
