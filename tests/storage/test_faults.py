"""Each fault, with real processes and real files."""

import asyncio
import multiprocessing
import os
import random
import re
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from baccarat_tui.engine import CLASSIC, Action, Baccarat, Phase, View
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play.closing import close
from baccarat_tui.play.judging import review
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import export, history, macao, punto_banco, saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.fame import HallOfFame
from tests.helpers import (
    COMMAND,
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    every_hand,
    play_coups,
    play_hands,
    play_until_killed,
    python,
    random_answer,
    random_move,
    resume,
    run,
    run_json,
    run_process,
    sql,
    start,
    start_coups,
    unexpected,
    without_roots_powers,
)
from tests.terminal import Terminal

ONE_HAND = ("play", "--plain", "--player", "Ann", "--stack", NATURAL_9)
WON = "1. Ann - 1,300 chips"


@pytest.mark.long
def test_killed_at_any_instant(home, request, monkeypatch):
    rng = random.Random(1)
    for kill in range(request.config.getoption("kills")):
        monkeypatch.setenv("BACCARAT_TUI_HOME", str(home / str(kill)))
        game = Baccarat(["Ann"], rng=Seeded(kill))
        states, answers, results = [game.snapshot()], [], []
        for _ in range(600):
            action, answer = {
                Phase.BETTING: (Action.BET, "1"),
                Phase.HAND: rng.choice([(Action.HIT, "h"), (Action.STAND, "s")]),
                Phase.RESULT: (Action.PLAY_AGAIN, "y"),
            }[game.view().phase]
            view = game.play(action, 1 if action is Action.BET else None)
            states.append(game.snapshot())
            answers.append(f"{answer}\n")
            results.append(view.result)

        shown = play_until_killed(f"--player Ann --seed {kill}", answers, rng, 300)

        with closing(Database(home / str(kill), unexpected)) as database:
            saved, _ = saves.load(database, 1)
            assert saved.snapshot in states[shown : shown + 2]
            paid = list(filter(None, results[: states.index(saved.snapshot)]))
            assert [hand for _, hand in every_hand(database)] == paid


def test_several_terminals_with_a_game_each_on_a_new_file():
    def play(name):
        return run_process("play", "--player", name, typed="1\ns\ny\n" * 100)

    with ThreadPoolExecutor(4) as pool:
        for done in pool.map(play, "ABCD"):
            assert (done.stderr, "Not being saved" in done.stdout) == ("", False)
    players = [hand["player"] for hand in run_json("history", "--format", "json")]
    assert sorted(players) == sorted("ABCD" * 100)


@pytest.mark.parametrize(("mode", "hit"), [(["--plain"], "h\n"), ([], "h")])
def test_the_terminal_that_is_behind_is_told_and_overwrites_nothing(mode, hit):
    run("play", "--player", "Ann", "--stack", f"{FIVE_AGAINST_SEVEN} 4H", typed="100\n")
    with Terminal(COMMAND, "resume", *mode) as behind:
        behind.wait_for("another card?")
        run("resume", typed="s\n")
        behind.send(hit)
        behind.wait_for("moved on in another terminal")
        behind.wait_for("Ann loses 100")
    assert [hand["punter_cards"] for hand in run_json("history", "--format", "json")] == ["2H 3D"]


def test_a_game_deleted_elsewhere_is_saved_afresh(database):
    told = []
    session = start(database, tell=told.append)
    history.delete(database, session.id)
    play_hands(session, 1)
    assert resume(database, session.id).view == session.view
    assert "saved again as game 2" in told[0]


def test_a_terminal_that_quits_while_behind_prints_the_true_standings(database):
    behind = start(database, NATURAL_9)
    run("resume", typed="100\nn\n")
    assert close(behind) == [f"{WON} - 1/1 = 100% wins", "Banker - 0/1 = 0% wins"]


def open_and_start(home, together):
    together.wait()
    with closing(Database(home, print)) as database:
        sys.exit(start(database, tell=print).trouble or None)


def test_two_terminals_that_find_a_damaged_file_together_set_it_aside_once(home):
    spawn = multiprocessing.get_context("spawn")
    for attempt in range(4):
        folder, together = home / str(attempt), spawn.Barrier(2)
        folder.mkdir(parents=True)
        (folder / "games.sqlite3").write_text("precious" * 99)
        both = [spawn.Process(target=open_and_start, args=(folder, together)) for _ in "ab"]
        for process in both:
            process.start()
        for process in both:
            process.join()
            assert process.exitcode == 0
        assert [file.read_text() for file in folder.glob("*aside*.sqlite3")] == ["precious" * 99]


def test_a_read_only_folder_can_be_resumed_from_and_play_goes_on(home):
    with closing(Database(home, unexpected)) as database:
        start(database, NATURAL_9)
    before = (home / "games.sqlite3").read_bytes()
    (home / "games.sqlite3").chmod(0o444)
    home.chmod(0o555)
    done = run_process("resume", command=python(without_roots_powers()), typed="100\ny\n")
    home.chmod(0o755)
    assert done.stdout.count("Not being saved. The data folder or its file is read-only") >= 3
    assert (done.returncode, WON in done.stdout, "is saved" in done.stdout) == (0, True, False)
    assert (home / "games.sqlite3").read_bytes() == before


def test_a_folder_that_cannot_be_made_gets_a_lasting_notice_on_screen(home):
    home.write_text("a file in the way")
    with Terminal(COMMAND, "play", "--player", "Ann", "--stack", NATURAL_9) as terminal:
        terminal.wait_for("Not being saved")
        terminal.send("100\r")
        terminal.wait_for("Ann wins 300")
        assert "Not being saved" in terminal.text


@pytest.mark.skipif(sys.platform != "linux", reason="needs a Linux terminal")
def test_when_a_full_disk_has_room_again_nothing_is_lost():
    import resource

    with Terminal(COMMAND, *ONE_HAND, size=(200, 50)) as terminal:
        terminal.wait_for("What is your bet")
        usual = resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
        terminal.send("100\n")
        terminal.wait_for("Not being saved. The disk is full")
        assert "Ann wins 300" in terminal.text
        resource.prlimit(terminal.process.pid, resource.RLIMIT_FSIZE, usual)
        terminal.send("y\n")
        terminal.wait_for("being saved again")
        os.kill(terminal.process.pid, signal.SIGKILL)
    assert [hand["chips"] for hand in run_json("history", "--format", "json")] == [1300]


HARMS = {
    "noise": lambda good: b"no" * 900,
    "truncated": lambda good: good[:6000],
    "a little short": lambda good: good[:-1000],
    "scribbled": lambda good: good[:4096] + b"\xaa" * (len(good) - 4096),
    "bad byte in the schema": lambda good: good.replace(b"TABLE seats", b"TABL\xff seats"),
    "column renamed": lambda good: good.replace(b"last_bet ", b"last_bat "),
}


@pytest.mark.parametrize("harm", [*HARMS, "foreign", "table dropped"])
def test_a_damaged_or_foreign_file_is_set_aside_and_never_deleted(home, harm):
    run(*ONE_HAND, typed="100\n")
    file = home / "games.sqlite3"
    good = file.read_bytes()
    if harm == "foreign":
        file.unlink()
        sql(home, "CREATE TABLE recipes (name)")
    elif harm == "table dropped":
        sql(home, "DROP TABLE hands")
    else:
        file.write_bytes(HARMS[harm](good))
    harmed, earlier = file.read_bytes(), home / "games-set-aside-1.sqlite3"
    earlier.write_text("from another day")

    done = run(*ONE_HAND, typed="100\n")
    aside = home / "games-set-aside-2.sqlite3"
    assert str(aside) in done.stdout
    assert (aside.read_bytes(), earlier.read_text()) == (harmed, "from another day")
    assert [hand["net"] for hand in run_json("history", "--format", "json")] == [300]


@pytest.mark.parametrize(
    "harm",
    [
        "UPDATE seats SET chips = -5 WHERE game = 2",
        "UPDATE seats SET chips = 'lots' WHERE game = 2",
        "UPDATE seats SET name = 'A' || char(27) WHERE game = 2",
        "UPDATE seats SET wins = 7 WHERE game = 2",
        "DELETE FROM seats WHERE game = 2",
        "UPDATE shoes SET cards = replace(cards, 'AS', 'ZZ') WHERE game = 2",
        "UPDATE shoes SET cards = replace(cards, 'S', 'H') WHERE game = 2",
        "UPDATE shoes SET chance = '[1]' WHERE game = 2",
        "DELETE FROM shoes WHERE game = 2",
        "UPDATE games SET state = '{' WHERE id = 2",
        "UPDATE games SET state = replace(state, 'betting', 'hand') WHERE id = 2",
        "UPDATE games SET rules = 'poker' WHERE id = 2",
    ],
)
def test_an_invalid_game_is_reported_and_the_others_open(home, database, harm):
    start(database, NATURAL_9)
    start(database, names=["Bob"])
    sql(home, harm)
    done = run("resume", typed="100\n")
    assert "Saved game 2 is invalid" in done.stdout
    assert WON in done.stdout


def test_an_invalid_hand_is_reported_and_the_rest_exported(home, database):
    for _ in range(2):
        play_hands(start(database), 2)
    sql(home, "UPDATE hands SET punter_cards = 'ZZ' WHERE game = 1")
    done = run("history", "--format", "csv")
    assert [line[0] for line in done.stdout.splitlines()[1:]] == ["2", "2"]
    assert done.stderr.count("Saved game 1 is invalid") == 1


def test_a_file_from_a_newer_version_is_left_untouched(home):
    run(*ONE_HAND, typed="100\n")
    sql(home, "PRAGMA user_version = 99")
    before = (home / "games.sqlite3").read_bytes()
    played = run(*ONE_HAND, typed="100\n")
    assert "newer version" in played.stdout
    assert WON in played.stdout
    for command in ("resume", "history"):
        done = run(command)
        assert (done.returncode, "newer version" in done.stderr) == (1, True)
    assert (home / "games.sqlite3").read_bytes() == before


def test_a_flipped_bit_is_never_a_crash(home, request):
    with closing(Database(home, unexpected)) as database:
        for hands in (30, 3):
            play_hands(start(database, names=["Ann", "Zoë"], seed=hands), hands)
        play_coups(start_coups(database, names=["Ann", "Zoë"], decks=2, seed=1), 25)
    good, rng = (home / "games.sqlite3").read_bytes(), random.Random(1)
    in_use = [place for place, byte in enumerate(good) if byte or place < 100]
    for flip in range(request.config.getoption("flips")):
        harmed, place = bytearray(good), rng.choice(in_use)
        harmed[place] ^= 1 << rng.randrange(8)
        (folder := home / str(flip)).mkdir()
        (folder / "games.sqlite3").write_bytes(harmed)
        with closing(Lobby(folder)) as lobby:
            for read in (every_hand_told, the_lists, every_game):
                with lobby.telling_failures():
                    read(lobby)
            play_hands(session := lobby.start(Setup()), 1)
            assert close(session)[-1].startswith("Banker"), place


def every_hand_told(lobby):
    list(export.every_hand(lobby.database, lobby.notices.tell))


def the_lists(lobby):
    HallOfFame(lobby.database).results(CLASSIC, 9)
    for game in history.games(lobby.database, 0, 9, unfinished_only=False):
        history.chip_trails(lobby.database, game.id, game.seats)
        macao.hands_of_game(lobby.database, game.id, 1, 60)
        punto_banco.coups_of_game(lobby.database, game.id, 1, 60)
        punto_banco.outcomes_of_shoe(lobby.database, game.id, 1)
        asyncio.run(review(lobby.database, game.id))


def every_game(lobby):
    lobby.last_unfinished()
    for game in (1, 2, 3):
        with lobby.telling_failures():
            session = lobby.resume(game)
            move = random_move if isinstance(session.view, View) else random_answer
            for _ in range(9):
                session.play(*move(session.view, random.Random(1), leaving=0))


@pytest.mark.long
def test_three_terminals_on_one_game_lose_no_hand_that_they_show(database):
    start(database, chips=10**6)
    with ThreadPoolExecutor(3) as pool:
        ends = list(pool.map(lambda _: run_process("resume", typed="1\ns\ny\n" * 200), range(3)))
    hands = [hand for _, hand in every_hand(database)]
    shown = sum(len(re.findall(r"Ann (?:wins|loses) \d", done.stdout)) for done in ends)
    assert [hand.number for hand in hands] == list(range(1, len(hands) + 1))
    assert resume(database, 1).view.punter.chips == 10**6 + sum(hand.net for hand in hands)
    assert shown >= len(hands) >= 200
    assert not any("Not being saved" in done.stdout or done.stderr for done in ends)
