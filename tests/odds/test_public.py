import random
from collections import Counter
from dataclasses import replace

import numpy as np
import pytest

from baccarat_tui.engine import (
    CASINO,
    CLASSIC,
    Action,
    Baccarat,
    CoupAction,
    Phase,
    PuntoBanco,
    Side,
    Stakes,
)
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.odds import advice_for, advise, next_coup, next_hand, simulate, strategy_chart
from baccarat_tui.odds.macao.chart import chart_from, strategy_value
from baccarat_tui.odds.macao.dealer import stand_on
from tests.helpers import FIVE_AGAINST_SEVEN, TIE, cards, stacked


def test_advice_from_a_view_counts_the_bet_and_the_chips():
    small, large = (stacked("2H 3D 9C 3S", rules=CASINO).play(Action.BET, n) for n in (10, 1000))
    plain = advise(large.punter_cards, large.banker_cards[0], large.unseen, CASINO)
    assert advice_for(small) == plain
    assert advice_for(large).stand >= -1 > plain.stand


def test_scores_on_the_view_hide_the_hidden_card():
    game = stacked(FIVE_AGAINST_SEVEN, ["Ann", "Bob"])
    views = game.view(), game.play(Action.BET, 10), game.play(Action.STAND)
    assert [(view.punter_score, view.banker_score) for view in views] == [(0, 0), (5, 4), (5, 7)]
    assert [(s.rank, s.seat_index, s.seat.name) for s in views[-1].standings] == [
        (1, 1, "Bob"),
        (2, 0, "Ann"),
    ]


def test_the_view_foretells_every_rebuild_and_the_next_hand_is_then_from_a_full_shoe():
    game, foretold = Baccarat(rng=random.Random(1)), []
    for _ in range(60):
        before = game.view()
        view = game.play(Action.BET, 1)
        assert view.shoe_rebuilt == before.will_rebuild
        foretold += [before] * before.will_rebuild
        view.result or game.play(Action.STAND)
        game.play(Action.PLAY_AGAIN)
    assert next_hand(foretold[0]).value == pytest.approx(0.6531366095, abs=1e-9)


def every_deal(game, shoe, chance=1.0):
    """The chance of each net, through the real engine. `shoe` has few kinds of card."""
    paid = Counter()

    def explore(top, left, chance):
        start = replace(game.snapshot(), shoe=(*top, *left.elements()))
        twin = Baccarat.restore(start)
        view = twin.play(Action.BET, 100)
        while view.phase is Phase.HAND and len(start.shoe) - view.cards_left <= len(top):
            view = twin.play(advice_for(view).best)
        if len(start.shoe) - view.cards_left <= len(top):
            paid[view.result.net / 100] += chance
            return
        for card, copies in left.items():
            explore((*top, card), left - Counter([card]), chance * copies / left.total())

    explore((), shoe, chance)
    return paid


@pytest.mark.long
@pytest.mark.parametrize(("rules", "chips"), [(CLASSIC, 1000), (CASINO, 1000), (CASINO, 150)])
def test_the_chance_of_each_payout_is_the_engines(rules, chips, monkeypatch):
    shoe = Counter(dict(zip(cards("4C 5C"), (5, 7), strict=True)))
    for module in ("engine.shoe", "engine.macao.view", "odds.macao.chart"):
        monkeypatch.setattr(f"baccarat_tui.{module}.rebuild_below", lambda size: 1)
    game = Baccarat(rules=rules, decks=8, chips=chips)
    game = Baccarat.restore(replace(game.snapshot(), shoe=tuple(shoe.elements())))
    odds = next_hand(game.view(), bet=100)
    assert odds.pays == pytest.approx(dict(every_deal(game, shoe)))
    assert odds.value == pytest.approx(sum(won * chance for won, chance in odds.pays.items()))
    assert odds.win_chance == pytest.approx(sum(p for won, p in odds.pays.items() if won > 0))


def test_a_shoe_with_no_nines_has_no_row_for_them():
    found = chart_from(decks_without(2, cards("9C 9D 9H 9S " * 2)), CLASSIC, 2)
    assert {face_up for _, face_up in found.cells} == set(range(9))
    assert sum(found.odds.pays.values()) == pytest.approx(1)


def test_the_next_coup_after_a_shoes_last_is_from_a_new_shoe():
    start = PuntoBanco(stack=cards(TIE)).snapshot()
    game = PuntoBanco.restore(replace(start, shoe=start.shoe[:12]))
    full = next_coup(PuntoBanco.restore(start).view())
    assert next_coup(game.view()) != full == next_coup(game.play(CoupAction.STAKE, Stakes()))
    assert round(full[Side.TIE].value, 6) == -0.143596


def test_the_chart_as_a_strategy_is_the_default_one():
    chart = strategy_chart(CASINO)
    assert (len(chart), chart[0, 2, 9].best, chart[9, 3, 0].best) == (380, Action.HIT, Action.STAND)
    table = {"hands": 20_001, "rules": CASINO, "seed": 1}
    assert simulate(lambda *cell: chart[cell].best, **table) == simulate(**table)


def test_a_strategy_of_ones_own_makes_its_exact_value():
    tally = simulate(lambda score, cards, banker: np.int64(score) < 5, decks=100, seed=1)
    exact = strategy_value(stand_on(5), CLASSIC, 100)
    assert tally.value == pytest.approx(exact, abs=3 * tally.standard_error)
    assert (tally.hands, sorted(tally.paid)) == (1_000_000, [-1, 1, 2, 3])


MID_HAND = stacked(FIVE_AGAINST_SEVEN).play(Action.BET, 10)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: advice_for(Baccarat().view()), "no choice to make"),
        (lambda: advice_for(Baccarat()), "not Baccarat"),
        (lambda: next_hand(MID_HAND), "in play"),
        (lambda: next_hand(PuntoBanco().view()), "not CoupView"),
        (lambda: next_hand(Baccarat().view(), bet=1001), "cannot bet 1,001"),
        (lambda: next_hand(stacked("9H KD 4C 2S").play(Action.BET, 1), bet=1), "whose chips"),
        (lambda: Stakes.on("tie", 1), "Give a Side"),
        (lambda: next_coup(MID_HAND), "PuntoBanco"),
        (lambda: strategy_chart("casino"), "such as CASINO"),
        (lambda: strategy_chart(decks=1), "2 to 100"),
        (lambda: simulate("best"), "is a function"),
        (lambda: simulate(lambda *_: "stand"), "True to hit"),
        (lambda: simulate(lambda *_: None), "True to hit"),
        (lambda: simulate(hands=0), "from 1 to"),
        (lambda: simulate(seed=-1), "The seed"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()
