"""The coach's advice on a bet, the review of a whole match, and the wait for its standings."""

import asyncio
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import median

from baccarat_tui.engine import CASINO, LONG_HAND, PUNTO_BANCO
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play import coach
from baccarat_tui.play.judging import review as review_of
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.settings import Settings
from benchmarks.measuring import await_output, milliseconds, row, whole_run
from benchmarks.odds import yardstick
from tests.helpers import COMMAND, play_out, start, win_table
from tests.terminal import Terminal

_TWELVE = [f"P{number}" for number in range(12)]
_MATCHES = {
    "the standard match": (["Ann"], CASINO, STANDARD_MATCH, "1.5 s"),
    "12 people, 12 hands": (_TWELVE, CASINO, Terms(hands=12, limit=300), "10 s"),
    "12 people, with knockouts": (_TWELVE, CASINO, Terms(hands=12, limit=300, knockout=1), "10 s"),
    "12 people, 1,000 hands": (_TWELVE, CASINO, Terms(hands=1000, limit=300), "10 s"),
    "12 people, 12 coups": (_TWELVE, PUNTO_BANCO, Terms(hands=12, limit=300), "10 s"),
}


def review(home: Path) -> Iterator[str]:
    baseline, (_, least_memory) = yardstick(), whole_run("odds")
    Settings(home, print).choose("pace", "none")
    for rules in (CASINO, LONG_HAND, PUNTO_BANCO):
        for pause in (0, 1):
            took = median(_first_advice_ms(rules.name, pause) for _ in range(5))
            when = "a second after the table opens" if pause else "as the table opens"
            yield row(f"The first advice, {rules.name}, {when}", took, "ms", *baseline, "300 ms")
    with closing(Database(home, print)) as database:
        games = {table.city: win_table(database, n)[-1].id for n, table in enumerate(TABLES)}
        for name, (names, rules, terms, _) in _MATCHES.items():
            decks = rules.game.usual_decks
            play_out(
                game := start(database, "", names, rules=rules, decks=decks, terms=terms, seed=1), 1
            )
            games[name] = game.id
        for name, game in games.items():
            decisions = asyncio.run(review_of(database, game)).decisions
            bets = [each.situation for each in decisions if hasattr(each, "situation")]
            slowest = max(map(_advice_ms, bets[:12]))
            yield row(
                f"Later advice, at the slowest bet of {name}", slowest, "ms", *baseline, "100 ms"
            )
    for name, (*_, target) in _MATCHES.items():
        runs = [whole_run("review", f"--game={games[name]}") for _ in range(3)]
        took, peak = map(median, zip(*runs, strict=True))
        yield row(f"The review of {name}", took, "ms", *baseline, target)
        yield row("… its peak memory", peak, "MB", least_memory, "`odds`", "150 MB")
    for name, flags, answers in (
        ("the standard match", "--match", "1\ns\ny\n" * 24),
        ("60 hands of free play", "--rules=casino", "1\ns\ny\n" * 53 + "l\n" * 3),
    ):
        took = median(_plain_game_ms(flags, answers) for _ in range(3))
        yield row(f"All of {name} in plain mode, to its standings", took, "ms", *baseline, "2 s")


def _first_advice_ms(rules: str, pause: float) -> float:
    with Terminal(
        COMMAND, "play", "--player=Ann", "--match", f"--rules={rules}", "--seed=1"
    ) as game:
        await_output(game, ", your ")
        time.sleep(pause)
        began = time.perf_counter()
        game.send("c")
        await_output(game, "gives you a chance")
        return 1000 * (time.perf_counter() - began)


def _advice_ms(situation: Situation) -> float:
    # A situation that differs in something which no chance depends on is not in the cache.
    alike = (
        replace(situation, seats=tuple(replace(seat, pushes=n) for seat in situation.seats))
        for n in range(1, 4)
    )
    return median(milliseconds(partial(coach.advice_on_a_bet, each, None)) for each in alike)


def _plain_game_ms(flags: str, answers: str) -> float:
    command = [COMMAND, "play", "--player=Ann", "--seed=1", flags]
    play = partial(
        subprocess.run, command, input=answers, text=True, capture_output=True, check=True
    )
    return milliseconds(play)
