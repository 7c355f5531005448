"""Lucky 6 is at none of our tables. One record, written here, is all that it needs."""

import pytest

from baccarat_tui.engine import PUNTO_BANCO, CoupAction, PuntoBanco, Side
from baccarat_tui.engine.punto_banco.bets import Bet, Win
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.rule_sets import EDGES, RULE_SETS
from baccarat_tui.odds import next_coup
from baccarat_tui.text.stakes import parse_stakes
from tests.helpers import cards, run, run_json

LUCKY_6 = Bet(
    BetName("lucky_6"),
    words=("lucky",),
    wins=(Win(12, Side.BANKER, score=6, cards=2), Win(20, Side.BANKER, score=6, cards=3)),
)
LUCKY_TABLE = CoupRules("lucky", (*PUNTO_BANCO.bets, LUCKY_6))
TWO_CARD_SIX, THREE_CARD_SIX = "KH 2C 2D 4S KC", "KH 2C KD 2S 2H 2D"


@pytest.mark.parametrize(
    ("stack", "net"), [(TWO_CARD_SIX, 120), (THREE_CARD_SIX, 200), ("KH 2C 6D 4S", -10)]
)
def test_it_is_typed_staked_and_paid(stack, net):
    stakes = parse_stakes("lucky 10", 1000, bets=LUCKY_TABLE.bets)
    table = PuntoBanco(rules=LUCKY_TABLE, stack=cards(stack))
    (payout,) = table.play(CoupAction.STAKE, stakes).result.settlements[0].payouts
    assert (payout.side, payout.net) == ("lucky_6", net)


def test_it_is_priced():
    odds = next_coup(PuntoBanco(rules=LUCKY_TABLE, stack=cards("2C")).view())["lucky_6"]
    assert odds.chance == pytest.approx(0.037247 + 0.016617, abs=1e-6)
    assert odds.value == pytest.approx(-0.1668, abs=5e-5)


def test_it_is_explained_saved_and_exported(monkeypatch):
    monkeypatch.setitem(RULE_SETS, "lucky", LUCKY_TABLE)
    monkeypatch.setitem(EDGES, LUCKY_TABLE, EDGES[PUNTO_BANCO])
    typed = "b 100, lucky 6 10\n"
    said = run(
        "play", "--rules=lucky", "--player=Ann", "--stack", THREE_CARD_SIX, typed=typed
    ).stdout
    assert "Lucky 6 pays 20 to 1: Banker won with a three-card 6." in said
    rows = run_json("history", "--format=json")
    assert [(row["side"], row["net"]) for row in rows] == [("banker", 95), ("lucky_6", 200)]
