"""What keys and clicks put on a slip, with no screen."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_tui.engine import Baccarat, CoupAction, PuntoBanco, Side, Stakes
from baccarat_tui.engine.punto_banco.bets import SIDE_BETS
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.parsing import BadInputError
from tests.helpers import TIE, cards

CLICKS = {"⒫": Side.PLAYER, "⒝": Side.BANKER, "⒯": Side.TIE}


def press(slip, key):
    """As the table and its field hand a key on."""
    match key:
        case "↑" | "↓":
            return slip.stepped(1 if key == "↑" else -1)
        case "⒫" | "⒝" | "⒯":
            return slip.clicked(CLICKS[key])
        case "⊕":
            return slip.with_a_chip(25)
        case "⎋":
            return slip.cleared()
        case "\r":
            return slip if slip.draft else slip.refused("no")
        case "a" if not slip.claims(key):
            return slip.all_in()
    start, end = (slip.cursor, slip.cursor) if slip.is_typed else (0, len(slip.text))
    return slip.edited("", max(start - 1, 0), end) if key == "⌫" else slip.edited(key, start, end)


def after(keys, slip):
    for key in keys:
        slip = press(slip, key)
    return slip


def stake_slip(last=None):
    game = PuntoBanco(stack=cards(TIE))
    if last is not None:
        game.play(CoupAction.STAKE, last)
        game.play(CoupAction.GO_ON)
    return StakeSlip.of(game.view())


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("", Stakes(banker=10)),
        ("p", Stakes(player=10)),
        ("100p", Stakes(player=100)),
        ("P100", Stakes(player=100)),
        ("p50b70", Stakes(player=50, banker=70)),
        ("t25", Stakes(tie=25)),
        ("100t5", Stakes(banker=100, tie=5)),
        ("p 50 t 10", Stakes(player=50, tie=10)),
        ("↑p", Stakes(player=20)),
        ("0t5", Stakes(tie=5)),
        ("t5 b all", Stakes(banker=995, tie=5)),
        ("⒯⊕", Stakes(tie=25)),
        ("p2000\r500", Stakes(player=500)),
        ("p2000\ra", Stakes(player=1000)),
        ("p50t\r10", Stakes(player=50, tie=10)),
        ("⒯↓", Stakes()),
        ("⒫⊕⒯5", Stakes(player=25, tie=5)),
        ("⒫", Stakes(player=10)),
        ("⒫⊕⊕", Stakes(player=50)),
        ("p50t5⒝a", Stakes(banker=995, tie=5)),
        ("0", Stakes()),
        ("pass", Stakes()),
        ("all", Stakes(banker=1000)),
        ("player 100", Stakes(player=100)),
        ("100 banker", Stakes(banker=100)),
        ("p 50, t 10", Stakes(player=50, tie=10)),
        ("b all", Stakes(banker=1000)),
        ("2000\rp50", Stakes(player=50)),
        ("2000\rt5", Stakes(tie=5)),
        ("tie 5", Stakes(tie=5)),
        ("p 50 tie 10", Stakes(player=50, tie=10)),
        ("player 5 banker 6", Stakes(player=5, banker=6)),
    ],
)
def test_what_the_keys_stake_at_a_first_coup(typed, stakes):
    assert after(typed, stake_slip()).answer() == stakes


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("", Stakes(player=50, tie=5)),
        ("100", Stakes(player=100)),
        ("b", Stakes(banker=50)),
        ("⒝", Stakes(banker=50, tie=5)),
        ("↑", Stakes(player=60, tie=5)),
        ("⒯↓", Stakes(player=50, tie=4)),
        ("⎋↑", Stakes(player=50, tie=5)),
    ],
)
def test_typing_replaces_the_last_stakes_and_arrows_and_clicks_change_them(typed, stakes):
    assert after(typed, stake_slip(Stakes(player=50, tie=5))).answer() == stakes


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("12.50", "not a whole number"),
        ("12.50t5", "not a whole number"),
        ("p5000t10", "from 0 to 1,000"),
        ("2000p50", "from 0 to 1,000"),
        ("1.5\r⎋", "No stake is filled in"),
        ("1e2", "not a number"),
        ("x 5", '"x" is not a side'),
        ("999t2", "The stakes come to 1,001. You have only 1,000."),
        ("⌫", "No stake is filled in"),
        ("t5⎋", "No stake is filled in"),
        *((typed, "Tie has no amount") for typed in ("50p5t", "5t", "t", "t↓")),
    ],
)
def test_what_is_refused(typed, cause):
    with pytest.raises(BadInputError, match=cause):
        after(typed, stake_slip()).answer()


KEYS = st.text("0159pbtal ,.⌫⎋↑↓⊕\r⒫⒝⒯", max_size=12)


@settings(max_examples=500)
@given(KEYS, st.sampled_from([None, Stakes(), Stakes(player=50, tie=5), Stakes(tie=7)]))
def test_no_chip_lies_on_a_side_that_the_punter_neither_chose_nor_played(keys, last):
    slip = opening = stake_slip(last)
    allowed = {*(last or Stakes()).by_side}
    for key in keys:
        before, slip = slip, press(slip, key)
        allowed |= {side for side in Side if key == side.value[0] or CLICKS.get(key) is side}
        allowed |= {bet.name for bet in SIDE_BETS.values() if bet.words[0] in slip.text}
        if key in "0159a↑↓⊕":  # these are for the spot that is lit
            allowed.add(before.side)
        if slip.draft and slip.text != opening.text:
            assert slip.draft.by_side.keys() <= allowed
            assert slip.answer() == slip.draft
            assert slip.draft.total <= slip.most


@given(KEYS, st.booleans())
def test_less_never_raises_a_stake(keys, is_macao):
    def total(slip):
        return getattr(slip.draft, "total", slip.draft) or 0

    if is_macao:
        slip = after((key for key in keys if key not in CLICKS), BetSlip.of(Baccarat().view()))
    else:
        slip = after(keys, stake_slip())
    assert total(slip.stepped(-1)) <= total(slip)
