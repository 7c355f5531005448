from fractions import Fraction

import pytest

from baccarat_tui.engine import CASINO, Action
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.targets import Target, next_target
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play.games import session_of
from baccarat_tui.storage.saves import SavedGame
from tests.helpers import (
    FIVE_AGAINST_SEVEN,
    NATURAL_9,
    cards,
    play_hands,
    start,
    unexpected,
)


def win_for_real(database, name, bet, **choices):
    """A natural 9 in a game that is no practice."""
    game = opening(Setup(names=(name,), stack=cards(NATURAL_9), **choices), None)
    session = session_of(database, SavedGame(game, None, False), None, unexpected)
    session.play(Action.BET, bet)
    return session


@pytest.mark.parametrize(
    ("chips", "best", "target"),
    [
        (1, None, Target(2000, False)),
        (1999, None, Target(2000, False)),
        (2000, None, Target(4000, False)),
        (9000, None, Target(16_000, False)),
        (1500, Fraction(3, 2), Target(1500, True)),
        (1501, Fraction(3, 2), Target(2000, False)),
        (2000, Fraction(5), Target(5000, True)),
    ],
)
def test_the_target_is_the_best_or_else_the_next_doubling(chips, best, target):
    assert next_target(chips, 1000, best) == target
    assert not target.is_beaten_by(chips)


def test_a_best_is_one_names_under_one_rule_set_in_real_free_play(database):
    win_for_real(database, "ANN", 10, chips=100)
    win_for_real(database, "Ann", 500, rules=CASINO)
    win_for_real(database, "Ann", 500, terms=Terms(hands=1))
    win_for_real(database, "Bob", 500)
    start(database, NATURAL_9).play(Action.BET, 500)
    assert start(database).target(1000) == Target(1300, True)
    assert start(database, seed=1).target(1000) == Target(2000, False)


def test_a_game_is_not_its_own_best(database):
    session = win_for_real(database, "Ann", 100)
    assert (session.target(1300), session.has_set_a_best) == (Target(2000, False), True)
    assert not win_for_real(database, "Ann", 100).has_set_a_best


@pytest.mark.parametrize(("bet", "beaten"), [(333, None), (334, 2000), (1000, 4000)])
def test_a_win_is_hailed_by_the_last_doubling_that_it_reached(database, bet, beaten):
    target = win_for_real(database, "Ann", bet).target_just_beaten
    assert target == (beaten and Target(beaten, False))


@pytest.mark.parametrize(("bet", "is_beaten"), [(100, False), (101, True), (1000, True)])
def test_a_best_must_be_passed_and_outranks_a_doubling(database, bet, is_beaten):
    win_for_real(database, "Ann", 100)
    target = win_for_real(database, "Ann", bet).target_just_beaten
    assert target == (Target(1300, True) if is_beaten else None)


def test_a_target_is_hailed_once(database):
    session, hailed = start(database, f"{NATURAL_9} {FIVE_AGAINST_SEVEN} {NATURAL_9}", decks=3), []
    for bet in (400, 1000, 400):
        play_hands(session, 1, bet)
        hailed.append((session.view.punter.chips, session.target_just_beaten))
    assert hailed == [(2200, Target(2000, False)), (1200, None), (2400, None)]
