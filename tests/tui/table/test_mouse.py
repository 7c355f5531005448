import pytest
from textual import events

from baccarat_tui.engine import CASINO, Action, Phase
from baccarat_tui.engine.setup import Setup
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, cards, play_hands, start
from tests.tui.conftest import mouse


async def test_a_whole_game_by_mouse_alone(at):
    async with at(Setup(stack=cards(f"{FIVE_AGAINST_SEVEN} 4H {NATURAL_9}"))) as player:
        await player.click("With friends")
        await player.click("+   taking turns", times=11)
        await player.see("Player 12")
        await player.click("-  12", times=10)
        for text in ("+   in the shoe", "+   each", "○ casino", "Start the game"):
            await player.click(text)
        view = player.view
        assert (len(view.seats), view.decks, view.punter.chips, view.rules) == (2, 3, 2000, CASINO)

        for text in ["Clear", "+100", "+25", "×10", "+1 ", "+1 ", "Enter Bet"]:
            await player.click(text)
        assert player.view.bet == 1252
        for text in ("Hit", "Stand", "Leave", "Go on", "a All", "Enter Bet", "Leave", "Go on"):
            await player.click(text)
        await player.see("Leaderboard", "8,000", "3,252")
        await player.click("New game")
        await player.see("Welcome")


async def test_a_double_click_does_not_press_what_the_first_click_uncovered(at, database):
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} 4H")) as player:
        await player.click("Enter Bet", times=2)
        assert (player.view.phase, len(player.view.punter_cards)) == (Phase.HAND, 2)
        for hint in ("h Hit", "s Stand"):
            await player.click(hint)
        await player.click("Space Next hand", times=2)
        assert (player.view.phase, player.view.punter.chips) == (Phase.BETTING, 1010)


async def test_a_double_or_triple_click_makes_one_move(at, database):
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} KS KH KC")) as player:
        await player.click("Enter Bet", times=4, apart=0.4)
        assert len(player.view.punter_cards) == 2
        await player.click("h Hit", times=2)
        assert len(player.view.punter_cards) == 3
        await player.click("h Hit", times=2, apart=0.6)
        assert len(player.view.punter_cards) == 5


async def test_quick_clicks_on_two_rows_both_count(at, lobby):
    async with at() as player:
        await player.press("2")
        x, y = player.find("casino")
        for row in (y, y + 1):
            await player.send(*(mouse(kind, x, row) for kind in (events.MouseDown, events.MouseUp)))
        assert lobby.setup.rules.name == "long-hand"


async def test_a_press_on_hit_and_a_release_on_stand_does_nothing(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("enter")
        before = player.view
        down, up = player.find("Hit"), player.find("Stand")
        await player.send(mouse(events.MouseDown, *down), mouse(events.MouseUp, *up))
        assert player.view == before


@pytest.mark.parametrize(
    ("over", "bet"), [("Banker", 10), ("A win", 10), ("10              -", 1000)]
)
async def test_the_wheel_changes_a_bet_only_over_it(at, database, over, bet):
    async with at(start(database, NATURAL_9)) as player:
        await player.send(*(mouse(events.MouseScrollUp, *player.find(over)) for _ in range(20)))
        await player.press("enter")
        assert player.view.bet == bet


@pytest.mark.parametrize(("keys", "text"), [("", "Continue"), ("f2 h tab", "plays on")])
async def test_a_double_click_on_a_saved_game_stakes_nothing(at, database, keys, text):
    play_hands(session := start(database), 1, bet=500)
    session.play(Action.PLAY_AGAIN)
    async with at() as player:
        await player.press(keys)
        await player.click(text, times=2)
        await player.see("your bet")
        assert player.view == session.view


async def test_a_dialog_can_be_answered_by_mouse(at):
    async with at() as player:
        for text in ("Shuffle lab", "? Help", "PgDn More", "n       Rounds", "+   ", "OK"):
            await player.click(text)
        await player.see("round 0 of 8")


async def test_a_double_click_counts_once_except_on_chips_and_steppers(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.click("+25", times=2)
        await player.see("A win pays 50,")  # and not 60, from a 10 that nobody chose
        await player.click("-   +1", times=2)
        await player.click("×10", times=2)
        await player.click("Enter Bet")
        assert player.view.bet == 300
        await player.click("c Coach", times=2)
        await player.see(", best")
