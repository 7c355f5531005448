import random

import pytest

from baccarat_tui.engine import Action, CoupAction, IllegalActionError, Match, Phase, Stakes
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.table.terms import Terms
from tests.helpers import FIVE_AGAINST_SEVEN, resume, run, start


def test_a_bet_below_the_minimum_is_refused_at_no_cost():
    match = Match(minimum=50, rng=random.Random(1))
    before = match.view()
    with pytest.raises(IllegalActionError, match="from 50 to 300"):
        match.play(Action.BET, 49)
    assert (match.view(), before.min_bet, before.suggested_bet) == (before, 50, 50)


@pytest.mark.parametrize("stakes", [Stakes(), Stakes(player=40, tie=9)])
def test_so_is_a_pass(stakes):
    match = Match(rules=PUNTO_BANCO, minimum=50)
    with pytest.raises(IllegalActionError, match="the least is 50"):
        match.play(CoupAction.STAKE, stakes)
    assert match.play(CoupAction.STAKE, Stakes(player=40, tie=10)).phase is Phase.RESULT


def test_a_punter_with_less_must_bet_it_all_and_a_save_keeps_the_minimum(database):
    session = start(database, FIVE_AGAINST_SEVEN, chips=100, terms=Terms(hands=3, minimum=70))
    for move in [(Action.BET, 70), (Action.STAND,), (Action.PLAY_AGAIN,)]:
        session.play(*move)
    view = resume(database, session.id).view
    assert (view.terms.minimum, view.min_bet, view.max_bet) == (70, 30, 30)


def test_it_holds_for_rivals():
    match = Match(minimum=200, rivals=["Professor", "Shark", "Doubler"], rng=random.Random(1))
    assert [seat.last_bet for seat in match.view().seats[:3]] == [200] * 3


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (
            "--match --minimum 301",
            "within the limit, the minimum must be a whole number from 1 to 300",
        ),
        (
            "--hands 3 --minimum 1001",
            "starting chips, the minimum must be a whole number from 1 to 1,000",
        ),
        ("--minimum 5", "only for a match"),
        ("--match --minimum 0", "from 1 to"),
    ],
)
def test_a_minimum_that_cannot_be_is_refused_with_what_is_allowed(flags, cause):
    done = run("play", "--player", "Ann", *flags.split())
    assert (done.returncode, cause in done.stderr, "--minimum" in done.stderr) == (2, True, True)


@pytest.mark.parametrize(
    ("rules", "typed", "cause"),
    [
        ("casino", "49", "from 50 to 300"),
        ("ez", "pass", "Nobody may pass"),
        ("ez", "b 49", "from 50 to 300"),
    ],
)
def test_plain_mode_says_what_is_allowed(rules, typed, cause):
    said = run(
        "play", "--player=Ann", "--match", "--minimum=50", f"--rules={rules}", typed=f"{typed}\n"
    ).stdout
    assert cause in said
    assert "Ann - 1,000 chips - no hands played" in said
