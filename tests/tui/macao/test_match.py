from dataclasses import replace

import pytest

from baccarat_tui.engine import CASINO, Action, Phase
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.tui.macao import script
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, start
from tests.tui.conftest import key

STEADY_WINS = "8S QD 2C 2D"


async def test_the_standard_match_and_one_key_for_a_rematch(at, lobby):
    async with at(Setup(names=("Ann", "Bob"), rules=CASINO, terms=STANDARD_MATCH)) as player:
        await player.press("enter")
        await player.see("12 hands left", "Steady", "Doubler", "Shark", "Ann, your bet")
        assert (player.view.terms, player.view.rules, player.view.decks) == (
            STANDARD_MATCH,
            CASINO,
            2,
        )
        await player.press("enter s space " * 24)
        await player.see("the match.", "Ann finishes", "Bob finishes", "r Rematch")
        await player.press("space enter r")
        await player.see("12 hands left")
        assert lobby.session.id == 2
        await player.press("f2 h shift+tab")
        await player.see("Standard matches", "casino", "Ann", "Bob")


async def test_the_setup_changes_the_terms(at):
    async with at() as player:
        await player.press("2 up up right down 0 enter")
        await player.see("from 1 to 1,000")
        await player.press("5 enter backspace enter 5 enter")
        await player.see("To fall before the last hand", "1 to 4.")
        await player.press("2 enter enter right right right right space")
        await player.see("There are seats for 3 rivals.")
        await player.press("left left space enter enter")
        terms = Terms(hands=5, limit=None, knockout=2)
        assert player.view.terms == replace(terms, rival_names=("Steady", "Doubler", "Echo"))


async def test_a_bet_over_the_limit_is_refused_with_the_limit(at, database):
    async with at(start(database, terms=Terms(limit=300))) as player:
        await player.press("3 0 1 enter")
        await player.see("The table limit is 300.")
        assert player.view.phase is Phase.BETTING


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
async def test_a_rivals_hand_is_seen_holds_up_no_key_and_stays_at_its_seat(
    at, database, monkeypatch, size
):
    monkeypatch.setitem(script.PACES, "quick", script.PACES["quick"]._replace(rival=3600))
    session = start(
        database, f"{STEADY_WINS} {NATURAL_9}", terms=Terms(hands=2, rival_names=usual_rivals(1))
    )
    async with at(session, size, pace="quick") as player:
        await player.see("8 + 0 = 8", "Steady wins 300")
        await player.press("2 0 0 enter")
        await player.see("Ann takes the lead!", "natural 8", "+300")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (200, 60)])
async def test_no_frame_gives_the_result_away_or_clips(at, database, size):
    session = start(database, "2H 3D KC AS 4H 5S 2S", rules=CASINO)
    async with at(session, size) as player:
        await player.press("enter h s")
        for frame in script.frames(session, Action.STAND, "relaxed"):
            for progress in (0, 0.3, 0.5, 0.8, 0.99):
                await player.show(frame.at(progress))
                assert ("1,010" in player.text) == ("wins" in player.text) == frame.is_paying
                purse = player.app.screen.purse.subject
                assert (purse.chips, purse.run) == (
                    (1010, (10,)) if frame.is_paying else (1000, ())
                )
                assert ("Next hand" in player.text) == frame.is_paying
                assert len(frame.banker.cards) > 2 or player.scores[1] != 1


@pytest.mark.parametrize("by_mouse", [False, True])
async def test_enter_only_skips_the_rivals_hands(at, database, monkeypatch, by_mouse):
    monkeypatch.setitem(script.PACES, "quick", script.PACES["quick"]._replace(rival=3600))
    session = start(
        database,
        f"{STEADY_WINS} {NATURAL_9} " * 2,
        terms=Terms(hands=2, rival_names=usual_rivals(1)),
    )
    session.play(Action.BET, 200)
    async with at(session, pace="quick") as player:
        await player.press("space")
        await player.see("Enter Skip")
        await (player.click("Enter Skip", times=2) if by_mouse else player.press("enter " * 9))
        await player.see("Last hand!", "Ann, your bet")
        assert player.view.phase is Phase.BETTING
        (later := key("enter")).time += 1000
        await player.send(later)
        assert player.view.bet == 200


async def test_leaving_a_match_is_a_forfeit_and_says_so(at, database):
    async with at(
        start(database, "2H 3D 9C KS 2S 2C", rules=CASINO, terms=STANDARD_MATCH), (120, 40)
    ) as player:
        await player.press("l")
        await player.see("gives up the match", "bank natural")
        await player.press("space")
        await player.see("ended early", "Ann (left)")


async def test_everyone_can_leave_at_once_but_not_in_mid_hand(at, database):
    async with at(
        start(database, f"{FIVE_AGAINST_SEVEN} {NATURAL_9}", ["Ann", "Bob", "Cy"])
    ) as player:
        await player.press("enter f2")
        assert "Everyone leaves" not in player.text
        await player.press("escape s space enter f2 e n")
        assert player.view.phase is Phase.RESULT
        await player.press("f2 e y")
        await player.see("Leaderboard", "Bob comes first.", "Goodbye, Ann", "Goodbye, Cy")
        assert player.view.phase is Phase.OVER
