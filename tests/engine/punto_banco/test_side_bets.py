import copy
import pickle

import pytest

from baccarat_tui.engine import (
    EZ,
    NO_COMMISSION,
    PUNTO_BANCO,
    CoupAction,
    Match,
    PuntoBanco,
    Side,
    Stakes,
)
from tests.helpers import DRAGON, PANDA, cards

EVERY_SIDE_BET = Stakes(player_pair=1, banker_pair=1, dragon_7=1, panda_8=1)


def settled(stack, stakes, rules=EZ):
    table = PuntoBanco(["Ann"], rules=rules, stack=cards(stack))
    return table.play(CoupAction.STAKE, stakes).result.settlements[0]


@pytest.mark.parametrize(
    ("stack", "nets"),
    [
        (DRAGON, [11, 11, 40, -1]),
        (PANDA, [-1, -1, -1, 25]),
        ("JH 9C QH KS", [-1, -1, -1, -1]),  # a jack and a queen are no pair
        ("4H 9C 4H 9C", [11, 11, -1, -1]),  # pairs win on a tie; a two-card 8 is no Panda
        ("KH 3C 6D 4S", [-1, -1, -1, -1]),  # a two-card 7 is no Dragon
        ("KH 2C 5D 3S 4H 2D", [-1, -1, -1, -1]),  # Banker's three-card 7 loses to 9
        ("KH AC 5D 3S 2H 3D", [-1, -1, -1, -1]),  # and here it only ties
        ("2H KC 3D 2S 3C 6D", [-1, -1, -1, -1]),  # Player's three-card 8 only ties
        ("2H KC 3D 7S 2C", [-1, -1, -1, -1]),  # a third card makes no pair
    ],
)
def test_what_each_pays(stack, nets):
    assert [payout.net for payout in settled(stack, EVERY_SIDE_BET).payouts] == nets


def test_a_dragon_returns_the_stake_on_banker_and_the_payouts_come_in_order():
    fared = settled(DRAGON, Stakes(dragon_7=5, banker=100))
    assert [(each.side, each.net) for each in fared.payouts] == [
        (Side.BANKER, 0),
        ("dragon_7", 200),
    ]
    assert fared.chips == 1200


@pytest.mark.parametrize(
    ("table", "stakes", "where"),
    [
        (lambda: PuntoBanco(rules=PUNTO_BANCO), Stakes(banker=5, dragon_7=1), "under the ez rules"),
        (lambda: PuntoBanco(rules=NO_COMMISSION), Stakes(panda_8=1), "under the ez rules"),
        (lambda: Match(rules=PUNTO_BANCO), Stakes(player_pair=100), "outside a match"),
        (lambda: Match(rules=EZ), Stakes(banker=100, dragon_7=1), "outside a match"),
    ],
)
def test_one_that_is_not_offered_is_refused_with_where_it_can_be_had(table, stakes, where):
    before = (table := table()).view()
    with pytest.raises(ValueError, match=where):
        table.play(CoupAction.STAKE, stakes)
    assert table.view() == before


def test_they_count_towards_the_chips_and_are_suggested_again():
    table = PuntoBanco(rules=EZ, chips=100, stack=cards(DRAGON))
    with pytest.raises(ValueError, match="100"):
        table.play(CoupAction.STAKE, Stakes(banker=100, dragon_7=1))
    table.play(CoupAction.STAKE, stakes := Stakes(banker=90, dragon_7=10))
    assert table.play(CoupAction.GO_ON).suggested_stakes == stakes


def test_stakes_stay_a_plain_value():
    stakes = Stakes(banker=100, dragon_7=5)
    assert repr(stakes) == "Stakes(player=0, banker=100, tie=0, dragon_7=5)"
    assert (stakes.total, stakes.dragon_7, stakes.panda_8) == (105, 5, 0)
    assert {pickle.loads(pickle.dumps(stakes)), copy.deepcopy(stakes)} == {stakes}
    assert len(Side) == 3
    assert Stakes.on("dragon_7", 5) == Stakes(dragon_7=5)
    assert [each.name for each in stakes.by_side] == ["BANKER", "DRAGON_7"]
    with pytest.raises(TypeError, match="dragon is no bet"):
        Stakes(dragon=5)
    with pytest.raises(ValueError, match="dragon_7"):
        Stakes(dragon_7=-1)
