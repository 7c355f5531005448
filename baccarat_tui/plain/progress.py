"""Long runs: a bar while they go, and what there is so far if Ctrl+C stops them."""

import sys
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from typing import Protocol


class BatchedRun(Protocol):
    @property
    def hands_left(self) -> int: ...

    def play_a_batch(self) -> None: ...


@contextmanager
def until_interrupted() -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        print("Interrupted. These are the results so far.", file=sys.stderr)


def play_in_turn(runs: Collection[BatchedRun]) -> None:
    """Play a batch of each run in turn, so that an interruption leaves results for them all."""
    total = sum(run.hands_left for run in runs)
    with progress_bar("Dealing") as report:
        while unfinished := [run for run in runs if run.hands_left]:
            for run in unfinished:
                run.play_a_batch()
                report(total - sum(each.hands_left for each in runs), total)


@contextmanager
def progress_bar(doing: str) -> Iterator[Callable[[int, int], None]]:
    """Show a bar, if there is a terminal for it. Call what this yields with a part and a whole."""
    if not sys.stderr.isatty():
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True) as progress:
        task = progress.add_task(doing, total=None)
        yield lambda done, total: progress.update(task, completed=done, total=total)
