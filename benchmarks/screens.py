"""The real command in a pseudo-terminal, beside an empty Textual app and usolitaire."""

import re
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing
from functools import partial
from itertools import cycle, islice
from pathlib import Path
from statistics import median

from baccarat_tui.engine import CASINO, CLASSIC, Action, Baccarat, Phase, Rules
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play import games
from baccarat_tui.play.session import Session
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.settings import Settings
from benchmarks.measuring import (
    EMPTY_APP,
    END_OF_FRAME,
    await_output,
    cpu_ms,
    megabytes,
    repaint_ms,
    repaints,
    row,
    settle,
)
from tests.helpers import COMMAND, unexpected
from tests.terminal import Terminal

USOLITAIRE = str(Path(COMMAND).with_name("usolitaire"))
PLAY = (COMMAND, "play", "--player", "Ann", "--chips", "1000000", "--seed", "1")
_LONG_MATCH = Setup(
    names=("Ann",),
    chips=10**6,
    rules=CASINO,
    terms=Terms(hands=1000, limit=300, rival_names=usual_rivals(3)),
    seed=1,
)


def game_keys(rules: Rules = CLASSIC, decks: int = 2) -> Iterator[str]:
    """Keys for the game that `PLAY` starts, each of which makes a move."""
    return _keys_for(Baccarat(chips=10**6, rules=rules, decks=decks, rng=Seeded(1)))


def _keys_for(game: Baccarat | Session) -> Iterator[str]:
    while True:
        view = game.view if isinstance(game, Session) else game.view()
        if view.phase is Phase.BETTING:
            key, move = "\r", (Action.BET, 10)
        elif view.phase is Phase.RESULT:
            key, move = " ", (Action.PLAY_AGAIN,)
        elif Holding.of(view.punter_cards).score < 6:
            key, move = "h", (Action.HIT,)
        else:
            key, move = "s", (Action.STAND,)
        game.play(*move)
        yield key


def first_frame_ms(command: tuple[str, ...], marker: str) -> float:
    with Terminal(*command) as terminal:
        await_output(terminal, marker)
        return cpu_ms(terminal)


def start(home: Path) -> Iterator[str]:
    apps = [
        ((COMMAND,), "New game"),
        (PLAY, "your bet"),
        (EMPTY_APP, "Ready"),
        ((USOLITAIRE,), "╮"),
    ]
    runs = [[first_frame_ms(*app) for app in apps] for _ in range(15)]
    welcome, table, empty, peer = map(median, zip(*runs, strict=True))
    yield row("CPU to the first frame, welcome", welcome, "ms", empty, "empty app", "1.5×")
    yield row("… straight to the table", table, "ms", empty, "empty app", "")
    yield row("… welcome, beside a peer", welcome, "ms", peer, "usolitaire", "below 1×")


def keys(home: Path) -> Iterator[str]:
    Settings(home, unexpected).choose("pace", "none")
    for size, target in (((80, 24), 7), ((120, 40), 7), ((200, 60), 9)):
        with closing(Database(home / "mirror", unexpected)) as database:
            match = _keys_for(games.start(database, _LONG_MATCH, unexpected))
            plays = {
                "Macao": (PLAY, partial(_hands, game_keys(), 10)),
                "a match": ((*PLAY, "--match", "--hands=1000"), partial(_hands, match, 10)),
                "Punto Banco": ((*PLAY, "--rules=punto-banco"), lambda: "\r " * 15),
            }
            for name, (command, some_moves) in plays.items():
                typing, moves, empty = _beside_the_empty_app(command, size, some_moves)
                where = f"{name} at {size[0]}×{size[1]}"
                yield row(f"Typing, {where}", typing, "ms", empty, "empty app", "4×")
                aim = max(target, 8) if name == "Punto Banco" else target
                yield row(f"A move, {where}", moves, "ms", empty, "empty app", f"{aim}×")


def _beside_the_empty_app(
    command: tuple[str, ...], size: tuple[int, int], some_moves: Callable[[], Iterable[str]]
) -> tuple[float, float, float]:
    with Terminal(*EMPTY_APP, size=size) as baseline, Terminal(*command, size=size) as terminal:
        await_output(baseline, "Ready")
        await_output(terminal, ", your ")
        empty, typing, moves = [], [], []
        for _ in range(4):  # in turn, since the machine's speed drifts
            empty += repaints(baseline, "x" * 20)
            typing += repaints(terminal, "123\x7f\x7f\x7f" * 3 + "10")
            moves += repaints(terminal, some_moves())
    return median(typing), median(moves), median(empty)


def _hands(script: Iterator[str], hands: int) -> Iterator[str]:
    """The keys of so many whole hands."""
    while hands:
        yield (key := next(script))
        hands -= key == " "


def animation(home: Path) -> Iterator[str]:
    Settings(home, unexpected).choose("pace", "relaxed")
    with Terminal(*PLAY, "--chips", "10", "--stack", "9H KD 4C 2S", size=(200, 60)) as terminal:
        await_output(terminal, "your bet")
        settle(terminal)
        terminal.send("\r")
        ends = []
        while terminal.read(2):
            if END_OF_FRAME.search(terminal.output[-12:]):
                ends.append(time.perf_counter())
        _, written = _idle(terminal)
    dealing = sum(end - ends[0] < 1 for end in ends)
    paying = sum(ends[-1] - 1.5 < end <= ends[-1] - 0.5 for end in ends)
    for what, frames in (("dealing", dealing), ("paying, with confetti", paying)):
        yield f"| Frames in a second of {what}, at 200×60 | {frames} | | | 30 |"
    yield f"| … written in 5 s afterwards | {written} bytes | | | 0 |"


def _idle(terminal: Terminal) -> tuple[float, int]:
    settle(terminal, 1)
    written, cpu, began = len(terminal.output), cpu_ms(terminal), time.perf_counter()
    terminal.read(5)
    return (cpu_ms(terminal) - cpu) / 10 / (time.perf_counter() - began), len(
        terminal.output
    ) - written


def memory(home: Path) -> Iterator[str]:
    with Terminal(*EMPTY_APP) as terminal:
        await_output(terminal, "Ready")
        (empty_cpu, empty_bytes), empty = _idle(terminal), megabytes(terminal)
    with Terminal(*PLAY) as terminal:
        await_output(terminal, "your bet")
        after, hands = {}, 0
        for key in game_keys():
            repaint_ms(terminal, key)
            hands += key == " "
            after[hands] = megabytes(terminal, "VmRSS")
            if hands == 2000:
                break
        peak = megabytes(terminal)
    with Terminal(*PLAY) as terminal:
        await_output(terminal, "your bet")
        repaints(terminal, _hands(game_keys(), 3))
        cpu, written = _idle(terminal)
    yield row("Idle, share of a core", cpu, "%", empty_cpu, "empty app", "")
    yield row("Idle, written in 5 s", written, "bytes", empty_bytes, "empty app", "0")
    yield row("Peak memory, 2,000 hands", peak, "MB", empty, "empty app", "90 MB")
    yield row("Memory after 2,000 hands", after[2000], "MB", after[200], "after 200", "flat")
    for rules in (CLASSIC, CASINO):
        with Terminal(*PLAY, "--rules", rules.name) as terminal:
            await_output(terminal, "your bet")
            terminal.send("".join(islice(game_keys(rules), 200)) + "\t")
            terminal.wait_until(lambda: re.search(r"%  +[-+]?\d+  +\d+ of \d+", terminal.text))
            peak = megabytes(terminal)
        yield row(f"Peak memory, {rules.name} leaderboard", peak, "MB", empty, "empty app", "90 MB")
    yield from _changes_of_screen(empty)


def _changes_of_screen(empty: float) -> Iterator[str]:
    """Round after round of every screen, under the rules whose odds take the most memory."""
    menu, back = "\x1bOQ", "\x1b"
    tour = [("\t", "Standings"), ("?", "Keys"), (back, "Standings"), (back, "Shoe")]
    places = {"l": "deck", "o": "Odds", "h": "Played", "s": "Theme"}
    for key, text in places.items():
        tour += [(menu, "closes"), (key, text), (back, "Shoe")]
    tour += [
        (menu, "closes"),
        ("n", "With friends"),
        ("A", "Punters"),
        (back, "With friends"),
        (back, "Shoe"),
    ]
    after = []
    with Terminal(*PLAY, "--rules", "casino", env={"ESCDELAY": "1"}) as terminal:
        await_output(terminal, "your bet")
        terminal.send("".join(_hands(game_keys(CASINO), 20)) + menu + "o")
        await_output(terminal, "Best play")
        repaint_ms(terminal, back, "Shoe")
        for key, text in islice(cycle(tour), 2000):
            repaint_ms(terminal, key, text)
            after.append(megabytes(terminal, "VmRSS"))
            terminal.output.clear()
        peak = megabytes(terminal)
    yield row("Peak memory, 2,000 changes of screen", peak, "MB", empty, "empty app", "90 MB")
    yield row("Memory after 2,000 changes", after[-1], "MB", after[499], "after 500", "flat")
