"""Many rollouts of one match, side by side: who has what, and who is still in.

An array has a row for each case that is tried, and a column for each way that the later deals go.
It has only one row or column where they would all be alike. A test plays real matches against
this fast form.
"""

from collections.abc import Sequence
from functools import cached_property, reduce

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.matches.moves import unit_of
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.table.knockouts import (
    ends_with_a_knockout,
    next_knockout_or_end,
    survivors_after,
)

Ints = NDArray[np.int64]
Bools = NDArray[np.bool_]


def column(numbers: Sequence[int]) -> Ints:
    """An array with a row for each number. Chips need 64 bits, whatever Python's own size."""
    return np.array(numbers, np.int64)[:, None]


class Rollouts:
    def __init__(self, situation: Situation) -> None:
        self.situation, self.terms, seats = situation, situation.terms, situation.seats
        self.chips = [column([seat.chips if self.terms.can_win(seat) else 0]) for seat in seats]
        """By seat. Whoever is out has none."""
        self._seats = [situation.turn, *situation.others]
        self.last_bets = [column([seat.last_bet]) for seat in seats]
        self.last_nets = [column([net]) for net in situation.last_nets]

    def allowed(self, seat: int, wanted: Ints | int) -> Ints:
        """The nearest bet that the table allows, which is 0 for a seat that is out."""
        within = np.clip(wanted, self.terms.least_for(CHIPS[-1]), self.terms.most_for(CHIPS[-1]))
        bets: Ints = np.minimum(within, self.chips[seat])
        if self.terms.knockout and seat == self.situation.turn:  # left alone, they have won
            bets = bets * (_highest(self.others_of(seat), 1) > 0)
        return bets

    def settle(self, seat: int, bets: Ints, nets: Ints) -> None:
        self.chips[seat], self.last_nets[seat] = self.chips[seat] + nets, nets
        self.last_bets[seat] = bets if bets.all() else np.where(bets, bets, self.last_bets[seat])

    def knock_out(self, played: int) -> None:
        """Take out those below the line, if a knockout follows so many hands."""
        if ends_with_a_knockout(self.terms, played):
            line = _highest(self.chips, survivors_after(len(self.chips), self.terms, played))
            self.chips = [chips * (chips >= line) for chips in self.chips]

    def others_of(self, seat: int) -> list[Ints]:
        """The chips of the other seats that were in at the start; or, if there are none, 0."""
        return [self.chips[index] for index in self._seats if index != seat] or [column([0])]

    def has_won(self) -> Bools:
        """Where the punter wins or shares the match, once it is over."""
        turn = self.situation.turn
        won: Bools = self.chips[turn] >= np.maximum(_highest(self.others_of(turn), 1), 1)
        return won


class Positions:
    """What one seat looks at before it bets: a rival's `Position`, in every rollout at once."""

    def __init__(self, rollouts: Rollouts, seat: int, played: int) -> None:
        self._rollouts, self._seat, self._played = rollouts, seat, played
        self.unit = unit_of(rollouts.terms, rollouts.situation.seats[seat].starting_chips)
        self.last_bet, self.last_net = rollouts.last_bets[seat], rollouts.last_nets[seat]

    @property
    def hands_left(self) -> Ints:
        return self._goal[0] - self._played

    @property
    def is_final(self) -> Bools:
        is_final: Bools = self._goal[1] == 1
        return is_final

    @property
    def is_alone(self) -> Bools:
        """Whether there is nobody to beat, and so no margin."""
        is_alone: Bools = self._chips_to_beat == 0
        return is_alone

    @cached_property
    def margin(self) -> Ints:
        return self._rollouts.chips[self._seat] - self._chips_to_beat

    @cached_property
    def to_beat(self) -> Ints:
        """The seat index of the punter to match. Where there is none, it is this seat's own."""
        seats = len(self._rollouts.chips)
        # Each key holds both chips and seat, and of equal chips the first seat's is the highest.
        keys = [chips * seats - index for index, chips in enumerate(self._rollouts.chips)]
        keys[self._seat] = column([0])
        key = _highest(keys, self._goal[1])
        return np.where(key > 0, -key % seats, self._seat)

    @property
    def persons_last_bet(self) -> Ints:
        rollouts, bets = self._rollouts, column([0])
        for seat in range(rollouts.terms.rivals, len(rollouts.chips)):
            bets = np.where(rollouts.chips[seat], rollouts.last_bets[seat], bets)
        return bets

    @cached_property
    def _chips_to_beat(self) -> Ints:
        return _highest(self._rollouts.others_of(self._seat), self._goal[1])

    @cached_property
    def _goal(self) -> tuple[Ints, Ints]:
        """The hand after which someone next goes out or the match ends, and how many survive."""
        seats, terms = len(self._rollouts.chips), self._rollouts.terms
        goals = [next_knockout_or_end(seats, terms, self._played, n) for n in range(seats)]
        if len(set(goals)) == 1:
            return column(goals[0][:1]), column(goals[0][1:])
        others = self._rollouts.others_of(self._seat)
        opponents = reduce(np.add, (np.asarray(chips > 0, np.int8) for chips in others))
        hands, survivors = np.array(goals, np.int64).T
        return hands[opponents], survivors[opponents]


def _highest(arrays: Sequence[Ints], rank: Ints | int) -> Ints:
    """The highest, or the second highest and so on. For a few arrays, this beats `np.sort`."""
    keep: np.ufunc = np.maximum
    pass_on: np.ufunc = np.minimum
    if np.min(rank) > len(arrays) / 2:  # it is quicker to count from the bottom
        keep, pass_on, rank = pass_on, keep, len(arrays) + 1 - rank
    deepest = int(np.max(rank))
    best: list[Ints] = []
    for array in arrays:
        for place, held in enumerate(best):
            best[place] = keep(held, array)
            if place + 1 < deepest:
                array = pass_on(held, array)
        if len(best) < deepest:
            best.append(array)
    found = best[-1]
    for place in range(int(np.min(rank)), deepest):
        found = np.where(rank == place, best[place - 1], found)
    return found
