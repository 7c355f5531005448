"""The scorecard, and the screen that tests a system."""

import shlex

import pytest
from textual import events

from baccarat_tui.tui.destinations import ShoeFile
from baccarat_tui.tui.navigation import Visit
from tests.helpers import run
from tests.tui.conftest import key


async def test_the_scorecard_grows_takes_back_and_is_kept(at, lobby):
    async with at() as player:
        await player.press("f2 c b B p t t backspace")
        await player.see("shoe 1 · 4 coups", "predict nothing", "Banker 2", "Tie 1")
        await player.press("n p")
        assert lobby.scorecard.path.read_text() == "Shoe 1: BBPT\nShoe 2: P\n"
        await player.press("r")
        await player.see("shoe 2 of 2")
        await player.press("up left")
        await player.see("shoe 1 of 2 · 3 of its 4 coups", "Longest: Banker 2")


async def test_a_scorecard_that_cannot_be_read_is_reported(at, lobby):
    lobby.scorecard.path.write_text("BB?P")
    async with at() as player:
        await player.press("f2 c b")
        await player.see("its file cannot be read", "Line 1")
        await player.press("f2 b down right")
        await player.see("The scorecard cannot be read")
    assert lobby.scorecard.path.read_text() == "BB?P"


async def test_a_system_of_ones_own_over_random_shoes(at):
    async with at() as player:
        await player.press("f2 b")
        await player.type("loss:1,")
        await player.see("A rung is missing.", "A good ladder is")
        await player.send(*map(key, ["2", "up"]), events.Paste("pp=b"))
        await player.press("up up 5 0")
        await player.see("In the long run it loses 1.06", "at stop-loss", "start: 1,000")
        await player.press("ctrl+y")
        assert player.app.clipboard.replace('"', "").endswith(
            "simulate --rules punto-banco --strategy PP=B --system loss:1,2 --stop-loss 50 --seed 1"
        )


async def test_the_command_repeats_a_test_on_the_scorecard(at, lobby):
    lobby.scorecard.path.write_text("PPBTPPPBBPTBPPPPBBBP\n")
    async with at() as player:
        await player.press("f2 b down right")
        await player.see("It won 44 chips over 1 shoe.", "yours: +44")
        await player.until(lambda: not player.app.screen.query_one("ProgressBar").visible)
        assert "flatters" not in player.text
        await player.press("ctrl+y")
        words = shlex.split(player.app.clipboard)
        verdict = run(*words[1:]).stdout.splitlines()[3:6]
        await player.press("escape down 9 0 0 home ctrl+y escape")
        assert "--chips 900 " in player.app.clipboard
        await player.see("Random shoes")
        await player.until(lambda: not player.app.screen.query_one("ProgressBar").visible)
        assert "flatters" not in player.text
        await player.press("up down 1 0 0 0 up up")
        await player.see(*(line.strip() for line in verdict))
        await player.press("left")
        await player.see("It lost 43 chips", "flatters")


async def test_a_field_looks_refused_only_from_being_left_until_it_is_mended(at):
    async with at() as player:
        await player.press("f2 b")
        field = player.app.screen.fields["system"]
        await player.type("loss:1,")
        assert not field.has_class("-invalid")
        await player.press("down up end")
        assert field.has_class("-invalid")
        await player.press("2")
        await player.until(lambda: not field.has_class("-invalid"))


async def test_a_typed_pattern_outlasts_a_look_at_the_other_game(at):
    async with at() as player:
        await player.send(*map(key, ["f2", "b", "up"]), events.Paste("PP=B,BBB=P"))
        await player.see("Your own pattern")
        await player.press("up left")
        await player.see("--strategy best")
        await player.press("right")
        await player.see("← PP=B,BBB=P")


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("down right", "The scorecard is empty"),
        ("down right up up up right", "the no-commission rules need the cards"),
        ("down down 5", "The unit, 10, is more than the 5 chips held."),
        ("up up left", "--rules long-hand --strategy best"),
    ],
)
async def test_the_form_follows_its_fields(at, keys, said):
    async with at() as player:
        await player.press(f"f2 b {keys}")
        await player.see(said)


async def test_a_held_backspace_stops_at_the_start_of_the_shoe(at, lobby):
    async with at() as player:
        await player.press("f2 c b b p n t p" + " backspace" * 30)
        await player.see("shoe 2 · 0 coups", "u Undo new shoe")
        assert lobby.scorecard.recorded() == ["BBP"]
        await player.press("u t")
        assert lobby.scorecard.recorded() == ["BBPT"]


async def test_the_screen_counts_the_coups_staked_as_its_command_does(at, lobby):
    lobby.scorecard.path.write_text("PPBTPPPBBPTBPPPPB\n" * 2)
    async with at() as player:
        await player.press("f2 b down right")
        await player.see("34 coups staked")
    assert " 34 " in run("simulate", "--shoes", str(lobby.scorecard.path)).stdout.split("Top")[1]


async def test_a_long_command_can_be_read_whole_and_no_copy_is_promised(at):
    ladder = "loss:" + ",".join(map(str, range(1000, 1100)))
    async with at() as player:
        await player.send(key("f2"), key("b"), events.Paste(ladder), key("ctrl+y"))
        await player.see("some terminals ignore that")
        assert player.app.clipboard.replace(" ", "") in "".join(player.text.split())
        assert ladder in player.app.clipboard


async def test_the_shoes_of_a_file_are_kept_after_esc(at):
    async with at() as player:
        await player.send(Visit(ShoeFile(["BBP", "PT"], ["2 shoes"]), afresh=True))
        await player.press("escape")
        await player.see("Welcome", "press F2 and then r")
        await player.press("f2 r down")
        await player.see("shoe 2 of 2", "2 shoes")


async def test_the_file_that_was_opened_can_be_tested(at):
    async with at() as player:
        await player.send(Visit(ShoeFile(["PPBTPPPBBPTBPPPPBBBP"], [], ("--shoes", "mine.txt"))))
        await player.press("f2 b")
        await player.see("your-file", "It won 44 chips over 1 shoe.")
        await player.press("ctrl+y")
        assert "--shoes mine.txt" in player.app.clipboard
