"""The coach's advice on a bet, and the review of a whole match."""

import asyncio
from collections.abc import Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.odds.matches import chances
from baccarat_tui.play import coach
from baccarat_tui.play.review import review as review_of
from baccarat_tui.storage.database import Database
from benchmarks.measuring import milliseconds, row, whole_run
from benchmarks.odds import yardstick
from tests.helpers import win_table


def review(home: Path) -> Iterator[str]:
    baseline, (_, least_memory) = yardstick(), whole_run("odds")
    for number, table in enumerate(TABLES):
        with closing(Database(home, print)) as database:
            game = win_table(database, number)[-1].id
            bets = asyncio.run(review_of(database, game)).bets(table.terms.rivals)
        slowest = max(_advice_ms(bet.situation) for bet in bets)
        yield row(f"{table.city}: advice on its slowest bet", slowest, "ms", *baseline, "100 ms")
        runs = [whole_run("review", f"--game={game}") for _ in range(5)]
        took, peak = map(median, zip(*runs, strict=True))
        yield row("… the command that reviews a won match", took, "ms", *baseline, "2 s")
        yield row("… its peak memory", peak, "MB", least_memory, "`odds`", "150 MB")


def _advice_ms(situation: Situation) -> float:
    times = []
    for _ in range(5):
        chances._tried.cache_clear()
        chances._orders.cache_clear()
        times.append(milliseconds(partial(coach.advice_on_a_bet, situation, None)))
    return median(times)
