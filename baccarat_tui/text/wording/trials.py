"""What became of a betting system, in words."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from baccarat_tui.engine.betting.experiments import Experiment
from baccarat_tui.engine.betting.systems import Plan
from baccarat_tui.text.wording import odds
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import average, count, listed, to_its_error
from baccarat_tui.text.wording.roads import shoes_in_brief

if TYPE_CHECKING:
    from baccarat_tui.odds.fortunes import Estimate, Fortunes
    from baccarat_tui.odds.trials import Luck, Trial

NEVER_STAKED = "No rule of the pattern ever fitted, so nothing was staked."
THE_BEST_FLATTERS = "With several systems tried, the best result flatters: it is partly luck."
_GOOD_ENOUGH = 0.01
"""The largest standard error at which a chance is good to two percentage points."""


def names_of(trials: Sequence[Trial]) -> list[str]:
    """Name each trial by its system, and by its strategy too if those differ."""
    several = len({trial.strategy for trial in trials}) > 1
    return [f"{t.system}, {t.strategy}" if several else t.system for t in trials]


def the_run(trials: Sequence[Trial], experiment: Experiment) -> str:
    plan, rules = experiment.plan, experiment.rules
    fewest, most = (extreme(t.fortunes.sessions for t in trials) for extreme in (min, max))
    sessions = count(most, "session") if fewest == most else f"{fewest:,} to {most:,} sessions"
    strategies = listed(list(dict.fromkeys(trial.strategy for trial in trials)))
    return (
        f"{sessions} of {count(plan.hands, rules.game.deal)}, "
        f"{wording_of(rules).WITH_A_STRATEGY.format(strategies)}: "
        f"{odds.table_of(rules, experiment.decks)}. Each starts with {purse_and_stops(plan)}."
    )


def what_is_played(experiment: Experiment) -> str:
    plan, shoes = experiment.plan, experiment.shoes
    if shoes:
        return f"your {shoes_in_brief(shoes)}"
    return f"{count(plan.sessions, 'session')} of {count(plan.hands, experiment.rules.game.deal)}"


def purse_and_stops(plan: Plan) -> str:
    stops = {"limit": plan.limit, "target": plan.target, "stop-loss": plan.stop_loss}
    each = [f"a {name} of {chips:,}" if chips else f"no {name}" for name, chips in stops.items()]
    return f"{count(plan.chips, 'chip')} and a unit of {plan.unit:,}, with {listed(each)}"


def endings(fortunes: Fortunes) -> dict[str, Estimate]:
    """The share of sessions that ended in each way. A stop that was not set is left out."""
    return {"Ruined": fortunes.ruined, "Ahead": fortunes.ahead, **_stops(fortunes)}


def _stops(fortunes: Fortunes) -> dict[str, Estimate]:
    stops = {}
    if fortunes.plan.target:
        stops["At target"] = fortunes.reached_target
    if fortunes.plan.stop_loss:
        stops["At stop-loss"] = fortunes.reached_stop_loss
    return stops


def share(estimate: Estimate) -> str:
    return f"{to_its_error(*estimate.per_hundred)}%"


def verdict(trial: Trial) -> list[str]:
    """Sum up a trial in three lines at most."""
    if not trial.fortunes.staked:
        return [NEVER_STAKED]
    return _over_recorded_shoes(trial) if trial.replayed else _over_random_shoes(trial)


def stops_and_stakes(trial: Trial, deal: str) -> str:
    fortunes = trial.fortunes
    stops, hands = _stops(fortunes).items(), fortunes.mean_hands_staked
    staked = f"under 1 {deal}" if 0 < hands < 1 else count(round(hands), deal)
    staked = f"{staked} staked a session"
    if trial.replayed:
        staked = f"{count(fortunes.hands_staked, deal)} staked"
    return " · ".join(
        [
            staked,
            f"top stake {fortunes.largest_stake:,}",
            *(f"{chance.figure:.0%} {name.lower()}" for name, chance in stops),
        ]
    )


def _over_random_shoes(trial: Trial) -> list[str]:
    fortunes = trial.fortunes
    (mean, error), value = fortunes.mean_chips, fortunes.game_value
    net = mean - fortunes.start
    return [
        f"It ends ahead {_times(fortunes.ahead)}, and ruined {_times(fortunes.ruined)}.",
        f"These sessions {'won' if net > 0 else 'lost'} {to_its_error(abs(net), error)} chips "
        "on average.",
        f"{_long_run(value)}.",
    ]


def _over_recorded_shoes(trial: Trial) -> list[str]:
    """What happened, how often luck does as well, and what happens in the end."""
    won, luck = trial.fortunes.won, trial.replayed and trial.replayed.luck
    did = f"{'won' if won > 0 else 'lost'} {count(abs(won), 'chip')}" if won else "broke even"
    said = [f"It {did} over {count(trial.fortunes.sessions, 'shoe')}."]
    return [*said, *_compared_with_luck(luck, won, trial.fortunes.sessions)] if luck else said


def _compared_with_luck(luck: Luck, won: int, shoes: int) -> list[str]:
    error, how_often = luck.by_chance.error, _times(luck.by_chance)
    if error > _GOOD_ENOUGH:
        how_often += f", give or take {200 * error:.0f}"
    elif luck.is_rare_to_do_as_badly_as(won):
        how_often += ". Yours were unlucky"
    return [
        f"Random shoes do this well {how_often}.",
        f"{_long_run(luck.value)}: {average(abs(luck.won) / shoes, sign='')} chips a shoe.",
    ]


def _long_run(value: float) -> str:
    does = "wins" if value > 0 else "loses"
    return f"In the long run it {does} {abs(100 * value):.2f} chips in every 100 staked"


def _times(chance: Estimate) -> str:
    """Put a chance as "times in 100". It never says 0 or 100: what was not seen may happen."""
    times = round(100 * chance.figure)
    if times in (0, 100):
        return "over 99 times in 100" if times else "less than once in 100"
    return "once in 100" if times == 1 else f"{times} times in 100"
