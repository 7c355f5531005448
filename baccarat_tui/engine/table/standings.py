"""How the punters, and the banker, have fared."""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from baccarat_tui.engine.table.seats import Seat, turns_taken
from baccarat_tui.engine.table.terms import Terms


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> int | None:
        """The share as a percentage, rounded half up; `None` for a share of nothing."""
        return (200 * self.part + self.whole) // (2 * self.whole) if self.whole else None


class Standing(NamedTuple):
    rank: int
    seat_index: int
    seat: Seat


class Parting(Enum):
    BROKE = auto()
    AHEAD = auto()
    NOT_AHEAD = auto()


def standings(seats: Sequence[Seat], terms: Terms) -> list[Standing]:
    """Rank the seats, with most chips first. Equals share a rank and keep seat order.

    In a match, that is for those who can still win. Then come the rest, the last to go first.
    """

    def merit(seat: Seat) -> tuple[float, int]:
        is_in = not terms.is_match or terms.can_win(seat)
        return math.inf if is_in else turns_taken(seat), seat.chips

    merits = list(map(merit, seats))
    return sorted(
        Standing(1 + sum(other > merits[seat_index] for other in merits), seat_index, seat)
        for seat_index, seat in enumerate(seats)
    )


def rank_of(seats: Sequence[Seat], terms: Terms, seat_index: int) -> int:
    return next(rank for rank, at, _ in standings(seats, terms) if at == seat_index)


def win_share(seat: Seat) -> Share:
    return Share(seat.wins, seat.hands)


def banker_share(seats: Sequence[Seat]) -> Share:
    hands = sum(seat.hands for seat in seats)
    return Share(hands - sum(seat.wins + seat.pushes for seat in seats), hands)


def banker_net(seats: Sequence[Seat]) -> int:
    return -sum(seat.net for seat in seats)


def parting(seat: Seat) -> Parting:
    if seat.chips == 0:
        return Parting.BROKE
    return Parting.AHEAD if seat.net > 0 else Parting.NOT_AHEAD
