"""The rivals' turns, in either game."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.macao.rules import Rules
from baccarat_tui.engine.macao.view import Action, View
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.matches.rivals.rival import Position
from baccarat_tui.engine.punto_banco.sides import Side, last_winner
from baccarat_tui.engine.punto_banco.stakes import PASS, Stakes
from baccarat_tui.engine.punto_banco.view import CoupAction, CoupView
from baccarat_tui.engine.table.knockouts import goal_of
from baccarat_tui.engine.table.phases import Phase
from baccarat_tui.engine.table.seats import Seat
from baccarat_tui.engine.table.terms import Terms

ViewT = TypeVar("ViewT", bound=AnyView)


def let_rivals_play(play: Callable[..., ViewT], view: ViewT) -> Iterator[ViewT]:
    """Play each rival's move until it is a person's turn, and yield the view after each."""
    while view.phase is not Phase.OVER and view.terms.is_rival(view.turn):
        yield (view := play(*rivals_move(view)))


def rivals_move(view: AnyView) -> tuple[Any, Any]:
    """The action and amount that a rival would choose now, as the arguments of `play`."""
    return _MOVES[view.rules.game](view)


def _hand_move(view: View) -> tuple[Action, int | None]:
    if view.phase is Phase.BETTING:
        position = position_of(view.seats, view.terms, view.turn, view.last_nets[view.turn])
        return Action.BET, bet_of(view.punter, view.terms, position)
    if view.phase is Phase.HAND:
        return (Action.HIT if view.punter_score < stands_on(view.rules) else Action.STAND), None
    return next(a for a in (Action.PLAY_AGAIN, Action.GO_ON, Action.LEAVE) if a in view.legal), None


def _coup_move(view: CoupView) -> tuple[CoupAction, Stakes | None]:
    if view.phase is not Phase.BETTING:
        return CoupAction.GO_ON, None
    to_beat = goal_of(view.seats, view.terms, view.turn).to_beat
    theirs = PASS if to_beat is None else view.stakes[to_beat] or PASS
    position = position_of(view.seats, view.terms, view.turn, view.last_nets[view.turn])._replace(
        side_to_beat=next((side for side in Side if side in theirs.by_side), None),
        last_winner=last_winner(view.outcomes),
    )
    side = RIVALS_BY_NAME[view.punter.name].side(position)
    return CoupAction.STAKE, Stakes.on(side, bet_of(view.punter, view.terms, position))


_MOVES: dict[Game, Callable[[Any], tuple[Any, Any]]] = {
    MACAO_GAME: _hand_move,
    PUNTO_BANCO_GAME: _coup_move,
}


def stands_on(rules: Rules) -> int:
    """The score on which rivals stand. It comes within about 2 chips in 100 of best play."""
    usual = rules.banker_draws_below or 6
    return usual + 1 if rules.six_cards_pay > 1 else usual


def bet_of(rival: Seat, terms: Terms, position: Position) -> int:
    wanted = RIVALS_BY_NAME[rival.name].bet(position)
    return min(max(wanted, terms.least_for(rival.chips)), terms.most_for(rival.chips))


def unit_of(terms: Terms, starting_chips: int) -> int:
    """A modest bet for this table: 50, in the standard match."""
    return min(starting_chips // 20, (terms.limit or starting_chips) // 6)


def position_of(seats: Sequence[Seat], terms: Terms, seat_index: int, last_net: int) -> Position:
    goal, purse = goal_of(seats, terms, seat_index), seats[seat_index].starting_chips
    people = [person for person in seats[terms.rivals :] if not person.has_left]
    return Position(
        unit=unit_of(terms, purse),
        last_bet=seats[seat_index].last_bet,
        last_net=last_net,
        hands_left=goal.hands_left,
        margin=goal.margin,
        is_final=not goal.is_a_knockout,
        persons_last_bet=people[-1].last_bet if people else 0,
    )
