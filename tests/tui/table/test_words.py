"""What the table says of its terms, its knockouts and a best."""

from dataclasses import replace

import pytest

from baccarat_tui.engine import Action
from baccarat_tui.engine.matches.tour import TABLES, tour_setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.text.wording import match
from baccarat_tui.text.wording.games import stakes_allowed
from tests.helpers import (
    BANKER_WINS,
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    play_coups,
    play_hands,
    run,
    start,
    start_coups,
)
from tests.play.test_targets import win_for_real

FOUR = ["Ann", "Bob", "Cy", "Dee"]
KNOCKOUTS = Terms(hands=4, knockout=1)
ROOM_WAS_MADE = "The knockout takes nobody: someone has left or gone broke."


def losing(database, bets, names=FOUR):
    session = start(database, f"{FIVE_AGAINST_SEVEN} " * 8, names, decks=8, terms=KNOCKOUTS)
    for bet in bets:
        play_hands(session, 1, bet)
    return session


@pytest.mark.parametrize(
    ("bets", "names", "said"),
    [
        ([10, 10, 20, 20], FOUR, "The knockout takes nobody: the last places are level."),
        ([10, 20, 30, 1000], FOUR, ROOM_WAS_MADE),
        ([30, 20, 10, 10, 10], FOUR[:3], "The knockout takes nobody: only two are left."),
    ],
)
async def test_a_knockout_that_takes_nobody_says_why(at, database, bets, names, said):
    async with at(losing(database, bets, names)) as player:
        await player.see(said)


async def test_a_coup_says_why_its_knockout_takes_nobody(at, database):
    play_coups(session := start_coups(database, BANKER_WINS, FOUR, terms=KNOCKOUTS), 1)
    async with at(session) as player:
        await player.see("The knockout takes nobody: the last places are level.")


@pytest.mark.parametrize("bets", [[10, 20, 30], [40, 20, 30, 10]])
async def test_a_friend_who_leaves_just_before_a_knockout_averts_it(at, database, bets):
    session = losing(database, bets)
    if len(bets) < len(FOUR):
        session.play(Action.PLAY_AGAIN)
    async with at(session) as player:
        await player.press("l")
        await player.see("Goodbye, Dee.", ROOM_WAS_MADE)
        await player.press("space")
        assert not any(seat.knocked_out for seat in player.view.seats)


def test_leaving_just_after_a_knockout_averts_nothing(database):
    session = losing(database, [10, 20, 30, 40])
    session.play(Action.PLAY_AGAIN)
    assert match.knockout_averted(session.play(Action.LEAVE)) == ""


def test_plain_mode_says_why_a_knockout_takes_nobody():
    people = [word for name in FOUR for word in ("--player", name)]
    flags = "--rules", "punto-banco", "--hands", "4", "--knockout", "1", "--stack", BANKER_WINS
    done = run("play", *people, *flags, typed="b10\nb10\nb10\nb10\n")
    assert "The knockout takes nobody: the last places are level." in done.stdout


async def test_a_new_best_says_when_it_counts(at, database):
    win_for_real(database, "Ann", 100)
    async with at(win_for_real(database, "Ann", 101)) as player:
        await player.see("A NEW BEST", "A best counts when you leave")


async def test_a_narrow_match_of_punto_banco_shows_what_may_be_staked(at, database):
    async with at(start_coups(database, terms=Terms(hands=12, limit=300, minimum=50))) as player:
        await player.see("coup 1 of 12 · bets 50 to 300")
        await player.press("b 4 0 0 enter")
        await player.see("The stake on Banker is too large. Stake from 50 to 300 in all.")
        await player.press("b 1 . 5 enter")
        await player.see("is not a whole number. Stake from 50 to 300 in all.")


@pytest.mark.parametrize("table", range(len(TABLES)))
async def test_a_narrow_table_of_the_tour_shows_its_limit(at, lobby, table):
    async with at(lobby.start(replace(tour_setup("Ann", table), seed=1))) as player:
        await player.until(lambda: stakes_allowed(player.view.terms) in player.lines[0])


async def test_the_title_never_runs_into_the_shoe(at, database):
    async with at(start(database, NATURAL_9, terms=Terms(hands=12, limit=3000))) as player:
        for width in range(80, 86):
            await player.resize(width, 24)
            await player.until(lambda: player.is_still)
            title = player.app.screen.query_one("Title")
            assert title.region.right < player.app.screen.gauge.region.x


async def test_the_scorecards_roads_do_not_speak_of_stakes(at, database):
    async with at(start_coups(database)) as player:
        await player.press("r f2 c b r b")
        await player.see("That key does nothing here.")
