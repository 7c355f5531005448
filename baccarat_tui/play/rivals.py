"""The computer punters. Each is a pure function of the view, so it knows what a person would."""

from baccarat_tui.engine import Action, CoupAction, CoupView, Phase, Side, Stakes, View
from baccarat_tui.engine.match import leaders, margin
from baccarat_tui.engine.rule_sets import AnyView

SHARKS_LAST_HANDS = 3


def move(view: View) -> tuple[Action, int | None]:
    """What the rival whose turn it is does, in Macao."""
    if view.phase is Phase.BETTING:
        return Action.BET, _bet(view)
    if view.phase is Phase.HAND:
        enough = view.rules.banker_draws_below or 6
        return (Action.HIT if view.punter_score < enough else Action.STAND), None
    return next(a for a in (Action.PLAY_AGAIN, Action.GO_ON, Action.LEAVE) if a in view.legal), None


def coup_move(view: CoupView) -> tuple[CoupAction, Stakes | None]:
    """The same, in Punto Banco."""
    if view.phase is Phase.BETTING:
        side = (Side.BANKER, Side.PLAYER, _against_the_leader(view))[view.turn]
        return CoupAction.STAKE, Stakes.on(side, _bet(view))
    return CoupAction.GO_ON, None


def steady(view: AnyView) -> int:
    """The same bet every hand."""
    return 3 * _unit(view)


def doubler(view: AnyView) -> int:
    """Twice the last bet after a loss, the same after a tie, and otherwise back to the start."""
    net, last = view.last_nets[view.turn], view.punter.last_bet
    return 2 * last if net < 0 else last if last and not net else _unit(view)


def shark(view: AnyView) -> int:
    """Little until the last hands; then, if it is not ahead, enough to pass the leader."""
    lead, unit = margin(view.seats, view.terms, view.turn), _unit(view)
    if lead is None or lead > 0 or (view.hands_left or 0) > SHARKS_LAST_HANDS:
        return unit
    return unit - lead


def _bet(view: AnyView) -> int:
    return min(max(_BETS[view.turn](view), 1), view.max_bet)


def _against_the_leader(view: CoupView) -> Side:
    """On one shared deal, nobody catches up by staking as the leader does."""
    theirs = view.stakes[leaders(view.seats, view.terms)[0]]
    return Side.PLAYER if theirs and theirs.banker else Side.BANKER


def _unit(view: AnyView) -> int:
    """50, in the standard match."""
    return min(
        view.punter.starting_chips // 20, (view.terms.limit or view.punter.starting_chips) // 6
    )


_BETS = (steady, doubler, shark)
"""By seat."""
