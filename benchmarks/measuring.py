"""Clocks and gauges on a running process, and the rows that report them."""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from pathlib import Path
from statistics import quantiles

from tests.terminal import Terminal

EMPTY_APP = (sys.executable, str(Path(__file__).with_name("empty_app.py")))
END_OF_FRAME = re.compile(rb"\x1b\[\d+;\d+H\Z")
"""A frame ends by putting the cursor back."""


def row(measure: str, ours: float, unit: str, baseline: float, of: str, target: str) -> str:
    def shown(figure: float) -> str:
        return f"{figure:,.{0 if figure >= 100 else 1 if figure >= 1 else 2}f} {unit}"

    ratio = f"{ours / baseline:.2f}" if baseline else "-"
    return f"| {measure} | {shown(ours)} | {of}: {shown(baseline)} | {ratio} | {target} |"


def cpu_ms(terminal: Terminal) -> float:
    threads = Path(f"/proc/{terminal.process.pid}/task").iterdir()
    return sum(int((thread / "schedstat").read_text().split()[0]) for thread in threads) / 1e6


def megabytes(terminal: Terminal, kind: str = "VmHWM") -> float:
    """Resident memory: the peak, unless told otherwise."""
    status = Path(f"/proc/{terminal.process.pid}/status").read_text()
    return int(re.findall(rf"{kind}:\s+(\d+)", status)[0]) * 1024 / 1e6


def await_output(terminal: Terminal, text: str, since: int = 0) -> None:
    """Without pyte, which would take CPU from what is being measured."""
    terminal.wait_until(lambda: terminal.output.find(text.encode(), since) >= 0)


def settle(terminal: Terminal, quiet: float = 0.3) -> None:
    while terminal.read(quiet):
        pass


def repaint_ms(terminal: Terminal, key: str, showing: str = "") -> float:
    """From writing a key until the last byte of a frame: the next, or one with that text."""
    since, start = len(terminal.output), time.perf_counter()
    terminal.send(key)
    await_output(terminal, showing, since)
    terminal.wait_until(
        lambda: len(terminal.output) > since and END_OF_FRAME.search(terminal.output[-12:])
    )
    return (time.perf_counter() - start) * 1000


def repaints(terminal: Terminal, keys: Iterable[str], quiet: float = 0.04) -> list[float]:
    times = []
    for key in keys:
        settle(terminal, quiet)
        times.append(repaint_ms(terminal, key))
    return times


def percentile(times: list[float], which: int) -> float:
    return quantiles(times, n=100, method="inclusive")[which - 1]


def milliseconds(job: Callable[[], object]) -> float:
    start = time.perf_counter()
    job()
    return (time.perf_counter() - start) * 1000


def whole_run(*arguments: str, status: int = 0) -> tuple[float, float]:
    """The milliseconds and peak megabytes of a command whose output is thrown away."""
    # The child reports its own peak: what `wait` gives would include ours, from before exec.
    code = (
        "import atexit, sys; from baccarat_tui.cli import main;"
        "atexit.register(lambda: print(open('/proc/self/status').read(), file=sys.stderr)); main()"
    )
    start = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", code, *arguments],
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
    )
    assert done.returncode == status, done.stderr
    took = (time.perf_counter() - start) * 1000
    return took, int(re.findall(r"VmHWM:\s+(\d+)", done.stderr)[0]) * 1024 / 1e6
