"""The move of the rival whose turn it is."""

from baccarat_tui.engine import Action, CoupAction, CoupView, Phase, Side, Stakes, View
from baccarat_tui.engine.match import leaders, margin
from baccarat_tui.engine.rivals import RIVALS_BY_NAME, Position
from baccarat_tui.engine.rule_sets import AnyView


def move(view: View) -> tuple[Action, int | None]:
    if view.phase is Phase.BETTING:
        return Action.BET, _bet(view, _position(view))
    if view.phase is Phase.HAND:
        enough = view.rules.banker_draws_below or 6
        return (Action.HIT if view.punter_score < enough else Action.STAND), None
    return next(a for a in (Action.PLAY_AGAIN, Action.GO_ON, Action.LEAVE) if a in view.legal), None


def coup_move(view: CoupView) -> tuple[CoupAction, Stakes | None]:
    if view.phase is not Phase.BETTING:
        return CoupAction.GO_ON, None
    leaders_stakes = view.stakes[leaders(view.seats, view.terms)[0]] or Stakes()
    position = _position(view, next(iter(leaders_stakes.by_side), None))
    side = RIVALS_BY_NAME[view.punter.name].side(position)
    return CoupAction.STAKE, Stakes.on(side, _bet(view, position))


def _bet(view: AnyView, position: Position) -> int:
    return min(max(RIVALS_BY_NAME[view.punter.name].bet(position), 1), view.max_bet)


def _position(view: AnyView, leaders_side: Side | None = None) -> Position:
    purse = view.punter.starting_chips
    return Position(
        unit=min(purse // 20, (view.terms.limit or purse) // 6),
        last_bet=view.punter.last_bet,
        last_net=view.last_nets[view.turn],
        hands_left=view.hands_left or 0,
        lead=margin(view.seats, view.terms, view.turn),
        leaders_side=leaders_side,
    )
