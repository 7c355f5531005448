"""Betting systems, beside flat bets on the same game."""

import random
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from statistics import median

from baccarat_tui.engine import CASINO, CLASSIC
from baccarat_tui.engine.betting.experiments import STRATEGIES, Experiment, usual_strategy
from baccarat_tui.engine.betting.systems import SYSTEMS, Plan
from baccarat_tui.engine.games import MACAO_GAME
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.odds.flat_bets import FlatBets
from baccarat_tui.odds.sessions import Sessions
from baccarat_tui.odds.strategies import dealer_for
from baccarat_tui.text.systems import parse_strategy
from benchmarks.measuring import row, whole_run

ALL_SYSTEMS = [f"--system={name}" for name in SYSTEMS]
PATTERN = "PP=B,BBB=P,BP=B"
OWN = [f"--strategy={PATTERN}", "--system=labouchere", "--stop-loss=500"]
RICH = "--chips 1000000000 --bet 37"
"""So that few sessions end early, and they end with as many different sums as can be."""


def _cpu_ms(run: FlatBets | Sessions) -> float:
    start = time.process_time()
    while run.hands_left:
        run.play_a_batch()
    return (time.process_time() - start) * 1000


def _beside_flat_bets(name: str, experiment: Experiment, target: str) -> str:
    (strategy,), plan, rules = experiment.strategies, experiment.plan, experiment.rules
    flat_table = usual_strategy(rules), rules, experiment.decks, 1
    runs = [
        (
            _cpu_ms(Sessions(experiment, strategy)),
            _cpu_ms(FlatBets(dealer_for(*flat_table), plan.sessions * plan.hands)),
        )
        for _ in range(5)
    ]
    ours, flat = map(median, zip(*runs, strict=True))
    return row(name, ours, "ms", flat, "flat bets", target)


def _notebooks(home: Path) -> Iterator[str]:
    rng, times = random.Random(1), []
    for shoes in (10_000, 100_000):
        lines = (
            "".join(rng.choices("BPT", (46, 45, 9), k=rng.randint(76, 84))) for _ in range(shoes)
        )
        (file := home / "shoes.txt").write_text("\n".join(lines))
        times.append(median(whole_run("simulate", f"--shoes={file}", *OWN)[0] for _ in range(3)))
    default = ["simulate", "--rules=punto-banco", "--system=flat"]
    usual, (few, many) = median(whole_run(*default)[0] for _ in range(3)), times
    yield row("Replaying 10,000 shoes, whole command", few, "ms", usual, "the default", "5×")
    yield row("Ten times the shoes", many, "ms", few, "10,000", "11×")


def systems(home: Path) -> Iterator[str]:
    for rules in (CLASSIC, CASINO, PUNTO_BANCO):
        experiment = Experiment(
            strategies=[usual_strategy(rules)],
            systems=[SYSTEMS["martingale"]],
            plan=Plan(),
            rules=rules,
            decks=rules.game.usual_decks,
            seed=1,
        )
        yield _beside_flat_bets(f"The default sessions, {rules.name}", experiment, "1.5×")
    own = replace(
        experiment,
        strategies=[parse_strategy(PATTERN, PUNTO_BANCO)],
        systems=[SYSTEMS["labouchere"]],
        plan=Plan(stop_loss=500),
    )
    yield _beside_flat_bets("A pattern, Labouchere and a stop-loss", own, "2×")
    yield from _notebooks(home)

    call = ["simulate", "--rules", "punto-banco", "--system", "dalembert", "--sessions"]
    (few, usual), (many, _) = (whole_run(*call, sessions) for sessions in ("100,000", "1,000,000"))
    yield row("Ten times the sessions, whole command", many, "ms", few, "the default", "11×")
    limits = {
        "10,000,000 sessions": f"--rules punto-banco --strategy tie --sessions 10000000 {RICH}",
        "sessions of 10,000 hands": f"--rules punto-banco --hands 10000 --decks 100 {RICH}",
    }
    for name, flags in limits.items():
        peak = whole_run("simulate", "--system=martingale", *OWN[:2], *flags.split())[1]
        yield row(f"Peak memory, {name}", peak, "MB", usual, "the default", "200 MB")
    everything = [*ALL_SYSTEMS, *(f"--strategy={name}" for name in STRATEGIES[MACAO_GAME])]
    flags = f"--rules casino --decks 100 --hands 5000 --sessions 1600 {RICH}".split()
    peak = whole_run("simulate", *everything, *flags)[1]
    yield row("… every strategy and system, 100 decks", peak, "MB", usual, "the default", "200 MB")
