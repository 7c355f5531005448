import threading
from dataclasses import replace

import pytest
from textual import events

from baccarat_tui.engine import Action, Phase
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play import coach, games
from baccarat_tui.storage.tours import Tours
from baccarat_tui.tui.macao import script
from tests.helpers import (
    play_coups,
    play_hands,
    play_out,
    start,
    start_coups,
    unexpected,
    win_table,
)
from tests.tui.conftest import mouse

ONE_HAND = Terms(hands=1, limit=300, rival_names=usual_rivals(1))
BEHIND_BY_150 = "7H KD 4C 2S 2H 3D 4D 3S"
SIZES = [(80, 24), (120, 40), (200, 55)]


@pytest.mark.parametrize("size", SIZES)
async def test_the_coach_at_a_bet_the_ending_and_the_review(at, database, size):
    async with at(start(database, BEHIND_BY_150, terms=ONE_HAND), size) as player:
        await player.see("Last hand! You are 2nd, 150 behind Steady.")
        assert "151" not in player.text
        await player.press("c")
        await player.see("a bet of 151 gives you a chance of 70%; yours, 0%.", "best: 151")
        await player.press("7 7")
        await player.see("yours, 16%", "yours: 77", "1,154", "1,231")
        await player.press("enter s space")
        await player.see("Leaderboard", "worth 54 points", "What cost most: hand 1.")
        await player.press("v")
        await player.see("Steady 1,150, Ann 1,000.", "for a chance of 16%", "the bet lost 77.")
        await player.press("enter")
        await player.see("Try again", "played: 77", "Another bet was better.")
        assert "70%" not in player.text
        await player.type("301\r")
        await player.see("The bet must be from 1 to 300.")
        await player.type("100\r")
        await player.see("tried: 100", "That gives 16%. There is a better bet.")
        await player.type("150\r")
        await player.see("shares", "That gives 70%. No bet is clearly better.")
        await player.press("tab")
        await player.see("best: 151", "A bet of 151 gave 70%.")
        await player.press("escape escape")
        await player.see("Leaderboard")


async def test_the_coach_in_a_match_weighs_a_card_by_the_chance_to_win(at, database):
    async with at(start(database, BEHIND_BY_150, terms=ONE_HAND)) as player:
        await player.type("200\rc")
        await player.see("Hit 69%, best", "Stand 64%", "to win the match")
        await player.press("s")
        await player.see("Coach: stand on 5 cost 5 points.")


async def test_trying_again_changes_nothing_that_is_saved(at, database, home):
    *_, won = win_table(database, 3)
    async with at(won) as player:
        await player.see("of three stars")
        saved = (home / "games.sqlite3").read_bytes()
        await player.press("v")
        await player.see("Enter Try again")
        await player.type("\rp50 t10\r")
        await player.see("tried: P 50  T 10")
        assert (home / "games.sqlite3").read_bytes() == saved


async def test_mistakes_are_stepped_through_both_ways_and_a_bar_leads_to_its_hand(at, database):
    play_out(start(database, terms=replace(ONE_HAND, hands=12), seed=1), bet=40)
    async with at() as player:
        await player.press("7 v")
        await player.see("m Next mistake")
        listed = player.app.screen.list
        first = listed.selected
        await player.press("m")
        assert listed.selected.cost
        assert listed.selected != first
        await player.press("p")
        assert listed.selected == first
        x, y = player.lines[5].index("12"), 5
        await player.send(*(mouse(kind, x, y) for kind in (events.MouseDown, events.MouseUp)))
        assert listed.selected.hand == 12


async def test_the_tour_asks_before_the_coach_costs_stars(at, database):
    async with at(session := games.start(database, tour_setup("Ann", 0), unexpected)) as player:
        await player.press("c")
        await player.see("would then earn only one")
        await player.press("n")
        assert not session.was_coached
        await player.press("c y")
        await player.see("gives you a chance")
        assert session.was_coached


async def test_a_past_game_is_reviewed_from_the_records_person_by_person(at, database):
    play_coups(start_coups(database), 1)
    play_out(start_coups(database, names=["Ann", "Bob"], terms=replace(ONE_HAND, hands=3), seed=2))
    async with at() as player:
        await player.press("7 v")
        await player.see("Review · game 2", "Coup ", "mistakes")
        shown = player.lines[0]
        await player.press("tab")
        await player.until(lambda: player.lines[0] != shown)
        await player.press("escape down v")
        await player.see("There are no decisions to review.")


async def test_a_long_review_shows_its_progress_and_holds_up_no_key(at, database, monkeypatch):
    turn, judge = threading.Semaphore(0), coach.judge_a_bet
    monkeypatch.setattr(coach, "judge_a_bet", lambda *bet: turn.acquire(timeout=30) and judge(*bet))
    play_out(start(database, terms=Terms(hands=4), seed=1))
    async with at() as player:
        await player.press("7 v")
        turn.release(2)
        await player.until(lambda: "50%" in player.lines[0])
        await player.press("escape")
        await player.see("Records")
        turn.release(2)


async def test_a_bet_below_the_minimum_is_refused_and_steps_stop_at_it(at, database):
    async with at(start(database, terms=Terms(hands=2, minimum=50, limit=300))) as player:
        await player.press("4 9 enter")
        await player.see("from 50 to 300")
        assert player.view.phase is Phase.BETTING
        await player.press("escape up down down enter")
        assert player.view.bet == 50


async def test_the_setup_checks_the_minimum(at, lobby):
    async with at() as player:
        await player.press("2 up up right down down down down 3 0 1 enter")
        await player.see("To be within the limit, the minimum must be")
        await player.press("5 0 enter enter enter")
        assert player.view.terms.minimum == lobby.settings.last_setup.terms.minimum == 50


async def test_a_won_table_shows_its_stars_at_its_ending_and_on_the_route(at, database):
    *_, won = win_table(database, 0)
    async with at(won) as player:
        await player.see("of three stars")
        stars = Tours(database).of("Ann")[-1].stars[0]
        await player.press("c")
        await player.see("Vienna", " ".join("★" * stars + "☆" * (3 - stars)))


@pytest.mark.parametrize("size", SIZES)
async def test_a_knockout_shows_the_one_who_goes(at, database, size):
    session = games.start(database, replace(tour_setup("Ann", 2), seed=3), unexpected)
    play_hands(session, 2, bet=100)
    async with at(session, size) as player:
        await player.press("space")
        (gone,) = session.just_knocked_out
        frame = next(script.frames(session, Action.PLAY_AGAIN, "quick"))
        await player.show(frame)
        assert f"{session.view.seats[gone].name} is knocked out" in player.text
        assert f'"{frame.cover.words}"' in player.text
        assert [seat.has_the_turn for seat in frame.seats] == [at == gone for at in range(4)]


async def test_a_full_table_is_told_whole_in_the_smallest_window(at, database):
    names = [f"Punter {number}" for number in range(1, 13)]
    play_out(start_coups(database, names=names, chips=10**9, terms=Terms(hands=1), seed=1))
    async with at() as player:
        await player.press("7 v")
        await player.see("Punter 12 1,000,000,000", "for a chance of", "As played")
