from dataclasses import replace

import pytest

from baccarat_tui.engine import CASINO, EZ, Action, Baccarat, CoupAction, PuntoBanco, Seat, Stakes
from baccarat_tui.text.wording import farewells, macao, side_bets
from tests.helpers import cards, stacked


@pytest.mark.parametrize(
    ("stack", "hits", "said"),
    [
        ("9H KD 4C 3S", 0, "Ann wins with a natural 9, against 7. It pays 3 times the bet."),
        ("2H 3D 4C 3S", 0, "The banker wins with the higher score, 7 against 5."),
        ("2H 3D 4C 3S 2S", 1, "The banker wins a tie on 7 with fewer cards, 2 against 3."),
        ("7H KD 4C 3S", 0, "The banker wins a full tie: both score 7 with 2 cards."),
        ("2H 3D 4C 4S", 0, "a natural 8, against 5. Its natural takes 2 times the bet."),
        ("2H 3D 4C 5S", 0, "a natural 9, against 5. Its natural takes all that is left."),
    ],
)
def test_a_result_says_which_rule_decided_it(stack, hits, said):
    game = stacked(stack, rules=CASINO)
    view = game.play(Action.BET, 400)
    for _ in range(hits):
        view = game.play(Action.HIT)
    result = view.result or game.play(Action.STAND).result
    assert said in macao.explanation(result)


@pytest.mark.parametrize(
    ("chips", "fortune", "goodbye"),
    [
        (0, "Ann is out of chips, having lost the starting 1,000.", "Baccarat is said to mean"),
        (1001, "Ann leaves with 1,001 chips, having won 1.", "Congratulations, Ann!"),
        (1000, "Ann leaves with 1,000 chips, having broken even.", "Goodbye, Ann."),
        (1, "Ann leaves with 1 chip, having lost 999.", "Goodbye, Ann."),
    ],
)
def test_farewells(chips, fortune, goodbye):
    ann = Seat(name="Ann", chips=chips, starting_chips=1000)
    said = farewells.farewell(replace(Baccarat().view(), seats=(ann,)), 0)
    assert said[0] == fortune
    assert said[1].startswith(goodbye)


@pytest.mark.parametrize(
    ("stack", "said"),
    [
        ("KH 3C 6D 4S", "No Dragon 7: Banker won with a two-card 7. No Panda 8: Banker won."),
        ("4H 2C 4D KS", "No Dragon 7: Player won. No Panda 8: Player won with a two-card 8."),
        ("KH AC 5D 3S 2H 3D", "No Dragon 7: the hands tied. No Panda 8: the hands tied."),
    ],
)
def test_a_lost_side_bet_says_what_came_instead(stack, said):
    table = PuntoBanco(rules=EZ, stack=cards(stack))
    coup = table.play(CoupAction.STAKE, Stakes(dragon_7=1, panda_8=1)).result
    assert side_bets.in_brief(coup, EZ) == said
