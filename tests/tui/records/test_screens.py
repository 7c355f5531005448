"""History, fame, odds and settings; and every screen in its worst case."""

from dataclasses import replace

import pytest
from textual import events

from baccarat_tui.engine import CASINO, Baccarat
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play.games import session_of
from baccarat_tui.storage import history
from baccarat_tui.storage.saves import SavedGame
from baccarat_tui.storage.settings import Settings
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.records.chips_chart import ChipsChart
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    cards,
    leave_all,
    play_hands,
    play_out,
    start,
    unexpected,
    win_table,
)
from tests.tui.conftest import mouse


async def test_history_shows_hands_and_deletes_only_when_confirmed(at, database):
    play_hands(start(database, NATURAL_9, chips=5000), 130, bet=25)
    start(database, names=["Bob"])
    async with at() as player:
        await player.press("f2 h down")
        await player.see("2 games", "classic", "practice", "plays on")
        await player.press("enter")
        await player.see("130 hands", "9♥ K♦", "4♣ 2♠", "+75", "5,000 → 5,075", "1 to 60 of 130")
        for keys, hand in [("end", 130), ("left", 61), ("up", 60), ("down down", 62), ("home", 1)]:
            await player.press(keys)
            assert player.app.screen.hands.selected.number == hand
            await player.until(
                lambda n=hand: [str(n), "Ann"] in (row.split()[:2] for row in player.lines)
            )
        await player.press("escape d enter")
        assert history.count_games(database, unfinished_only=False) == 2
        await player.press("d")
        await player.see("Delete game 1 and its 130 hands for good?")
        await player.press("y y d y")
        await player.see("No games yet")
        await player.press("escape")
        await player.see("New game")
        assert "Continue" not in player.text


async def test_a_deleted_games_hands_do_not_stay_open(at, database):
    play_hands(start(database), 3)
    async with at() as player:
        await player.press("f2 h enter f1")
        history.delete(database, 1)
        await player.press("escape")
        await player.see("Records · 0 games")


async def test_a_large_history_shows_the_winner_and_the_standings(at, database):
    play_hands(session := start(database, f"{FIVE_AGAINST_SEVEN} {NATURAL_9}", ["Ann", "Bob"]), 2)
    leave_all(session)
    async with at(size=(120, 40)) as player:
        await player.press("f2 h")
        await player.see("Bob", "came first", "Banker", "1/1 = 100%", "o Bob", "x Ann")


async def test_the_records_say_truly_how_each_game_went(at, database):
    play_out(start(database, FIVE_AGAINST_SEVEN, ["Cy"]), bet=1000)
    friends = start(database, f"{FIVE_AGAINST_SEVEN} {FIVE_AGAINST_SEVEN}", ["Dee", "Eve"], decks=3)
    play_hands(friends, 1, bet=900)
    play_hands(friends, 1, bet=950)
    leave_all(friends)
    *_, lost, _ = win_table(database, 0)
    rival = lost.view.standings[0].seat
    start(database)
    async with at() as player:
        await player.press("f2 h")
        await player.see("in Venice", "Last played")
        rows = [" ".join(line.split()[1:]) for line in player.lines]
        for row in ("Cy 0 went broke", "Dee 100 came first", f"{rival.name} {rival.chips:,} won"):
            assert any(each.startswith(row) for each in rows), row
        x, y = player.find(f"{rival.name} ")
        x = player.lines[y].index(f"{rival.chips:,}", x)
        assert rival.net > 0
        assert player.app.screen.get_style_at(x, y).color == look_of(player.app).text.color


async def test_the_thumb_follows_a_list_that_was_scrolled_before_it_had_a_scrollbar(at, database):
    play_hands(start(database), 50)
    async with at() as player:
        await player.press("f2 h enter")
        hands = player.app.screen.hands
        await player.until(lambda: player.is_still and hands.show_vertical_scrollbar)
        hands.show_vertical_scrollbar = False
        hands.scroll_y = hands.max_scroll_y
        hands.show_vertical_scrollbar = True
        assert hands.vertical_scrollbar.position == hands.max_scroll_y > 0


async def test_a_click_that_reaches_the_chart_after_the_window_shrank_does_nothing(at, database):
    play_hands(start(database), 3)
    async with at(size=(200, 50)) as player:
        await player.press("f2 h")
        await player.see("Chips, hand by hand")
        plot = player.app.screen.query_one(ChipsChart).plot
        place = plot.region.right - 2, plot.region.bottom - 2
        await player.resize(80, 24)
        assert place not in player.app.screen.region
        for kind in (events.MouseDown, events.MouseUp):
            plot.post_message(mouse(kind, *place))
        await player.press("enter")
        await player.see("3 hands")


async def test_the_command_palette_reaches_a_screen_even_in_one_burst(at):
    async with at() as player:
        await player.press("ctrl+p l a b enter right")
        await player.see("round 1 of 7")


async def test_the_game_on_the_table_cannot_be_deleted(at, database):
    async with at(start(database)) as player:
        await player.press("f2 h d")
        await player.see("still on the table")


async def test_an_invalid_game_is_listed_as_such(at, database):
    start(database)
    with database.transaction(write=True) as connection:
        connection.execute("UPDATE seats SET chips = -1")
    async with at() as player:
        await player.see("Saved game 1 is invalid")
        await player.press("f2 h enter r")
        await player.see("History", "chips cannot be -1")


async def test_the_odds_screen(at):
    async with at() as player:
        await player.press("f2 o")
        await player.see(
            "wins 65.31 chips",
            "70.18%",
            "for a full shoe",
            "Score 5 with 2 cards, against the banker's 10-K: hit.",
        )
        await player.press("r d 8 enter")
        await player.see("casino rules, 8 decks", "loses 3.03 chips")


async def test_settings_apply_at_once_and_are_remembered(at, home):
    async with at() as player:
        await player.press("f2 s")
        await player.see("♥")
        await player.click("○ light")
        await player.click("○ ascii")
        await player.until(lambda: player.text.isascii())
        await player.press("escape")
        await player.see("Welcome")
        await player.until(lambda: player.text.isascii())
        assert player.app.screen.get_style_at(0, 22).bgcolor.name == "#fafaf6"
    assert (Settings(home, unexpected)["theme"], Settings(home, unexpected)["drawing"]) == (
        "light",
        "ascii",
    )


NAMES = tuple(f"{'W' * 18}{n:02}" if n % 2 else f"{'李' * 9}{n:02}" for n in range(12))
RICH = 9_876_543_210_987
SIX_EACH = "2H 3D AC AS 10S 7C KD 5H AD AH KS 2C"


def richest_game(database):
    game = Baccarat(NAMES, decks=100, chips=10**9, rules=CASINO, stack=cards(SIX_EACH)).snapshot()
    seats = tuple(replace(seat, chips=RICH, last_bet=10**9) for seat in game.seats)
    return session_of(
        database, SavedGame(replace(game, seats=seats), None, False), None, unexpected
    )


@pytest.mark.parametrize("drawing", ["auto", "ascii"])
@pytest.mark.parametrize("size", [(80, 24), (120, 40), (200, 60)])
@pytest.mark.long
async def test_no_screen_clips_anything_in_the_worst_case(at, lobby, database, size, drawing):
    """Every `see` also checks that no text fell off its panel or onto other text."""
    lobby.settings.choose("drawing", drawing)
    finished = richest_game(database)
    play_hands(finished, 12, bet=10**9)
    leave_all(finished)
    rich, richer = f"{RICH:,}", f"{RICH + 10**9:,}"
    tour = [
        ("", ["or 3,000,000,000", rich]),
        ("1 . 0 0 0 enter", ["ambiguous", "1,000,000,000.", "? Help"]),
        ("a enter c", ["best", "5,196 of 5,200", "s Stand"]),
        ("h h h h", [richer, "Coach:", "l Leave"]),
        ("l", [richer, "Congratulations", "Keep the seat"]),
        ("f1", ["Ctrl+Q"]),
        ("escape space tab", [richer, "Banker", "Esc Back"]),
        ("f", ["9,87", "In all games"]),
        ("f2", ["Quit"]),
        ("h down", ["d Delete", rich[:3]]),
        ("enter", ["12 hands", "1,000,000,000"]),
        ("f2 o", ["100 decks", "best on average"]),
        ("f2 s", ["relaxed"]),
        ("f2 l n 1 0 0 0 0 enter f", ["of 10,000", "Esc Back"]),
        *[("down", ["Esc Back"])] * 4,
        ("down", ["Not mixed"]),
        ("question_mark pagedown", ["Faster"]),
        ("escape a", ["deck[2 * i + 1]"] * (size[1] < 28)),
        ("a m", ["at least 2 ", "Tab shows"]),
        ("tab end", ["naive swap", "of a deck."]),
        ("tab", ["side by side"]),
        ("tab", ["more sequences"]),
        ("s s s", ["unknown", "likelier."]),
        *[("escape s right right m", ["naive swap", "Esc Back"])] * 3,
        ("f2 c" + " b p p t" * 60, ["240 coups"]),
        ("f2 b down right", ["Random shoes do this well", "simulate --shoes"]),
        ("f2 n", ["Continue", "Welcome"]),
        ("2", [NAMES[-1], "Start the game"]),
    ]
    lobby.settings.remember(Setup(names=NAMES, decks=100, chips=10**9))
    async with at(richest_game(database), size) as player:
        for keys, texts in tour:
            await player.press(keys)
            await player.see(*texts)
            assert drawing != "ascii" or player.text.replace("李", "").isascii(), player.text


@pytest.mark.parametrize(
    ("way", "choice", "row"),
    [
        ("", "enter", "Continue"),
        ("f2 h tab", "enter", "Ann"),
        ("f2 h", "r", "Ann"),
        ("f2 h", "enter", "Ann"),
    ],
)
async def test_a_game_deleted_in_another_terminal_goes_when_chosen(at, database, way, choice, row):
    start(database)
    async with at() as player:
        await player.press(way)
        await player.see(row)
        history.delete(database, 1)
        await player.press(choice)
        await player.see("Game 1 has been deleted.")
        await player.press("up")
        await player.until(lambda: row not in player.text and "deleted" not in player.text)
