import pytest

from baccarat_tui.engine import CASINO, Action
from baccarat_tui.odds import advice_for
from baccarat_tui.play import coach
from baccarat_tui.play.macao import played_hand
from baccarat_tui.text.wording import odds
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, play_hands, start


def test_a_slip_costs_the_difference_between_the_choices(database):
    session = start(database, FIVE_AGAINST_SEVEN)
    session.play(Action.BET, 100)
    hand = played_hand(session.play(Action.STAND))
    assert (
        odds.review(coach.review(hand, session.view.rules)) == "Coach: stand on 5 cost 11.0 chips."
    )
    deserved = 100 * (0.6531366095 - (0.377286274 - 0.267326733))
    assert coach.skill(hand, session.view.rules, 2) == (1, 1, 0, pytest.approx(deserved))


def test_a_natural_leaves_nothing_to_judge(database):
    view = start(database, NATURAL_9).play(Action.BET, 100)
    assert coach.skill(played_hand(view), view.rules, 2) == (1, 0, 0, pytest.approx(65.31366095))


def test_the_review_knows_just_what_the_coach_knew_at_the_time(database):
    session = start(database, f"{NATURAL_9} {FIVE_AGAINST_SEVEN}", rules=CASINO, seed=4)
    play_hands(session, 1)
    session.play(Action.PLAY_AGAIN)
    view, costs = session.play(Action.BET, session.view.max_bet * 2 // 3), []
    while view.result is None:
        advice = advice_for(view)
        costs.append(max(advice.stand - advice.hit, 0) * view.bet)
        view = session.play(Action.HIT)
    assert len(costs) == 4
    assert [choice.cost for choice in coach.review(played_hand(view), CASINO)] == pytest.approx(
        costs
    )


def test_a_punter_who_is_all_in_has_less_to_fear(database):
    def standing(bet):
        return advice_for(start(database, "KH QD 9C 2S", rules=CASINO).play(Action.BET, bet)).stand

    assert standing(100) == pytest.approx(-1.609412590)
    # Of 101 unseen cards, 30 make a natural 9 (two more bets) and 7 a natural 8 (one more).
    assert standing(1000) == pytest.approx(-1.609412590 + (30 * 2 + 7) / 101)


def test_the_coach_says_when_the_cards_gone_change_the_answer(database):
    session, remarks = start(database, seed=28), []
    for _ in range(5):
        view = session.play(Action.BET, 10)
        while view.result is None:
            remarks += coach.comment(view)[2:]
            view = session.play(advice_for(view).best)
        session.play(Action.PLAY_AGAIN)
    assert remarks[-1] == "From a full shoe it would be stand: the cards gone change the answer."
