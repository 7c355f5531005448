"""People back up, move and sync their games by copying one file."""

import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import closing, suppress
from pathlib import PureWindowsPath

import pytest

from baccarat_tui.engine import Action
from baccarat_tui.play.closing import close
from baccarat_tui.storage import export, history
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.save_file import copy_in_memory, uri_of
from tests.helpers import (
    COMMAND,
    NATURAL_9,
    every_hand,
    play_coups,
    play_hands,
    python,
    resume,
    run,
    run_json,
    sql,
    start,
    start_coups,
    unexpected,
    without_roots_powers,
)
from tests.terminal import PATIENCE, Terminal

PLAY = ("play", "--player", "Ann", "--plain")
A_HAND = "1\ns\ny\n"


def hands_in(file):
    """In a copy of that file alone. It is made by another process: see SQLite on POSIX locks."""
    copy = file.with_name("copy.sqlite3")
    code = "import shutil, sys; shutil.copyfile(*sys.argv[1:])"
    subprocess.run([sys.executable, "-c", code, file, copy], check=True)
    with closing(sqlite3.connect(copy)) as connection, suppress(sqlite3.DatabaseError):
        return connection.execute("SELECT count(*) FROM hands").fetchone()[0]


class Piped:
    """A plain game that is kept waiting for its next answer."""

    def __init__(self, *command):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.said = self._until_the_bet()

    def play(self, hands):
        for _ in range(hands):
            self.process.stdin.write(A_HAND.encode())
            self.process.stdin.flush()
            self.said += self._until_the_bet()

    def quit(self):
        return self.process.communicate()[0].decode()

    def _until_the_bet(self):
        lines = [self.process.stdout.readline()]
        while b"your bet" not in lines[-1]:
            assert lines[-1], lines
            lines.append(self.process.stdout.readline())
        return b"".join(lines).decode()


@pytest.mark.parametrize("invalid", [False, True])
def test_the_file_holds_each_hand_as_it_is_shown_even_beside_a_slow_reader(home, database, invalid):
    play_coups(start_coups(database, names="ABC"), 2)
    play_hands(start(database), 3)
    if invalid:  # the error holds on to a query that is only half read
        sql(home, "UPDATE stakes SET side = 'x' WHERE coup = 2")
    reader = export.every_hand(database, print)
    next(reader)
    game = Piped(COMMAND, *PLAY)
    for hands in range(4, 7):
        game.play(1)
        assert hands_in(home / "games.sqlite3") == hands
    assert "Not being saved" not in game.said + game.quit()


def test_it_is_whole_while_the_game_is_suspended_at_a_result(home):
    with Terminal(COMMAND, "play", "--player", "Ann", "--stack", NATURAL_9) as terminal:
        terminal.wait_for("your bet")
        terminal.send("1\r")
        terminal.wait_for("Ann wins 3")
        terminal.process.send_signal(signal.SIGSTOP)
        assert hands_in(home / "games.sqlite3") == 1


def test_every_commit_waits_for_the_disk_and_leaves_no_other_file(home):
    """No test can cut the power, so this holds SQLite to the settings that survive a cut."""
    with closing(Database(home, unexpected)) as database, database.transaction() as cursor:
        names = ("journal_mode", "synchronous")
        pragmas = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in names]
    assert pragmas == ["delete", 3]
    assert [file.name for file in home.glob("games.sqlite3*")] == ["games.sqlite3"]


def test_a_windows_share_is_no_host_to_sqlite(tmp_path):
    assert uri_of(PureWindowsPath(r"\\host\share\a"), "mode=ro").startswith("file:%5C%5Chost")
    with closing(Database(tmp_path / "100% #1 [é]", unexpected)) as database:
        assert start(database).trouble == ""
        with closing(copy_in_memory(database.path)) as copy:
            assert copy.execute("SELECT count(*) FROM games").fetchone()[0] == 1


@pytest.mark.parametrize("lock", ["BEGIN EXCLUSIVE", "BEGIN; SELECT * FROM games"])
def test_another_programs_lock_holds_up_no_key_and_loses_no_hand(home, lock):
    # With the patience of a script, the first key would never be answered.
    endless = "from baccarat_tui.storage import database; database.PATIENCE = 3600"
    with Terminal(*python(endless, "play", "--player", "Ann", "--seed", "1")) as terminal:
        terminal.wait_for("your bet")
        with closing(sqlite3.connect(home / "games.sqlite3", isolation_level=None)) as other:
            for statement in lock.split(";"):
                other.execute(statement)
            terminal.send("1\rs " * 10)
            terminal.wait_for("hand 11")
            terminal.wait_for("Not being saved. Another program is holding")
        terminal.send("1\rs ")
        terminal.wait_until(lambda: "hand 12" in terminal.text and "Not being" not in terminal.text)
        assert hands_in(home / "games.sqlite3") == 11


@pytest.mark.parametrize("obstacle", ["lock", "file in the way"])
def test_a_game_begun_with_no_file_to_save_to_is_saved_whole_later(home, monkeypatch, obstacle):
    monkeypatch.setattr("baccarat_tui.storage.database.PATIENCE", 0.01)
    if obstacle == "lock":
        run(*PLAY)
        other = sqlite3.connect(home / "games.sqlite3", isolation_level=None)
        other.execute("BEGIN EXCLUSIVE")
    else:
        home.touch()
    with closing(Database(home, unexpected)) as database:
        play_hands(session := start(database), 3)
        assert ("holding" if obstacle == "lock" else "cannot be used") in session.trouble
        other.close() if obstacle == "lock" else home.unlink()
        play_hands(session, 1)
        assert (session.trouble, len(every_hand(database))) == ("", 4)


def test_it_is_whole_after_a_quit_while_another_terminal_has_it_open(home, database):
    run(*PLAY, typed=A_HAND * 45)
    assert hands_in(home / "games.sqlite3") == 45


@pytest.mark.parametrize("way", ["SIGHUP", "SIGTERM", "SIGQUIT", "hang up"])
def test_it_is_whole_after_a_signal_in_plain_mode(home, way):
    with Terminal(COMMAND, *PLAY, "--stack", NATURAL_9) as terminal:
        terminal.wait_for("your bet")
        terminal.send("1\n")
        terminal.wait_for("play again")
        if way == "hang up":
            terminal.hang_up()
        else:
            terminal.process.send_signal(getattr(signal, way))
        assert terminal.process.wait(PATIENCE) == 0
    assert [file.name for file in home.glob("games.sqlite3*")] == ["games.sqlite3"]
    assert hands_in(home / "games.sqlite3") == 1


def test_a_file_moved_during_play_loses_no_hand(home):
    game = Piped(COMMAND, *PLAY)
    game.play(25)
    moved = home.with_name("moved.sqlite3")
    with suppress(PermissionError):  # Windows lets nobody move a file that is open
        (home / "games.sqlite3").rename(moved)
    game.play(1)
    assert "The game is saved" in game.quit()
    files = [file for file in (moved, home / "games.sqlite3") if file.exists()]
    assert sum(map(hands_in, files)) == 26


def test_a_backup_is_restored_as_the_manual_says(home, tmp_path):
    run(*PLAY, typed=A_HAND * 2)
    shutil.copy(home / "games.sqlite3", tmp_path / "backup")
    game = Piped(COMMAND, *PLAY)
    game.play(5)
    game.process.kill()
    game.quit()
    for file in home.glob("games.sqlite3*"):
        file.unlink()
    shutil.copy(tmp_path / "backup", home / "games.sqlite3")
    assert len(run_json("history", "--format", "json")) == 2


def test_a_game_deleted_elsewhere_is_saved_again_before_it_is_said_to_be(home, database):
    game = Piped(COMMAND, *PLAY)
    game.play(1)
    history.delete(database, 1)
    assert "The game is saved" in game.quit()
    assert "goes on, at hand 2" in run("resume").stdout


@pytest.mark.parametrize("same_run", [True, False])
def test_a_file_that_was_read_only_is_saved_to_again(home, same_run):
    run(*PLAY)
    (home / "games.sqlite3").chmod(0o444)
    game = Piped(*python(without_roots_powers(), *PLAY))
    game.play(1)
    assert "Not being saved" in game.said
    if not same_run:
        assert "The game is saved" not in game.quit()
    (home / "games.sqlite3").chmod(0o644)
    game = game if same_run else Piped(*python(without_roots_powers(), *PLAY))
    game.play(1)
    assert "The game is saved" in game.quit()
    assert hands_in(home / "games.sqlite3") == 1 + same_run


def test_hands_played_under_a_lock_are_kept_as_a_separate_game(home, monkeypatch):
    monkeypatch.setattr("baccarat_tui.storage.database.PATIENCE", 0.01)
    told = []
    with closing(Database(home, unexpected)) as database:
        session = start(database, tell=told.append)
        with closing(sqlite3.connect(home / "games.sqlite3")) as other:
            other.execute("BEGIN IMMEDIATE")
            play_hands(session, 5)
        run("resume", typed=A_HAND)
        session.play(Action.PLAY_AGAIN)
        assert [game for game, _ in every_hand(database)] == [1] + [2] * 5
        assert resume(database, 2).view == session.view
    assert "separate game" in told[0]


def test_resume_opens_the_game_played_last_though_the_clock_went_back(lobby, monkeypatch):
    first, _ = start(lobby.database), start(lobby.database)
    monkeypatch.setattr(time, "time", lambda: 86_400.0 * 365)
    play_hands(first, 1)
    assert "Game 1 goes on" in run("resume").stdout


def test_a_file_moved_while_two_terminals_play_loses_no_hand(home):
    both = [Piped(COMMAND, *PLAY) for _ in "ab"]
    for game in both:
        game.play(20)
    assert hands_in(home / "games.sqlite3") == 40
    moved = home.with_name("moved.sqlite3")
    with suppress(PermissionError):
        (home / "games.sqlite3").rename(moved)
    for game in both:
        game.play(5)
    for game in both:
        game.quit()
    assert sum(hands_in(file) for file in (moved, home / "games.sqlite3") if file.exists()) == 50


def test_a_backup_put_in_place_during_play_rewinds_nothing(database, home):
    session = start(database, tell=print)
    play_hands(session, 5)
    sql(home, "UPDATE games SET revision = 1")
    play_hands(session, 1)
    assert (session.id, resume(database, 2).view.punter.hands) == (2, 6)


def test_quitting_waits_for_a_lock_that_the_keys_did_not(home, database):
    session = start(database)
    database.wait_at_most(0)
    with closing(sqlite3.connect(home / "games.sqlite3", check_same_thread=False)) as other:
        other.execute("BEGIN IMMEDIATE")
        play_hands(session, 5)
        assert session.trouble
        (release := threading.Timer(0.1, other.rollback)).start()
        assert any("The game is saved" in line for line in close(session))
        release.join()
    assert len(every_hand(database)) == 5
