"""Whether any betting system did better than the game itself, and if so why."""

from collections.abc import Sequence

from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.fortunes import FEWEST_TO_JUDGE
from baccarat_tui.odds.trials import Trial
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import listed, to_its_error
from baccarat_tui.text.wording.trials import NEVER_STAKED, names_of

_LATER_HANDS = (
    "The game's own value is for the first hand of a shoe, and those that follow are worth a "
    "little more or less."
)


def lesson(trials: Sequence[Trial], rules: AnyRules) -> str:
    if not any(trial.fortunes.staked for trial in trials):
        return NEVER_STAKED
    if min(trial.fortunes.sessions for trial in trials) < FEWEST_TO_JUDGE:
        return f"So few sessions show mostly luck. To judge a system, run {FEWEST_TO_JUDGE:,}."
    named = zip(names_of(trials), (trial.fortunes for trial in trials), strict=True)
    odd = {name: fortunes for name, fortunes in named if fortunes.differs_from_the_game()}
    if not odd:
        return (
            "The lesson: within the error, every 100 chips staked made just what the game itself "
            "gives. A system changes how much is staked, and so how the sessions spread, but not "
            "what a staked chip is worth."
        )
    gaps = {name: fortunes.gap.per_hundred for name, fortunes in odd.items()}
    each = [
        f"{name} made {to_its_error(abs(gap), error)} {'more' if gap > 0 else 'less'}"
        for name, (gap, error) in gaps.items()
    ]
    said = [f"The lesson: for every 100 staked, {listed(each)} than the game gives."]
    if any(fortunes.was_forgiven_much for fortunes in odd.values()):
        said.append(wording_of(rules).WHY_A_SYSTEM_GAINS)
    if any(
        fortunes.differs_from_the_game(allowing_for_forgiveness=True) for fortunes in odd.values()
    ):
        said.append(_LATER_HANDS)
    if len(odd) < len(trials):
        said.append("The rest made just what the game gives, within the error.")
    return " ".join(said)
