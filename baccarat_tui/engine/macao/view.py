"""What a player may know of a game. Everything here is frozen."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from baccarat_tui.engine.cards import Card, Hand
from baccarat_tui.engine.macao.rules import Reason, Rules
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.engine.table.phases import Phase
from baccarat_tui.engine.table.seats import Seat
from baccarat_tui.engine.table.standings import Standing, standings
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms


class Action(Enum):
    BET = "bet"
    HIT = "hit"
    STAND = "stand"
    PLAY_AGAIN = "play again"
    LEAVE = "leave"
    KEEP_SEAT = "keep the seat"
    """Take back a `LEAVE`, at the farewell."""
    GO_ON = "go on"
    """End the farewell, or a punter's last hand of a match."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Result:
    """A settled hand."""

    number: int
    """Its number among all the hands of the game, from 1."""
    seat: int
    name: str
    bet: int
    punter_cards: tuple[Card, ...]
    banker_cards: tuple[Card, ...]
    reason: Reason
    multiple: int
    """Bets won, negative when lost. `net` is smaller where the punter could not pay in full."""
    net: int
    chips: int
    """The punter's chips after the hand."""

    @property
    def punter_won(self) -> bool:
        return self.net > 0

    @property
    def chips_before(self) -> int:
        return self.chips - self.net


@dataclass(frozen=True, slots=True, kw_only=True)
class View:
    """The table at one moment. It holds neither the hidden card nor the order of the shoe."""

    rules: Rules
    decks: int
    phase: Phase
    legal: frozenset[Action]
    seats: tuple[Seat, ...]
    turn: int
    """The index in `seats` of the punter who is to act."""
    hand_number: int
    bet: int
    """The stake on the table; 0 before it is placed."""
    max_bet: int
    suggested_bet: int
    punter_cards: tuple[Card, ...]
    banker_cards: tuple[Card, ...]
    """Those face up: only the first while the punter is choosing."""
    result: Result | None
    cards_left: int
    shoe_size: int
    shoe_rebuilt: bool
    """Whether the shoe was rebuilt for the hand on the table."""
    stacked: bool
    """Whether this is a first shoe with chosen cards on top."""
    unseen: Mapping[Card, int] = field(hash=False, repr=False)
    """Copies of each card not shown since the shoe was built, the hidden card among them."""
    terms: Terms = FREE_PLAY
    last_nets: tuple[int, ...] = ()
    """What each seat won or lost on its last hand; 0 before its first."""

    @property
    def punter(self) -> Seat:
        """The seat whose turn it is."""
        return self.seats[self.turn]

    @property
    def min_bet(self) -> int:
        """The least that this punter may bet."""
        return self.terms.least_for(self.punter.chips)

    @property
    def hands_left(self) -> int | None:
        """The hands of a match that this punter has still to finish; `None` in free play."""
        return None if self.terms.hands is None else self.terms.hands - self.punter.hands

    @property
    def at_stake(self) -> tuple[int, ...]:
        """By seat: the chips that are bet and not yet settled."""
        bet = 0 if self.result else self.bet
        return tuple(bet if index == self.turn else 0 for index in range(len(self.seats)))

    @property
    def seats_before(self) -> tuple[Seat, ...]:
        """The seats, with the chips that they had before the result on the table."""
        seats = list(self.seats)
        if self.result:
            seats[self.turn] = replace(self.punter, chips=self.result.chips_before)
        return tuple(seats)

    @property
    def punter_score(self) -> int:
        return Hand(self.punter_cards).score

    @property
    def banker_score(self) -> int:
        """The score of the banker's face-up cards."""
        return Hand(self.banker_cards).score

    @property
    def will_rebuild(self) -> bool:
        """Whether the shoe is so low that it will be rebuilt before the next deal."""
        return self.cards_left < rebuild_below(self.shoe_size)

    @property
    def standings(self) -> list[Standing]:
        """The ranking, leader first. Each entry has a `rank`, a `seat_index` and the `seat`."""
        return standings(self.seats, self.terms)
