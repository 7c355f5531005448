"""The shuffle lab: its steps, its exact figures and its longest runs."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from baccarat_tui.deck36.methods import METHODS
from baccarat_tui.deck36.mixing import mixing
from benchmarks.measuring import (
    EMPTY_APP,
    await_output,
    megabytes,
    milliseconds,
    repaint_ms,
    repaints,
    row,
    whole_run,
)
from tests.helpers import COMMAND
from tests.terminal import Terminal


def lab(home: Path) -> Iterator[str]:
    bare = whole_run("--version")
    for method in METHODS:
        longest = "shuffle", "--method", method, "--rounds", "10000"
        with Terminal(*EMPTY_APP) as baseline, Terminal(COMMAND, *longest) as terminal:
            await_output(baseline, "Ready")
            await_output(terminal, "fresh deck")
            busy, empty, steps = repaints(terminal, " " * 5, quiet=0.01), [], []
            for _ in range(4):  # in turn, since the machine's speed drifts
                empty += repaints(baseline, "x" * 15)
                steps += repaints(terminal, " " * 20)
            end = repaint_ms(terminal, "\x1b[F", "finished")
            terminal.send("m\t")
            await_output(terminal, "naive swap")
            maps = repaints(terminal, ["\x1b[D"] * 30)
            peak, empty_peak = megabytes(terminal), megabytes(baseline)
        beside = median(empty), "empty app"
        yield row(f"Lab, {method}: a step", median(steps), "ms", *beside, "3×")
        yield row("… while its figures are worked out", median(busy), "ms", *beside, "")
        yield row("… a round in the mixing view", median(maps), "ms", *beside, "")
        yield row("… End at 10,000 rounds", end, "ms", median(steps), "a step", "2 s")
        yield row("… peak memory", peak, "MB", empty_peak, "empty app", "100 MB")
        took, peak = whole_run(*longest, "--json")
        yield row("… 10,000 rounds as JSON", took, "ms", bare[0], "`--version`", "2 s")
        yield row("… peak memory", peak, "MB", bare[1], "`--version`", "100 MB")
        figures = milliseconds(partial(mixing.__wrapped__, method))
        yield row("… all its exact figures", figures, "ms", bare[0], "`--version`", "1 s")
