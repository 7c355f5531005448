"""The chance to win a match, held to the real engine and to plain sums."""

import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from baccarat_tui.engine import CASINO, CLASSIC, Action, CoupAction, Phase, Stakes
from baccarat_tui.engine.macao.rules import LONG_HAND, payout
from baccarat_tui.engine.machines import MACHINES, opening
from baccarat_tui.engine.matches.moves import bet_of, position_of, rivals_move
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME, usual_rivals
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.rules import EZ, NO_COMMISSION, PUNTO_BANCO
from baccarat_tui.engine.punto_banco.view import outcome_of
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.knockouts import going_out
from baccarat_tui.engine.table.seats import Seat
from baccarat_tui.engine.table.terms import Terms, leaders
from baccarat_tui.odds.matches import macao, punto_banco
from baccarat_tui.odds.matches.chances import bets_compared, better_bet, rule_of_thumb, workings_of
from baccarat_tui.odds.matches.habits import HABITS
from baccarat_tui.odds.punto_banco.outcomes import OUTCOMES, ending_by_outcome
from baccarat_tui.text.wording import workings as wording
from benchmarks.matches import by_tenths, forecast

RIVALS = [names for size in range(4) for names in combinations(RIVALS_BY_NAME, size)]


def ending_of(rules, outcome):
    return endings(rules)[ending_by_outcome(rules)[OUTCOMES.index(outcome)]]


def chance_of(situation, bet):
    return workings_of(situation, bet).chance


def any_match(rules, rng):
    rivals = tuple(rng.sample(names := rng.choice(RIVALS), len(names)))
    people, hands = "ABC"[: rng.randint(1, 3)], rng.randint(2, 7)
    seats = len(rivals) + len(people)
    knockout = rng.choice([None, 1, rng.randrange(1, hands)]) if seats > 2 else None
    terms = Terms(
        hands=hands,
        limit=rng.choice([None, 300]),
        minimum=rng.choice([None, 50, 300]),
        knockout=knockout,
        rival_names=rivals,
    )
    setup = Setup(
        names=tuple(people), chips=rng.choice([333, 1000]), rules=rules, decks=8, terms=terms
    )
    return MACHINES[rules.game].restore(opening(setup, rng), rng)


def situation_at(view):
    return (Situation.at_a_coup if view.rules.game is EZ.game else Situation.at_a_hand)(view)


def played_by_the_rule_of_thumb(game):
    """Each person's situation and bet, each deal's outcome, and the last view."""
    view, bets, outcomes = game.view(), [], {}
    while view.phase is not Phase.OVER:
        move = None if view.terms.is_rival(view.turn) or view.phase is not Phase.BETTING else True
        if move:
            bets.append((situation := situation_at(view), rule_of_thumb(situation)))
            move = (CoupAction.STAKE if situation.stakes else Action.BET), bets[-1][1]
        elif view.phase is Phase.BETTING or view.rules.game is not EZ.game:
            move = rivals_move(view) if view.phase is not Phase.FAREWELL else (Action.GO_ON,)
        view = game.play(*move or (CoupAction.GO_ON,))
        if (result := view.result) and hasattr(result, "winner"):
            outcomes[result.number - 1] = ending_of(view.rules, outcome_of(result))
        elif result and view.phase is Phase.RESULT:
            outcomes[view.punter.hands - 1, view.turn] = result.multiple
    return bets, outcomes, view


def test_every_rival_has_a_fast_form():
    assert HABITS.keys() == RIVALS_BY_NAME.keys()


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, LONG_HAND, PUNTO_BANCO, NO_COMMISSION, EZ])
def test_given_the_same_luck_the_fast_form_ends_as_the_engine_did(rules):
    rng, fast = random.Random(1), punto_banco if rules.game is EZ.game else macao
    for _ in range(60):
        bets, outcomes, end = played_by_the_rule_of_thumb(any_match(rules, rng))
        winners = leaders(end.seats, end.terms)
        for situation, bet in rng.sample(bets, min(len(bets), 2)):
            kinds, now = [*fast.likelihoods(situation)], situation.played
            deals = now if situation.stakes else (now, situation.turn), *fast.later_deals(situation)
            first, *later = ([kinds.index(outcomes.get(deal, kinds[0]))] for deal in deals)
            _, rollouts = fast.play_out(situation, [bet], np.array([first]), np.array(later))
            assert rollouts.has_won().item() == (situation.turn in winners)
            if all(seat.has_left for seat in end.seats):  # or the engine stopped early
                held = [seat.chips * end.terms.can_win(seat) for seat in end.seats]
                assert [chips.item() for chips in rollouts.chips] == held


def near_the_end(chips, hands_left=1, rules=CASINO, **terms):
    """The person, who is last, is to bet, and the rivals have had their hands."""
    names = (*usual_rivals(len(chips) - 1), "Ann")
    seats = [
        Seat(name=name, chips=held, starting_chips=1000, hands=7 - hands_left, last_bet=100)
        for name, held in zip(names, chips, strict=True)
    ]
    seats[-1] = replace(seats[-1], hands=6 - hands_left)
    terms = Terms(hands=6, limit=300, rival_names=names[:-1], **terms)
    return Situation(
        rules=rules,
        decks=2,
        terms=terms,
        seats=tuple(seats),
        turn=len(seats) - 1,
        last_nets=(-100,) * len(seats),
    )


def by_enumeration(situation, bet, pays):
    """The plain sum over every way that the rest can go, by the engine's own rules."""
    seats, terms, turn = list(situation.seats), situation.terms, situation.turn
    total = 0
    for multiple, chance in pays.items():
        seat, nets = situation.punter, list(situation.last_nets)
        nets[turn] = payout(multiple, bet, seat.chips)
        after = [*seats]
        after[turn] = replace(
            seat, chips=seat.chips + nets[turn], hands=seat.hands + 1, last_bet=bet
        )
        for index in going_out(after, terms):
            after[index] = replace(after[index], has_left=True)
        waiting = [n for n, s in enumerate(after) if terms.can_win(s) and not terms.has_finished(s)]
        if not waiting or not terms.can_win(after[-1]):
            total += chance * (len(after) - 1 in leaders(after, terms))
            continue
        following = min(waiting, key=lambda n: (after[n].hands, n))
        then = replace(situation, seats=tuple(after), turn=following, last_nets=tuple(nets))
        if terms.is_rival(following):
            position = position_of(after, terms, following, nets[following])
            next_bet = bet_of(after[following], terms, position)
        else:
            next_bet = rule_of_thumb(then)
        total += chance * by_enumeration(then, next_bet, pays)
    return total


@pytest.mark.parametrize(
    ("bet", "multiples"), [(49, []), (50, [3]), (75, [2, 3]), (149, [2, 3]), (150, [1, 2, 3])]
)
def test_a_last_bet_is_the_exact_sum(bet, multiples):
    situation = near_the_end([900, 1150, 700, 1000])
    pays = macao.likelihoods(situation)
    assert chance_of(situation, bet) == pytest.approx(sum(pays[m] for m in multiples), abs=1e-12)
    assert sum(pays[m] for m in (1, 2, 3)) == pytest.approx(0.4906, abs=1e-4)


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, LONG_HAND])
@pytest.mark.parametrize("mine", [40, 400, 550, 850, 1000, 1150, 1151, 1300, 1800])
def test_no_last_bet_beats_the_best_or_wins_alone_more_often(mine, rules):
    situation = near_the_end([900, 1150, 700, mine], rules=rules)
    merits = (workings_of(situation, bet).merit for bet in situation.amounts)
    assert max(merits) == bets_compared(situation)[0].merit


def test_a_last_hand_is_played_for_what_it_needs_where_six_cards_pay():
    situation = near_the_end([1300, 1000], rules=LONG_HAND)
    pays = macao.likelihoods(situation)
    assert chance_of(situation, 300) == pytest.approx(0.4906, abs=1e-4)  # as under casino
    assert chance_of(situation, 100) > pays[3] + 0.005
    said = [wording.bet_in_brief(workings_of(situation, bet)) for bet in (300, 100)]
    assert said == ["300 (played for any win)", "100 (played for 3x)"]


def test_the_coach_says_when_it_guesses_a_friends_later_bets():
    with_a_rival = near_the_end([1300, 1000], hands_left=2)
    with_a_friend = replace(with_a_rival, terms=replace(with_a_rival.terms, rival_names=()))
    assert wording.guess(with_a_rival) == ""
    assert wording.guess(with_a_friend) == "Your friends' later bets are guessed."


@pytest.mark.parametrize("bet", [1, 170])
def test_the_bet_before_the_last_agrees_with_a_full_enumeration(bet):
    situation = near_the_end([900, 1150, 700, 1000], hands_left=2)
    expected = by_enumeration(situation, bet, macao.likelihoods(situation))
    assert chance_of(situation, bet) == pytest.approx(expected, abs=1e-4)


def test_a_sample_agrees_with_a_full_enumeration_to_within_a_point(monkeypatch):
    situation = near_the_end([900, 1150, 700, 1000], hands_left=2)
    exact = [chance_of(situation, bet) for bet in (1, 100, 200, 300)]
    monkeypatch.setattr("baccarat_tui.odds.matches.chances.MOST_TO_COUNT", 0)
    situation = replace(situation, last_nets=(-100, -100, -100, 0))  # so as not to be in the cache
    assert [chance_of(situation, bet) for bet in (1, 100, 200, 300)] == pytest.approx(
        exact, abs=0.01
    )


def test_the_last_coup_is_exact_too():
    situation = replace(
        near_the_end([1100, 1000], rules=PUNTO_BANCO),
        decks=8,
        stakes=(Stakes(banker=50), None),
        commission_owed=(0, 0),
    )
    situation = replace(situation, seats=tuple(replace(seat, hands=5) for seat in situation.seats))
    stakes = Stakes(player=50), Stakes(player=49), Stakes(banker=155), Stakes(player=50, tie=20)
    assert [round(chance_of(situation, each), 4) for each in stakes] == [0.4462, 0, 0.4586, 0.0952]
    best = bets_compared(situation)[0]
    assert (best.bet, round(best.chance, 4)) == (Stakes(banker=170, tie=13), 0.5538)


@pytest.mark.parametrize("rules", [CASINO, PUNTO_BANCO])
def test_the_order_of_the_unseen_cards_makes_no_difference(rules):
    game, figures = any_match(rules, random.Random(3)), []
    while (view := game.view()).terms.is_rival(view.turn):
        game.play(*rivals_move(view))
    for shoe in (game.snapshot().shoe, game.snapshot().shoe[::-1]):
        view = type(game).restore(replace(game.snapshot(), shoe=shoe)).view()
        figures.append(chance_of(situation := situation_at(view), rule_of_thumb(situation)))
    assert figures[0] == figures[1] > 0


def test_a_bet_that_is_as_good_to_within_the_error_is_no_mistake():
    situation = near_the_end([900, 1150, 700, 1000])
    assert better_bet(situation, 150) is better_bet(situation, 200) is None
    assert better_bet(situation, 50).bet == 151


@pytest.mark.long
@pytest.mark.parametrize("table", [TABLES[1], TABLES[3]], ids=lambda table: table.city)
def test_those_given_a_chance_win_about_that_often(table):
    each = (forecast(table.rules, table.terms, seed) for seed in range(1200))
    tenths = list(by_tenths([case for match in each for case in match]))
    assert len(tenths) >= 7
    assert [
        given for count, given, won, error in tenths if abs(won - given) > 3.5 * error + 0.01
    ] == []
