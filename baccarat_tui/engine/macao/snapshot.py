"""A whole game, secrets included, as frozen data for saving."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from baccarat_tui.engine.cards import Card, decks_without, only_cards
from baccarat_tui.engine.limits import CHIPS, COUNT, DECKS, require
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS, Holding, Rules, only_rules
from baccarat_tui.engine.macao.view import Result
from baccarat_tui.engine.randomness import Randomness
from baccarat_tui.engine.shoe import new_shoe
from baccarat_tui.engine.table.phases import Phase, check_table, has_ended, take_seats
from baccarat_tui.engine.table.seats import Seat
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms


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
    terms: Terms = FREE_PLAY
    last_nets: tuple[int, ...] = ()

    def __repr__(self) -> str:
        """Leave out the cards, since this may end up in a log."""
        return f"<Snapshot of a {self.rules.name} game, {self.phase.value}>"


def opening(
    names: Sequence[str],
    *,
    decks: int,
    chips: int,
    rules: Rules,
    rng: Randomness | None,
    stack: Iterable[Card],
    terms: Terms = FREE_PLAY,
) -> Snapshot:
    """A game before its first bet."""
    seats = take_seats(names, chips, terms)
    decks = require(decks, DECKS, "The number of decks")
    decks_without(decks, top := only_cards(stack))
    game = Snapshot(rules=only_rules(rules), decks=decks, seats=seats, shoe=(), terms=terms)
    check(game)  # before the shuffle, so that a refused call uses up no randomness
    return replace(game, shoe=tuple(new_shoe(decks, rng, top)), stacked=bool(top))


def check(game: Snapshot) -> None:
    """Raise a `ValueError` unless play can go on from this state."""
    require(game.decks, DECKS, "The number of decks")
    require(game.shoe_number, COUNT, "The shoe's number")
    check_table(game.seats, game.turn, game.terms)
    decks_without(game.decks, game.shoe + game.punter_cards + game.banker_cards)

    punter = game.seats[game.turn]
    if game.phase is Phase.HAND:
        require(game.bet, CHIPS[: game.terms.most_for(punter.chips)], "The bet")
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
        or (punter.has_left and game.phase is not Phase.OVER)
        or (game.phase is Phase.OVER and not has_ended(game.seats, game.terms))
        or any(seat.chips == 0 or game.terms.has_finished(seat) for seat in waiting)
        or (game.terms.has_finished(punter) and game.phase not in (Phase.RESULT, Phase.OVER))
        or len(game.last_nets) not in (0, len(game.seats))
    ):
        raise ValueError("The cards and chips do not fit the stage that the game is at.")
