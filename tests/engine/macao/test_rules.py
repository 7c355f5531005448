"""Every pair of holdings, against the rules restated here in another way."""

from itertools import product

import pytest

from baccarat_tui.engine import CASINO, CLASSIC, Reason, Seat
from baccarat_tui.engine.macao.rules import Holding, judge
from baccarat_tui.engine.table.standings import Share, banker_share, standings, win_share
from baccarat_tui.engine.table.terms import FREE_PLAY

HOLDINGS = list(product(range(10), range(2, 7)))
WEAKEST_FIRST = [(score, size) for score in range(10) for size in (6, 5, 4, 3, 2)]
BONUS = {(8, 2): 2, (9, 2): 3}


@pytest.mark.parametrize("rules", [CLASSIC, CASINO])
def test_the_winner_and_the_payout_for_every_pair(rules):
    for punter, banker in product(HOLDINGS, HOLDINGS):
        if WEAKEST_FIRST.index(punter) > WEAKEST_FIRST.index(banker):
            expected = BONUS.get(punter, 1)
        else:
            expected = -BONUS.get(banker, 1) if rules.name == "casino" else -1
        assert judge(rules, Holding(*punter), Holding(*banker)).multiple == expected


@pytest.mark.parametrize(
    ("punter", "banker", "reason"),
    [
        ((9, 2), (8, 2), Reason.NATURAL),
        ((7, 3), (8, 2), Reason.NATURAL),
        ((9, 3), (8, 2), Reason.HIGHER_SCORE),
        ((8, 3), (8, 2), Reason.FEWER_CARDS),
        ((7, 2), (7, 3), Reason.FEWER_CARDS),
        ((9, 2), (9, 2), Reason.BANKERS_TIE),
        ((7, 4), (7, 4), Reason.BANKERS_TIE),
    ],
)
def test_the_rule_that_decides(punter, banker, reason):
    assert judge(CASINO, Holding(*punter), Holding(*banker)).reason is reason


def seat(name, chips, wins=0, hands=0):
    return Seat(name=name, chips=chips, starting_chips=1000, wins=wins, hands=hands)


def test_shares_of_hands():
    seats = [seat("Ann", 1300, 5, 10), seat("Bob", 850, 3, 10)]
    assert [win_share(each).percent for each in seats] == [50, 30]
    assert (banker_share(seats), banker_share(seats).percent) == ((12, 20), 60)


@pytest.mark.parametrize(
    ("share", "percent"), [((1, 8), 13), ((5, 8), 63), ((1, 3), 33), ((0, 0), None)]
)
def test_percentages_round_half_up(share, percent):
    assert Share(*share).percent == percent


def test_equal_chips_share_a_rank_and_keep_seat_order():
    ranked = standings([seat("Zoe", 5), seat("Yan", 9), seat("Abe", 5), seat("Di", 1)], FREE_PLAY)
    assert [(rank, each.name) for rank, _, each in ranked] == [
        (1, "Yan"),
        (2, "Zoe"),
        (2, "Abe"),
        (4, "Di"),
    ]
