"""How the punters, and the banker, have fared."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from baccarat_tui.engine.seats import Seat


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percent(self) -> int | None:
        """Rounded half up; `None` for a share of nothing."""
        return (200 * self.part + self.whole) // (2 * self.whole) if self.whole else None


class Standing(NamedTuple):
    rank: int
    seat_index: int
    seat: Seat


class Parting(Enum):
    BROKE = auto()
    AHEAD = auto()
    NOT_AHEAD = auto()


def standings(seats: Sequence[Seat]) -> list[Standing]:
    """Most chips first. Equal chips share a rank and keep seat order."""
    return sorted(
        Standing(1 + sum(other.chips > seat.chips for other in seats), place, seat)
        for place, seat in enumerate(seats)
    )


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
