"""Many futures of one match, side by side: who has what, and who is still in.

Each array has a column for each future. A test plays real matches against this fast form.
"""

from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.knockouts import (
    FINALISTS,
    ends_with_a_knockout,
    next_reckoning,
    survivors_after,
)
from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.matches.moves import unit_of
from baccarat_tui.engine.matches.situation import Situation

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]

_SEAT_BITS = 4
_LAST_SEAT = 2**_SEAT_BITS - 1


class Futures:
    def __init__(self, situation: Situation, count: int) -> None:
        self.situation, self.terms, self.count = situation, situation.terms, count
        seats = situation.seats
        self.chips = [np.full(count, seat.chips, np.int64) for seat in seats]
        self.last_bets = [np.full(count, seat.last_bet, np.int64) for seat in seats]
        self.last_nets = [np.full(count, net, np.int64) for net in situation.last_nets]
        self.is_in = [np.full(count, self.terms.can_win(seat)) for seat in seats]
        self.goes_on = np.full(count, True)
        """False where a knockout match has been won early."""

    def allowed(self, seat: int, wanted: Ints | int) -> Ints:
        """The nearest bet that the table allows, or 0 where the seat has no turn."""
        within = np.clip(wanted, self.terms.least_for(CHIPS[-1]), self.terms.most_for(CHIPS[-1]))
        return np.where(self.is_in[seat] & self.goes_on, np.minimum(within, self.chips[seat]), 0)

    def settle(self, seat: int, bets: Ints, nets: Ints) -> None:
        self.chips[seat] = self.chips[seat] + nets
        self.last_bets[seat] = np.where(bets > 0, bets, self.last_bets[seat])
        self.last_nets[seat] = nets
        self.is_in[seat] = self.is_in[seat] & (self.chips[seat] > 0)

    def stop_where_won(self) -> None:
        if self.terms.knockout:
            self.goes_on = _how_many(self.is_in) >= FINALISTS

    def knock_out(self, played: int) -> None:
        """Take out those below the line, if a knockout follows so many hands."""
        if ends_with_a_knockout(self.terms, played):
            held = [chips * is_in for chips, is_in in zip(self.chips, self.is_in, strict=True)]
            line = _highest_first(held)[survivors_after(len(held), self.terms, played) - 1]
            self.is_in = [
                is_in & (chips >= line) for chips, is_in in zip(held, self.is_in, strict=True)
            ]

    def has_won(self, seat: int) -> Bools:
        """Where that seat wins or shares the match, once it is over."""
        held = [chips * is_in for chips, is_in in zip(self.chips, self.is_in, strict=True)]
        won: Bools = self.is_in[seat] & (held[seat] == np.max(held, axis=0))
        return won


class Positions:
    """What one seat looks at before it bets: a rival's `Position`, in every future at once."""

    def __init__(self, futures: Futures, seat: int, played: int) -> None:
        self._futures, self._seat, self._played = futures, seat, played
        self.unit = unit_of(futures.terms, futures.situation.seats[seat].starting_chips)
        self.last_bet, self.last_net = futures.last_bets[seat], futures.last_nets[seat]

    @cached_property
    def is_alone(self) -> Bools:
        """Whether there is nobody to beat, and so no margin."""
        is_alone: Bools = self._opponents == 0
        return is_alone

    @cached_property
    def hands_left(self) -> Ints:
        return self._reckonings[0] - self._played

    @cached_property
    def is_final(self) -> Bools:
        is_final: Bools = self._reckonings[1] == 1
        return is_final

    @cached_property
    def margin(self) -> Ints:
        margin: Ints = self._futures.chips[self._seat] - (self._to_beat >> _SEAT_BITS)
        return margin

    @cached_property
    def to_beat(self) -> Ints:
        """The seat index of the punter to match. Where there is none, it is this seat's own."""
        return np.where(self.is_alone, self._seat, _LAST_SEAT - (self._to_beat & _LAST_SEAT))

    @cached_property
    def persons_last_bet(self) -> Ints:
        futures = self._futures
        bets = np.zeros(futures.count, np.int64)
        for seat in range(futures.terms.rivals, len(futures.chips)):
            bets = np.where(futures.is_in[seat], futures.last_bets[seat], bets)
        return bets

    @cached_property
    def _opponents(self) -> Ints:
        return _how_many(self._futures.is_in) - self._futures.is_in[self._seat].astype(np.int64)

    @cached_property
    def _reckonings(self) -> tuple[Ints, Ints]:
        seats, terms = len(self._futures.chips), self._futures.terms
        hands, survivors = np.array(
            [next_reckoning(seats, terms, self._played, n) for n in range(seats)]
        ).T
        return hands[self._opponents], survivors[self._opponents]

    @cached_property
    def _to_beat(self) -> Ints:
        """That punter's chips, with their seat in the low bits so that the first equal leads."""
        futures = self._futures
        others = [
            (chips << _SEAT_BITS | _LAST_SEAT - seat) * is_in
            for seat, (chips, is_in) in enumerate(zip(futures.chips, futures.is_in, strict=True))
            if seat != self._seat
        ]
        to_beat, survivors = np.zeros(futures.count, np.int64), self._reckonings[1]
        for rank, other in enumerate(_highest_first(others), start=1):
            to_beat = np.where(survivors == rank, other, to_beat)
        return to_beat


def _how_many(masks: list[Bools]) -> Ints:
    count: Ints = np.sum(masks, axis=0)
    return count


def _highest_first(rows: list[Ints]) -> list[Ints]:
    """Sort each column. For a few long rows, this is many times faster than `np.sort`."""
    rows = list(rows)
    for last in range(1, len(rows)):
        for at in range(last, 0, -1):
            upper, lower = rows[at - 1], rows[at]
            rows[at - 1], rows[at] = np.maximum(upper, lower), np.minimum(upper, lower)
    return rows
