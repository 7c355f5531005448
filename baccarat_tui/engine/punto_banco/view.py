"""What a punter may know of a game of Punto Banco. Everything here is frozen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from baccarat_tui.engine.cards import Card, Hand, decks_without
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import Settlement, Stakes
from baccarat_tui.engine.table.phases import Phase
from baccarat_tui.engine.table.seats import Seat
from baccarat_tui.engine.table.standings import Standing, standings
from baccarat_tui.engine.table.terms import Terms


class CoupAction(Enum):
    STAKE = "stake"
    """Hand in some `Stakes`. The last punter's answer deals the coup."""
    LEAVE = "leave"
    KEEP_SEAT = "keep the seat"
    """Take back a `LEAVE`, at the farewell."""
    GO_ON = "go on"
    """End a result or a farewell."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Coup:
    """One deal, settled."""

    number: int
    """Its number in the game, from 1."""
    shoe_number: int
    player_cards: tuple[Card, ...]
    banker_cards: tuple[Card, ...]
    winner: Side
    settlements: tuple[Settlement, ...]
    """In seat order, for those who staked."""

    @property
    def cards(self) -> tuple[Card, ...]:
        """Player's, then Banker's."""
        return self.player_cards + self.banker_cards

    @property
    def player_score(self) -> int:
        return Hand(self.player_cards).score

    @property
    def banker_score(self) -> int:
        return Hand(self.banker_cards).score


@dataclass(frozen=True, slots=True, kw_only=True)
class CoupView:
    """The table at one moment. It holds neither the burnt cards nor the order of the shoe."""

    rules: CoupRules
    decks: int
    terms: Terms
    phase: Phase
    legal: frozenset[CoupAction]
    seats: tuple[Seat, ...]
    turn: int
    """The index in `seats` of the punter who is to act; at a result, of the first person."""
    coup_number: int
    stakes: tuple[Stakes | None, ...]
    """Each seat's answer for this coup, if it has given one."""
    max_bet: int
    """The most that this punter's stakes may come to."""
    suggested_stakes: Stakes
    commission_owed: tuple[int, ...]
    """By seat: the hundredths of a chip that are carried to the next Banker win."""
    last_nets: tuple[int, ...]
    """What each seat won or lost on the last coup."""
    result: Coup | None
    outcomes: tuple[Side, ...] = field(repr=False)
    """The winner of each coup of this shoe, for `roads`."""
    shoe_number: int
    cards_left: int
    shoe_size: int
    burn_card: Card | None
    """The first card of this shoe, which was shown. A stacked shoe has none."""
    is_last_coup: bool
    """Whether this coup is the last of its shoe."""
    stacked: bool
    unseen: Mapping[Card, int] = field(hash=False, repr=False)
    """Copies of each card not shown since the shoe was built, the burnt ones among them."""

    @property
    def punter(self) -> Seat:
        """The seat whose turn it is."""
        return self.seats[self.turn]

    @property
    def min_bet(self) -> int:
        """The least that this punter's stakes may come to: 0, where they may pass."""
        return self.terms.least_for(self.punter.chips) if self.terms.minimum else 0

    @property
    def hands_left(self) -> int | None:
        """The coups of a match that are still to be dealt; `None` in free play."""
        dealt = self.coup_number - (self.result is None)
        return None if self.terms.hands is None else self.terms.hands - dealt

    @property
    def at_stake(self) -> tuple[int, ...]:
        """By seat: the chips that are staked and not yet settled."""
        return tuple(each.total if each and not self.result else 0 for each in self.stakes)

    @property
    def seats_before(self) -> tuple[Seat, ...]:
        """The seats, with the chips that they had before the result on the table."""
        seats = list(self.seats)
        for each in self.result.settlements if self.result else ():
            seats[each.seat] = replace(seats[each.seat], chips=each.chips_before)
        return tuple(seats)

    @property
    def standings(self) -> list[Standing]:
        """The ranking, leader first. Each entry has a `rank`, a `seat_index` and the `seat`."""
        return standings(self.seats, self.terms)


def settlement_of(coup: Coup, seat_index: int) -> Settlement | None:
    return next((each for each in coup.settlements if each.seat == seat_index), None)


def in_dealing_order(coup: Coup) -> list[tuple[Side, Card]]:
    hands = {Side.PLAYER: coup.player_cards, Side.BANKER: coup.banker_cards}
    rounds = range(max(map(len, hands.values())))
    return [(side, cards[n]) for n in rounds for side, cards in hands.items() if n < len(cards)]


def unseen_for_next_coup(view: CoupView) -> Mapping[Card, int]:
    """The cards that the next coup may come from: a whole new shoe, after a shoe's last coup."""
    return decks_without(view.decks, ()) if view.result and view.is_last_coup else view.unseen


def peoples_settlements(coup: Coup, terms: Terms) -> list[Settlement]:
    return [each for each in coup.settlements if not terms.is_rival(each.seat)]


def outcome_of(coup: Coup) -> Outcome:
    return Outcome.of(coup.player_cards, coup.banker_cards)
