import random
from itertools import takewhile

import pytest
from textual import events

from baccarat_tui.engine import CoupAction, Phase, Side, Stakes
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play.closing import close
from baccarat_tui.tui.punto_banco import script
from baccarat_tui.tui.punto_banco.spots import Spot
from baccarat_tui.tui.table.frame import Motion
from tests.helpers import BANKER_WINS, PLAYER_WINS, TIE, every_hand, play_coups, resume, start_coups
from tests.tui.conftest import key

TWO = ("Ann", "Bob")


def cards_shown(frame):
    """A card that is being dealt shows nothing in the first half of its motion."""
    hands = frame.player, frame.banker
    return sum(len(hand.cards) - (hand.motion is Motion.DEALING) for hand in hands)


@pytest.mark.parametrize("seed", range(3))
async def test_enter_hands_in_exactly_what_the_spots_show(at, database, seed):
    rng, handed_in = random.Random(seed), 0
    keys = [
        "0",
        "1",
        "5",
        "b",
        "p",
        "t",
        "a",
        "space",
        "up",
        "down",
        "backspace",
        "home",
        "escape",
        "enter",
        "enter",
    ]
    async with at(start_coups(database, chips=10**6, terms=Terms(limit=900), seed=1)) as player:
        for name in rng.choices(keys, k=120):
            spots = player.app.screen.query(Spot)
            shown = {spot.side: stake.amount for spot in spots for stake in spot.subject.stakes}
            await player.press(name)
            if player.view.result:
                assert (name, player.view.stakes[0].by_side) == ("enter", shown)
                handed_in += 1
                await player.press("space")
    assert handed_in > 3


async def test_a_refused_slip_stakes_nothing_and_the_next_key_replaces_it(at, database):
    async with at(start_coups(database)) as player:
        await player.press("p 5 0 0 0 enter")
        await player.see("from 0 to 1,000")
        assert player.view.stakes == (None,)
        await player.press("b 1 0 0 enter")
        assert player.view.stakes == (Stakes(banker=100),)


async def test_the_last_stakes_are_filled_in_and_a_pass_keeps_its_side(at, database):
    async with at(start_coups(database, f"{TIE} " * 4)) as player:
        await player.press("p 5 0 t 5 enter space enter")
        assert player.view.stakes == (Stakes(player=50, tie=5),)
        await player.press("space 0 enter space")
        await player.see("Nothing is staked, so Enter passes.")
        await player.send(key("7"), key("enter"), key("space"), events.Paste("b 3, t 1"))
        assert player.view.suggested_stakes == Stakes(player=7)
        await player.see("3 on Banker would win 3; 1 on Tie would win 8.")


async def test_l_leaves_after_a_click_on_a_spot(at, database):
    async with at(start_coups(database)) as player:
        await player.click(" Player ─")
        await player.press("l")
        assert player.view.phase is Phase.FAREWELL


async def test_a_held_key_stakes_for_no_other_punter_and_no_other_coup(at, database):
    async with at(start_coups(database, names=TWO)) as player:
        await player.press("enter " * 9)
        await player.see("Bob's turn.", "Try Space (Ready)")
        assert player.view.stakes == (Stakes(banker=10), None)
        await player.press("space " * 9 + "enter " * 9)
        assert (player.view.phase, player.view.coup_number) == (Phase.RESULT, 1)
        await player.press("space " * 9)
        assert (player.view.coup_number, player.view.stakes) == (2, (None, None))


async def test_a_whole_coup_by_mouse_and_no_double_click_answers_twice(at, database):
    async with at(start_coups(database, TIE, names=("Ann", "Bob", "Cy"))) as player:
        for text in (" Player ─", "+100", " Tie ─", "+25"):
            await player.click(text)
        await player.click(" Bet", times=3)
        assert player.view.stakes == (Stakes(player=100, tie=25), None, None)
        await player.click("Pass", times=3)
        assert player.view.stakes == (Stakes(player=100, tie=25), Stakes(), None)
        await player.click("Space Ready", times=2)
        assert player.view.stakes[2] is None
        await player.click("Enter Bet")
        await player.click("Next")
        assert player.view.seats[0].chips == 1200


@pytest.mark.parametrize("long_names", [False, True])
async def test_no_friends_result_and_no_cut_is_left_out_at_the_smallest_size(
    at, database, long_names
):
    names = [letter * (20 if long_names else 2) for letter in "ABCDEFGHIJKL"]
    terms = Terms(hands=2, knockout=1)
    session = start_coups(database, BANKER_WINS, names, chips=10**9, terms=terms)
    for place in range(12):
        wins = Stakes(player=111_111, banker=444_444_444, tie=111_111)
        session.play(CoupAction.STAKE, wins if place else Stakes(player=500_000_000))
    async with at(session) as player:
        await player.see("Banker wins", f"Knockout! {names[0]} goes out.")
    session = start_coups(database, BANKER_WINS, names[:2], chips=10**9)
    play_coups(session, 1, wins)
    async with at(session) as player:
        await player.see("Banker wins")
        said = " ".join(player.lines[-7:])
        assert names[0] in said
        assert names[1] in said


async def test_a_resumed_game_has_its_roads_and_an_empty_slip(at, database):
    play_coups(session := start_coups(database, f"{BANKER_WINS} {TIE}"), 2, Stakes(player=7, tie=2))
    session.play(session.GO_ON)
    async with at(resume(database, 1)) as player:
        await player.press("enter")
        await player.see("No stake is filled in", "B₁", "Banker 1", "Tie 1")
        await player.press("up enter")
        assert player.view.stakes == (Stakes(player=7, tie=2),)


async def test_leaving_and_going_broke(at, database):
    async with at(start_coups(database, f"{PLAYER_WINS} {TIE}", names=TWO)) as player:
        await player.press("l escape a enter space enter l")
        assert player.view.phase is Phase.RESULT
        await player.press("space")
        await player.see("Ann is out of chips")
        await player.press("space enter l")
        await player.see("Bob leaves with 990")
        await player.press("space")
        await player.see("Leaderboard", "House", "Change", "-1,000")


async def test_a_doubled_space_at_the_last_farewell_does_not_hide_the_coup(at, database):
    async with at(start_coups(database, BANKER_WINS, names=TWO), pace="quick") as player:
        await player.press("enter l space space")
        await player.see("Ann wins 10 on Banker")
        (later := key("space")).time += 100
        await player.send(later)
        await player.see("Previous coup: Banker wins, natural 8 over 5.", "+10")


@pytest.mark.parametrize("answer", ["0", "5"])
async def test_everyone_leaves_with_no_coup_dealt_and_a_farewell_each(at, database, answer):
    async with at(session := start_coups(database, names=TWO)) as player:
        await player.press(f"{answer} enter f2 e")
        await player.see("End this game for everyone?")
        await player.press("y")
        await player.see("final, after 0 coups", "Goodbye, Ann", "Goodbye, Bob")
        await player.press("f2 o")
        await player.see("punto-banco rules, 8 decks, from a full shoe")
    assert (every_hand(database), resume(database, 1).is_over) == ([], True)
    assert sum("Goodbye" in line for line in close(session)) == 2


@pytest.mark.parametrize("size", [(80, 24), (120, 40)])
@pytest.mark.parametrize("pace", ["quick", "relaxed"])
@pytest.mark.parametrize(
    ("same", "endings"),
    [("KS AD 2H", ["8S", "3S 3C 9H"]), ("KS AD 2H 3S 3C", ["3H", "9H"])],
)
async def test_nothing_gives_the_result_away(at, database, size, pace, same, endings):
    """Two coups that end differently look the same, cell for cell, until their cards differ."""
    seen = []
    for ending in endings:
        session = start_coups(
            database, f"{same} {ending}", terms=Terms(hands=5, rival_names=usual_rivals(3))
        )
        async with at(session, size) as player:
            await player.press("c a enter")
            await player.see("Coach: in a match")
            frames = script.frames(session, pace)
            early = takewhile(lambda frame: cards_shown(frame) <= len(same.split()), frames)
            seen.append([await player.show(frame.at(0.3)) for frame in early])
    assert len(seen[0]) >= 4
    assert seen[0] == seen[1]


async def test_the_relaxed_pace_squeezes_each_card_that_could_decide(at, database):
    async with at(start_coups(database, "KS AD 2H 3S 4C 7H")) as player:
        await player.press("enter")
        frames = script.frames(player.app.lobby.session, "relaxed")
        squeezes = [f for f in frames if Motion.SQUEEZING in (f.player.motion, f.banker.motion)]
        assert list(map(cards_shown, squeezes)) == [4, 5, 6]
        await player.show(squeezes[-1].at(0.9))
        await player.see("Banker draws on 4, as Player's third card counts 4.")
        cards = "".join(player.lines[2:9])
        assert (cards.count("♥"), "7" in cards, "wins" in player.text) == (2, False, False)


async def test_any_key_finishes_the_deal_and_still_acts(at, database):
    async with at(start_coups(database, BANKER_WINS), pace="relaxed") as player:
        await player.press("1 0 0 enter")
        assert "1,095" not in player.text
        await player.press("s")
        await player.see("Held back", "+95", "1,095")


async def test_the_roads_scroll_with_a_long_shoe_and_can_be_stepped_through(at, database):
    play_coups(
        session := start_coups(
            database, f"{BANKER_WINS} {PLAYER_WINS} " * 30 + f"{PLAYER_WINS} " * 2, decks=40
        ),
        62,
    )
    async with at(session) as player:
        await player.press("space")
        assert [line.split()[-3:] for line in player.lines[2:5]] == [[*"BP·"], *[[*"·P·"]] * 2]
        assert all("‹" in line for line in player.lines[2:8])
        await player.press("r")
        await player.see("62 of its 62 coups", "Bead plate", "Cockroach", "next: B○ P●")
        await player.press("home right")
        await player.see("2 of its 62 coups", "Banker 1", "Player 1")
        await player.press("f1")
        await player.see("They predict nothing.")


async def test_the_history_shows_the_roads_of_each_shoe(at, database):
    play_coups(session := start_coups(database, decks=2, seed=1), 25)
    last = session.view.outcomes
    async with at(session) as player:
        await player.press("f2 h enter end")
        await player.see("25 coups", f"Banker {last.count(Side.BANKER)} ")
        await player.press("home r")
        await player.see(f"shoe 1 · {25 - len(last)} of its")


async def test_from_the_welcome_and_from_the_setup(at):
    async with at() as player:
        await player.press("5")
        await player.see("PUNTO BANCO", "Punter 1, your stakes:", "burnt unseen", "of 416")
        await player.press("f2 n 2 down H o u s e down down down left")
        await player.see("House is the computer's name")
        await player.press(
            "up up up A down down down down down right down down down down down down enter"
        )
        await player.see("coup 1 of 12")
        assert (player.view.rules, player.view.decks, player.view.punter.name) == (
            PUNTO_BANCO,
            8,
            "A",
        )


async def test_the_odds_screen_is_for_the_shoe_in_play_or_for_any(at, database):
    async with at(start_coups(database, TIE)) as player:
        await player.press("enter f2 o")
        await player.see("8 decks, with 4 cards seen", "1 to 1 less 5%")
        await player.press("s enter")
        await player.see("from a full shoe", "45.8597%", "-1.0579")
        await player.send(key("s"), events.Paste("4C " * 9), key("enter"))
        await player.see("8 decks hold only 8")
        await player.press("escape r")
        await player.see("no-commission rules", "-1.4581")
        await player.press("r r")
        await player.see("classic rules, 2 decks", "Banker shows")


@pytest.mark.parametrize("size", [(80, 24), (100, 30), (120, 40), (200, 60), (80, 60), (200, 24)])
async def test_twelve_long_names_and_huge_stakes_are_never_clipped(at, database, size):
    names = [f"{letter * 18}李" for letter in "ABCDEFGHIJKL"]
    async with at(start_coups(database, TIE, names, chips=10**9), size) as player:
        for _ in names:
            await player.send(events.Paste("p 400000000 b 300000000 t 300000000"))
            await player.see("Enter Bet")
            await player.press("enter")
        await player.see("A tie, 7 all.", "3,400,000,000")
        await player.press("s")
        await player.see("+2,400,000,000")


async def test_the_roads_and_the_cards_share_a_terminal_that_is_made_low(at, database):
    async with at(start_coups(database, names="ABCDE"), (120, 40)) as player:
        before = player.lines
        await player.resize(80, 24)
        await player.see("Big road")
        assert not player.app.screen.hands.display
        await player.resize(120, 40)
        await player.until(lambda: player.lines == before)
