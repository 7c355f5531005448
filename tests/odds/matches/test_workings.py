"""Properties of the workings over seeded positions, and the exact last stake."""

import random
from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from baccarat_tui.engine import (
    CASINO,
    CLASSIC,
    EZ,
    LONG_HAND,
    NO_COMMISSION,
    PUNTO_BANCO,
    Action,
    CoupAction,
    Phase,
    Seat,
    Stakes,
)
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.stakes import pay
from baccarat_tui.engine.punto_banco.view import outcome_of
from baccarat_tui.engine.table.terms import Terms, leaders
from baccarat_tui.odds.matches.chances import bets_compared, better_bet, workings_of
from baccarat_tui.odds.matches.punto_banco import likelihoods
from baccarat_tui.text.stakes import parse_stakes
from tests.odds.matches.test_chances import any_match, ending_of, situation_at

EVERY_RULE_SET = [CLASSIC, CASINO, LONG_HAND, PUNTO_BANCO, NO_COMMISSION, EZ]


def stakes(text):
    return parse_stakes(text, 10**9)


def last_coup(*others, chips=1000, minimum=50, limit=300, rules=PUNTO_BANCO, owed=0, friends=()):
    """The others are such as "930 p175". Any `friends`, by their chips, have yet to stake."""
    held, down = zip(*(each.split(" ", 1) for each in others), strict=True) if others else ((), ())
    purses = [*map(int, held), chips, *friends]
    return Situation(
        rules=rules,
        decks=8,
        terms=Terms(hands=1, minimum=minimum, limit=limit),
        seats=tuple(Seat(name=f"P{n}", chips=c, starting_chips=1000) for n, c in enumerate(purses)),
        turn=len(others),
        last_nets=(0,) * len(purses),
        stakes=(*map(stakes, down), None, *[None] * len(friends)),
        commission_owed=(owed,) * len(purses),
    )


def every_split(situation):
    """By trying them all: each legal split, its chance, and its chance to win alone."""
    most, rules = situation.amounts[-1], situation.rules
    splits = np.indices([most + 1] * 3, np.int32).reshape(3, -1)
    splits = splits[:, (splits.sum(0) >= situation.least) & (splits.sum(0) <= most)]
    wins = alone = 0
    for ending, likelihood in likelihoods(situation).items():
        paid = np.array([bet.hundredths_won(ending) for bet in rules.main_bets]) @ splits
        mine = situation.punter.chips + np.ceil((paid - situation.commission_owed[0]) / 100)
        theirs = max(
            (
                situation.seats[at].chips + sum(each.net for each in payouts)
                for at in situation.others
                for payouts, _ in [
                    pay(rules, situation.stakes[at], ending, situation.commission_owed[at])
                ]
            ),
            default=0,
        )
        wins, alone = (
            wins + likelihood * (mine >= max(theirs, 1)),
            alone + likelihood * (mine > theirs),
        )
    return splits, wins.round(12), alone.round(12)


@pytest.mark.parametrize(
    ("others", "chance", "right", "not_right"),
    [
        (["930 p175"], 1, ["p105", "p245"], ["p104", "p246"]),
        (["1000 b290"], 1, ["b290"], ["b291"]),
        (["1400 b125"], 0.4462, ["p275", "p300"], ["b300"]),
        (["1390 p110"], 0.4586, ["b294", "b300"], ["b280", "b293"]),
        (["1170 b150"], 0.5414, ["p42 t22", "p50 t22"], ["p300", "p50 t21"]),
        (["1150 b300", "1100 p190"], 0.4462, ["p290", "p300"], ["b300"]),
        (["1290 p50", "1145 b225"], 0.0952, ["t50"], ["p300", "b300"]),
        (["715 p300", "765 b225"], 1, ["p33 b17"], ["p50", "b50"]),
    ],
)
def test_known_last_coups(others, chance, right, not_right):
    situation = last_coup(*others)
    assert round(bets_compared(situation)[0].chance, 4) == chance
    assert [better_bet(situation, stakes(each)) for each in right] == [None] * len(right)
    assert all(better_bet(situation, stakes(each)) for each in not_right)


@pytest.mark.parametrize("rules", [PUNTO_BANCO, NO_COMMISSION, EZ], ids=lambda rules: rules.name)
def test_no_legal_last_stakes_beat_the_best(rules):
    rng = random.Random(rules.name)
    for _ in range(250):
        limit, level = rng.randint(1, 36), rng.randint(1, 90)
        others = []
        for _ in range(rng.randint(0, 3)):
            chips = rng.choice([level, rng.randint(1, 120)])
            sides = rng.sample("pbt", rng.choice([1, 1, 2]))
            most = min(chips, limit) // len(sides)
            others.append(f"{chips} " + " ".join(f"{s}{rng.randint(0, most)}" for s in sides))
        minimum = rng.choice([None, rng.randint(1, limit)])
        terms = {
            "minimum": minimum,
            "limit": limit,
            "rules": rules,
            "owed": rng.choice([0, 50, 95]),
        }
        situation = last_coup(*others, chips=level, **terms)
        _, wins, alone = every_split(situation)
        best = bets_compared(situation)[0]
        assert best.merit == pytest.approx((wins.max(), alone[wins == wins.max()].max())), others
        assert situation.least <= best.bet.total <= situation.amounts[-1]


def test_the_best_last_stakes_win_alone_where_they_can_at_any_limit():
    best = bets_compared(last_coup("90000 p20000", chips=100_000, minimum=None, limit=None))[0]
    assert (best.bet, best.merit) == (Stakes(player=10_001), (1, 1))


def test_a_guess_at_a_friends_stake_gives_no_certainty_and_makes_no_mistake():
    situation = last_coup(chips=1285, minimum=None, friends=[700])
    assert 0.99 < workings_of(situation, Stakes()).chance < 1
    assert bets_compared(situation)[0].chance == 1
    assert bets_compared(situation)[0].bet.tie >= 227
    assert better_bet(situation, Stakes(player=300, tie=0)) is None


def any_bet(situation, rng):
    amount = rng.choice(
        [situation.amounts[0], situation.amounts[-1], rng.choice(situation.amounts)]
    )
    if not situation.stakes:
        return amount
    part = rng.choice([0, 0, rng.randint(0, amount)])
    first, second = rng.sample(["player", "banker", "tie"], 2)
    return Stakes(**{first: amount - part, second: part})


def played_at_random(game, rng):
    """Each person's workings, with the row that happened and the chips after it; and the end."""
    view, waiting, played = game.view(), [], []
    while view.phase is not Phase.OVER:
        if view.phase is Phase.BETTING and not view.terms.is_rival(view.turn):
            bet = any_bet(situation := situation_at(view), rng)
            waiting.append(workings_of(situation, bet))
            view = game.play(CoupAction.STAKE if situation.stakes else Action.BET, bet)
        elif view.phase is Phase.HAND:
            view = game.play(rng.choice([Action.HIT, Action.STAND]))
        else:
            view = game.play(*rivals_move(view))
        if (result := view.result) and view.phase is Phase.RESULT:
            outcome = getattr(result, "multiple", None) or ending_of(view.rules, outcome_of(result))
            for workings in waiting:
                (row,) = (row for row in workings.rows if row.outcome == outcome)
                played.append((workings, row, view.seats))
            waiting.clear()
    return played, view


@pytest.mark.parametrize("rules", EVERY_RULE_SET, ids=lambda rules: rules.name)
def test_the_rows_add_up_pay_as_the_engine_does_and_are_never_falsely_certain(rules):
    rng, certain = random.Random(rules.name), set()
    for _ in range(50):
        played, end = played_at_random(any_match(rules, rng), rng)
        for workings, row, seats in played:
            situation = workings.situation
            assert sum(each.likelihood for each in workings.rows) == pytest.approx(1)
            added = sum(each.likelihood * each.chance for each in workings.rows)
            assert 0 <= workings.chance == pytest.approx(added)
            assert workings.chance <= 1
            known = {situation.turn, *situation.others} - {*situation.yet_to_stake}
            assert [row.chips[at] for at in known] == [seats[at].chips for at in known]
            if row.chance in (0, 1):
                certain.add(row.chance)
                assert row.chance == (situation.turn in leaders(end.seats, end.terms))
            else:
                assert not situation.is_the_last_bet
    assert certain == {0, 1}


@pytest.mark.parametrize(("rules", "seats"), [*product([CASINO, PUNTO_BANCO], [1, 12])])
def test_billions_of_chips_do_not_overflow(rules, seats):
    situation = last_coup(
        *["4000000000 p1"] * (seats - 1), chips=5 * 10**9, minimum=None, limit=None
    )
    situation = replace(situation, rules=rules, terms=Terms(hands=3))
    if rules is CASINO:
        situation = replace(situation, stakes=())
    best = bets_compared(situation)[0]
    assert best.chance > 0.3
    assert min(row.chips[situation.turn] for row in best.rows) >= 2 * 10**9
