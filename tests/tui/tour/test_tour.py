from contextlib import closing
from dataclasses import replace

import pytest

from baccarat_tui.engine import CASINO, PUNTO_BANCO, Action, Phase
from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play import games
from baccarat_tui.play.closing import close
from baccarat_tui.play.lobby import Lobby
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    PLAYER_WINS,
    cards,
    start,
    unexpected,
    win_table,
)

THREE = ("Ann", "Bob", "Cy")
ANOTHER_NATURAL, ANOTHER_LOSS = "9D KS 4D 2C", "2S 3C 4H 3H"


async def test_one_key_shows_the_route_and_a_lost_table_is_tried_again_with_one(at, database):
    win_table(database, 0)
    async with at() as player:
        await player.press("3")
        await player.see("The tour · Ann", "★", "Table 2 of 5: Vienna", "Shark")
        await player.press("enter")
        await player.see("VIENNA", "2 hands to the knockout.")
        await player.press("l space")
        await player.see("Vienna is still to be won.", "r Try again")
        await player.press("space enter " * 3)
        await player.type("banker 100\rplayer 5\r")
        await player.see("Vienna is still to be won.")
        await player.press("r")
        await player.see("VIENNA", "hand 1 of 6")
        await player.press("f2 n 3")
        await player.see("2 tried", "your seat is waiting")
        await player.press("n B o b enter")
        await player.see("The tour · Bob", "Table 1 of 5")


async def test_any_city_is_chosen_by_keys_or_a_click(at, lobby):
    async with at() as player:
        await player.press("3 left left")
        await player.see("Table 4 of 5: Havana")
        await player.click("London")
        await player.see("Table 3 of 5: London")
        await player.press("enter")
        assert lobby.session.tour_table == 2
        await player.press("f2 n 3 right")
        await player.see("But first, your seat in London is waiting")


async def test_a_won_table_leads_to_the_next(at, database):
    async with at(win_table(database, 0)[-1]) as player:
        await player.see("Venice is yours. Next comes Vienna.", "c Continue")
        await player.press("space enter " * 3 + "t 1 0 enter")
        await player.see("Venice is yours.")
        await player.press("c")
        await player.see("Table 2 of 5: Vienna")


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_the_last_table_makes_a_champion(at, database, size):
    matches = sum(len(win_table(database, table)) for table in range(4))
    seed = len(win_table(database, 4, name="Bob")) - 1
    session = games.start(database, replace(tour_setup("Ann", 4), seed=seed), unexpected)
    async with at(session, size) as player:
        while not session.is_over:
            bet = " ".join(str(min(300, session.view.max_bet)))
            keys = {Phase.BETTING: f"{bet} enter", Phase.HAND: "s"}
            await player.press(keys.get(session.view.phase, "space"))
        await player.see(
            "Ann wins the tour", f"of 15 stars in {matches + 1} matches!", "Nobody in the hall"
        )
        await player.press("v")
        await player.see("Review", "Hand ")
        await player.press("escape")
        await player.press("f")
        await player.see("Tours", "Ann")
        assert "Bob" not in player.text.split("Tours")[1].split("\n\n")[0]


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_person_is_cut_and_their_friends_play_on(at, database, size):
    stack = f"{NATURAL_9} {FIVE_AGAINST_SEVEN} {ANOTHER_NATURAL}"
    session = start(database, stack, THREE, terms=Terms(hands=2, knockout=1))
    async with at(session, size) as player:
        await player.see("The knockout is after this hand! Nobody is below the line yet.")
        await player.press("1 0 enter space 4 0 enter s space")
        await player.see("Below the line: Bob by 40.")
        await player.press("2 0 enter")
        await player.see("Knockout! Bob goes out.")
        await player.press("space")
        await player.see("Ann, your bet", "Bob is knocked out", "Last hand!")
        await player.press("enter s space " * 4)
        await player.see("the match.", "Bob")
    assert [(rank, seat.hands) for rank, at, seat in session.view.standings if at == 1] == [(3, 1)]


async def test_so_in_punto_banco(at, database):
    terms = Terms(hands=2, knockout=1)
    async with at(start(database, PLAYER_WINS, THREE, rules=PUNTO_BANCO, terms=terms)) as player:
        await player.press("p 1 0 enter b 4 0 enter b 2 0 enter")
        await player.see("Knockout! Bob goes out.")
        await player.press("space enter")
        await player.see("Cy, your stakes")


async def test_one_ranking_serves_the_seats_the_prompt_the_leaderboard_and_the_history(
    at, database
):
    stack = f"{NATURAL_9} {FIVE_AGAINST_SEVEN} {ANOTHER_LOSS} {ANOTHER_NATURAL} 9S KC 4S 2D"
    session = start(database, stack, THREE, terms=Terms(hands=2))
    async with at(session) as player:
        await player.press("3 0 0 enter l")
        await player.see("Ann gives up")
        assert "Congratulations" not in player.text
        await player.press("space 2 0 enter s space 1 0 enter s space")
        await player.see("You are 2nd, 10 behind Cy.", "1st Cy", "2nd Bob")
        await player.press("5 enter space 1 enter space")
        await player.see(
            "Bob wins the match.",
            "Bob finishes 1st of 3, with 995 chips (-5).",
            "Congratulations, Bob!",
            "Cy finishes 2nd of 3, with 993 chips (-7).",
            "Goodbye, Cy.",
        )
        assert [seat.name for *_, seat in session.view.standings] == ["Bob", "Cy", "Ann"]
        await player.press("f2 h")
        await player.see("History")
        assert "Bob 995 won" in " ".join(player.text.split())


async def test_a_match_whose_ending_was_not_seen_is_told_at_the_next_start(at, database):
    session = start(database, NATURAL_9, terms=Terms(hands=1))
    session.play(Action.BET, 5)
    close(session)
    async with at() as player:
        await player.see("Ann won the last match")


async def test_what_a_bet_can_lose_is_as_plain_as_what_it_can_win(at, database):
    async with at(start(database, rules=CASINO, chips=700)) as player:
        await player.press("3 0 0")
        await player.see("may lose 700", "600 or 900. A loss can take all your 700.")


async def test_the_tour_follows_a_name_that_is_typed_after_it_was_first_shown(at, lobby):
    async with at() as player:
        await player.press("3 escape A n n escape 3")
        await player.see("The tour · Ann")
        await player.press("enter")
    with closing(Lobby(lobby.database.path.parent)) as restarted:
        assert restarted.usual_tourist() == "Ann"


async def test_the_tour_has_its_say_however_many_rivals_share_the_win(at, database):
    setup = replace(tour_setup("Ann", 1), stack=cards("7H KD 9C KS 7S KH 4D 3S 7D KC 4H 3H"))
    async with at(games.start(database, setup, unexpected)) as player:
        await player.press("l space")
        await player.see("Doubler and Shark share the match.", "Vienna is still to be won.")
