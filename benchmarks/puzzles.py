"""The wait for a puzzle and for its verdict, from the key to the repaint."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from benchmarks.measuring import await_output, row
from benchmarks.odds import yardstick
from tests.helpers import COMMAND
from tests.terminal import Terminal


def puzzles(home: Path) -> Iterator[str]:
    baseline, verdicts, nexts = yardstick(), [], []
    with Terminal(COMMAND, "puzzles", "--principle=mixed") as terminal:
        await_output(terminal, "Your stakes")
        time.sleep(1)
        for _ in range(40):
            verdicts.append(_answer_ms(terminal, "p99t1"))
            terminal.send("\t")
            nexts.append(_key_ms(terminal, " ", "Type your stakes"))
    yield row("The next puzzle", median(nexts), "ms", *baseline, "50 ms")
    yield row("… the slowest of 40", max(nexts), "ms", *baseline, "")
    yield row("A puzzle's verdict", median(verdicts), "ms", *baseline, "50 ms")
    others = [f"--against={10**9 - n} {'pb'[n % 2]}{10**8 + n} t{n}" for n in range(11)]
    with Terminal(
        COMMAND, "puzzles", *others, "--chips=999000000", "--limit=1000000000"
    ) as terminal:
        await_output(terminal, "Your stakes")
        time.sleep(1)
        took = median(_answer_ms(terminal, f"b{n}") for n in range(1, 16))
    yield row("… against 11, with a limit of 1,000,000,000", took, "ms", *baseline, "50 ms")


def _answer_ms(terminal: Terminal, stakes: str) -> float:
    terminal.send(stakes)
    return _key_ms(terminal, "\r", "yours: ")


def _key_ms(terminal: Terminal, key: str, awaited: str) -> float:
    while terminal.read(0.1):
        pass
    seen, began = len(terminal.output), time.perf_counter()
    terminal.send(key)
    while awaited.encode() not in terminal.output[seen:]:
        assert terminal.read(5), terminal.text
    return 1000 * (time.perf_counter() - began)
