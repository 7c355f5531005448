import random
from collections import Counter
from itertools import permutations

import pytest

from baccarat_tui.engine import EZ, CoupAction, PuntoBanco, Stakes
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.punto_banco.bets import SIDE_BETS
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import deal
from baccarat_tui.odds.punto_banco.chances import bet_odds, deals_by_outcome
from baccarat_tui.odds.punto_banco.outcomes import OUTCOMES
from tests.helpers import cards, run_json

EIGHTS_AND_NINES = "8 9 " * 12


@pytest.mark.parametrize(
    ("seen", "bet", "chance", "value"),
    [
        ("", "player_pair", 0.074698795, -0.103614458),
        ("", "banker_pair", 0.074698795, -0.103614458),
        ("", "dragon_7", 0.022533821, -0.076113345),
        ("", "panda_8", 0.034543218, -0.101876322),
        (EIGHTS_AND_NINES, "player_pair", 0.076152200, -0.086173600),
        (EIGHTS_AND_NINES, "banker_pair", 0.076152200, -0.086173600),
        (EIGHTS_AND_NINES, "dragon_7", 0.025799864, 0.057794404),
        (EIGHTS_AND_NINES, "panda_8", 0.035517090, -0.076555657),
    ],
)
def test_the_known_figures(seen, bet, chance, value):
    odds = run_json("odds", "--json", "--rules=ez", *(["--seen", seen] if seen else []))
    assert odds[bet] == pytest.approx({"chance": chance, "value": value}, abs=5e-10)


def test_each_table_prices_its_own_bets():
    odds = run_json("odds", "--json", "--rules=no-commission")
    assert [*odds] == ["player", "banker", "tie", "player_pair", "banker_pair"]


@pytest.mark.parametrize("shoe", ["KC KD QH 2S 2C 3D 5H", "4C 4D 4H JS JC 3D 10H"])
def test_every_order_of_a_tiny_shoe_gives_the_counted_outcomes(shoe):
    dealt = Counter(Outcome.of(*deal(iter(order))) for order in permutations(cards(shoe), 6))
    counted = zip(OUTCOMES, deals_by_outcome(Counter(cards(shoe))).tolist(), strict=True)
    assert {outcome: deals for outcome, deals in counted if deals} == dealt


@pytest.mark.long
def test_through_the_engine_each_wins_as_often_as_its_odds_say():
    coups, wins = 300_000, Counter()
    table = PuntoBanco(rules=EZ, chips=10**7, rng=random.Random(1))
    stakes = Stakes(**dict.fromkeys(SIDE_BETS, 1))
    for _ in range(coups):
        payouts = table.play(CoupAction.STAKE, stakes).result.settlements[0].payouts
        wins.update(each.side for each in payouts if each.net > 0)
        table.play(CoupAction.GO_ON)
    for name in SIDE_BETS:
        chance = bet_odds(EZ, decks_without(8, ()))[name].chance
        standard_error = (chance * (1 - chance) / coups) ** 0.5
        assert wins[name] / coups == pytest.approx(chance, abs=3 * standard_error)
