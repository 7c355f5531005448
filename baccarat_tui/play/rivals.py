"""The computer punters. Each is a pure function of the view, so it knows what a person would."""

from baccarat_tui.engine import Action, Hand, Phase, View
from baccarat_tui.engine.match import margin

SHARKS_LAST_HANDS = 3


def move(view: View) -> tuple[Action, int | None]:
    """What the rival whose turn it is does."""
    if view.phase is Phase.BETTING:
        return Action.BET, min(max(_BETS[view.turn](view), 1), view.max_bet)
    if view.phase is Phase.HAND:
        enough = view.rules.banker_draws_below or 6
        return (Action.HIT if Hand(view.punter_cards).score < enough else Action.STAND), None
    return next(a for a in (Action.PLAY_AGAIN, Action.GO_ON, Action.LEAVE) if a in view.legal), None


def steady(view: View) -> int:
    """The same bet every hand."""
    return 3 * _unit(view)


def doubler(view: View) -> int:
    """Twice the last bet after a loss, and otherwise back to the start."""
    return 2 * view.punter.last_bet if view.last_nets[view.turn] < 0 else _unit(view)


def shark(view: View) -> int:
    """Little until the last hands; then, if it is not ahead, enough to pass the leader."""
    lead, unit = margin(view.seats, view.terms, view.turn), _unit(view)
    if lead is None or lead > 0 or (view.hands_left or 0) > SHARKS_LAST_HANDS:
        return unit
    return unit - lead


def _unit(view: View) -> int:
    """50, in the standard match."""
    return min(
        view.punter.starting_chips // 20, (view.terms.limit or view.punter.starting_chips) // 6
    )


_BETS = (steady, doubler, shark)
"""By seat."""
