"""Every screen as text, at two sizes. To remake them: python3 run.py test --update-snapshots"""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pytest

from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine import CASINO, Baccarat
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play import games
from baccarat_tui.storage.saves import SavedGame
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    cards,
    leave_all,
    play_coups,
    play_hands,
    start,
    start_coups,
    unexpected,
    win_table,
)

SNAPSHOTS = Path(__file__).with_name("snapshots")
NAMES = ("Ann", "Bob", "Chloé")

# The name of each picture, the keys that lead to it from the one before, and what to wait for.
TOUR = [
    ("welcome", "", "Continue"),
    ("history", "f2 h down", "Chips, hand"),
    ("hands", "enter down", "against the banker"),
    ("delete", "escape d", "for good?"),
    ("saved-games", "n tab", "1 unfinished game"),
    ("fame", "tab", "In all games"),
    ("setup", "f2 n 2", "Start the game"),
    ("bet", "escape enter 1 0 0", "A win pays 100"),
    ("hand", "enter c", ", best"),
    ("result", "h s", "was best"),
    ("help", "f1", "Keys"),
    ("menu", "escape f2", "Esc closes"),
    ("palette", "escape ctrl+p", "Hall of fame"),
    ("farewell", "escape l", "Congratulations"),
    ("leaderboard", "space enter s l space l space", "100%  "),
    ("odds", "f2 o", "Score 5 with"),
    ("scorecard", "f2 c b b p t p p p b", "8 coups"),
    ("system", "f2 b up up right right down down", "In the long run"),
    ("settings", "f2 s", "relaxed"),
    ("lab", "f2 l down down down down right right right f", "is card 0"),
    ("lab-end", "end", "Not mixed"),
    ("number", "n", "Rounds, 0 to"),
    ("mixing", "escape m", "at least 2 "),
    ("mixing-card", "tab", "naive swap"),
    ("mixing-deck", "tab tab right right", "can occur"),
    ("riffle", "escape s right right right", "drops from"),
    ("fisher-yates", "s right right", "draws from"),
    ("algorithm-switched", "s s right right a", "top: "),
]


def as_text(player):
    return "".join(f"{line.rstrip()}\n" for line in player.text.splitlines())


@pytest.fixture
def check(request, monkeypatch):
    # The help offers Ctrl+Z only where it works.
    monkeypatch.setattr("baccarat_tui.tui.app.HAS_JOB_CONTROL", True)

    async def check(name, player):
        await player.until(lambda: sum(worker.is_running for worker in player.app.workers) == 1)
        await player.send()
        file = SNAPSHOTS / "{}-{}x{}.txt".format(name, *player.app.size)
        if request.config.getoption("update_snapshots"):
            await player.pilot.pause(0.3)
            file.write_text(as_text(player), encoding="utf-8", newline="\n")
        expected = file.read_text(encoding="utf-8")
        with suppress(AssertionError):  # a list may still be scrolling; the diff below says more
            await player.until(lambda: as_text(player) == expected)
        assert as_text(player) == expected, file.name

    return check


def seeded_game(database, seed, hands, **choices):
    """It counts as real, so that the welcome and the hall of fame have it."""
    game = Baccarat(NAMES, rng=Seeded(seed), **choices).snapshot()
    session = games.session_of(database, SavedGame(game, Seeded(seed), False), None, unexpected)
    play_hands(session, hands, bet=40)
    return session


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_every_screen_looks_as_it_did(at, lobby, database, check, size):
    leave_all(seeded_game(database, 1, 30))
    leave_all(seeded_game(database, 2, 20, rules=CASINO))
    seeded_game(database, 3, 10)
    setup = Setup(names=NAMES, seed=1, stack=cards(f"{FIVE_AGAINST_SEVEN} 4H"))
    async with at(setup, size) as player:
        player.app._screens._walk = Walkthrough(7, Seeded(1))
        for name, keys, text in TOUR:
            await player.press_slowly(keys)
            await player.see(text)
            await check(name, player)
        await player.resize(size[0] // 2, size[1] // 2)
        await player.see("80×24")
        await check("too-small", player)


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (200, 55)])
async def test_so_does_a_match(at, database, check, size):
    rivals, six_each = (
        "7H KD 4C 3S  9S QD 2C 2D  8D JC 6H AD ",
        "JS QH AC AS 10S 7C KH 5H AD AH KS 3C",
    )
    names = [f"Punter {number}" for number in range(1, 10)]
    for name, people in (("match", names[:1]), ("twelve-seats", names)):
        terms = Terms(hands=1, limit=300, rival_names=usual_rivals(3))
        session = start(database, rivals + six_each, people, rules=CASINO, terms=terms, seed=1)
        async with at(session, size) as player:
            await player.press("2 0 0")
            await player.see("Last hand!")
            await check(f"{name}-bet", player)
            await player.press("enter h h h h")
            await player.see("7 against 2")
            await check(f"{name}-six-cards", player)
            await player.press("space" + " enter s space" * (len(people) - 1))
            await player.see("the match.")
            await check(f"{name}-end", player)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_and_the_tour(at, database, check, size):
    for table in range(2):
        win_table(database, table)
    session = games.start(database, replace(tour_setup("Ann", 2), seed=3), unexpected)
    play_hands(session, 2, bet=100)
    async with at(session, size) as player:
        for name, keys, text in [
            ("knockout", "", "Knockout!"),
            ("after-the-knockout", "space", "to the knockout"),
            ("route", "f2 n 3", "Table 3 of 5"),
        ]:
            await player.press_slowly(keys)
            await player.see(text)
            await check(f"tour-{name}", player)
    *_, last = (win_table(database, table) for table in (2, 3, 4))
    async with at(last[-1], size) as player:
        await player.see("wins the tour")
        await check("tour-champion", player)


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (200, 55)])
async def test_and_punto_banco(at, database, check, size):
    session = start_coups(
        database,
        names=NAMES[:2],
        terms=Terms(hands=40, rival_names=usual_rivals(2)),
        chips=5000,
        seed=4,
    )
    tour = [
        ("bet", "space c p 5 0 t 1 0", "Coach: 4,835 on Tie"),
        ("result", "enter c 2 0 0 enter", "Space Go on"),
        ("roads", "r", "Cockroach"),
        ("stakes", "escape s", "Held back"),
        ("odds", "escape f2 o", "loses least"),
        ("history", "escape f2 h enter end", "Banker "),
        ("end", "escape escape space", "the match."),
    ]
    async with at(session, size) as player:
        await check("coup-burn", player)
    play_coups(session, 39)
    async with at(session, size) as player:
        for name, keys, text in tour if size in ((80, 24), (120, 40)) else tour[:2]:
            await player.press_slowly(keys)
            await player.see(text)
            await check(f"coup-{name}", player)
