"""Running the simulator, and printing what it found."""

import json
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager

from baccarat_tui.engine import Rules
from baccarat_tui.odds.simulator import Simulator, Tally, best_play, stand_on

ROUNDS_AT_A_TIME = 32


def simulate(
    strategies: Sequence[int | None], hands: int, rules: Rules, decks: int, seed: int | None
) -> dict[str, Tally]:
    """The strategies take turns, so that Ctrl+C leaves results for them all."""
    simulators: dict[str, Simulator] = {}
    try:
        for score in dict.fromkeys(strategies):
            name = "best" if score is None else f"stand-on-{score}"
            strategy = best_play(rules, decks) if score is None else stand_on(score)
            simulators[name] = Simulator(strategy, rules, decks, seed)
        with _progress_bar(hands * len(simulators)) as advance:
            while behind := [each for each in simulators.values() if each.tally.hands < hands]:
                for simulator in behind:
                    batch = min(simulator.tables * ROUNDS_AT_A_TIME, hands - simulator.tally.hands)
                    simulator.run(batch)
                    advance(batch)
    except KeyboardInterrupt:
        print("Interrupted. These are the results so far.", file=sys.stderr)
    return {name: each.tally for name, each in simulators.items() if each.tally.hands}


def print_table(tallies: Mapping[str, Tally]) -> None:
    row = "{:10}  {:>13}  {:>8}  {:>14}  {:>8}  {:>14}".format
    print(row("Strategy", "Hands", "Value", "Standard error", "Win rate", "Hands a second"))
    for name, tally in tallies.items():
        value = f"{tally.value:+.5f}", f"{tally.standard_error:.5f}"
        speed = f"{tally.hands_per_second:,.0f}"
        print(row(name, f"{tally.hands:,}", *value, f"{tally.win_rate:.2%}", speed))
    print("Value is the chips won on average for each chip bet.")


def print_json(tallies: Mapping[str, Tally]) -> None:
    # Speed is left out, so that a seed repeats the output to the byte.
    results = [
        {
            "strategy": name,
            "hands": tally.hands,
            "value": tally.value,
            "standard_error": tally.standard_error,
            "win_rate": tally.win_rate,
        }
        for name, tally in tallies.items()
    ]
    print(json.dumps(results))


@contextmanager
def _progress_bar(total: int) -> Iterator[Callable[[int], None]]:
    if not sys.stderr.isatty():
        yield lambda _: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task("Dealing", total=total)
        yield lambda hands: progress.advance(task, hands)
