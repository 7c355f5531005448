import re
from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from itertools import permutations
from statistics import mean

import pytest

from baccarat_tui.engine import CASINO, CLASSIC, LONG_HAND, Action, Baccarat, Card
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.rule_sets import EDGES
from baccarat_tui.odds import advise
from baccarat_tui.odds.macao.chart import chart, chart_from
from baccarat_tui.text.wording.macao import ALL_IN_EDGE
from tests.helpers import cards, stacked


def first_hand(hand, banker, rules=CLASSIC, **stakes):
    unseen = decks_without(2, cards(f"{hand} {banker}"))
    return advise(cards(hand), Card.parse(banker), unseen, rules, **stakes)


@pytest.mark.parametrize(
    ("hand", "banker", "expected"),
    [
        ("2H 3D", "4C", (0.267326733, 0.377286274, -0.745308929, -0.392903636)),
        ("KH QD", "9C", (-1, 0.002150507, -1.609412590, -1.032996111)),
        ("3H 3D", "KC", (0.366336634, 0.413573246, -0.704376537, -0.415670198)),
        ("KH 5D AS", "9C", (-0.08, -0.067371485, -1.314317997, -1.150840376)),
    ],
)
def test_one_hand(hand, banker, expected):
    classic, casino = first_hand(hand, banker), first_hand(hand, banker, CASINO)
    assert (classic.stand, classic.hit, casino.stand, casino.hit) == pytest.approx(
        expected, abs=1e-9
    )


@pytest.mark.parametrize(
    ("rules", "decks", "value", "win_chance"),
    [
        (CLASSIC, 2, 0.6531366095, 0.7017887750),
        (CLASSIC, 8, 0.6523305284, 0.7019046905),
        (CASINO, 2, -0.0298550470, 0.4906325555),
        (CASINO, 8, -0.0303029981, 0.4904994912),
        (LONG_HAND, 2, 0.1594960197, 0.4711151010),
    ],
)
def test_the_whole_game(rules, decks, value, win_chance):
    found = chart(rules, decks)
    assert (found.odds.value, found.odds.win_chance) == pytest.approx((value, win_chance), abs=1e-9)


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, LONG_HAND])
@pytest.mark.parametrize("decks", [2, 100])
def test_the_words_on_the_edge_match_the_computed_value(rules, decks):
    verb, chips = re.search(r"(wins|loses) about (\d+) chips for every 100", EDGES[rules]).groups()
    assert round(chart(rules, decks).odds.value * 100) == int(chips) * (1 if verb == "wins" else -1)


def test_the_long_hand_makes_a_sixth_card_worth_taking():
    advice = first_hand("KH 2D 3C QS 3S", "4C", LONG_HAND)
    assert (advice.stand, advice.hit) == pytest.approx((-0.168806817, -0.008596245), abs=1e-9)
    assert first_hand("KH 2D 3C QS 3S", "4C", CASINO).best is Action.STAND


def game_value(rules, decks, bet=1, chips=None):
    return chart_from(decks_without(decks, ()), rules, decks, bet, chips).odds.value


def test_casino_bets_over_a_third_of_the_chips_favour_the_punter():
    third, half, everything = (game_value(CASINO, 2, bet, 600) for bet in (200, 300, 600))
    assert third == pytest.approx(game_value(CASINO, 2))
    assert third < 0 < half < everything


def test_a_cell_depends_on_the_cards_exactly_when_some_hand_disagrees_with_it():
    ranks = ["K", "A", *"23456789"]
    cells, depending = chart(CLASSIC, 2).cells, 0
    for score in (5, 6, 7):
        for face_up in range(10):
            hands = [f"{ranks[n]}H {ranks[(score - n) % 10]}D" for n in range(10)]
            choices = {first_hand(hand, f"{ranks[face_up]}C").best for hand in hands}
            cell = cells[Holding(score, 2), face_up]
            assert cell.best in choices
            assert cell.depends == (len(choices) == 2)
            depending += cell.depends
    assert depending


@pytest.mark.parametrize("hand", ["9H KD", "4H 4D", "AH AD 2H 2D 3H 3D"])
def test_no_card_may_be_taken_on_a_natural_or_a_sixth_card(hand):
    advice = first_hand(hand, "5C", CASINO)
    assert (advice.hit, advice.best) == (None, Action.STAND)


@pytest.mark.parametrize(
    ("hand", "unseen", "rules", "says"),
    [
        ("2H", "AS " * 20, CLASSIC, "2 to 6 cards, not 1"),
        ("2H " * 7, "AS " * 20, CLASSIC, "2 to 6 cards, not 7"),
        ("2H 3D", "AS " * 4, CLASSIC, "may take 5, and there are 4"),
        ("2H 3D", "AS " * 8, CASINO, "may take 9, and there are 8"),
    ],
)
def test_impossible_hands_are_refused(hand, unseen, rules, says):
    with pytest.raises(ValueError, match=says):
        advise(cards(hand), Card.parse("4C"), cards(unseen), rules)


def brute_force(games):
    """Stand and hit, averaged over snapshots that look alike, by playing each for real."""

    def after(action):
        for snapshot in games:
            game = Baccarat.restore(snapshot)
            yield game, game.play(action)

    stand = mean(Fraction(view.result.net, view.bet) for _, view in after(Action.STAND))
    total, still_choosing = Fraction(0), defaultdict(list)
    for game, view in after(Action.HIT):
        if view.result:
            total += Fraction(view.result.net, view.bet)
        else:
            still_choosing[view.punter_cards].append(game.snapshot())
    total += sum(max(brute_force(alike)) * len(alike) for alike in still_choosing.values())
    return stand, total / len(games)


@pytest.mark.parametrize(
    ("rules", "hand", "unseen", "chips"),
    [
        (CLASSIC, "2H 3D", "AS 2S 4S 6S 9S KS", 100),
        (CASINO, "2H KD QD JD 3D", "AS 2S 4S 5S 9S KS", 100),
        (LONG_HAND, "2H KD QD JD 3D", "AS 2S 4S 5S 9S KS", 100),
        (CASINO, "2H KD QD 3D", "AS AS 4S 4S 5S 5S KS", 100),
        (CASINO, "2H KD QD 3D", "AS AS 4S 4S 5S 5S KS", 15),
    ],
)
def test_tiny_shoes_agree_with_every_order_played_through_the_engine(rules, hand, unseen, chips):
    hand, unseen, face_up = cards(hand), cards(unseen), Card.parse("4C")
    game = stacked("2H 3D 4C 3S", rules=rules, chips=chips)
    game.play(Action.BET, 10)
    # A restored game insists on a deep enough shoe. These cards lie below any that can be dealt.
    padding = cards("7H 7D 7C 7S 8H 8D 8C 8S")
    dealt = replace(game.snapshot(), punter_cards=hand)
    games = [
        replace(dealt, banker_cards=(face_up, hidden), shoe=(*shoe, *padding))
        for hidden, *shoe in set(permutations(unseen))
    ]
    advice = advise(hand, face_up, unseen, rules, bet=10, chips=chips)
    assert (advice.stand, advice.hit) == pytest.approx(brute_force(games), abs=1e-12)


def test_the_edge_stated_for_going_all_in_under_casino():
    assert round(100 * game_value(CASINO, 2, 1000, 1000)) == ALL_IN_EDGE
