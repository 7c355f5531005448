"""Running the simulator at flat bets, and printing what it found."""

import json
from collections.abc import Mapping, Sequence

from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.flat_bets import FlatBets
from baccarat_tui.odds.strategies import dealer_for
from baccarat_tui.plain.progress import play_in_turn, until_interrupted


def simulate(
    strategies: Sequence[str], hands: int, rules: AnyRules, decks: int, seed: int | None
) -> dict[str, FlatBets]:
    runs = {}
    with until_interrupted():
        for name in strategies:
            runs[name] = FlatBets(dealer_for(name, rules, decks, seed), hands)
        play_in_turn(runs.values())
    return {name: run for name, run in runs.items() if run.tally.hands}


def print_table(runs: Mapping[str, FlatBets]) -> None:
    row = "{:10}  {:>13}  {:>8}  {:>14}  {:>8}  {:>14}".format
    print(row("Strategy", "Hands", "Value", "Standard error", "Win rate", "Hands a second"))
    for name, run in runs.items():
        tally = run.tally
        value = f"{tally.value:+.5f}", f"{tally.standard_error:.5f}"
        speed = f"{tally.hands / run.seconds:,.0f}"
        print(row(name, f"{tally.hands:,}", *value, f"{tally.win_rate:.2%}", speed))
    print("Value is the chips won on average for each chip bet.")


def print_json(runs: Mapping[str, FlatBets]) -> None:
    # Speed is left out, so that a seed repeats the output to the byte.
    results = [
        {
            "strategy": name,
            "hands": run.tally.hands,
            "value": run.tally.value,
            "standard_error": run.tally.standard_error,
            "win_rate": run.tally.win_rate,
        }
        for name, run in runs.items()
    ]
    print(json.dumps(results))
