"""Punto Banco's odds and simulator."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np

from baccarat_tui.engine import EZ, Deck
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.odds.punto_banco.dealer import endings_of, shuffled
from benchmarks.measuring import milliseconds, row
from benchmarks.odds import HANDS, shuffling_ms, simulating_ms, yardstick


def punto_banco(home: Path) -> Iterator[str]:
    baseline = yardstick()
    shoes = [decks_without(decks, list(Deck())[:gone]) for decks in (2, 8, 100) for gone in (0, 50)]
    worst = max(
        median(milliseconds(partial(bet_odds, EZ, shoe)) for _ in range(9)) for shoe in shoes
    )
    yield row("Punto Banco's exact odds for all seven bets", worst, "ms", *baseline, "50 ms")

    for decks in (2, 8, 100):
        coups_in_a_shoe = (
            endings_of(shuffled(1000, decks, np.random.default_rng(1)), PUNTO_BANCO)[1].sum() / 1000
        )
        used = round(HANDS / coups_in_a_shoe)
        runs = [
            (simulating_ms(PUNTO_BANCO, decks, "banker"), shuffling_ms(used, decks))
            for _ in range(7)
        ]
        ours, shuffling = map(median, zip(*runs, strict=True))
        speed = f"{HANDS / ours / 1000:.1f} million a second"
        name = f"Simulating {HANDS:,} coups, {decks} decks ({speed})"
        yield row(name, ours, "ms", shuffling, "`permuted`", "1.25×")
