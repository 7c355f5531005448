"""The installed command in a pseudo-terminal: what the pilot's patience would hide."""

import os
import shlex
import signal
import sys
from contextlib import suppress
from dataclasses import replace

import pyte
import pytest

from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play import games
from baccarat_tui.tui.terminal.keyboard import TOGETHER
from tests.helpers import (
    COMMAND,
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    cards,
    python,
    run,
    run_json,
    unexpected,
    win_table,
)
from tests.terminal import PATIENCE, Terminal

if sys.platform == "win32":
    pytest.skip("needs a Unix terminal", allow_module_level=True)

PLAY = ("play", "--player", "Ann", "--stack", f"{FIVE_AGAINST_SEVEN} 4H")
ENDING = "1. Ann - 1,000 chips - no hands played\nBanker - no hands played\n"


def mid_hand(terminal):
    terminal.wait_for("your bet")
    terminal.send("100\r")
    terminal.wait_for("another card?")
    assert not terminal.is_as_it_was


def resumes_mid_hand():
    return "Ann has 2H 3D and scores 5. The bet is 100." in run("resume").stdout


def test_a_whole_game_is_the_same_typed_slowly_or_in_one_burst():
    esc = "\x1b[27u"  # in a burst, the bare character would be Alt
    steps = [
        ("2", "Punters"),
        ("2", "Player 2"),
        ("\r" * 9, "Player 1, your bet"),
        ("12.50\r", "not a whole number"),
        ("100\r\r", "another card?"),
        ("?", "Keys"),
        (esc, "another card?"),
        ("h", "4 = 9"),
        ("S\r", "wins 100"),
        ("  ", "Player 2, your bet"),
        ("\t", "Leaderboard"),
        (esc, "Player 2, your bet"),
        ("a\r", "wins 3,000"),
        ("l", "Congratulations"),
        (" ", "Player 1, your bet"),
        ("l", "Keep the seat"),
        (esc, "Player 1, your bet"),
        ("l ", "Leaderboard"),
    ]
    command = (COMMAND, "play", "--stack", f"{FIVE_AGAINST_SEVEN} 4H {NATURAL_9}")
    for script in (steps, [("".join(keys for keys, _ in steps), "final")]):
        with Terminal(*command) as terminal:
            terminal.wait_for("Welcome")
            for keys, shown in script:
                # What is left of the last frame must not pass for the next.
                terminal.wait_until(lambda shown=shown: shown not in terminal.text)
                terminal.send(keys)
                terminal.wait_for(shown)
            terminal.send("q")
            assert terminal.wait_for_exit() == 0
            assert terminal.scrollback.endswith(
                "1. Player 2 - 4,000 chips - 1/1 = 100% wins\n"
                "2. Player 1 - 1,100 chips - 1/1 = 100% wins\n"
                "Banker - 0/2 = 0% wins\n"
            )


def test_a_long_burst_matches_plain_mode_and_quitting_waits_its_turn():
    game = ("play", "--player", "Ann", "--seed", "5")
    with Terminal(COMMAND, *game) as terminal:
        terminal.wait_for("your bet")
        terminal.send("7\rs " * 100 + "\x11" + "7\rs ")
        assert terminal.wait_for_exit() == 0
        standings = terminal.scrollback.splitlines()[-2:]
    assert "/100 = " in standings[0]
    assert run(*game, typed="7\ns\ny\n" * 100).stdout.splitlines()[-2:] == standings


@pytest.mark.parametrize("way", ["\x11", "\x03", signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_every_way_out_leaves_the_terminal_as_it_was(way):
    with Terminal(COMMAND, *PLAY) as terminal:
        mid_hand(terminal)
        terminal.process.send_signal(signal.SIGCONT)  # a stray one must not confuse it
        (terminal.send if isinstance(way, str) else terminal.process.send_signal)(way)
        assert terminal.wait_for_exit() == 0
        assert terminal.is_as_it_was
        assert "The game is saved" in terminal.scrollback
        assert terminal.scrollback.endswith(ENDING)
    assert resumes_mid_hand()


@pytest.mark.parametrize("way", [signal.SIGINT, signal.SIGTERM])
def test_plain_mode_stops_the_same_way(way):
    with Terminal(COMMAND, *PLAY, env={"TERM": "dumb"}) as terminal:
        terminal.wait_for("What is your bet")
        terminal.process.send_signal(way)
        assert terminal.wait_for_exit() == 0
        assert terminal.scrollback.endswith(ENDING)
        assert b"\x1b" not in terminal.output


@pytest.mark.parametrize("own_terminal", [True, False], ids=["SIGHUP", "end of input"])
def test_it_ends_when_the_terminal_goes_away(own_terminal, home):
    with Terminal(COMMAND, *PLAY, own_terminal=own_terminal) as terminal:
        mid_hand(terminal)
        terminal.hang_up()
        assert terminal.process.wait(30) == 0
    assert not (home / "crash.log").exists()
    assert resumes_mid_hand()


@pytest.mark.parametrize(
    "where", ["text.wording.macao.news_of_the_shoe", "play.coach.advice_on_a_hand"]
)
def test_a_crash_is_short_logged_and_loses_nothing(home, where):
    module, _, name = where.rpartition(".")
    fault = f"""
import baccarat_tui.{module} as module
working = module.{name}
def failing(*arguments):
    return 1 / 0 if arguments[0].bet else working(*arguments)
module.{name} = failing
"""
    with Terminal(*python(fault, *PLAY)) as terminal:
        terminal.wait_for("your bet")
        terminal.send("100\rc")
        assert terminal.wait_for_exit() == 1
        assert terminal.is_as_it_was
        apology, details = terminal.scrollback.splitlines()
    assert "crashed (ZeroDivisionError). The game is saved" in apology
    assert details.endswith(str(home / "crash.log"))
    log = (home / "crash.log").read_text()
    assert "in failing" in log
    assert "3S" not in log
    assert resumes_mid_hand()


@pytest.fixture
def suspended():
    with Terminal("bash", "--norc", "--noediting", "-i", env={"PS1": "ready> "}) as shell:
        shell.wait_for("ready>")
        # Through a launcher, as with `uv run`: the shell sees nothing unless both stop.
        launcher = "import subprocess, sys; subprocess.call(sys.argv[1:])"
        shell.send(shlex.join([sys.executable, "-c", launcher, COMMAND, *PLAY]) + "\n")
        mid_hand(shell)
        job = os.tcgetpgrp(shell.master)
        shell.send("\x1a")
        shell.wait_for("Stopped")
        assert shell.is_as_it_was
        yield shell
        with suppress(ProcessLookupError):
            os.killpg(job, signal.SIGKILL)


def test_ctrl_z_gives_the_terminal_back_and_fg_redraws(suspended):
    suspended.screen.reset()
    suspended.send("fg\n")
    suspended.wait_for("2 + 3 = 5")
    suspended.send("s")
    suspended.wait_for("Ann loses 100")
    suspended.send("\x11")
    suspended.wait_until(
        lambda: suspended.scrollback.endswith("ready> ") and "wins" in suspended.scrollback
    )
    assert suspended.is_as_it_was


def test_a_suspended_game_can_be_ended_from_the_shell(suspended):
    suspended.send("kill %1\n")
    suspended.wait_until(lambda: ENDING in suspended.scrollback)
    assert suspended.is_as_it_was


@pytest.mark.parametrize("marks", [(b"\x1b[200~", b"\x1b[201~"), (b"", b"")])
def test_bad_bytes_a_huge_paste_and_a_storm_of_resizes_change_nothing(marks):
    with Terminal(COMMAND, *PLAY) as terminal:
        mid_hand(terminal)
        terminal.send(b"\xff\xc3" + marks[0] + b"hs \r\x1b[31m" * 120_000 + marks[1])
        terminal.wait_for("too long")
        for n in range(300):
            terminal.resize(5 + n * 7 % 200, 2 + n * 3 % 60)
            terminal.read(0)
        terminal.resize(60, 20)
        terminal.wait_for("60×20")
        terminal.resize(80, 24)
        terminal.wait_for("another card?")
        terminal.send("s")
        terminal.wait_for("Ann loses 100")
    assert [hand["punter_cards"] for hand in run_json("history", "--format", "json")] == ["2H 3D"]


def test_no_colour_and_an_ascii_encoding():
    with Terminal(COMMAND, *PLAY, env={"NO_COLOR": "1", "PYTHONIOENCODING": "ascii"}) as terminal:
        mid_hand(terminal)
        assert "|   H   |" in terminal.text
        cells = [cell for row in terminal.screen.buffer.values() for cell in row.values()]
        assert {(cell.fg, cell.bg) for cell in cells} == {("default", "default")}


def test_the_first_cards_do_not_wait_for_numpy():
    with Terminal(*python("import sys; sys.modules['numpy'] = None", *PLAY)) as terminal:
        mid_hand(terminal)
        assert terminal.process.poll() is None


def test_a_failure_in_reading_the_keyboard_is_a_crash_like_any_other(home):
    fault = "from baccarat_tui.tui.terminal import keyboard; keyboard.Keyboard.feed = None"
    with Terminal(*python(fault, *PLAY)) as terminal:
        terminal.wait_for("your bet")
        terminal.send("1")
        assert terminal.wait_for_exit() == 1
        assert terminal.is_as_it_was
    assert "TypeError" in (home / "crash.log").read_text()


@pytest.mark.parametrize(
    ("keys", "bet"),
    [
        ("500\x1b\r7\r\r8", 8),
        ("\x1ba\r\r8", 8),
        ("7\x1b250\r\r8", 8),
        ("\x1bl 8\r9", 9),
        ("\x1b[57358;65;65u", 10),
        ("\x1b[48;24;80;0;0t\x1b[<35;9;9M", 10),
        ("\x1b[200~ ALL\n\x1b[201~", 9000),
        ("\x1b[M a*", 10),
        ("\x1b[<0;40;25M\x1b[<0;40;25m250", 250),
    ],
    ids=[
        "Alt+Enter",
        "Alt+A",
        "lost key",
        "Alt+L",
        "Caps Lock",
        "size report",
        "pasted all",
        "old mouse",
        "click outside",
    ],
)
def test_what_a_terminal_sends_stakes_only_what_was_meant(keys, bet):
    with Terminal(COMMAND, *PLAY, "--chips", "9000") as terminal:
        terminal.wait_for("your bet")
        terminal.send(f"{keys}\r")
        terminal.wait_for("another card?")
        assert f"bet {bet:,} " in " ".join(terminal.text.split())


def test_an_arrow_over_a_slow_link_raises_no_stake():
    patient = f"from baccarat_tui.tui.terminal import keyboard; keyboard.SLOW_LINK = {PATIENCE}"
    with Terminal(*python(patient, *PLAY)) as terminal:
        terminal.wait_for("your bet")
        terminal.send("5")
        terminal.wait_for("A win pays 5,")
        terminal.send("\x1b")
        terminal.wait_for("Type a whole number")
        terminal.send("[A\r")
        terminal.wait_for("Give a whole number")
        assert "your bet" in terminal.text


def test_ctrl_q_on_a_russian_layout_quits_and_names_the_waiting_hand():
    with Terminal(COMMAND, *PLAY) as terminal:
        mid_hand(terminal)
        terminal.send("\x1b[?2048;2$y\x1b[1081;5u")  # the first offers in-band resize
        assert terminal.wait_for_exit() == 0
        assert terminal.is_as_it_was
        assert "A hand for 100 is waiting" in terminal.scrollback


@pytest.mark.parametrize(
    ("env", "card"),
    [
        ({"COLUMNS": "70", "LINES": "20"}, "♥"),
        ({"NO_COLOR": ""}, "♥"),
        ({"TERM": "linux", "COLORTERM": ""}, "|   H   |"),
    ],
)
def test_the_environment_is_read_as_it_is_meant(env, card):
    with Terminal(COMMAND, *PLAY, env=env) as terminal:
        mid_hand(terminal)
        assert card in terminal.text
        assert terminal.screen.buffer[0][1].fg != "default"


def test_a_name_that_the_terminal_draws_wider_pushes_no_number_off(monkeypatch):
    usual = pyte.screens.wcwidth
    monkeypatch.setattr(pyte.screens, "wcwidth", lambda c: 1 if c in "िा" else usual(c))
    with Terminal(COMMAND, "play", "--player", "किताबवाला", "--player", "Bob") as terminal:
        terminal.wait_for("किताबवाला, your bet")
        terminal.wait_for("? Help")
        seat = next(
            line for line in terminal.text.splitlines() if "1,000" in line and "A win" not in line
        )
        assert seat.split() == ["किताबवाला", "1,000", "Bob", "1,000"]


def test_a_burst_of_punto_banco_with_held_keys_matches_plain_mode():
    game = ("play", "--rules", "punto-banco", "--decks", "2", "--seed", "5")
    game += ("--player", "Ann", "--player", "Bob")
    with Terminal(COMMAND, *game) as terminal:
        terminal.wait_for("Ann, your stakes")
        terminal.send("p7t1\r\r\r  15\r\r\r   " * 25 + "\x11")
        assert terminal.wait_for_exit() == 0
    in_plain = run(*game, typed="p 7 t 1\nb 15\n" * 25).stdout
    assert terminal.scrollback.splitlines()[-3:] == in_plain.splitlines()[-3:]
    assert "/50 = " in terminal.scrollback


def test_ctrl_z_with_no_shell_above_leaves_the_game_playing():
    with Terminal(COMMAND, *PLAY) as terminal:
        mid_hand(terminal)
        terminal.send("\x1a")
        terminal.wait_until(lambda: terminal.output.count(b"\x1b[?1049h") == 2)
        terminal.send("s")
        terminal.wait_for("Ann loses 100")


@pytest.mark.parametrize("then", ["s", signal.SIGTERM])
def test_a_flood_of_resizes_freezes_nothing_and_drowns_no_other_signal(then):
    with Terminal(COMMAND, *PLAY) as terminal:
        mid_hand(terminal)
        for _ in range(100_000):
            os.kill(terminal.process.pid, signal.SIGWINCH)
        if then == "s":
            terminal.send("s")
            terminal.wait_for("Ann loses 100")
        terminal.process.terminate()
        assert terminal.wait_for_exit() == 0
        assert terminal.is_as_it_was
        assert "Exception" not in terminal.scrollback


def test_it_plays_where_the_usual_loop_refuses_the_terminal():
    """As that of macOS does with /dev/tty."""
    refusing = """
import selectors
usual = selectors.DefaultSelector.register
def register(self, file, *rest):
    if file == 0:
        raise OSError(22, "Invalid argument")
    return usual(self, file, *rest)
selectors.DefaultSelector.register = register
"""
    with Terminal(*python(refusing, *PLAY)) as terminal:
        mid_hand(terminal)


def test_a_failure_at_the_start_puts_the_terminal_back():
    failing = """
from baccarat_tui.tui.terminal.listener import Listener
def fail(*_):
    raise OSError(24, "Too many open files")
Listener.__init__ = fail
"""
    with Terminal(*python(failing, *PLAY)) as terminal:
        assert terminal.wait_for_exit() == 1
        assert terminal.is_as_it_was
        assert "crashed (OSError)" in terminal.scrollback


def test_alt_with_a_key_does_nothing_in_a_hand_and_takes_no_other_key_with_it():
    with Terminal(COMMAND, *PLAY) as terminal:
        mid_hand(terminal)
        terminal.send("\x1bs\x1b[<35;9;9M\x1b[")
        terminal.wait_for("both were ignored.")
        terminal.send("hs")
        terminal.wait_for("Ann wins 100")


def test_a_game_started_in_the_background_plays_after_fg():
    with Terminal("bash", "--norc", "-b", "-i", env={"PS1": "ready> "}) as shell:
        shell.wait_for("ready>")
        shell.send(shlex.join([COMMAND, *PLAY]) + " &\n")
        shell.wait_for("Stopped")
        shell.send("fg\n")
        mid_hand(shell)
        shell.send("\x11")
        shell.wait_until(lambda: ENDING in shell.scrollback)
    assert resumes_mid_hand()


def test_a_stake_typed_in_words_at_a_result_is_staked():
    game = ("play", "--rules", "punto-banco", "--match", "--player", "Ann", "--seed", "1")
    with Terminal(COMMAND, *game) as terminal:
        terminal.wait_for("your stakes")
        terminal.send("300\rplayer 100\r10 b\rp50 t10\r\x11")
        assert terminal.wait_for_exit() == 0
    own = [row for row in run_json("history", "--format", "json") if not row["rival"]]
    assert [(row["game"], row["hand"], row["side"], row["bet"]) for row in own] == [
        (1, 1, "banker", 300),
        (1, 2, "player", 100),
        (1, 3, "banker", 10),
        (1, 4, "player", 50),
        (1, 4, "tie", 10),
    ]


def test_a_tour_closed_at_its_last_result_is_celebrated_at_the_next_start(database):
    for table in range(4):
        win_table(database, table)
    setup = replace(tour_setup("Ann", 4), terms=Terms(hands=1), stack=cards(NATURAL_9))
    games.start(database, setup, unexpected)
    with Terminal(COMMAND, "resume") as terminal:
        terminal.wait_for("your bet")
        terminal.send("5\r")
        terminal.wait_for("Ann wins 15")
        terminal.hang_up()
        assert terminal.process.wait(30) == 0
    for shown in ("Ann wins the tour", "Welcome"):
        with Terminal(COMMAND) as terminal:
            terminal.wait_for(shown)


STALLS_AT_H = """
import os, pathlib, time
from baccarat_tui.tui.macao.screen import MacaoScreen
stalled, play = pathlib.Path(os.environ["STALLED"]), MacaoScreen.action_play
def stall_and_play(screen, action):
    if action == "HIT":
        stalled.touch()
        while stalled.exists():
            time.sleep(0.01)
    play(screen, action)
MacaoScreen.action_play = stall_and_play
"""


def test_escape_and_a_key_stay_apart_while_the_game_is_stalled(tmp_path):
    stalled = tmp_path / "stalled"
    with Terminal(*python(STALLS_AT_H, *PLAY), env={"STALLED": str(stalled)}) as terminal:
        mid_hand(terminal)
        terminal.send("h")
        terminal.wait_until(stalled.exists)
        for key in "\x1bs":
            terminal.send(key)
            terminal.wait_until(lambda: not terminal.unread_input)
            terminal.read(2 * TOGETHER)  # nothing comes: this is the gap between two fingers
        stalled.unlink()
        terminal.wait_for("Ann wins 100")
