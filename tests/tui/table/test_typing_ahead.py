"""Every spelling of a stake, typed at every moment, is made as typed or not at all."""

import random
import string
from itertools import count

import pytest
from textual import events

from baccarat_tui.engine import CASINO, PUNTO_BANCO, Phase, Side, Stakes
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.parsing import parse_bet
from baccarat_tui.text.stakes import parse_stakes
from tests.helpers import FIVE_AGAINST_SEVEN, PLAYER_WINS, TIE, start, start_coups
from tests.tui.conftest import key

AMOUNTS = ["25", "1,500", "1 500", "1_500", "+30", "007", "４０", "60 ", "all", "ALL", "all."]
STAKES = [
    *(f"{side}{gap}{amount}" for side, gap in [("b", ""), ("P", " ")] for amount in AMOUNTS[:7]),
    *(f"{side} 100" for side in ("player", "Banker", "tie", "punto", "banco", "on banker")),
    *("10 b", "100 on player", "all on banker", "b all", "p50 t10", "player 5 and tie 6"),
    *("p  50, t: 1 000", "banker=20; tie=5.", "ｐ１０", "pass", "0"),
]
MATCH = Terms(hands=500, limit=2000, rival_names=usual_rivals(2))
LATER = count(0, 10)


def pressed(character):
    """Long after the key before, so that none counts as held."""
    (event := key(character)).time += next(LATER)
    return event


def staked(session):
    """How many bets or passes each person has made."""
    view = session.view
    if view.rules is PUNTO_BANCO:
        answers = zip(view.seats, view.stakes, strict=True)
        waiting = [
            (seat.hands + seat.passes + (not view.result and s is not None)) for seat, s in answers
        ]
    else:
        in_hand = [view.phase is Phase.HAND and at == view.turn for at in range(len(view.seats))]
        waiting = [seat.hands + playing for seat, playing in zip(view.seats, in_hand, strict=True)]
    return waiting[view.terms.rivals :]


@pytest.mark.parametrize("pace", ["none", "relaxed"])
@pytest.mark.parametrize("terms", [FREE_PLAY, MATCH], ids=["free play", "match"])
@pytest.mark.parametrize("names", [("Ann",), ("Ann", "Bob")], ids=["alone", "friends"])
@pytest.mark.parametrize("rules", [CASINO, PUNTO_BANCO], ids=lambda rules: rules.name)
async def test_any_stake_at_any_moment(at, database, request, rules, names, terms, pace):
    rng, is_macao = random.Random(request.node.name), rules is CASINO
    spellings = [*AMOUNTS] if is_macao else [*STAKES]
    rng.shuffle(spellings)
    terms = terms if terms.limit else Terms(limit=2000)
    session = start(database, names=names, rules=rules, terms=terms, chips=10**6, seed=1)
    moments = [Phase.BETTING, Phase.RESULT, Phase.FAREWELL, *[Phase.HAND] * is_macao]
    cases = [(text, moment) for text in spellings for moment in moments]
    if not request.config.getoption("long"):
        cases = rng.sample(cases, 10)
    elif pace != "none":
        cases = rng.sample(cases, 30)
    async with at(session, pace=pace) as player:
        for text, moment in cases:
            while session.view.phase is not moment:
                await player.send(*map(pressed, way_to(moment, session.view.phase)))
            before, turn = staked(session), session.view.turn
            await player.send(*map(pressed, f"{text}\r"))
            view, made = session.view, [a - b for a, b in zip(staked(session), before, strict=True)]
            assert not any(seat.has_left for seat in view.seats[terms.rivals :])
            assert player.app.lobby.session is session
            if moment is Phase.BETTING or (moment is Phase.RESULT and len(names) == 1):
                assert made == [at == turn for at in range(terms.rivals, len(view.seats))], text
                if is_macao:
                    assert view.bet == parse_bet(text, 2000)
                else:
                    assert view.stakes[turn] == parse_stakes(text, 2000)
            else:
                assert (any(made), view.phase, view.turn) == (False, moment, turn), text


def way_to(wanted, phase):
    if phase is Phase.BETTING:
        return ["l"] if wanted is Phase.FAREWELL else ["1", "enter"]
    return {Phase.HAND: ["s"], Phase.RESULT: ["space"], Phase.FAREWELL: ["escape"]}[phase]


async def test_a_stake_that_is_ignored_says_so_until_escape(at, database):
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} 4H", ("Ann", "Bob"))) as player:
        await player.type("\rhs7 ")
        await player.see("Ann wins 10", '"7" is ignored. Press Esc.')
        await player.press("escape space")
        await player.see("Bob, your bet")


@pytest.mark.parametrize("word", ["stand", "sa", "s\r"])
async def test_a_word_or_a_slip_of_the_finger_hides_no_result(at, database, word):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.type(f"\r{word}\r")
        await player.see("Ann loses 10")


async def test_a_stake_typed_by_someone_who_is_broke_goes_to_nobody(at, database):
    async with at(start_coups(database, PLAYER_WINS, ("Ann", "Bob"))) as player:
        await player.type("b all\rp5\rp 50\r")
        assert (player.view.phase, player.view.coup_number) == (Phase.RESULT, 1)


async def test_a_stake_typed_after_the_last_hand_starts_no_rematch(at, database):
    async with at(session := start_coups(database, TIE, terms=Terms(hands=1))) as player:
        await player.type("\rplayer 100\r banker 100\r \r \r")
        await player.see("Ann wins the match.")
        assert player.app.lobby.session is session


async def test_a_stake_that_has_lost_its_first_key_to_alt_is_not_made(at, database):
    async with at(start_coups(database, TIE)) as player:
        await player.press("enter alt+p 5 0 enter")
        assert (player.view.coup_number, player.view.stakes) == (1, (Stakes(banker=10),))


MISTYPED = ["bank 100", "play 50", "tei 10", "playr 30", "xl ", "b1?q0", "5 l ", "é y l", "all l "]
COMMANDS = " ylsrc?"


def any_text(rng):
    """Words of a stake, commands and rubbish, run together."""
    pieces = [*STAKES, *COMMANDS, *string.printable[:95], "é", "庄", "\u00a0"]
    text = "".join(rng.choices(pieces, k=rng.randint(1, 4))).lstrip(f"{COMMANDS}YLSRC\u00a0")
    return text or any_text(rng)


@pytest.mark.parametrize("over", ["", "r", "s", "tab"], ids=["table", "roads", "stakes", "scores"])
@pytest.mark.parametrize("names", [("Ann",), ("Ann", "Bob")], ids=["alone", "friends"])
async def test_any_text_at_a_result_stakes_what_it_says_or_nothing(at, database, names, over):
    rng, made = random.Random(f"{names}{over}"), 0
    session = start_coups(database, names=names, chips=10**6, terms=Terms(limit=2000), seed=1)
    async with at(session) as player:
        table = player.app.screen
        for text in [*MISTYPED, "p 20", *(any_text(rng) for _ in range(10 if over else 40))]:
            while session.view.result is None or session.view.stakes[0] != Stakes(banker=5):
                keys = ["space"] if session.view.result else ["escape", "b", "5", "enter"]
                await player.send(*map(pressed, keys))
            await player.send(*map(pressed, over.split()))
            if over and text[0].lower() in "vf":  # commands of the leaderboard
                text = f"x{text}"
            coup, screen = session.view.coup_number, player.app.screen
            await player.send(*map(pressed, f"{text}\r"))
            view = session.view
            assert view.phase is not Phase.FAREWELL, text
            if len(names) > 1:
                assert (view.phase, view.coup_number) == (Phase.RESULT, coup), text
                assert player.app.screen is screen, text
                await player.send(*map(pressed, ["escape"] * bool(over)))
            else:
                assert (view.coup_number, view.stakes[0]) == (coup + 1, meaning(text)), text
                made += view.result is not None
            assert player.app.screen is table
    assert bool(made) == (len(names) == 1)


def meaning(text):
    """The stakes that the text spells, after a stake of 5 on Banker; `None` if it spells none."""
    usual = {"usual": "", "usual_side": Side.BANKER, "usual_amount": 5}
    return StakeSlip(least=0, most=2000, limit=2000, text=text, **usual).draft


async def test_a_key_that_came_with_escape_is_said_to_be_ignored(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.press("enter alt+h")
        await player.see("came together with Esc or Alt, so both were ignored")
        assert len(player.view.punter_cards) == 2


async def test_the_wheel_does_not_cut_an_early_stake_in_two(at, database):
    async with at(start_coups(database, names=("Ann", "Bob"))) as player:
        await player.type("p20\rp20\rbank")
        await player.send(events.MouseScrollDown(None, 5, 5, 0, 0, 0, False, False, False))
        await player.type(" 100\r")
        assert player.view.phase is Phase.RESULT
