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
    with _progress_bar(sum(run.hands_left for run in runs)) as advance:
        while unfinished := [run for run in runs if run.hands_left]:
            for run in unfinished:
                before = run.hands_left
                run.play_a_batch()
                advance(before - run.hands_left)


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
