import pytest

from baccarat_tui.engine import CASINO, CLASSIC, Action, Baccarat
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.odds import advice_for, strategy_chart
from baccarat_tui.play import coach
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.text.wording import odds
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, play_hands, stacked, start


def test_a_slip_costs_the_difference_between_the_choices(database):
    session = start(database, FIVE_AGAINST_SEVEN)
    session.play(Action.BET, 100)
    said = coach.advice_on_a_hand(session.play(Action.STAND)).lines
    assert said == ["Coach: stand on 5 cost 11.0 chips."]


def test_a_natural_leaves_nothing_to_judge(database):
    view = start(database, NATURAL_9).play(Action.BET, 100)
    assert coach.judge_a_hand(PlayedHand.of(view), view.rules, None) == []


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
    assert [
        choice.cost for choice in coach.judge_a_hand(PlayedHand.of(view), CASINO, None)
    ] == pytest.approx(costs)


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
            remarks += coach.advice_on_a_hand(view).lines[2:]
            view = session.play(advice_for(view).best)
        session.play(Action.PLAY_AGAIN)
    assert remarks[-1] == (
        "The chart says stand from a full shoe, but the cards gone change the answer."
    )


def test_the_coach_says_when_these_very_cards_are_an_exception(database):
    said = coach.advice_on_a_hand(start(database, "2H 4D 4C KS").play(Action.BET, 10)).lines
    assert strategy_chart()[6, 2, 4].best is Action.HIT
    assert said[0].startswith("Coach: stand.")
    assert said[2] == "The chart says hit for this score, but these very cards are an exception."


def test_the_coach_makes_no_excuse_for_agreeing_with_the_chart(database):
    session = start(database, "9H KD 7S QS 2H 4D 4C KS")
    play_hands(session, 1)
    session.play(Action.PLAY_AGAIN)
    said = coach.advice_on_a_hand(session.play(Action.BET, 10)).lines
    assert said[0].startswith("Coach: hit.")
    assert said[2:] == []


@pytest.mark.parametrize("rules", [CLASSIC, CASINO])
def test_the_coach_gives_a_reason_just_when_it_differs_from_the_chart(rules):
    chart, reasons = strategy_chart(rules), set()
    for seed in range(12):
        game = Baccarat(rules=rules, rng=Seeded(seed))
        while Action.BET in (view := game.view()).legal and view.punter.hands < 6:
            view = game.play(Action.BET, 10 if view.punter.hands < 5 else view.max_bet)
            while view.result is None:
                best = advice_for(view).best
                cell = chart[view.punter_score, len(view.punter_cards), view.banker_score]
                reasons.add(reason := coach.why_unusual(view, best))
                assert (reason is None) == (cell.best is best)
                view = game.play(best)
            game.play(Action.PLAY_AGAIN if Action.PLAY_AGAIN in view.legal else Action.LEAVE)
    assert reasons >= {
        None,
        odds.Unusual.THESE_CARDS if rules is CLASSIC else odds.Unusual.CARDS_GONE,
    }


def test_the_coach_says_when_the_size_of_the_bet_changes_the_answer():
    def reasons(bet):
        return coach.advice_on_a_hand(
            stacked("5H 2D 9C 2S", rules=CASINO).play(Action.BET, bet)
        ).lines[2:]

    assert reasons(10) == []
    assert "for a small bet, but this one cannot cost you triple" in reasons(1000)[0]
