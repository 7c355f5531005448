"""What saving costs, and whether a long history slows anything."""

import os
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from baccarat_tui.engine import Action, Baccarat, Phase
from baccarat_tui.storage.database import Database
from benchmarks.measuring import (
    await_output,
    cpu_ms,
    milliseconds,
    percentile,
    repaint_ms,
    row,
    settle,
    whole_run,
)
from tests.helpers import COMMAND, play_hands, start, unexpected
from tests.terminal import Terminal

_MOVES = {
    Phase.BETTING: (Action.BET, 1),
    Phase.HAND: (Action.STAND,),
    Phase.RESULT: (Action.PLAY_AGAIN,),
}


def saves(home: Path) -> Iterator[str]:
    for decks in (2, 100):
        with closing(Database(home, unexpected)) as database:
            session, game = start(database, decks=decks, chips=10**6), Baccarat(decks=decks)
            saved = [
                milliseconds(partial(session.play, *_MOVES[session.view.phase]))
                for _ in range(5000)
            ]
            bare = [
                milliseconds(partial(game.play, *_MOVES[game.view().phase])) for _ in range(5000)
            ]
        for name, which in (("median", 50), ("99th percentile", 99)):
            figures = percentile(saved, which), "ms", percentile(bare, which), "unsaved"
            yield row(f"A saved action, {decks} decks, {name}", *figures, "+3 ms")

    small, large = home / "small", home / "large"
    _fill(small, games=1, hands=100)
    _fill(large, games=500, hands=100)
    _fill(large, games=1, hands=50_000)
    runs = [[_visit(folder) for folder in (small, large)] for _ in range(15)]
    few, many = (
        [median(each) for each in zip(*side, strict=True)] for side in zip(*runs, strict=True)
    )
    names = ("CPU to the first frame", "opening the history", "opening the latest game's hands")
    for name, ours, baseline in zip(names, many, few, strict=True):
        yield row(f"100,000 hands stored: {name}", ours, "ms", baseline, "100 hands", "1.2×")

    peaks = []
    for folder in (small, large):
        os.environ["BACCARAT_TUI_HOME"] = str(folder)
        peaks.append(whole_run("history", "--format", "json")[1])
    yield row("… peak memory of the export", peaks[1], "MB", peaks[0], "100 hands", "flat")


def _fill(folder: Path, games: int, hands: int) -> None:
    with closing(Database(folder, unexpected)) as database:
        for _ in range(games):
            play_hands(start(database, chips=10**6), hands)


def _visit(folder: Path) -> tuple[float, float, float]:
    with Terminal(COMMAND, env={"BACCARAT_TUI_HOME": str(folder)}) as terminal:
        await_output(terminal, "Continue")
        started = cpu_ms(terminal)
        settle(terminal, 0.1)
        games = repaint_ms(terminal, "\x1bOQh", "plays on")
        settle(terminal, 0.1)
        return started, games, repaint_ms(terminal, "\r", "against")
