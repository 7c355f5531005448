"""The exact odds and the simulator."""

import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from baccarat_tui.engine import CASINO, CLASSIC, Card, Rules
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds import advise
from baccarat_tui.odds.flat_bets import FlatBets
from baccarat_tui.odds.macao import chart, tree
from baccarat_tui.odds.macao.dealer import HandDealer, best_play
from baccarat_tui.odds.strategies import dealer_for
from baccarat_tui.text.systems import parse_strategy
from benchmarks.measuring import milliseconds, row, whole_run
from tests.helpers import cards

HANDS = 4_000_000


def _forget() -> None:
    for module in (tree, chart):
        for each in vars(module).values():
            getattr(each, "cache_clear", lambda: None)()


def _advice_ms(rules: Rules, decks: int, banker: Card) -> float:
    hand = cards("KH QD")
    unseen, times = decks_without(decks, (*hand, banker)), []
    for _ in range(5):
        _forget()
        times.append(milliseconds(partial(advise, hand, banker, unseen, rules)))
    return median(times)


def yardstick() -> tuple[float, str]:
    times = (milliseconds(lambda: sum(n * n for n in range(10**6))) for _ in range(5))
    return median(times), "a million squares"


def odds(home: Path) -> Iterator[str]:
    baseline = yardstick()
    for rules, target in ((CLASSIC, "30 ms"), (CASINO, "250 ms")):
        for decks in (2, 100):
            face_ups = cards("AC 2C 3C 4C 5C 6C 7C 8C 9C KC")
            worst = max(_advice_ms(rules, decks, banker) for banker in face_ups)
            yield row(
                f"Advice, worst hand, {rules.name}, {decks} decks", worst, "ms", *baseline, target
            )
            _forget()
            took = milliseconds(partial(chart.chart, rules, decks))
            yield row("… the whole chart", took, "ms", *baseline, "2 s")


def simulating_ms(rules: AnyRules, decks: int, strategy: str = "best") -> float:
    run = FlatBets(dealer_for(parse_strategy(strategy, rules), rules, decks, seed=1), HANDS)
    start = time.process_time()
    while run.hands_left:
        run.play_a_batch()
    return (time.process_time() - start) * 1000


def _shoes_used(decks: int) -> int:
    """By `HANDS` classic hands: counted over enough rounds to empty each shoe many times."""
    simulator, rounds, rebuilt = (
        HandDealer(best_play(CLASSIC, decks), CLASSIC, decks, 1),
        100 * decks,
        0,
    )
    for _ in range(rounds):
        before = simulator.shoes.left[:200].copy()
        simulator.play(200)
        rebuilt += int((simulator.shoes.left[:200] > before).sum())
    part_used = (
        (simulator.shoes.size - simulator.shoes.left[:200]) / (0.75 * simulator.shoes.size)
    ).sum()
    return round((rebuilt + part_used) * HANDS / (rounds * 200))


def shuffling_ms(shoes: int, decks: int) -> float:
    """The faster of one byte and eight bytes a card; NumPy has a short cut for the latter."""
    rng, times = np.random.default_rng(1), []
    for kind in (np.int8, np.int64):
        batch = np.zeros((8192 // decks, 52 * decks), kind)
        start = time.process_time()
        for done in range(0, shoes, len(batch)):
            part = batch[: shoes - done]
            rng.permuted(part, axis=1, out=part)
        times.append((time.process_time() - start) * 1000)
    return min(times)


def simulator(home: Path) -> Iterator[str]:
    for decks in (2, 8, 100):
        shoes = _shoes_used(decks)
        runs = [
            (
                simulating_ms(CLASSIC, decks),
                simulating_ms(CASINO, decks),
                shuffling_ms(shoes, decks),
            )
            for _ in range(5)
        ]
        classic, casino, shuffling = map(median, zip(*runs, strict=True))
        speed = f"{HANDS / classic / 1000:.1f} million a second"
        name = f"Simulating {HANDS:,} classic hands, {decks} decks ({speed})"
        yield row(name, classic, "ms", shuffling, "`permuted`", "1.5×")
        yield row("… casino", casino, "ms", classic, "classic", "2×")
    few, many = (whole_run("simulate", "--hands", hands)[1] for hands in ("100,000", "100,000,000"))
    yield row("Peak memory, 100,000,000 hands", many, "MB", few, "100,000 hands", "150 MB")
    everything = [f"--strategy={name}" for name in ("best", *(f"stand-on-{n}" for n in range(10)))]
    most = whole_run("simulate", "--decks", "100", "--rules", "casino", *everything)[1]
    yield row("… all 11 strategies, casino, 100 decks", most, "MB", few, "the default", "150 MB")
