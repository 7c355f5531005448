"""Every spelling of a stake, typed at every moment, is made as typed or not at all."""

import random
from itertools import count

import pytest

from baccarat_tui.engine import CASINO, PUNTO_BANCO, Phase, Stakes
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.terms import FREE_PLAY, Terms
from baccarat_tui.text.parsing import parse_bet
from baccarat_tui.text.stakes import could_begin_a_stake, parse_stakes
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


@pytest.mark.parametrize("text", [*AMOUNTS, *STAKES])
def test_every_start_of_a_stake_is_known_for_one(text):
    assert all(could_begin_a_stake(text[:end]) for end in range(1, len(text) + 1))


@pytest.mark.parametrize("text", [" ", "l", "y", "r", "n", "q", "c", "s", "h", "a ", "5s", "?"])
def test_no_key_of_the_table_or_the_ending_begins_one(text):
    assert not could_begin_a_stake(text)


async def test_a_stake_that_is_ignored_says_so_and_a_key_of_the_table_still_acts(at, database):
    async with at(start(database, f"{FIVE_AGAINST_SEVEN} 4H", ("Ann", "Bob"))) as player:
        await player.type("\r5hs7 ")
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
