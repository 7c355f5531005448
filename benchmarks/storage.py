"""What saving costs, and whether a long history slows anything."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from baccarat_tui.engine import Action, Phase, Side
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.scorecard import Scorecard
from benchmarks.measuring import (
    await_output,
    cpu_ms,
    milliseconds,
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
    with closing(Database(home, unexpected)) as database, closing(_bare(home)) as bare:
        session, saved, commits = start(database, chips=10**6), [], []
        for _ in range(2000):
            saved.append(milliseconds(partial(session.play, *_MOVES[session.view.phase])))
            commits.append(milliseconds(partial(bare.execute, "UPDATE t SET n = n + 1")))
    yield row("A saved action", median(saved), "ms", median(commits), "a bare commit", "2×")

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


def scorecard(home: Path) -> Iterator[str]:
    cards = [Scorecard(home / size, unexpected) for size in ("short", "long")]
    for card, shoes in zip(cards, (1, 10_000), strict=True):
        card.path.parent.mkdir()
        card.path.write_text(f"{'BPPT' * 20}\n" * shoes)

    def key(card: Scorecard) -> None:
        card.add(Side.BANKER)
        card.open_shoe()

    runs = [[milliseconds(partial(key, card)) for card in cards] for _ in range(200)]
    short, long = map(median, zip(*runs, strict=True))
    yield row("A scorecard key, at 10,000 shoes", long, "ms", short, "one shoe", "1.2×")


def _bare(home: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(home / "bare.sqlite3", isolation_level=None)
    connection.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE t AS SELECT 0 AS n")
    return connection


def _fill(folder: Path, games: int, hands: int) -> None:
    with closing(Database(folder, unexpected)) as database:
        database._connection.execute("PRAGMA synchronous = OFF")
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
