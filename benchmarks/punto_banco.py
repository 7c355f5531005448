"""Punto Banco's odds, simulator and keys."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from baccarat_tui.engine import Deck
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.odds.punto_banco.dealer import shuffled, winners_of
from baccarat_tui.play.settings import Settings
from benchmarks.measuring import EMPTY_APP, await_output, milliseconds, percentile, repaints, row
from benchmarks.odds import HANDS, shuffling_ms, simulating_ms, yardstick
from benchmarks.screens import PLAY
from tests.helpers import unexpected
from tests.terminal import Terminal


def punto_banco(home: Path) -> Iterator[str]:
    baseline = yardstick()
    shoes = [decks_without(decks, list(Deck())[:gone]) for decks in (2, 8, 100) for gone in (0, 50)]
    worst = max(
        median(milliseconds(partial(bet_odds, PUNTO_BANCO, shoe)) for _ in range(9))
        for shoe in shoes
    )
    yield row("Punto Banco's exact odds, slowest shoe", worst, "ms", *baseline, "16 ms")

    for decks in (2, 8, 100):
        coups_in_a_shoe = len(winners_of(shuffled(1000, decks, np.random.default_rng(1)))) / 1000
        used = round(HANDS / coups_in_a_shoe)
        runs = [
            (simulating_ms(PUNTO_BANCO, decks, "banker"), shuffling_ms(used, decks))
            for _ in range(7)
        ]
        ours, shuffling = map(median, zip(*runs, strict=True))
        speed = f"{HANDS / ours / 1000:.1f} million a second"
        name = f"Simulating {HANDS:,} coups, {decks} decks ({speed})"
        yield row(name, ours, "ms", shuffling, "`permuted`", "1.25×")

    Settings(home, unexpected).choose("pace", "none")
    for size in ((80, 24), (120, 40), (200, 60)):
        yield from _keys(size)


def _keys(size: tuple[int, int]) -> Iterator[str]:
    play = (*PLAY, "--rules", "punto-banco")
    with Terminal(*EMPTY_APP, size=size) as baseline, Terminal(*play, size=size) as terminal:
        await_output(baseline, "Ready")
        await_output(terminal, "on Banker")
        empty, typing, moves = [], [], []
        for _ in range(5):  # in turn, since the machine's speed drifts
            empty += repaints(baseline, "x" * 30)
            typing += repaints(terminal, "1234\x7f\x7f\x7f\x7f" * 3 + "10")
            moves += repaints(terminal, "\r " * 16)
    at, baseline = f"at {size[0]}×{size[1]}", (median(empty), "empty app")
    yield row(f"Typing a stake {at}, median", median(typing), "ms", *baseline, "3×")
    yield row(f"A move in Punto Banco {at}, median", median(moves), "ms", *baseline, "4×")
    worst = percentile(moves + typing, 99), "ms", percentile(empty, 99), "empty app"
    yield row("… either, 99th percentile", *worst, "33 ms")
