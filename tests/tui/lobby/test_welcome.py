import pytest
from textual import events

from baccarat_tui.engine import CASINO, Action
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.storage.settings import Settings
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    cards,
    play_hands,
    resume,
    start,
    unexpected,
)


async def test_enter_enter_shows_the_first_cards(at):
    async with at(Setup(stack=cards(FIVE_AGAINST_SEVEN))) as player:
        await player.see("Welcome to Macao", "Shuffle lab")
        await player.press("enter enter")
        await player.see("Player 1 scores")
        assert (player.view.decks, player.view.punter.starting_chips) == (2, 1000)


async def test_the_choices_are_used_and_remembered(at, home):
    async with at() as player:
        await player.press("2 2 down")
        await player.type("[/] 👩‍🚀?")
        await player.press("tab")
        await player.send(events.Paste("[b]Zoë\n"))
        await player.press("tab 8 enter 5 , 0 0 0 tab tab right enter enter enter")
        await player.see("[/] 👩‍🚀?, your bet", "[b]Zoë")
        view = player.view
        assert (view.decks, view.punter.chips, view.rules) == (8, 5000, CASINO)
    remembered = Settings(home, unexpected).last_setup
    assert remembered == Setup(names=("[/] 👩‍🚀?", "[b]Zoë"), decks=8, chips=5000, rules=CASINO)
    async with at() as player:
        await player.see("[b]Zoë", "casino")


async def test_enter_in_a_field_goes_to_the_next_and_esc_keeps_the_choices(at, lobby):
    async with at() as player:
        await player.press("2 3 enter A n n enter B o b escape")
        assert lobby.session is None
        await player.see("Ann, Bob, Player 3")
        await player.press("enter")
        await player.see("Ann, your bet")


async def test_typing_at_once_gives_a_name(at, lobby):
    async with at() as player:
        await player.press("S a m enter")
        await player.see("Set up a game")
        assert (lobby.setup.names, lobby.session) == (("Sam",), None)
        await player.press("escape m escape")
        await player.see("Sam · classic")


async def test_a_bad_value_is_explained_by_its_field_and_stays(at, lobby):
    async with at() as player:
        await player.press("2 down down down 1 2 . 5 0 enter")
        await player.see("not a whole number")
        assert player.find("not a whole")[1] == player.find("12.50  ")[1] + 1
        await player.press("end backspace backspace backspace up up b a n k e r")
        await player.press("down " * 6 + "enter")
        await player.see("Banker is the computer's name.")
        assert lobby.session is None
        await player.press("B o b" + " enter" * 7)
        assert (player.view.punter.name, player.view.punter.chips) == ("Bob", 12)


async def test_too_few_decks_for_the_stack_are_refused(at):
    async with at(Setup(decks=3, stack=cards("AS AS AS"))) as player:
        await player.press("2 down down 2 enter")
        await player.see("2 decks hold only 2")


async def test_an_unfinished_game_is_offered_first_and_kept_by_a_new_one(at, database):
    start(database, names=["Earlier"])
    session = start(database, FIVE_AGAINST_SEVEN, seed=1)
    session.play(Action.BET, 40)
    async with at() as player:
        await player.see("Continue       Ann (", "practice · today")
        await player.press("enter")
        assert player.view == session.view
    async with at() as player:
        await player.press("down enter enter")
        assert (player.app.lobby.session.id, player.view.bet) == (3, 10)
        await player.press("f2 h tab down enter")
        assert player.view == session.view


@pytest.mark.parametrize("way", ["", "f2 h tab"])
async def test_a_resumed_game_opens_with_the_bet_empty(at, database, way):
    play_hands(session := start(database), 1, bet=300)
    session.play(Action.PLAY_AGAIN)
    async with at() as player:
        await player.press(f"{way} enter enter enter")
        assert player.view == session.view
        await player.press("up enter")
        assert player.view.bet == 300


async def test_hands_that_could_not_be_saved_are_tried_again_before_a_new_game(at, database):
    session = start(database, NATURAL_9)
    with database.transaction() as connection:
        connection.execute("PRAGMA query_only = ON")
    session.play(Action.BET, 100)
    assert session.trouble
    with database.transaction() as connection:
        connection.execute("PRAGMA query_only = OFF")
    async with at(session) as player:
        await player.press("f2 n enter enter")
        assert player.app.lobby.session.id == 2
    assert resume(database, 1).view.punter.chips == 1300


async def test_a_broken_setting_is_announced(at, home):
    (home / "settings.json").write_text('{"theme": "neon"}')
    async with at(pace=None) as player:
        await player.see('theme cannot be "neon"')
        await player.press("enter")
        await player.see("your bet")
        assert "neon" not in player.text


async def test_a_name_typed_at_the_welcome_is_kept_by_esc_and_remembered_after_another_game(
    at, home
):
    async with at() as player:
        await player.press("A n n escape 5")
        assert player.view.punter.name == "Ann"
    assert Settings(home, unexpected).last_setup == Setup(names=("Ann",))


async def test_punto_banco_keeps_the_decks_and_limit_that_were_asked_for(at):
    async with at(Setup(rules=PUNTO_BANCO, decks=6, terms=Terms(limit=50))) as player:
        await player.press("5")
        assert (player.view.decks, player.view.terms.limit) == (6, 50)


async def test_the_title_and_the_logo_name_one_game(at):
    async with at() as player:
        await player.press("down down down down")
        await player.see("Welcome to Punto Banco", "P    U    N    T    O")


async def test_a_long_refusal_is_read_whole(at):
    async with at() as player:
        await player.press("2 down down down 1 . 0 0 0 enter")
        await player.see("is ambiguous", "1,000,000,000.")


async def test_the_odds_are_for_the_game_that_continue_would_open(at, database):
    play_hands(start(database, decks=6), 1)
    async with at() as player:
        await player.see("Continue")
        await player.click("F2 Menu")
        await player.click("Odds")
        await player.see("classic rules, 6 decks")


async def test_down_reaches_everything_and_the_menu_is_short(at):
    async with at() as player:
        await player.press("down " * 7 + "enter")
        await player.see("Odds", "Test a system", "Settings")
        assert player.app.screen.query_one("MenuList").option_count == 8
