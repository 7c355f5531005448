import csv
import io
import signal
import subprocess
import sys

import pytest

from baccarat_tui import __version__, deck36
from baccarat_tui.deck36.methods import METHODS
from baccarat_tui.engine.cards import FRESH_DECK
from baccarat_tui.engine.randomness import Seeded
from tests.helpers import COMMAND, NATURAL_9, play_hands, python, run, run_json, run_process, start
from tests.terminal import Terminal

ALMOST_ALL = " ".join(str(card) for card in FRESH_DECK[3:] * 2)


def test_version_and_help():
    module = (sys.executable, "-m", "baccarat_tui")
    assert run_process("--version", command=module).stdout == f"baccarat-tui {__version__}\n"
    assert "Examples:" in run("--help").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("play --decks 1", "from 2 to 100"),
        ("play --chips 12.50", "not a whole number"),
        ("play --player Ann --player ann", "already taken"),
        ("play --rules poker", "classic, casino, long-hand, punto-banco"),
        ("play --seed -1", "negative"),
        ("play --stack AS,AS,AS", "2 decks hold only 2"),
        ("play --hands 1001", "from 1 to 1,000"),
        ("play --limit 0", "from 1 to"),
        ("play --match --rivals 4", "from 0 to 3"),
        ("play --rivals 1", "only in a match"),
        ("play --match --player shark", "name of a rival"),
        ("play --match" + "".join(f" --player P{n}" for n in range(10)), "3 rivals at 12 seats"),
        ("play --knockout 3", "only for a match"),
        ("play --match --player Ann --rivals 1 --knockout 3", "3 seats"),
        ("play --match --hands 6 --knockout 6", "from 1 to 5"),
        ("play --match --hands 1 --knockout 1", "2 hands or more"),
        ("play --match --rival Bob", "Steady, Doubler, Shark, Countess, Echo, Professor"),
        ("play --match --rival Echo --rival echo", "each rival once"),
        ("play --match --rival Echo --rivals 1", "not both"),
        ("play --rival Echo", "only in a match"),
        ("play --match --rival Echo --player echo", "name of a rival"),
        ("tour --player Professor", "name of a rival"),
        ("shuffle --cuts 5", "from 6 to 24"),
        ("shuffle --cuts 6,25", "from 6 to 24"),
        ("shuffle --rounds 10001", "from 0 to 10,000"),
        ("shuffle --cuts 6,7 --rounds 3", "must be 2"),
        ("shuffle --plain --json", "not both"),
        ("shuffle --method overhand", "cut, riffle, fisher-yates, naive"),
        ("shuffle --method no-cut", "not a method"),
        ("shuffle --method riffle --cuts 6", "riffle has no cut"),
        ("shuffle --method naive --no-cut", "only with --method cut"),
        ("shuffle --cuts 6 --no-cut", "not both"),
        ("odds --hand 2H,3D", "needs --banker"),
        ("odds --banker 2H", "needs --hand"),
        ("odds --hand 2H,1D --banker 4C", "not a card"),
        ("odds --hand 2H --banker 4C", "2 to 6 cards"),
        ("odds --hand 2H,2H --banker 4C --seen 2H", "hold only 2"),
        (f"odds --hand 2C,3C --banker 4C --seen {ALMOST_ALL.replace(' ', ',')}", "Too few"),
        ("simulate --hands 0", "from 1 to 1,000,000,000"),
        ("simulate --hands 1000000001", "from 1 to 1,000,000,000"),
        ("simulate --strategy martingale", "not a strategy"),
        ("history --format xml", "csv"),
        ("dance", "No such command"),
    ],
    ids=lambda value: value[:40],
)
def test_a_wrong_call_exits_2_with_its_cause(arguments, cause, home):
    done = run(*arguments.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert len(done.stderr.splitlines()) <= 2
    assert not home.exists()


@pytest.mark.parametrize("arguments", [["--help"], ["--version"], ["play", "--player", "Ann"]])
def test_what_needs_neither_imports_neither_textual_nor_numpy(arguments):
    blocked = "import sys; sys.modules.update(textual=None, numpy=None)"
    assert run_process(*arguments, command=python(blocked), typed="1\ns\n").returncode == 0


def test_nothing_but_the_unix_driver_needs_unix():
    everything = """
import importlib, pkgutil, signal, sys
import asyncio, click, baccarat_tui
sys.modules.update(termios=None, fcntl=None, tty=None, pty=None, resource=None)
for name in ("SIGHUP", "SIGTSTP", "SIGQUIT", "SIGCONT"):
    vars(signal).pop(name, None)
for module in pkgutil.walk_packages(baccarat_tui.__path__, "baccarat_tui."):
    if module.name != "baccarat_tui.tui.terminal.unix":
        importlib.import_module(module.name)
"""
    assert run_process("play", command=python(everything), typed="1\n2\n1\ns\n").returncode == 0


def test_a_closed_output_and_a_strange_home_are_no_crash(tmp_path, monkeypatch):
    monkeypatch.setenv("BACCARAT_TUI_HOME", "~no-such-user/x")
    monkeypatch.setenv("USERPROFILE", str(tmp_path))  # or Windows would guess that user's folder
    done = run_process("history", command=python("import sys; sys.stdout = None"), cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize("arguments", [["--plain"], ["--plain", "play"]])
def test_plain_may_come_first_and_one_ctrl_d_ends_it(arguments):
    with Terminal(COMMAND, *arguments) as terminal:
        terminal.wait_for("How many punters")
        terminal.send("\x04")
        assert terminal.wait_for_exit() == 0


def test_shell_completion(monkeypatch):
    monkeypatch.setenv("_BACCARAT_TUI_COMPLETE", "bash_complete")
    monkeypatch.setenv("COMP_WORDS", "baccarat-tui play --rules ca")
    monkeypatch.setenv("COMP_CWORD", "3")
    assert run().stdout.split() == ["plain,casino"]


def test_shuffle_as_json():
    found = run_json("shuffle", "--cuts", "6", "--json")
    assert (found["cuts"], found["deck"][:4]) == ([6], [6, 24, 7, 25])
    assert (round(found["card_distance"], 4), round(found["pair_distance"], 4)) == (0.4722, 0.9849)
    assert run_json("shuffle", "--rounds", "0", "--json")["deck"] == list(range(36))


def test_the_json_has_every_round():
    found = run_json("shuffle", "--cuts", "6,24", "--json")
    last = {key: found[key] for key in ("deck", "card_distance", "pair_distance", "deck_distance")}
    assert found["rounds"][0]["deck"][:4] == [6, 24, 7, 25]
    assert (found["rounds"][1:], found["deck_distance"]) == ([last], None)

    found = run_json("shuffle", "--method", " Riffle", "--json")
    assert (found["cuts"], round(found["deck_distance"], 4)) == ([], 0.1925)
    assert run_json("shuffle", "--method", "Fisher–Yates", "--json")["deck_distance"] == 0

    found = run_json("shuffle", "--no-cut", "--rounds", "12", "--json")
    assert (found["cuts"], found["deck"]) == ([], list(range(36)))
    assert {round(each["pair_distance"], 6) for each in found["rounds"]} == {0.999206}


@pytest.mark.parametrize("method", ["--no-cut", *(f"--method={each}" for each in METHODS)])
def test_the_printout_passes_through_the_decks_of_the_json(method):
    arguments = "shuffle", method, "--rounds=3", "--seed=1"
    printed = run(*arguments, "--plain").stdout
    for number, each in enumerate(run_json(*arguments, "--json")["rounds"], start=1):
        assert " ".join(map(str, each["deck"])) in printed.split(f"Round {number} of 3.")[1]


def test_a_seeded_shuffle_is_seven_rounds_of_shuffle_deck():
    deck = list(range(36))
    deck36.shuffle_deck(deck, 7, Seeded(5))
    assert run_json("shuffle", "--seed", "5", "--json")["deck"] == deck


def test_a_plain_shuffle_shows_every_pile():
    said = run("shuffle", "--cuts", "6").stdout
    for part in (
        "place 35: card 35, 9 of Diamonds",
        "\n  top:    0 1 2 3 4 5\n",
        "\n  deck:   6 24 7 25 8 26",
    ):
        assert part in said


@pytest.mark.parametrize("arguments", ["shuffle --rounds 10000", "history"])
def test_a_closed_pipe_ends_quietly(arguments, database):
    play_hands(start(database, chips=10**6), 2000)
    command = [COMMAND, *arguments.split()]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_odds():
    found = run_json("odds", "--hand", "2h, 3♦", "--banker", "4c", "--json")
    assert (round(found["stand"], 4), round(found["hit"], 4), found["best"]) == (
        0.2673,
        0.3773,
        "hit",
    )
    assert run_json("odds", "--hand", "9H KD", "--banker", "4C", "--json")["hit"] is None
    seen = run_json("odds", "--hand", "2H 3D", "--banker", "4C", "--seen", "KS", "--json")
    assert seen["stand"] == pytest.approx((63 - 37) / 100)
    game = run_json("odds", "--json")
    assert (round(game["value"], 4), len(game["chart"])) == (0.6531, 380)
    assert "loses 2.99 chips for every 100" in run("odds", "--rules", "casino").stdout


def test_a_seed_repeats_a_simulation():
    call = "simulate --hands 100,001 --strategy best --strategy stand-on-0 --seed 1 --json"
    best, never = found = run_json(*call.split())
    assert found == run_json(*call.split())
    assert (best["strategy"], never["strategy"], best["hands"]) == ("best", "stand-on-0", 100_001)
    assert best["value"] > never["value"] + 10 * best["standard_error"]


def test_an_interrupted_simulation_prints_its_results_so_far():
    with Terminal(COMMAND, "simulate", "--hands", "1,000,000,000") as terminal:
        terminal.wait_for("1%")
        terminal.process.send_signal(signal.SIGINT)
        assert terminal.wait_for_exit() == 0
        assert "results so far" in terminal.text
        assert "+0.65" in terminal.text
        assert terminal.is_as_it_was


def test_with_nothing_saved_there_is_a_helpful_line():
    assert "No hands have been played yet" in run("history").stdout
    assert run("history", "--format", "json").stdout == "[]\n"
    done = run("resume")
    assert (done.returncode, done.stdout) == (1, "")
    assert "no game to resume" in done.stderr


def test_names_stay_text_in_every_export(database):
    risky = ["=1+1", "+x", "-x", "@x", "007", "1/2", "TRUE", "＝1"]
    harmless = ["O'Neil", 'a,"b"', "2Pac", "李;--"]
    play_hands(start(database, NATURAL_9, risky + harmless), 12, bet=100)
    hands = run_json("history", "--format", "json")
    assert [hand["player"] for hand in hands] == risky + harmless
    assert dict(list(hands[0].items())[:7]) == {
        "game": 1,
        "player": "=1+1",
        "bet": 100,
        "punter_cards": "9H KD",
        "banker_cards": "4C 2S",
        "net": 300,
        "chips": 1300,
    }
    rows = list(csv.DictReader(io.StringIO(run("history", "--format", "csv").stdout)))
    assert [row["player"] for row in rows] == [f"'{name}" for name in risky] + harmless
    assert list(rows[0]) == list(hands[0])
    assert [int(row["net"]) for row in rows] == [hand["net"] for hand in hands]
    assert len(run("history").stdout.splitlines()) == 13


def test_the_history_keeps_its_columns_after_the_longest_hand():
    stack = "10H 10D 4C 3S 10S 10C 10H 10D"
    run("play", "--player", "Ann", "--stack", stack, typed="1\nh\nh\nh\nh\n")
    heading, hand = run("history").stdout.splitlines()
    assert hand.index("  4C 3S") == heading.index("  Banker")
    assert hand.index("  classic") == heading.index("  Rules")


@pytest.mark.parametrize("name", ["[Bob]", "~", "Ann*", "%PATH%"])
def test_a_name_is_never_taken_for_a_file(name, tmp_path):
    for file in ("B", "Anna"):
        (tmp_path / file).touch()
    assert f"1. {name} - " in run_process("play", "--player", name, cwd=tmp_path).stdout


def test_fish_completion(monkeypatch):
    monkeypatch.setenv("_BACCARAT_TUI_COMPLETE", "fish_complete")
    monkeypatch.setenv("COMP_WORDS", "baccarat-tui res")
    monkeypatch.setenv("COMP_CWORD", "res")
    (line,) = run().stdout.splitlines()
    assert line.startswith("plain,resume\t")
