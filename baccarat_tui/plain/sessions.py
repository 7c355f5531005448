"""Running betting systems through many sessions, and printing what became of them."""

import json
from collections.abc import Callable, Sequence

from baccarat_tui.engine.betting.experiments import Experiment
from baccarat_tui.odds.fortunes import Fortunes
from baccarat_tui.odds.replay import new_run
from baccarat_tui.odds.trials import Replayed, Trial
from baccarat_tui.plain.histogram import print_histograms
from baccarat_tui.plain.layout import Cells, print_table, say
from baccarat_tui.plain.progress import play_in_turn, until_interrupted
from baccarat_tui.text.wording import trials as wording
from baccarat_tui.text.wording.lesson import lesson
from baccarat_tui.text.wording.numbers import to_its_error

PERCENTILES = (5, 25, 50, 75, 95)
_MOST_SHOES_LISTED = 24
_HOW_TO_READ = (
    "The mean and the percentiles are of final chips. Digits that chance could easily change "
    "are left out."
)


def simulate(experiment: Experiment) -> list[Trial]:
    runs = []
    with until_interrupted():
        for strategy in experiment.strategies:
            runs.append(new_run(experiment, strategy))
        play_in_turn(runs)
    return [trial for run in runs for trial in run.trials]


def print_json(trials: Sequence[Trial]) -> None:
    results = [
        {
            "strategy": strategy,
            "system": system,
            "sessions": fortunes.sessions,
            "ruined": fortunes.ruined.figure,
            "ahead": fortunes.ahead.figure,
            "reached_target": fortunes.reached_target.figure,
            "reached_stop_loss": fortunes.reached_stop_loss.figure,
            "mean_chips": fortunes.mean_chips.figure,
            "percentiles": {str(n): fortunes.percentile(n).figure for n in PERCENTILES},
            "value": fortunes.value.figure,
            "standard_error": fortunes.value.error,
            "mean_staked": fortunes.mean_staked.figure,
            "mean_hands_staked": fortunes.mean_hands_staked,
            "largest_stake": fortunes.largest_stake,
            "game_value": fortunes.game_value,
            **(_replay_fields(replayed) if replayed else {}),
        }
        for strategy, system, fortunes, replayed in trials
    ]
    print(json.dumps(results))


def _replay_fields(replayed: Replayed) -> dict[str, object]:
    luck = replayed.luck
    return {
        "final_chips": replayed.final_chips.tolist(),
        "by_chance": luck and luck.by_chance.figure,
        "by_chance_error": luck and luck.by_chance.error,
        "long_run_value": luck and luck.value,
    }


def print_report(trials: Sequence[Trial], experiment: Experiment) -> None:
    if trials:
        (_print_replay if experiment.shoes else _print_sessions)(trials, experiment)


def _print_sessions(trials: Sequence[Trial], experiment: Experiment) -> None:
    deal, everyones = experiment.rules.game.deal, (trial.fortunes for trial in trials)
    say(wording.the_run(trials, experiment))
    _print_rows(trials, lambda fortunes: _endings(fortunes) | _stakes(fortunes, deal))
    _print_rows(trials, _spread)
    print()
    say(_HOW_TO_READ)
    print_histograms(dict(zip(wording.names_of(trials), everyones, strict=True)))
    _print_rows(trials, _worth)
    print()
    say(lesson(trials, experiment.rules))


def _print_replay(trials: Sequence[Trial], experiment: Experiment) -> None:
    for trial in trials:
        say(f"{trial.system} on {trial.strategy}:")
        for sentence in wording.verdict(trial):
            say(sentence, indent="  ")
        print()
    if len(trials) > 1:
        say(wording.THE_BEST_FLATTERS)
        print()
    shoes, terms = experiment.shoes, wording.purse_and_stops(experiment.plan)
    say(f"Each shoe starts with {terms}.")
    _print_rows(trials, _counts)
    print()
    if len(shoes) > _MOST_SHOES_LISTED:
        say("For each shoe's final chips, add --json.")
        return
    print("Final chips, shoe by shoe:")
    for name, trial in zip(wording.names_of(trials), trials, strict=True):
        finals = trial.replayed.final_chips.tolist() if trial.replayed else []
        say(f"{name}: {'  '.join(f'{chips:,}' for chips in finals)}", indent="  ")


def _print_rows(trials: Sequence[Trial], cells: Callable[[Fortunes], Cells]) -> None:
    named = zip(wording.names_of(trials), trials, strict=True)
    print()
    print_table({"System": name, **cells(trial.fortunes)} for name, trial in named)


def _endings(fortunes: Fortunes) -> Cells:
    return {name: wording.share(share) for name, share in wording.endings(fortunes).items()}


def _counts(fortunes: Fortunes) -> Cells:
    shares = wording.endings(fortunes).items()
    counts = {name: f"{share.figure * fortunes.sessions:,.0f}" for name, share in shares}
    return counts | {
        "Coups staked": f"{fortunes.hands_staked:,}",
        "Top stake": f"{fortunes.largest_stake:,}",
    }


def _stakes(fortunes: Fortunes, deal: str) -> Cells:
    return {
        f"{deal.title()}s staked": f"{fortunes.mean_hands_staked:,.1f}",
        "Top stake": f"{fortunes.largest_stake:,}",
    }


def _spread(fortunes: Fortunes) -> Cells:
    percentiles = {f"{n}th": fortunes.percentile(n) for n in PERCENTILES}
    return {
        "Mean": to_its_error(*fortunes.mean_chips),
        **{n: to_its_error(chips, max(error, 1)) for n, (chips, error) in percentiles.items()},
    }


def _worth(fortunes: Fortunes) -> Cells:
    (value, error), (staked, doubt) = fortunes.value.per_hundred, fortunes.mean_staked
    return {
        "Staked in a session": to_its_error(staked, max(doubt, 1)),
        "Won for every 100": to_its_error(value, error, sign="+"),
        "Error": to_its_error(error, error) if error else "-",
        "The game gives": f"{100 * fortunes.game_value:+.2f}",
    }
