"""Running betting systems through many sessions, and printing what became of them."""

import json
import textwrap
from collections.abc import Sequence

from baccarat_tui.engine import Rules
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.systems import Plan, System
from baccarat_tui.odds.fortunes import Fortunes
from baccarat_tui.odds.sessions import Sessions
from baccarat_tui.odds.strategies import dealer_for, exact_value
from baccarat_tui.plain.histogram import print_histograms
from baccarat_tui.plain.lesson import Trial, lesson
from baccarat_tui.plain.progress import play_in_turn, until_interrupted
from baccarat_tui.text.wording import odds
from baccarat_tui.text.wording.numbers import count, listed, to_its_error

PERCENTILES = (5, 25, 50, 75, 95)
_HOW_TO_READ = (
    "The mean and the percentiles are of final chips. Digits that chance could easily change "
    "are left out."
)


def simulate(
    strategies: Sequence[str],
    systems: Sequence[System],
    plan: Plan,
    rules: AnyRules,
    decks: int,
    seed: int | None,
) -> list[Trial]:
    runs, values = {}, {}
    with until_interrupted():
        for name in strategies:
            values[name] = exact_value(name, rules, decks)
            runs[name] = Sessions(dealer_for(name, rules, decks, seed), systems, plan)
        play_in_turn(runs.values())
    return [
        Trial(strategy, system, fortunes, values[strategy])
        for strategy, run in runs.items()
        for system, fortunes in run.fortunes.items()
        if fortunes.sessions
    ]


def print_json(trials: Sequence[Trial]) -> None:
    results = [
        {
            "strategy": strategy,
            "system": system,
            "sessions": fortunes.sessions,
            "ruined": fortunes.ruined.figure,
            "ahead": fortunes.ahead.figure,
            "reached_target": fortunes.reached_target.figure,
            "mean_chips": fortunes.mean_chips.figure,
            "percentiles": {str(n): fortunes.percentile(n).figure for n in PERCENTILES},
            "value": fortunes.value.figure,
            "standard_error": fortunes.value.error,
            "mean_staked": fortunes.mean_staked.figure,
            "game_value": game_value,
        }
        for strategy, system, fortunes, game_value in trials
    ]
    print(json.dumps(results))


def print_report(trials: Sequence[Trial], plan: Plan, rules: AnyRules, decks: int) -> None:
    if not trials:
        return
    strategies = list(dict.fromkeys(trial.strategy for trial in trials))
    names = [f"{t.system}, {t.strategy}" if len(strategies) > 1 else t.system for t in trials]
    _say(_the_run(trials, strategies, plan, rules, decks))
    _print_table(
        [
            "System",
            "Ruined",
            "Ahead",
            *(["At target"] if plan.target else []),
            "Mean",
            *(f"{n}th" for n in PERCENTILES),
        ],
        [
            [name, *_outcome(trial.fortunes, plan)]
            for name, trial in zip(names, trials, strict=True)
        ],
    )
    _say(_HOW_TO_READ)
    print_histograms(dict(zip(names, (trial.fortunes for trial in trials), strict=True)))
    _print_table(
        ["System", "Staked in a session", "Won for every 100", "Error", "The game gives"],
        [[name, *_worth(trial)] for name, trial in zip(names, trials, strict=True)],
    )
    _say(lesson(trials, names, rules))


def _the_run(
    trials: Sequence[Trial], strategies: Sequence[str], plan: Plan, rules: AnyRules, decks: int
) -> str:
    fewest, most = (extreme(t.fortunes.sessions for t in trials) for extreme in (min, max))
    sessions = f"{fewest:,} to " * (fewest < most) + count(most, "session")
    limit = f"a limit of {plan.limit:,}" if plan.limit else "no limit"
    target = f"a target of {plan.target:,}" if plan.target else "no target"
    how = "playing" if isinstance(rules, Rules) else "on"
    return (
        f"{sessions} of {count(plan.hands, rules.game.deal)}, {how} {listed(strategies)}: "
        f"{odds.table_of(rules, decks)}. Each starts with {count(plan.chips, 'chip')} and a unit "
        f"of {plan.unit:,}, with {limit} and {target}."
    )


def _outcome(fortunes: Fortunes, plan: Plan) -> list[str]:
    reached = [fortunes.reached_target] if plan.target else []
    shares = (
        f"{to_its_error(*each.per_hundred)}%"
        for each in (fortunes.ruined, fortunes.ahead, *reached)
    )
    percentiles = (fortunes.percentile(n) for n in PERCENTILES)
    mean = to_its_error(*fortunes.mean_chips)
    return [*shares, mean, *(to_its_error(chips, max(error, 1)) for chips, error in percentiles)]


def _worth(trial: Trial) -> list[str]:
    value, error = trial.fortunes.value.per_hundred
    staked, doubt = trial.fortunes.mean_staked
    won = to_its_error(value, error, sign="+"), to_its_error(error, error) if error else "-"
    return [to_its_error(staked, max(doubt, 1)), *won, f"{100 * trial.game_value:+.2f}"]


def _say(paragraph: str) -> None:
    print(textwrap.fill(paragraph, 79, break_on_hyphens=False))


def _print_table(headings: Sequence[str], rows: Sequence[Sequence[str]]) -> None:
    widths = [max(map(len, column)) for column in zip(headings, *rows, strict=True)]
    print()
    for name, *figures in (headings, *rows):
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")
    print()
