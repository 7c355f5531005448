"""Betting systems, beside flat bets on the same game."""

import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from baccarat_tui.engine.games import MACAO_GAME
from baccarat_tui.engine.rule_sets import RULE_SETS
from baccarat_tui.engine.systems import SYSTEMS, Plan
from baccarat_tui.odds.flat_bets import FlatBets
from baccarat_tui.odds.sessions import Sessions
from baccarat_tui.odds.strategies import dealer_for
from benchmarks.measuring import row, whole_run

ALL_SYSTEMS = [f"--system={name}" for name in SYSTEMS]
RICH = "--chips 1000000000 --bet 37"
"""So that few sessions end early, and they end with as many different sums as can be."""


def _cpu_ms(run: FlatBets | Sessions) -> float:
    start = time.process_time()
    while run.hands_left:
        run.play_a_batch()
    return (time.process_time() - start) * 1000


def systems(home: Path) -> Iterator[str]:
    martingale, plan = [SYSTEMS["martingale"]], Plan()
    for name, rules in RULE_SETS.items():
        table = "banker" if name == "punto-banco" else "best", rules, rules.game.usual_decks, 1
        runs = [
            (
                _cpu_ms(Sessions(dealer_for(*table), martingale, plan)),
                _cpu_ms(FlatBets(dealer_for(*table), plan.sessions * plan.hands)),
            )
            for _ in range(5)
        ]
        ours, flat = map(median, zip(*runs, strict=True))
        yield row(f"The default sessions, {name}", ours, "ms", flat, "flat bets", "1.5×")

    call = ["simulate", "--rules", "punto-banco", "--system", "dalembert", "--sessions"]
    (few, usual), (many, _) = (whole_run(*call, sessions) for sessions in ("100,000", "1,000,000"))
    yield row("Ten times the sessions, whole command", many, "ms", few, "the default", "11×")
    limits = {
        "10,000,000 sessions": f"--rules punto-banco --strategy tie --sessions 10000000 {RICH}",
        "sessions of 10,000 hands": f"--rules punto-banco --hands 10000 --decks 100 {RICH}",
    }
    for name, flags in limits.items():
        peak = whole_run("simulate", "--system=martingale", "--system=dalembert", *flags.split())[1]
        yield row(f"Peak memory, {name}", peak, "MB", usual, "the default", "200 MB")
    everything = [*ALL_SYSTEMS, *(f"--strategy={name}" for name in MACAO_GAME.strategies)]
    flags = f"--rules casino --decks 100 --hands 5000 --sessions 1600 {RICH}".split()
    peak = whole_run("simulate", *everything, *flags)[1]
    yield row("… every strategy and system, 100 decks", peak, "MB", usual, "the default", "200 MB")
