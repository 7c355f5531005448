"""Speed and memory, each beside a baseline from the same run. Linux only: it reads /proc.

python -m benchmarks [PART]...    where each is a key of PARTS; with none, all are run
"""

import compileall
import os
import sys
import tempfile
from pathlib import Path

import baccarat_tui
from benchmarks import (
    lab,
    matches,
    odds,
    punto_banco,
    puzzles,
    review,
    screens,
    shoe_files,
    storage,
    systems,
)

PARTS = {
    "start": screens.start,
    "keys": screens.keys,
    "animation": screens.animation,
    "memory": screens.memory,
    "lab": lab.lab,
    "saves": storage.saves,
    "scorecard": storage.scorecard,
    "matches": matches.matches,
    "honesty": matches.honesty,
    "lesson": matches.lesson,
    "puzzles": puzzles.puzzles,
    "review": review.review,
    "odds": odds.odds,
    "simulator": odds.simulator,
    "punto-banco": punto_banco.punto_banco,
    "systems": systems.systems,
    "shoe-files": shoe_files.shoe_files,
}


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(PARTS):
        sys.exit(f"Unknown part: {', '.join(unknown)}. Choose from: {', '.join(PARTS)}.")
    # pip compiles what it installs, the baselines included; a checkout must match.
    compileall.compile_dir(Path(baccarat_tui.__file__).parent, quiet=1)
    os.environ.update(TERM="xterm-256color", COLORTERM="truecolor")
    print("| Measure | Result | Baseline | Ratio | Target |\n|---|---|---|---|---|")
    for name in sys.argv[1:] or PARTS:
        with tempfile.TemporaryDirectory() as home:
            os.environ["BACCARAT_TUI_HOME"] = home
            for row in PARTS[name](Path(home)):
                print(row, flush=True)


main()
