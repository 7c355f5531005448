"""The slip with which a puzzle or a second try begins."""

from baccarat_tui.engine import Side
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.play.slips.stake_slip import StakeSlip, as_typed


def empty_slip(situation: Situation) -> BetSlip | StakeSlip:
    """A slip for a bet that is only tried."""
    least, most, limit = situation.amounts[0], situation.amounts[-1], situation.terms.limit
    if not situation.rules.game.shares_each_deal:
        return BetSlip(least=least, most=most, limit=limit, usual=f"{least:,}")
    return StakeSlip(
        least=situation.least,
        most=most,
        limit=limit,
        usual=as_typed({Side.BANKER: least}, PUNTO_BANCO.main_bets),
        usual_side=Side.BANKER,
        usual_amount=0,
    )
