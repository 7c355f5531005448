import copy
import random
import re

import pytest

from baccarat_tui.engine import PUNTO_BANCO, Action, CoupAction, Match, Phase, Side, Stakes
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.matches.rivals.rival import Position
from tests.helpers import run

EVEN = Position(
    unit=50, last_bet=0, last_net=0, hands_left=9, margin=0, is_final=True, persons_last_bet=0
)


@pytest.mark.parametrize(
    ("name", "position", "bet"),
    [
        ("Countess", {"last_bet": 100, "last_net": 100}, 200),
        ("Countess", {"last_bet": 200, "last_net": -200}, 100),
        ("Echo", {"persons_last_bet": 7}, 7),
        ("Shark", {"margin": -120}, 50),
        ("Shark", {"margin": -120, "hands_left": 3}, 170),
        ("Professor", {"margin": 1, "hands_left": 1}, 1),
        ("Professor", {"margin": -20, "hands_left": 1}, 220),
        ("Professor", {"margin": 1, "hands_left": 1, "is_final": False}, 249),
    ],
)
def test_each_bets_by_its_habit(name, position, bet):
    assert RIVALS_BY_NAME[name].bet(EVEN._replace(**position)) == bet


def test_each_has_a_face_and_short_lines_of_its_own():
    lines = []
    for rival in RIVALS_BY_NAME.values():
        assert [len(row) for row in rival.face.split()] == [8] * 8
        lines += [*rival.after_wins, *rival.after_losses, *rival.on_going_out, rival.on_winning]
    assert len(set(lines)) == len(lines)
    assert max(map(len, lines)) <= 60


@pytest.mark.parametrize("rules", ["casino", "punto-banco"])
def test_no_line_is_said_twice_in_a_match(rules):
    flags = f"play --player Ann --match --hands 30 --chips 9000 --seed 1 --rules {rules}".split()
    typed = ("1\ns\ny\n" if rules == "casino" else "b 1\n\n") * 60
    said = re.findall(r'\w+: ".+"', run(*flags, typed=typed).stdout)
    assert len(set(said)) == len(said) > 3


def test_a_program_is_asked_only_at_its_own_turns():
    match = Match(hands=4, knockout=2, rivals=["Echo", "Professor"], rng=random.Random(1))
    twin, view = copy.copy(match), match.view()
    while view.phase is not Phase.OVER:
        assert (view.punter.name, match.winners) == ("Bot", [])
        action = next(
            a
            for a in (Action.BET, Action.STAND, Action.PLAY_AGAIN, Action.GO_ON)
            if a in view.legal
        )
        view = match.play(action, 1 if action is Action.BET else None)
    assert match.winners == [seat.name for rank, _, seat in view.standings if rank == 1]
    assert twin.view().punter.hands == 0


def test_a_program_plays_punto_banco_with_the_rivals_stakes_in_view():
    match = Match(rules=PUNTO_BANCO, hands=1, rng=random.Random(1))
    assert [bool(stakes) for stakes in match.view().stakes] == [True, True, True, False]
    assert match.play(CoupAction.STAKE, Stakes.on(Side.TIE, 5)).result is not None
    assert match.play(CoupAction.GO_ON).phase is Phase.OVER


@pytest.mark.parametrize(
    ("choices", "error", "says"),
    [
        ({"name": "Shark"}, ValueError, "name of a rival"),
        ({"rivals": "Shark"}, TypeError, "list of rivals"),
        ({"rivals": ["Bob"]}, ValueError, "Choose from Steady"),
        ({"rivals": ["Echo"], "knockout": 3}, ValueError, "3 seats"),
        ({"knockout": 12}, ValueError, "from 1 to 11"),
        ({"rules": "casino"}, TypeError, "rule set"),
    ],
)
def test_a_match_that_cannot_be_is_refused(choices, error, says):
    with pytest.raises(error, match=says):
        Match(**choices)
