import io
import json
import os
import sqlite3
import subprocess
import sys
import sysconfig
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from unittest import mock

import pytest

from baccarat_tui.cli import main
from baccarat_tui.engine import Action, Baccarat, Card, CoupAction, Deck, Phase, Stakes
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.punto_banco.stakes import trimmed
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play import games
from baccarat_tui.play.session import Session
from baccarat_tui.storage import export

COMMAND = str(Path(sysconfig.get_path("scripts")) / "baccarat-tui")
NATURAL_9 = "9H KD 4C 2S"
FIVE_AGAINST_SEVEN = "2H 3D 4C 3S"
PLAYER_WINS, BANKER_WINS, TIE = "9H 2C KD 3S", "2H 8C 3D KS", "7H 3C QD 4S"
"""Coups of four cards."""
DRAGON, PANDA = "KH 2C KD 2S 2H 3C", "2H KC 3D 7S 3C"
"""Coups that win those side bets. In the first, both hands begin with a pair too."""


def cards(text):
    return tuple(map(Card.parse, text.split()))


def stacked(text, names=("Ann",), **choices):
    return Baccarat(names, stack=cards(text), **choices)


class Rigged:
    """An rng under which Fisher–Yates turns fresh decks into the given shoes of points."""

    def __init__(self, shoes):
        self._choices = (choice for shoe in shoes for choice in self._swaps(shoe.tolist()))

    def randrange(self, stop):
        return next(self._choices)

    def _swaps(self, wanted):
        points = [card.points for card in Deck()] * (len(wanted) // 52)
        for i in range(len(points) - 1, 0, -1):
            j = points.index(wanted[i])
            points[i], points[j] = points[j], points[i]
            yield j


def unexpected(notice):
    raise AssertionError(f"The player was told: {notice}")


def start(database, stack="", names=("Ann",), tell=unexpected, **choices):
    """Saved at once, even before a bet, so that a test can resume it or tamper with it."""
    with mock.patch.object(Session, "_is_blank", False):
        return games.start(database, Setup(names=tuple(names), stack=cards(stack), **choices), tell)


def resume(database, game):
    return games.resume(database, game, unexpected)


def every_hand(database):
    return [(game.id, hand) for game, hand in export.every_hand(database, unexpected)]


def random_move(view, rng, leaving=0.02):
    """A legal action and its amount, with leaving kept rare."""
    staying = sorted(view.legal - {Action.LEAVE}, key=str)
    if not staying or (Action.LEAVE in view.legal and rng.random() < leaving):
        return Action.LEAVE, None
    action = rng.choice(staying)
    return action, rng.randint(1, max(1, view.max_bet // 8)) if action is Action.BET else None


def random_answer(view, rng, leaving=0.01):
    """The same, in Punto Banco."""
    if view.phase is not Phase.BETTING:
        return rng.choice(sorted(view.legal, key=str)), None
    if rng.random() < leaving:
        return CoupAction.LEAVE, None
    names = (bet.name.value for bet in view.rules.bets_on(view.terms))
    amounts = {name: rng.choice([0, rng.randint(0, min(view.max_bet, 200))]) for name in names}
    return CoupAction.STAKE, trimmed(Stakes(**amounts), view.max_bet)


def start_coups(database, stack="", names=("Ann",), decks=8, **choices):
    return start(database, stack, names, rules=PUNTO_BANCO, decks=decks, **choices)


def play_coups(session, coups, stakes=Stakes(banker=10)):  # noqa: B008 - it is frozen
    """Everyone stakes alike. It stops at the last result."""
    for _ in range(coups):
        while session.view.phase is not Phase.BETTING:
            session.play(CoupAction.GO_ON)
        while session.view.phase is Phase.BETTING:
            session.play(CoupAction.STAKE, stakes)


def play_out(session, bet=10):
    """Stand on every hand of a match, or stake on Banker at every coup, to its end."""
    while not session.is_over:
        view = session.view
        allowed = min(max(bet, view.min_bet), view.max_bet)
        if view.rules is PUNTO_BANCO:
            stakes = Stakes(banker=allowed)
            is_asked = view.phase is Phase.BETTING
            session.play(*((CoupAction.STAKE, stakes) if is_asked else (CoupAction.GO_ON,)))
        elif view.phase is Phase.BETTING:
            session.play(Action.BET, allowed)
        else:
            session.play(Action.STAND if view.phase is Phase.HAND else rivals_move(view)[0])


def win_table(database, table, name="Ann"):
    """Try a table of the tour until it is won. Returns every session that it took."""
    tries = []
    while not (tries and tries[-1].has_a_person_won):
        setup = replace(tour_setup(name, table), seed=len(tries))
        tries.append(games.start(database, setup, unexpected))
        play_out(tries[-1], bet=300)
    return tries


def play_hands(game, hands, bet=10):
    """Stand on every hand, and stop at the last result. `game` is a session."""
    for _ in range(hands):
        if game.view.phase is Phase.RESULT:
            game.play(Action.PLAY_AGAIN)
        if game.play(Action.BET, bet).phase is Phase.HAND:
            game.play(Action.STAND)


def leave_all(session):
    while session.view.phase is not Phase.OVER:
        session.play(Action.LEAVE)
        session.play(Action.GO_ON)


def run(*arguments, typed=""):
    """The command, called in this process with pipes for its streams."""
    pipes = {
        "stdin": io.TextIOWrapper(io.BufferedReader(io.BytesIO(_as_bytes(typed))), "utf-8"),
        "stdout": io.TextIOWrapper(io.BytesIO(), "utf-8"),
        "stderr": io.TextIOWrapper(io.BytesIO(), "utf-8"),
    }
    with (
        mock.patch.multiple(sys, argv=[COMMAND, *arguments], **pipes),
        mock.patch.dict(os.environ),
        mock.patch("baccarat_tui.cli.stop_as_ctrl_c_does"),
        pytest.raises(SystemExit) as stopped,
    ):
        main()
    said = (pipes[name].buffer.getvalue() for name in ("stdout", "stderr"))
    return _decoded(subprocess.CompletedProcess(arguments, stopped.value.code, *said))


def run_process(*arguments, typed="", command=(COMMAND,), **options):
    """The installed command, where a process of its own is the point."""
    options |= {"input": _as_bytes(typed), "capture_output": True, "timeout": 60}
    return _decoded(subprocess.run([*command, *arguments], **options))


def _as_bytes(typed):
    return typed.encode() if isinstance(typed, str) else typed


def _decoded(done):
    done.stdout, done.stderr = (
        said.decode().replace(os.linesep, "\n") for said in (done.stdout, done.stderr)
    )
    assert "Traceback" not in done.stderr
    return done


def run_json(*arguments):
    done = run(*arguments)
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


def play_until_killed(flags, answers, rng, most_questions):
    """Every answer is legal, so the questions printed show how many had been acted on."""
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([COMMAND, "play", *flags.split()], **pipes) as process:
        process.stdin.write("".join(answers).encode())
        process.stdin.flush()
        said, questions = b"", rng.randint(1, most_questions)
        while said.count(b"? Answer") < questions:
            said += process.stdout.read1()
        sum(range(rng.randrange(50_000)))  # to land at any point of an action
        process.kill()
        return (said + process.stdout.read()).count(b"? Answer") - 1


def sql(home, script):
    with closing(sqlite3.connect(home / "games.sqlite3")) as connection:
        connection.executescript(script)


def without_roots_powers():
    """Root ignores file permissions, unless it gives up the capability to."""
    return """
import ctypes, os
if hasattr(os, "geteuid") and os.geteuid() == 0:
    header, none = (ctypes.c_uint32 * 2)(0x20080522, 0), (ctypes.c_uint32 * 6)()
    assert ctypes.CDLL(None).capset(header, none) == 0
"""


def python(code, *arguments):
    """The command, after some code that changes the world it runs in."""
    return (sys.executable, "-c", f"{code}\nfrom baccarat_tui.cli import main\nmain()", *arguments)
