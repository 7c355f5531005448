from textual import events

from baccarat_tui.engine import CASINO, Action, Phase
from baccarat_tui.play.session import Session
from baccarat_tui.play.setup import Setup
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, cards, start


async def test_enter_enter_shows_the_first_cards(at):
    async with at() as player:
        await player.see("Welcome to Macao", "best play wins about 65", "draws below 7")
        await player.press("enter enter")
        await player.see("Player 1 scores", "2 of 6 cards")
        assert (player.view.decks, player.view.punter.starting_chips) == (2, 1000)


async def test_the_choices_are_used_and_remembered(at):
    async with at() as player:
        await player.press("down 2 down")
        await player.type("[/] 👩‍🚀?")
        await player.press("tab")
        await player.send(events.Paste("[b]Zoë\n"))
        await player.press("tab 8 tab 5 , 0 0 0 tab right enter")
        await player.see("[/] 👩‍🚀?, your bet", "[b]Zoë")
        view = player.view
        assert (view.decks, view.punter.chips, view.rules) == (8, 5000, CASINO)
    async with at() as player:
        await player.see("[b]Zoë", "● casino", "best play loses about 3")


async def test_a_bad_value_is_explained_beside_its_field_and_stays(at):
    async with at() as player:
        await player.press("up up 1 2 . 5 0 enter")
        await player.see("not a whole number")
        assert any("Chips    12.50" in line and "not a whole" in line for line in player.lines)
        await player.press("end backspace backspace backspace up up")
        await player.type("banker")
        await player.press("enter")
        await player.see("Name 1: Banker is the computer's name.")
        assert player.app.session is None
        await player.press("B o b enter")
        assert (player.view.punter.name, player.view.punter.chips) == ("Bob", 12)


async def test_too_few_decks_for_the_stack_are_refused(at):
    async with at(Setup(decks=3, stack=cards("AS AS AS"))) as player:
        await player.press("up up up 2 enter")
        await player.see("2 decks hold only 2")


async def test_an_unfinished_game_is_offered_first_and_kept_by_a_new_one(at, database):
    session = start(database)
    session.play(Action.BET, 40)
    start(database, FIVE_AGAINST_SEVEN, ["Practice"])
    async with at() as player:
        await player.see("▶ Continue  Ann (", "today")
        await player.press("enter")
        assert player.view == session.view
    async with at() as player:
        await player.press("down enter")
        assert (player.app.session.id, player.view.phase) == (3, Phase.BETTING)
        await player.press("f2 g end enter")
        assert player.view == session.view


async def test_hands_that_could_not_be_saved_are_tried_again_before_a_new_game(at, database):
    session = start(database, NATURAL_9)
    with database.transaction() as connection:
        connection.execute("PRAGMA query_only = ON")
    session.play(Action.BET, 100)
    assert session.trouble
    with database.transaction() as connection:
        connection.execute("PRAGMA query_only = OFF")
    async with at(session) as player:
        await player.press("f2 n enter")
        assert player.app.session.id == 2
    assert Session.resume(database, 1).view.punter.chips == 1300


async def test_the_whole_form_can_be_clicked(at):
    async with at() as player:
        await player.click("○ casino")
        await player.click("1,000")
        await player.type("77")
        await player.click("New game")
        assert (player.view.rules, player.view.punter.chips) == (CASINO, 77)


async def test_a_broken_setting_is_announced(at, home):
    (home / "settings.json").write_text('{"theme": "neon"}')
    async with at(pace=None) as player:
        await player.see('theme cannot be "neon"')
        await player.press("enter")
        await player.see("your bet")
        assert "neon" not in player.text
