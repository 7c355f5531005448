"""A whole game, secrets included, as frozen data for saving."""

from dataclasses import dataclass

from baccarat_tui.engine.cards import Card, decks_without
from baccarat_tui.engine.limits import CHIPS, COUNT, DECKS, PUNTERS, require
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS, Holding, Rules
from baccarat_tui.engine.macao.view import Phase, Result
from baccarat_tui.engine.seats import Seat, check_seat


@dataclass(frozen=True, slots=True, kw_only=True)
class Snapshot:
    rules: Rules
    decks: int
    seats: tuple[Seat, ...]
    turn: int = 0
    phase: Phase = Phase.BETTING
    bet: int = 0
    punter_cards: tuple[Card, ...] = ()
    banker_cards: tuple[Card, ...] = ()
    result: Result | None = None
    shoe: tuple[Card, ...]
    """The cards left, in dealing order."""
    shoe_number: int = 1
    shoe_rebuilt: bool = False
    stacked: bool = False

    def __repr__(self) -> str:
        """It keeps the secrets, since it may end up in a log."""
        return f"<Snapshot of a {self.rules.name} game, {self.phase.value}>"


def check(game: Snapshot) -> None:
    """Raise a `ValueError` unless play can go on from this state."""
    require(game.decks, DECKS, "The number of decks")
    require(len(game.seats), PUNTERS, "The number of punters")
    require(game.turn, range(len(game.seats)), "The turn")
    require(game.shoe_number, COUNT, "The shoe's number")
    for seat in game.seats:
        check_seat(seat)
    decks_without(game.decks, game.shoe + game.punter_cards + game.banker_cards)

    punter = game.seats[game.turn]
    if game.phase is Phase.HAND:
        require(game.bet, CHIPS[: punter.chips], "The bet")
    possible = {
        Phase.BETTING: punter.chips > 0 and not game.punter_cards + game.banker_cards,
        Phase.HAND: (
            len(game.punter_cards) >= len(game.banker_cards) == FIRST_CARDS
            and Holding.of(game.punter_cards).may_draw
            and len(game.shoe) >= 2 * (MOST_CARDS - FIRST_CARDS)
        ),
        Phase.RESULT: game.result is not None and game.result.chips == punter.chips,
    }
    waiting = (seat for seat in game.seats if seat is not punter and not seat.has_left)
    if (
        not possible.get(game.phase, True)
        or punter.has_left != (game.phase is Phase.OVER)
        or any(seat.chips == 0 for seat in waiting)
    ):
        raise ValueError("The cards and chips do not fit the stage that the game is at.")
