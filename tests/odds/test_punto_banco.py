import re
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from baccarat_tui.engine import CoupAction, Deck, Hand, PuntoBanco, Side, Stakes
from baccarat_tui.engine.cards import count_by_points, decks_without
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO, deal, higher
from baccarat_tui.odds.flat_bets import FlatBets
from baccarat_tui.odds.punto_banco.chances import bet_odds, deals_won
from baccarat_tui.odds.punto_banco.dealer import CoupDealer, shuffled, winners_of
from baccarat_tui.text.wording.rules import edge
from tests.helpers import cards


def test_the_published_counts_for_eight_decks():
    assert deals_won(count_by_points(decks_without(8, ()))) == {
        Side.BANKER: 2292252566437888,
        Side.PLAYER: 2230518282592256,
        Side.TIE: 475627426473216,
    }
    values = [bet.value for bet in bet_odds(PUNTO_BANCO, decks_without(8, ())).values()]
    assert values == pytest.approx([-0.012351, -0.010579, -0.143596], abs=5e-7)


def test_a_hundred_decks_do_not_overflow():
    deals = sum(deals_won(count_by_points(decks_without(100, ()))).values())
    assert deals == 5200 * 5199 * 5198 * 5197 * 5196 * 5195


@pytest.mark.parametrize(
    "shoe", ["KC KD AH 3S 3C 6D 8H", "2C 2D 2H 2S 4C 5D", "9C 7D 6H 5S 4C QD JH"]
)
def test_every_order_of_a_tiny_shoe(shoe):
    hands = (deal(iter(order)) for order in permutations(cards(shoe), 6))
    won = Counter(higher(Hand(player).score, Hand(banker).score) for player, banker in hands)
    assert Counter(deals_won(count_by_points(Counter(cards(shoe))))) == won


def test_too_few_cards_are_refused():
    with pytest.raises(ValueError, match="may take 6, and there are 5"):
        bet_odds(PUNTO_BANCO, Counter(cards("2C 2D 2H 2S 4C")))


def test_the_words_on_the_edge_match_the_computed_values():
    said = re.findall(r"(Banker|Player|Tie)(?: loses about)? (\d+(?:\.\d)?)", edge(PUNTO_BANCO))
    odds = bet_odds(PUNTO_BANCO, decks_without(8, ()))
    assert {name: f"{-100 * odds[Side(name.lower())].value:.2g}" for name, _ in said} == dict(said)
    assert len(said) == 3


class Rigged:
    """An rng under which Fisher–Yates turns fresh decks into the given shoes of points."""

    def __init__(self, shoes):
        self._choices = (choice for shoe in shoes for choice in self._swaps(shoe.tolist()))

    def randrange(self, stop):
        return next(self._choices)

    def _swaps(self, wanted):
        points = [card.points for card in Deck()] * (len(wanted) // 52)
        for i in range(len(points) - 1, 0, -1):
            j = points.index(wanted[i])
            points[i], points[j] = points[j], points[i]
            yield j


@pytest.mark.parametrize("decks", [2, 8])
def test_on_identical_shoes_the_simulator_matches_the_engine_coup_for_coup(decks):
    shoes = shuffled(41, decks, np.random.default_rng(1))
    game, winners = PuntoBanco(decks=decks, rng=Rigged(shoes)), []
    while game.view().shoe_number <= 40:
        winners.append(game.play(CoupAction.STAKE, Stakes()).result.winner)
        game.play(CoupAction.GO_ON)
    assert [list(Side)[index] for index in winners_of(shoes[:40])] == winners


def test_shoes_keep_their_cards_are_mixed_evenly_and_last_80_9_coups():
    shoes = shuffled(5000, 8, np.random.default_rng(1))
    assert (np.sort(shoes) == sorted([card.points for card in Deck()] * 8)).all()
    assert abs((shoes == 0).mean(axis=0) - 4 / 13).max() < 0.03
    assert len(winners_of(shoes)) / 5000 == pytest.approx(80.9, abs=0.1)


@pytest.mark.parametrize("side", Side)
def test_flat_bets_agree_with_the_exact_odds(side):
    run, exact = (
        FlatBets(CoupDealer(side, PUNTO_BANCO, 8, seed=1), 2_000_003),
        bet_odds(PUNTO_BANCO, decks_without(8, ())),
    )
    while run.hands_left:
        run.play_a_batch()
    assert run.tally.hands == 2_000_003
    assert run.tally.value == pytest.approx(exact[side].value, abs=3 * run.tally.standard_error)
    assert run.tally.win_rate == pytest.approx(exact[side].chance, abs=0.0011)
