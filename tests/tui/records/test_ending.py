import asyncio
from unittest.mock import Mock

import pytest

from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.storage import history, saves
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.tui.records.chips_chart import ChipsChart
from baccarat_tui.tui.records.farewell import Farewell
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    TIE,
    leave_all,
    play_coups,
    play_hands,
    play_out,
    start,
    start_coups,
)

SIZES = [(80, 24), (100, 30), (120, 40), (200, 55)]


@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 55)])
@pytest.mark.parametrize(
    ("stack", "keys", "mood", "said"),
    [
        (
            NATURAL_9,
            "enter l",
            "-ahead",
            ["Congratulations, Ann!", "1/1 = 100%", "+30"],
        ),
        (FIVE_AGAINST_SEVEN, "enter s l", "-not-ahead", ["Goodbye, Ann.", "0/1 = 0%"]),
        (FIVE_AGAINST_SEVEN, "a enter s space", "-broke", ["Ann is out of chips", "-1,000"]),
    ],
)
async def test_each_farewell_has_its_own_mood(at, database, size, stack, keys, mood, said):
    async with at(start(database, stack), size) as player:
        await player.press(f"{keys} space")
        await player.see("Leaderboard", "hand by hand", *said)
        assert player.app.screen.query_one(Farewell).has_class(mood)


async def test_the_ending_names_the_costly_hand_and_keeps_its_answer(at, database):
    play_hands(session := start(database, FIVE_AGAINST_SEVEN), 1, bet=100)
    leave_all(session)
    async with at(session) as player:
        await player.see("Ann made 1 mistake", "What cost most: hand 1. Press v for the review.")
        rows = [line.split() for line in player.lines]
        assert ["Punter", "Chips", "Change", "Hands", "won"] in rows
        assert ["1.", "Ann", "900", "-100", "0/1", "=", "0%"] in rows


@pytest.mark.parametrize("size", SIZES)
async def test_the_farewell_and_standings_do_not_wait_for_the_review(
    at, database, monkeypatch, size
):
    monkeypatch.setattr(
        "baccarat_tui.tui.records.leaderboard.review", lambda *_: asyncio.Event().wait()
    )
    play_out(session := start(database, NATURAL_9, terms=Terms(hands=1)))
    async with at(session, size) as player:
        await player.see("Ann wins the match.", "Congratulations, Ann!", "1/1 = 100%")


async def test_breaking_even_gets_the_farewell_alone(at, database):
    play_coups(session := start_coups(database, TIE), 1)
    session.leave_all()
    async with at(session, (120, 40)) as player:
        await player.see("Ann leaves with 1,000 chips,", "having broken even.", "coup by coup")
        said = " ".join(player.lines[1 : player.find("Standings")[1]]).split()
        assert " ".join(said) == "Goodbye, Ann. Ann leaves with 1,000 chips, having broken even."


async def test_a_match_has_the_chance_to_win_in_place_of_the_chips(at, database):
    play_out(session := start(database, terms=Terms(hands=2, rival_names=("Steady",))))
    async with at(session, (120, 40)) as player:
        await player.see("Your chance to win, hand by hand", "mistakes")
        assert not player.app.screen.query(ChipsChart)
        await player.press("v")
        await player.see("Review ·")


@pytest.mark.parametrize("size", SIZES)
async def test_keys_reach_every_rank_and_farewell_of_twelve(at, database, size):
    names = [f"Ann{letter}" for letter in "ABCDEFGHIJKL"]
    session = start(database, " ".join([FIVE_AGAINST_SEVEN] * 12), names, decks=12)
    for bet in range(1, 13):
        play_hands(session, 1, bet)
    session.leave_all()
    async with at(session, size) as player:
        await player.see("AnnA comes first.", " 11. ", " 12. ", "12/12 = 100%")
        await player.until(lambda: player.app.screen.query_one("#lessons").content)
        await player.press_slowly("end")
        await player.see("Goodbye, AnnL.", "Press v")


@pytest.mark.parametrize("people", [3, 6, 12])
async def test_a_match_of_friends_has_its_winner_and_every_rank_on_a_small_screen(
    at, database, people
):
    stack = " ".join([NATURAL_9, *[FIVE_AGAINST_SEVEN] * (people - 1)])
    names = [*"ABCDEFGHIJKL"][:people]
    play_out(session := start(database, stack, names, decks=12, terms=Terms(hands=1)))
    async with at(session) as player:
        await player.see("A wins the match.", "1/1 = 100%", f"{people - 1}/{people} = ")


@pytest.mark.parametrize(("size", "is_shown"), [((80, 24), False), ((100, 30), True)])
async def test_a_chart_is_shown_whole_or_not_at_all(at, database, size, is_shown):
    play_hands(session := start(database, names=["Ann", "Bob", "Cy"]), 6)
    session.leave_all()
    async with at(session, size) as player:
        await player.see("Standings", "Press v", *["hand by hand"] * is_shown)
        await player.until(lambda: player.is_still)
        assert ("hand by hand" in player.text) == is_shown
        assert player.app.screen.query_one("VerticalScroll").max_scroll_y == 0


async def test_a_chart_has_no_more_lines_than_colours(at, database):
    play_hands(session := start(database, names=[*"ABCDEFG"]), 7)
    async with at(session, (120, 40)) as player:
        await player.press("tab")
        await player.see("the top 6 of 7")
        lines = player.app.screen.query_one(ChipsChart).names.subject
        assert len({line.ink for line in lines}) == len({line.mark for line in lines}) == 6


async def test_a_sampled_line_says_so_and_labels_only_round_figures(at, database):
    play_hands(session := start(database), 150, bet=7)
    async with at(session, (120, 40)) as player:
        await player.press("tab")
        await player.see("Chips, at 100 of the hands", "┫")
        labels = [line.partition("┫")[0] for line in player.lines if "┫" in line]
        assert {int(label.replace(",", "")) % 10 for label in labels} == {0}


async def test_a_chart_is_never_painted_without_its_line(at, database, monkeypatch):
    play_hands(session := start(database), 3)
    async with at(session, (120, 40)) as player:
        painted = []
        monkeypatch.setattr(player.app, "post_display_hook", lambda: painted.append(player.text))
        await player.press("tab")
        await player.until(lambda: painted and "┫" in painted[-1])
        for text in painted:
            has_a_line = any("⠁" <= letter <= "⣿" for letter in text)
            assert has_a_line or not ("hand by hand" in text or "┫" in text), text


async def test_a_deleted_game_has_no_chart(at, database):
    play_hands(session := start(database), 3)
    leave_all(session)
    async with at(session, (120, 40)) as player:
        await player.see("hand by hand")
        await player.press("f1")
        history.delete(database, session.id)
        await player.press("escape")
        await player.until(lambda: "Standings" in player.text and "hand by hand" not in player.text)
        assert "┫" not in player.text


async def test_with_no_colour_each_line_leads_to_its_name(at, database, monkeypatch):
    monkeypatch.setenv("NO_COLOR", "1")
    session = start(database, f"{FIVE_AGAINST_SEVEN} {NATURAL_9}", ["Ann", "Bob"])
    play_hands(session, 2, bet=100)
    leave_all(session)
    async with at(session, (120, 40)) as player:
        await player.see("o Bob", "x Ann", "1,300", " 900 ", "ooo", "xxx")
        for name in ("o Bob", "x Ann"):
            x, y = player.find(name)
            assert any(name[0] in line[x - 5 : x] for line in player.lines[y - 1 : y + 2])


async def test_empty_records_say_how_to_fill_them(at):
    async with at() as player:
        await player.press("7")
        await player.see("Play a hand, and your game will appear here.")
        await player.click("Saved games")
        await player.see("Quit a game, and it waits here.")
        await player.press("tab")
        await player.see("Leave a table with more chips than you brought")


async def test_a_chart_survives_a_narrow_window(at, database):
    play_hands(session := start(database), 3)
    async with at(session) as player:
        await player.press("tab")
        await player.resize(11, 30)
        await player.resize(100, 30)
        await player.see("hand by hand")


async def test_hands_that_were_not_saved_lead_to_no_false_chart(at, database, monkeypatch):
    play_hands(session := start(database, f"{NATURAL_9} {NATURAL_9}"), 1)
    monkeypatch.setattr(saves, "save", Mock(side_effect=StorageError("The disk is full.")))
    play_hands(session, 1, bet=500)
    async with at(session) as player:
        await player.press("tab")
        await player.see("2,530", "Not being saved")
        assert "hand by hand" not in player.text
