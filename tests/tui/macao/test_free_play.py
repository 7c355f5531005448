"""What the default game shows: its cards, the decision, the purse and the celebrations."""

from itertools import groupby

import pytest

from baccarat_tui.engine import CASINO, Phase
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.table.frame import confetti_for
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, start

SIX_EACH = "2H 3D AC AS 10S 7C KD 5H AD AH KS 2C"


def separate_cards(player, hand):
    """The widths of the runs of columns in which anything but felt is drawn."""
    view = player.app.screen.query_one(f"#{hand}-hand")
    bare = view.canvas.ground
    columns = zip(*view.canvas.backdrop, strict=True)
    drawn = (any(cell.style != bare for cell in column) for column in columns)
    return [len(list(run)) for is_drawn, run in groupby(drawn) if is_drawn]


@pytest.mark.parametrize("drawing", ["auto", "ascii"])
@pytest.mark.parametrize("seats", [1, 12])
@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (200, 55)])
async def test_six_cards_are_six_whole_things_at_every_size(
    at, lobby, database, size, seats, drawing
):
    lobby.settings.choose("drawing", drawing)
    session = start(database, SIX_EACH, [f"P{n}" for n in range(seats)], rules=CASINO)
    async with at(session, size) as player:
        assert look_of(player.app).ascii == (drawing == "ascii")
        await player.press("enter h h h h")
        await player.see("7 against")
        for hand, least in (("player", 9), ("banker", 5)):
            widths = separate_cards(player, hand)
            assert (len(widths), len(set(widths))) == (6, 1)
            assert widths[0] >= least


async def test_the_decision_shows_what_each_rank_would_do_and_warns_of_the_last_card(at, database):
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} KS QS 4H")) as player:
        await player.press("enter")
        await player.see("raise the score: A 2 3 4", "keep it: 10 J Q K", "lower it: 5 6 7 8 9")
        assert "%" not in player.text
        await player.click("hit?")
        await player.click("[h] Hit")
        await player.press("h")
        await player.see("Ann, a sixth and last card?", "keep the score: 10 J Q K")
        assert "raise" not in player.text
        await player.click("[s] Stand")
        assert player.view.phase is Phase.RESULT


async def test_the_purse_shows_the_run_and_the_target_and_a_doubling_is_a_moment(at, database):
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} {NATURAL_9}")) as player:
        await player.see("no hands yet", "Next doubling: 2,000")
        await player.press("enter s space 4 0 0 enter")
        await player.see("DOUBLED", "Ann +1,190", "▼ ▲", "Next doubling: 4,000")


async def test_friends_are_told_their_target_at_the_bet(at, database):
    async with at(start(database, names=["Ann", "Bob"])) as player:
        await player.see("Ann, your bet", "Next doubling: 2,000.")


def test_confetti_is_in_proportion_to_the_purse():
    pieces = [confetti_for(net, 1080) for net in (-500, 30, 110, 540, 1080, 3240)]
    assert pieces == [0, 0, 1, 2, 4, 8]


async def test_the_coach_is_a_key_at_a_bet_too(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("c")
        await player.see("Coach: It favours you")
        await player.press("enter")
        await player.see("bet 10", ", best")


async def test_a_click_on_all_leaves_leave_in_reach(at, database):
    async with at(start(database)) as player:
        await player.click("a All")
        await player.see("A win pays 1,000")
        await player.click("l Leave")
        assert player.view.phase is Phase.FAREWELL
