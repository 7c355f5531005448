"""What the help and the lab teach must be true."""

import pytest

from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.mixing import mixing
from baccarat_tui.engine import CASINO, CLASSIC, Action, Stakes
from baccarat_tui.engine.macao.rules import LONG_HAND
from baccarat_tui.text.wording import macao, punto_banco
from baccarat_tui.text.wording.mixing import verdict
from tests.helpers import play_coups, stacked, start_coups


@pytest.mark.parametrize("rules", [CLASSIC, CASINO, LONG_HAND])
def test_the_helps_hand_plays_as_it_is_told(rules):
    mine, bankers = macao.EXAMPLE.hands.values()
    game = stacked(" ".join(map(str, (*mine[:2], *bankers, mine[2]))), rules=rules)
    for move in [(Action.BET, 100), (Action.HIT,), (Action.STAND,)]:
        view = game.play(*move)
    assert (view.punter_cards, view.banker_cards, view.result.net) == (mine, bankers, 100)


def test_so_does_the_helps_coup(database):
    players, bankers = punto_banco.EXAMPLE.hands.values()
    order = players[0], bankers[0], players[1], bankers[1], players[2]
    play_coups(session := start_coups(database, " ".join(map(str, order))), 1, Stakes(player=100))
    coup = session.view.result
    assert (coup.player_cards, coup.banker_cards, session.view.punter.net) == (
        players,
        bankers,
        100,
    )


@pytest.mark.parametrize(
    ("method", "rounds", "chosen", "said"),
    [
        (Method.CUT, 7, 0, "Not mixed: 7 random cuts can give only 893,871,739 of"),
        (Method.CUT, 7, 7, "Not mixed: nothing was left to luck"),
        (Method.CUT, 33, 1, "Not mixed: 32 random cuts"),
        (Method.CUT, 33, 0, "Not known to be mixed"),
        (Method.NO_CUT, 5, 0, "Not mixed: nothing was left to luck"),
        (Method.RIFFLE, 7, 0, "Not mixed: an expert could tell it from a fair shuffle 59.6%"),
        (Method.RIFFLE, 11, 0, "Not mixed"),
        (Method.RIFFLE, 12, 0, "Mixed: after 12 rounds"),
        (Method.FISHER_YATES, 1, 0, "Mixed: after one round"),
        (Method.NAIVE, 1, 0, "Not mixed: after 1 round"),
        (Method.NAIVE, 2, 0, "Not known to be mixed"),
    ],
)
def test_the_labs_verdict_follows_the_exact_figures_and_fits_one_line(method, rounds, chosen, said):
    sentence = verdict(mixing(method), rounds, chosen)
    assert sentence.startswith(said)
    assert len(sentence) <= 76
