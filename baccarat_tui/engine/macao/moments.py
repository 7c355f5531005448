"""What makes one hand stand out from the rest."""

from enum import Enum, auto

from baccarat_tui.engine.macao.rules import MOST_CARDS, Holding
from baccarat_tui.engine.macao.view import View
from baccarat_tui.engine.table.terms import new_leader


class Moment(Enum):
    NATURAL = auto()
    SIX_CARDS = auto()
    LARGE_WIN = auto()
    BROKE = auto()
    TAKES_THE_LEAD = auto()


def moments(view: View) -> frozenset[Moment]:
    """What stands out about the hand that has just been settled."""
    if (result := view.result) is None:
        return frozenset()
    seats = view.seats
    overtook = new_leader(view.seats_before, seats, view.terms) == view.turn
    happened = {
        Moment.NATURAL: result.punter_won and Holding.of(result.punter_cards).is_natural,
        Moment.SIX_CARDS: result.multiple > 1 and len(result.punter_cards) == MOST_CARDS,
        Moment.LARGE_WIN: 4 * result.net >= result.chips_before,
        Moment.BROKE: result.chips == 0,
        # At first everyone is level, and to leave that behind is no feat.
        Moment.TAKES_THE_LEAD: overtook and result.number >= len(seats),
    }
    return frozenset(moment for moment in Moment if happened[moment])
