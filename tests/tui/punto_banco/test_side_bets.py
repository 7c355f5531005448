import pytest
from textual import events

from baccarat_tui.engine import EZ, Phase, Stakes
from baccarat_tui.engine.table.terms import Terms
from tests.helpers import BANKER_WINS, DRAGON, play_coups, start


def at_ez(database, stack, **choices):
    return start(database, stack, rules=EZ, **{"decks": 8} | choices)


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_dragon_is_a_moment_and_its_stake_comes_again(at, database, size):
    async with at(at_ez(database, DRAGON), size=size) as player:
        await player.type("b100 dragon5\r")
        await player.see("DRAGON 7!", "Dragon 7: +200", "Dragon 7 pays 40 to 1")
        await player.press("space")
        await player.see("Banker 100, dragon 5")
        await player.press("enter")
        assert player.view.stakes[0] == Stakes(banker=100, dragon_7=5)


async def test_a_click_and_a_chip_add_a_side_bet(at, database):
    async with at(at_ez(database, DRAGON)) as player:
        await player.type("b100")
        await player.click("Panda 8")
        await player.click("+25")
        await player.see("Panda 8: 25 ")
        await player.press("enter")
        assert player.view.stakes[0] == Stakes(banker=100, panda_8=25)


async def test_a_small_table_gives_the_row_to_the_cards_unless_it_is_used(at, database):
    async with at(at_ez(database, DRAGON)) as player:
        await player.see("Dragon 7 40:1")
        await player.type("b100\r")
        assert "Pair" not in player.text


@pytest.mark.parametrize("is_pasted", [False, True])
@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("p5", Stakes(player=5)),
        ("pp5", Stakes(player_pair=5)),
        ("pass", Stakes()),
        ("panda5", Stakes(panda_8=5)),
        ("dragon 5", Stakes(dragon_7=5)),
        ("player pair 5", Stakes(player_pair=5)),
    ],
)
async def test_words_that_begin_alike_are_told_apart(at, database, typed, stakes, is_pasted):
    async with at(at_ez(database, BANKER_WINS)) as player:
        await player.type("b10\r")
        if is_pasted:
            await player.press("space")
            await player.send(events.Paste(typed))
        else:  # early, at the result
            await player.type(typed)
        await player.press("enter")
        assert (player.view.result.number, player.view.stakes[0]) == (2, stakes)


async def test_a_match_has_none(at, database):
    async with at(at_ez(database, DRAGON, terms=Terms(hands=5))) as player:
        assert "Pair" not in player.text
        await player.type("b100 pp5\r")
        await player.see("Player Pair is not offered here.")
        assert player.view.phase is Phase.BETTING


async def test_the_coach_marks_one_that_has_turned(at, database):
    naturals = " ".join(f"8{suit} 9{suit} 9{suit} 8{suit}" for suit in "CDHS")
    async with at(session := at_ez(database, naturals, decks=4)) as player:
        await player.press("c")
        await player.see("No side bet is in your favour: they lose")
    play_coups(session, 4)
    async with at(session) as player:
        await player.press("space c")
        await player.see("In your favour now: Dragon 7 +", "▲ Dragon 7")


async def test_the_odds_of_all_seven_bets_fit_above_the_rules(at, database):
    async with at(at_ez(database, DRAGON)) as player:
        await player.press("f2 o")
        await player.see("Panda 8", "-10.1876", "on 7, Banker stands")


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("100 dragon 7\r", Stakes(dragon_7=100)),
        ("b100 pp10 x\r50\r", Stakes(banker=50)),
        ("player pair\r10\r", Stakes(player_pair=10)),
        ("banker pair 5000\r50\r", Stakes(banker_pair=50)),
    ],
)
async def test_an_amount_goes_on_the_side_bet_that_was_named(at, database, typed, stakes):
    async with at(at_ez(database, DRAGON)) as player:
        await player.type(typed)
        assert player.view.stakes[0] == stakes


async def test_one_that_was_only_clicked_is_forgotten_after_a_pass(at, database):
    async with at(at_ez(database, DRAGON)) as player:
        await player.click("Panda 8")
        await player.click("Pass")
        await player.type(" 100\r")
        assert player.view.stakes[0] == Stakes(banker=100)


async def test_two_friends_are_told_of_theirs_in_a_small_window(at, database):
    async with at(at_ez(database, DRAGON, names=("Ann", "Bob"))) as player:
        await player.type("b100 pp10 dragon 5\rp500 bp1 panda 5\r")
        await player.see("Ann +310, Bob -494.", "Dragon 7 pays 40 to 1", "Panda 8.")


async def test_many_stakes_come_again_in_a_form_that_fits_the_field(at, database):
    async with at(at_ez(database, DRAGON)) as player:
        await player.type("p50 t5 dragon 7 panda 8\r ")
        await player.see("stakes: p50 t5 dragon7 panda8")
        await player.press("enter")
        assert player.view.stakes[0] == Stakes(player=50, tie=5, dragon_7=7, panda_8=8)
