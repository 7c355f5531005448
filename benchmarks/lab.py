"""The shuffle lab: its steps, its exact figures and its longest runs."""

from collections.abc import Iterator
from pathlib import Path
from statistics import median

from baccarat_tui.deck36.methods import METHODS
from benchmarks.measuring import (
    EMPTY_APP,
    await_output,
    repaints,
    row,
    whole_run,
)
from tests.helpers import COMMAND
from tests.terminal import Terminal


def lab(home: Path) -> Iterator[str]:
    for size, target in (((80, 24), "6×"), ((120, 40), "6×"), ((200, 60), "8×")):
        steps = [_step_ms(method, size) for method in METHODS]
        ours, empty = max(steps, key=lambda times: times[0] / times[1])
        name = f"A lab step at {size[0]}×{size[1]}, slowest method"
        yield row(name, ours, "ms", empty, "empty app", target)

    bare = whole_run("--version")
    runs = [whole_run("shuffle", "--method", each, "--rounds=10000", "--json") for each in METHODS]
    took, peak = map(max, zip(*runs, strict=True))
    yield row("10,000 rounds as JSON, slowest method", took, "ms", bare[0], "`--version`", "2 s")
    yield row("… peak memory", peak, "MB", bare[1], "`--version`", "100 MB")


def _step_ms(method: str, size: tuple[int, int]) -> tuple[float, float]:
    lab = COMMAND, "shuffle", "--method", method
    with (
        Terminal(*EMPTY_APP, size=size) as baseline,
        Terminal(*lab, size=size, env={"TEXTUAL_ANIMATIONS": "none"}) as terminal,
    ):
        await_output(baseline, "Ready")
        await_output(terminal, "Help")
        empty, steps = [], []
        for _ in range(3):  # in turn, since the machine's speed drifts
            empty += repaints(baseline, "x" * 15)
            steps += repaints(terminal, " " * 20)
    return median(steps), median(empty)
