import re
import threading

import pytest
from textual import events

from baccarat_tui.engine import CASINO, Action, Phase
from baccarat_tui.play import coach
from baccarat_tui.tui.macao import script
from baccarat_tui.tui.table.frame import Motion
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    play_hands,
    resume,
    start,
)
from tests.tui.conftest import key


async def test_a_game_from_the_first_bet_to_the_leaderboard(at, database):
    session = start(database, f"{FIVE_AGAINST_SEVEN} 10S 7C KD 5H {NATURAL_9}", ["Ann", "Bob"])
    async with at(session) as player:
        await player.type(" 100")
        await player.see("Ann, your bet", "A win pays 100, a natural 200 or 300", "stacked")
        await player.press("enter")
        await player.see("Banker shows", "2 + 3 = 5", "another card?", "100 of 104")
        assert player.scores == (5, 4)
        assert "♠" not in player.text
        await player.press("h H h h")
        await player.see("fewer cards", "5 = 17", "Ann loses 100: 1,000 → 900")
        await player.press("y a enter")
        await player.see("Bob wins with a natural 9", "1,000 → 4,000")
        await player.press("l")
        await player.see("Congratulations, Bob!")
        await player.press("space")
        await player.see("tie on 7", "× Bob", "has left")
        await player.press("l space")
        await player.see("Leaderboard", "+3,000", "100%", "n New game")
        await player.press("n")
        await player.see("Welcome to Macao")


async def test_a_broke_punter_sees_the_result_and_then_the_farewell(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("a enter s")
        await player.see("1,000 → 0", "Space Go on")
        await player.press("space escape")
        await player.see("Ann is out of chips")
        assert "Keep the seat" not in player.text


async def test_enter_only_stakes_and_space_never_does(at, database):
    async with at(start(database, f"{NATURAL_9} {NATURAL_9}", ["Ann", "Bob"])) as player:
        await player.press("enter enter enter")
        await player.see("Ann wins 30", "Try Space (Next hand)")
        await player.press("space space space")
        assert (player.view.phase, player.view.hand_number) == (Phase.BETTING, 2)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("12.50", "not a whole number"),
        ("1e2", "plain digits"),
        ("5l", "plain"),
        ("50a", '"50a" is not'),
        ("small", '"small" is not'),
        ("and", '"and" is not'),
        ("1001", "1 to 1,000"),
    ],
)
async def test_a_refused_bet_moves_no_chips_and_is_replaced_by_the_next(at, database, typed, cause):
    async with at(start(database, NATURAL_9)) as player:
        await player.type(typed)
        await player.press("enter")
        await player.see(cause, f" {typed} ")
        assert player.view.phase is Phase.BETTING
        await player.press("7 enter")
        assert player.view.bet == 7


@pytest.mark.parametrize(
    ("keys", "bet"),
    [
        ("", 10),
        ("up up", 30),
        ("down", 9),
        ("backspace 2", 2),
        ("end backspace", 1),
        ("2 0 home 1", 120),
        ("a a", 1000),
        ("a escape up", 10),
        ("a down", 900),
        ("a l l", 1000),
        ("A 5", 5),
        ("1 space 0 0 0", 1000),
        ("2 5 up", 30),
        ("l escape 3", 3),
        ("9 x escape up", 10),
        ("1 5 left 2", 125),
        ("9 9 ctrl+u 4", 4),
    ],
)
async def test_ways_to_fill_in_a_bet(at, database, keys, bet):
    async with at(start(database, NATURAL_9)) as player:
        await player.press(f"{keys} enter")
        assert player.view.bet == bet


@pytest.mark.parametrize(
    "middle",
    [
        [events.Key("no_break_space", "\xa0")],
        [events.Key("replacement_character", "\ufffd")],
        [events.Paste("\n.")],
        [key(name) for name in (",", "5", "0", "enter", "end", "backspace", "backspace")],
    ],
)
async def test_nothing_between_12_and_50_is_ever_dropped(at, database, middle):
    async with at(start(database, chips=5000)) as player:
        await player.type("12")
        await player.send(*middle)
        await player.press("5 0 enter")
        assert player.view.phase is Phase.BETTING
        assert player.app.screen.slip.refusal


async def test_keys_meant_for_a_table_that_has_moved_on_are_not_used(at, database):
    session = start(database, NATURAL_9, ["Ann", "Bob"])
    elsewhere = resume(database, session.id)
    elsewhere.play(Action.BET, 100)
    elsewhere.play(Action.PLAY_AGAIN)
    async with at(session) as player:
        await player.send(*(events.Key(key, None) for key in ("5", "enter", "enter", "9", "enter")))
        await player.see("moved on in another terminal", "Bob, your bet")
        assert player.view == elsewhere.view
        await player.press("7 enter")
        assert player.view.bet == 7


async def test_a_stale_key_is_held_back_only_while_it_is_held_down(at, database):
    session = start(database, f"{FIVE_AGAINST_SEVEN} KS KH KC")
    session.play(Action.BET, 1)
    resume(database, session.id).play(Action.HIT)
    async with at(session) as player:
        sizes = []
        for later in (0, 0.5, 1.0, 100):
            (hit := key("h")).time += later
            await player.send(hit)
            sizes.append(len(player.view.punter_cards))
        assert sizes == [3, 3, 3, 4]


async def test_steps_stay_within_what_may_be_bet(at, database):
    async with at(start(database, chips=25)) as player:
        amounts = []
        for step in ["up"] * 3 + ["down"] * 13:
            await player.press(step)
            amounts.append(player.app.screen.slip.draft)
    assert amounts == [20, 25, 25, 20, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 1, 1]


async def test_a_paste_is_text_and_never_keys(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.send(events.Paste("9" * 1001))
        await player.see("too long", "A win pays 10,")
        await player.send(events.Paste("250\n"))
        assert player.view.phase is Phase.BETTING
        await player.press("enter")
        await player.send(events.Paste("h"))
        assert (player.view.bet, len(player.view.punter_cards)) == (250, 2)


async def test_animation_gives_nothing_away_early_and_a_key_cuts_it_short(
    at, database, monkeypatch
):
    for_ever = script.PACES["relaxed"]._replace(turn=3600, deal=3600)
    monkeypatch.setitem(script.PACES, "relaxed", for_ever)
    async with at(start(database, FIVE_AGAINST_SEVEN), pace="relaxed") as player:
        await player.press("enter")
        await player.see("bet 10", "103 of 104")
        await player.press("s")
        await player.see("Banker shows")
        assert (player.scores, player.app.screen.purse.subject.chips) == ((5, 4), 1000)
        assert player.view.punter.chips == 990
        assert "990" not in player.text
        assert "-10" not in player.text
        await player.press("x")
        await player.see("Ann loses 10")


async def test_an_animation_ends_by_itself(at, database):
    async with at(start(database, NATURAL_9), pace="quick") as player:
        await player.press("enter")
        await player.see("Ann wins 30")


async def test_textuals_own_switch_turns_animation_off(at, database):
    async with at(start(database, NATURAL_9), pace="relaxed") as player:
        player.app.animation_level = "none"
        await player.press("enter")
        assert not player.app.screen.is_dealing


def test_the_relaxed_pace_honours_a_natural_and_turns_the_card_by_degrees(database):
    (session := start(database, NATURAL_9)).play(Action.BET, 1)
    frames = list(script.frames(session, Action.BET, "relaxed"))
    hailed, turning, paying = frames[-3:]
    assert (hailed.pot.words, hailed.banker.cards[1]) == (("NATURAL 9",), None)
    assert (turning.banker.motion, paying.is_paying) == (Motion.TURNING, True)
    assert [frame.hides_result for frame in frames] == [True] * 6 + [False]


async def test_a_rebuilt_shoe_is_announced(at, database):
    session = start(database, seed=1)
    play_hands(session, 20)
    async with at(session) as player:
        await player.press("space enter")
        await player.see("The shoe ran low", "100 of 104")
        with database.transaction() as cursor:
            cursor.execute("DROP TABLE hands")
        await player.press("s")
        await player.see("The shoe ran low", "Not being saved")


async def test_the_coach_advises_reviews_and_reaches_the_leaderboard(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("1 0 0 enter")
        assert "Coach:" not in player.text
        await player.press("c")
        await player.see("Hit +37.7 chips, best", "Stand +26.7 ", "29 of 101 cards help")
        await player.press("s")
        await player.see("Coach: stand on 5 cost 11.0 chips.")
        await player.press("tab")
        await player.see("Leaderboard", "Change", "0/1 = 0%")
        await player.press("escape")
        await player.see("Ann loses 100")


async def test_a_slow_coach_holds_up_no_key_and_shows_no_stale_advice(at, database, monkeypatch):
    turn, advice = threading.Semaphore(0), coach.advice_on_a_hand
    asked = []

    def slowly(view):
        asked.append(view)
        turn.acquire(timeout=30)
        return advice(view)

    monkeypatch.setattr(coach, "advice_on_a_hand", slowly)
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} 4H")) as player:
        await player.press("enter c")
        await player.until(lambda: asked)
        await player.press("h")
        await player.see("2 + 3 + 4 = 9")
        turn.release()
        await player.until(lambda: len(asked) == 2)
        await player.see("Coach: thinking")
        turn.release()
        await player.see("Stand +", ", best")


async def test_help_gives_the_rules_in_force_and_its_keys_can_be_clicked(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN, rules=CASINO)) as player:
        await player.press("enter question_mark")
        await player.see("9 + 4 + 5 = 18, which scores 8", "At a bet", "In a hand", "Ctrl+Q")
        assert (player.text.count("Space"), "rival" in player.text) == (1, False)
        await player.click("PgDn More")
        await player.see("casino rules", "pays 3 times", "about 23", "face down")
        await player.press("home")
        await player.click("s       Stand")
        assert player.view.phase is Phase.RESULT


async def test_a_small_terminal_gets_a_notice_and_the_game_waits(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("enter")
        for size in ((79, 24), (80, 23), (20, 8)):
            await player.resize(*size)
            await player.until(lambda: "80×24" in player.text)
            await player.press("h")
        await player.resize(120, 40)
        await player.see("another card?")
        assert re.findall(".[♣♦♥♠]", player.text) == ["4♣", "2♥", "3♦"]


async def test_the_reason_for_a_triple_loss_is_always_given(at, database):
    async with at(start(database, "2H 3D 4C 5S 4H", ["W" * 20], rules=CASINO)) as player:
        await player.press("1 0 0 enter c h s")
        await player.see("Coach: hit")
        assert "Its natural takes 3 times the bet." in " ".join(player.text.split())


@pytest.mark.parametrize("names", [["Ann"], ["Ann", "Bob"]])
async def test_a_hurried_farewell_is_still_in_view_on_the_next_screen(at, database, names):
    async with at(start(database, FIVE_AGAINST_SEVEN, names)) as player:
        await player.press("a enter s space space")
        await player.see(
            "Ann is out of chips", "Bob, your bet" if "Bob" in names else "Leaderboard"
        )


async def test_a_letter_from_another_layout_gets_a_hint_about_it(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("enter р")
        await player.see("Latin keyboard layout", "h (Hit)")


async def test_the_slip_follows_a_table_that_has_moved_on_in_mid_hand(at, database):
    session = start(database, f"{FIVE_AGAINST_SEVEN} {FIVE_AGAINST_SEVEN}", ["Ann", "Bob"])
    session.play(Action.BET, 10)
    elsewhere = resume(database, session.id)
    for move in [(Action.STAND,), (Action.PLAY_AGAIN,), (Action.BET, 500)]:
        elsewhere.play(*move)
    async with at(session) as player:
        await player.press("s")
        await player.see("Bob, another card?", "bet 500")


async def test_the_news_of_a_rebuilt_shoe_outlasts_a_natural(at, database):
    play_hands(session := start(database, seed=7), 20)
    async with at(session) as player:
        await player.press("space enter")
        await player.see("NATURAL", "The shoe ran low: it was rebuilt from new decks, shuffled.")


async def test_what_a_huge_bet_may_lose_never_reads_as_a_loss(at, database):
    async with at(start(database, rules=CASINO, chips=999_999_999)) as player:
        await player.type("400000000")
        await player.see("may lose", "999,999,999")
        assert "-999" not in player.text
