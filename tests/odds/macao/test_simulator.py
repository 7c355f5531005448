from collections import Counter
from statistics import stdev

import numpy as np
import pytest

from baccarat_tui.engine import CASINO, CLASSIC, Action, Baccarat, Deck
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.odds.flat_bets import FlatBets, Tally
from baccarat_tui.odds.macao.chart import chart
from baccarat_tui.odds.macao.dealer import HandDealer, Shoes, best_play, stand_on


class OneShoe:
    """The engine, made to deal the very points that a table of the simulator dealt."""

    def __init__(self, points, rules):
        spare = {n: [card for card in [*Deck(), *Deck()] if card.points == n] for n in range(10)}
        self.game = Baccarat(rules=rules, stack=[spare[n].pop() for n in points])

    def play(self, strategy):
        view = self.game.play(Action.BET, 1)
        while view.result is None:
            hits = strategy(Holding.of(view.punter_cards), view.banker_cards[0].points)
            view = self.game.play(Action.HIT if hits else Action.STAND)
        self.game.play(Action.PLAY_AGAIN)
        return view


@pytest.mark.parametrize("rules", [CLASSIC, CASINO])
@pytest.mark.parametrize("score", [None, 0, 5, 9])
def test_on_identical_cards_it_matches_the_engine_hand_for_hand(rules, score):
    strategy = best_play(rules, 2) if score is None else stand_on(score)
    simulator, tables = HandDealer(strategy, rules, 2, seed=1), 40
    shoes, hands, orders = simulator.shoes, [[] for _ in range(tables)], {}
    while len(orders) < tables:
        before = shoes.left.copy()
        paid = simulator.play(tables)
        for table in set(range(tables)) - set(orders):
            assert shoes.left[table] < before[table]
            hands[table].append((paid[table], shoes.left[table]))
            if shoes.left[table] <= 25:
                orders[table] = shoes.cards.reshape(-1, 104)[table, ::-1].tolist()
    for table, order in orders.items():
        shoe = OneShoe(order, rules)
        views = [shoe.play(strategy) for _ in hands[table]]
        assert [(view.result.net, view.cards_left) for view in views] == hands[table]


def test_shoes_are_rebuilt_at_25_of_104_and_keep_their_cards():
    shoes = Shoes(2, 2, np.random.default_rng(1))
    for _ in range(78):
        shoes.deal(slice(2))
    shoes.deal(np.array([1]))
    shoes.rebuild_low()
    assert shoes.left.tolist() == [26, 104]
    assert Counter(shoes.cards[104:].tolist()) == {0: 32, **dict.fromkeys(range(1, 10), 8)}


@pytest.mark.parametrize("rules", [CLASSIC, CASINO])
def test_first_hands_agree_with_the_exact_value(rules):
    simulator = HandDealer(best_play(rules, 2), rules, 2, seed=7)
    paid = Counter()
    for _ in range(300):
        simulator.shoes.left[:] = 104
        (run := FlatBets(simulator, simulator.tables)).play_a_batch()
        paid.update(run.tally.paid)
    tally, exact = Tally(paid=paid), chart(rules, 2)
    assert tally.value == pytest.approx(exact.odds.value, abs=3 * tally.standard_error)
    assert tally.win_rate == pytest.approx(exact.odds.win_chance, abs=3 * 0.5 / tally.hands**0.5)


def test_the_tally_is_ordinary_statistics():
    paid = [3, 1, 1, -1, -1, -1, 2, -3]
    tally = Tally(paid=Counter(paid))
    assert (tally.hands, tally.value, tally.win_rate) == (8, 1 / 8, 0.5)
    assert tally.standard_error == pytest.approx(stdev(paid) / 8**0.5)
