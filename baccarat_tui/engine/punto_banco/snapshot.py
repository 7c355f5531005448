"""A whole game of Punto Banco, secrets included, as frozen data."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from baccarat_tui.engine.cards import Card, decks_without, only_cards
from baccarat_tui.engine.limits import COUNT, DECKS, require
from baccarat_tui.engine.punto_banco.rules import MOST_CARDS, CoupRules, cards_burnt
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import Stakes
from baccarat_tui.engine.punto_banco.view import Coup
from baccarat_tui.engine.randomness import Randomness
from baccarat_tui.engine.shoe import new_shoe
from baccarat_tui.engine.table.phases import Phase, check_table, has_ended, take_seats
from baccarat_tui.engine.table.seats import Seat, turns_taken
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms


@dataclass(frozen=True, slots=True, kw_only=True)
class Account:
    """What the table remembers of one seat, beside its chips."""

    stakes: Stakes | None = None
    """The answer for this coup, once it is given."""
    last_stakes: Stakes | None = None
    last_net: int = 0
    owed: int = 0
    """Commission, in hundredths of a chip."""


@dataclass(frozen=True, slots=True, kw_only=True)
class CoupSnapshot:
    rules: CoupRules
    decks: int
    terms: Terms
    seats: tuple[Seat, ...]
    accounts: tuple[Account, ...]
    turn: int = 0
    phase: Phase = Phase.BETTING
    result: Coup | None = None
    shoe: tuple[Card, ...] = ()
    """The cards left, in dealing order."""
    burnt: tuple[Card, ...] = ()
    """The burnt cards: the one that was shown, and then the rest. A stacked shoe has none."""
    shoe_number: int = 0
    outcomes: tuple[Side, ...] = ()

    @property
    def coups_dealt(self) -> int:
        return max(map(turns_taken, self.seats))

    def __repr__(self) -> str:
        """Leave out the cards, since this may end up in a log."""
        return f"<Snapshot of a {self.rules.name} game, {self.phase.value}>"


def opening(
    names: Sequence[str],
    *,
    decks: int,
    chips: int,
    rules: CoupRules,
    rng: Randomness | None,
    stack: Iterable[Card],
    terms: Terms = FREE_PLAY,
) -> CoupSnapshot:
    """A game before its first stake."""
    seats = take_seats(names, chips, terms)
    decks = require(decks, DECKS, "The number of decks")
    decks_without(decks, top := only_cards(stack))
    check_table(seats, 0, terms)  # before the shuffle, so that a refused call uses no randomness
    accounts = (Account(),) * len(seats)
    game = CoupSnapshot(rules=rules, decks=decks, terms=terms, seats=seats, accounts=accounts)
    return with_new_shoe(game, rng, top)


def with_new_shoe(
    game: CoupSnapshot, rng: Randomness | None, top: Sequence[Card] = ()
) -> CoupSnapshot:
    cards = tuple(new_shoe(game.decks, rng, top))
    burn = 0 if top else 1 + cards_burnt(cards[0])
    number = game.shoe_number + 1
    return replace(game, shoe=cards[burn:], burnt=cards[:burn], shoe_number=number, outcomes=())


def check(game: CoupSnapshot) -> None:
    """Raise a `ValueError` unless play can go on from this state."""
    require(game.decks, DECKS, "The number of decks")
    require(game.shoe_number, COUNT, "The shoe's number")
    check_table(game.seats, game.turn, game.terms)
    decks_without(game.decks, game.shoe + game.burnt)
    for account in game.accounts:
        require(account.owed, range(100), "The commission owed")
        for stakes in filter(None, (account.stakes, account.last_stakes)):
            if stakes.by_side.keys() - {bet.name for bet in game.rules.bets_on(game.terms)}:
                raise ValueError("A stake is on a bet that this table does not have.")
    if len(game.accounts) != len(game.seats) or not _fits_its_phase(game):
        raise ValueError("The cards and chips do not fit the stage that the game is at.")


def _fits_its_phase(game: CoupSnapshot) -> bool:
    punter, seated = game.seats[game.turn], [seat for seat in game.seats if not seat.has_left]
    if game.phase is Phase.OVER:
        return has_ended(game.seats, game.terms)
    if punter.has_left or any(turns_taken(seat) != game.coups_dealt for seat in seated):
        return False
    if game.phase is Phase.RESULT:
        return game.result is not None and game.outcomes[-1:] == (game.result.winner,)
    return (
        (game.phase is Phase.FAREWELL or (game.phase is Phase.BETTING and punter.chips > 0))
        and game.result is None
        and len(game.shoe) >= 2 * MOST_CARDS
        and not game.terms.has_finished(punter)
        and all(
            not seat.has_left and account.stakes.total <= game.terms.most_for(seat.chips)
            for seat, account in zip(game.seats, game.accounts, strict=True)
            if account.stakes
        )
    )
