"""Running the simulator at flat bets, and printing what it found."""

import json
from collections.abc import Mapping, Sequence

from baccarat_tui.engine.betting.experiments import AnyStrategy
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.flat_bets import FEWEST_WINS_AND_LOSSES, FlatBets
from baccarat_tui.odds.strategies import dealer_for
from baccarat_tui.plain.layout import print_table, say
from baccarat_tui.plain.progress import play_in_turn, until_interrupted
from baccarat_tui.text.wording.numbers import listed


def simulate(
    strategies: Sequence[AnyStrategy], hands: int, rules: AnyRules, decks: int, seed: int | None
) -> dict[str, FlatBets]:
    runs = {}
    with until_interrupted():
        for strategy in strategies:
            runs[str(strategy)] = FlatBets(dealer_for(strategy, rules, decks, seed), hands)
        play_in_turn(runs.values())
    return {name: run for name, run in runs.items() if run.dealt}


def print_report(runs: Mapping[str, FlatBets]) -> None:
    has_passes = any(run.tally.hands < run.dealt for run in runs.values())
    print_table(
        {
            "Strategy": name,
            "Hands": f"{run.dealt:,}",
            **({"Staked on": f"{run.tally.hands:,}"} if has_passes else {}),
            "Value": f"{run.tally.value:+.5f}",
            "Standard error": f"{run.standard_error:.5f}",
            "Win rate": f"{run.tally.win_rate:.2%}",
            **({} if has_passes else {"Hands a second": f"{run.dealt / run.seconds:,.0f}"}),
        }
        for name, run in runs.items()
    )
    say("Value is the chips won on average for each chip bet.")
    if short := [name for name, run in runs.items() if run.is_too_short]:
        say(
            f"The run is too short to judge {listed(short)}: that takes {FEWEST_WINS_AND_LOSSES} "
            "hands won and as many not won. The error shown is the most that it could be."
        )


def print_json(runs: Mapping[str, FlatBets]) -> None:
    # Speed is left out, so that a seed repeats the output to the byte.
    results = [
        {
            "strategy": name,
            "hands": run.dealt,
            "staked_on": run.tally.hands,
            "value": run.tally.value,
            "standard_error": run.standard_error,
            "win_rate": run.tally.win_rate,
            "too_short": run.is_too_short,
        }
        for name, run in runs.items()
    ]
    print(json.dumps(results))
