import re
from collections import Counter
from itertools import permutations

import numpy as np
import pytest

from baccarat_tui.engine import CoupAction, Deck, PuntoBanco, Side, Stakes
from baccarat_tui.engine.betting.patterns import PATTERNS
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import EZ, NO_COMMISSION, PUNTO_BANCO, deal
from baccarat_tui.engine.rule_sets import EDGES
from baccarat_tui.odds.flat_bets import FlatBets
from baccarat_tui.odds.punto_banco.chances import bet_odds, deals_by_outcome
from baccarat_tui.odds.punto_banco.dealer import endings_of, shuffled
from baccarat_tui.odds.punto_banco.outcomes import OUTCOMES
from baccarat_tui.odds.strategies import dealer_for
from tests.helpers import Rigged, cards


def deals_won(unseen):
    won = Counter()
    for outcome, deals in zip(OUTCOMES, deals_by_outcome(unseen), strict=True):
        won[outcome.winner] += int(deals)
    return won


def winners_of(shoes):
    ended, dealt = endings_of(shoes, EZ)
    return [endings(EZ)[index].winner for index in ended.T[dealt.T]]


def test_the_published_counts_for_eight_decks():
    assert deals_won(decks_without(8, ())) == {
        Side.BANKER: 2292252566437888,
        Side.PLAYER: 2230518282592256,
        Side.TIE: 475627426473216,
    }
    values = [bet.value for bet in bet_odds(PUNTO_BANCO, decks_without(8, ())).values()]
    assert values[:3] == pytest.approx([-0.012351, -0.010579, -0.143596], abs=5e-7)


@pytest.mark.parametrize(("rules", "value"), [(NO_COMMISSION, -0.014581045), (EZ, -0.010183008)])
def test_only_banker_is_worth_something_else_with_no_commission(rules, value):
    odds, usual = (bet_odds(each, decks_without(8, ())) for each in (rules, PUNTO_BANCO))
    assert odds[Side.BANKER].value == pytest.approx(value, abs=5e-10)
    assert (odds[Side.PLAYER], odds[Side.TIE]) == (usual[Side.PLAYER], usual[Side.TIE])


def test_a_hundred_decks_do_not_overflow():
    deals = sum(deals_won(decks_without(100, ())).values())
    assert deals == pytest.approx(5200 * 5199 * 5198 * 5197 * 5196 * 5195, rel=1e-12)


@pytest.mark.parametrize(
    "shoe", ["KC KD AH 3S 3C 6D 8H", "2C 2D 2H 2S 4C 5D", "9C 7D 6H 5S 4C QD JH"]
)
def test_every_order_of_a_tiny_shoe(shoe):
    hands = (deal(iter(order)) for order in permutations(cards(shoe), 6))
    won = Counter(Outcome.of(player, banker).winner for player, banker in hands)
    assert Counter(deals_won(Counter(cards(shoe)))) == won


def test_too_few_cards_are_refused():
    with pytest.raises(ValueError, match="may take 6, and there are 5"):
        bet_odds(PUNTO_BANCO, Counter(cards("2C 2D 2H 2S 4C")))


@pytest.mark.parametrize("rules", [PUNTO_BANCO, NO_COMMISSION, EZ])
def test_the_words_on_the_edge_match_the_computed_values(rules):
    said = re.findall(r"(Banker|Player|Tie)(?: loses about)? (\d+(?:\.\d)?)", EDGES[rules])
    odds = bet_odds(rules, decks_without(8, ()))
    assert {name: float(f"{-100 * odds[Side(name.lower())].value:.2g}") for name, _ in said} == {
        name: float(n) for name, n in said
    }
    assert len(said) == 3


@pytest.mark.parametrize("decks", [2, 8])
def test_on_identical_shoes_the_simulator_matches_the_engine_coup_for_coup(decks):
    shoes = shuffled(41, decks, np.random.default_rng(1))
    game, winners = PuntoBanco(decks=decks, rng=Rigged(shoes)), []
    while game.view().shoe_number <= 40:
        winners.append(game.play(CoupAction.STAKE, Stakes()).result.winner)
        game.play(CoupAction.GO_ON)
    assert winners_of(shoes[:40]) == winners


def test_shoes_keep_their_cards_are_mixed_evenly_and_last_80_9_coups():
    shoes = shuffled(5000, 8, np.random.default_rng(1))
    assert (np.sort(shoes) == sorted([card.points for card in Deck()] * 8)).all()
    assert abs((shoes == 0).mean(axis=0) - 4 / 13).max() < 0.03
    assert len(winners_of(shoes)) / 5000 == pytest.approx(80.9, abs=0.1)


@pytest.mark.parametrize("side", Side)
def test_flat_bets_agree_with_the_exact_odds(side):
    run, exact = (
        FlatBets(dealer_for(PATTERNS[side.value], PUNTO_BANCO, 8, seed=1), 2_000_003),
        bet_odds(PUNTO_BANCO, decks_without(8, ())),
    )
    while run.hands_left:
        run.play_a_batch()
    assert run.tally.hands == 2_000_003
    assert run.tally.value == pytest.approx(exact[side].value, abs=3 * run.tally.standard_error)
    assert run.tally.win_rate == pytest.approx(exact[side].chance, abs=0.0011)
