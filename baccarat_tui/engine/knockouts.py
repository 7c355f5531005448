"""Knockouts: when the next is due, who is below the line, and who goes out."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine.seats import Seat, turns_taken
from baccarat_tui.engine.terms import Terms

_FINALISTS = 2


class Goal(NamedTuple):
    """What a punter is playing for: to survive the next knockout, or with none to come, to win."""

    hands_left: int
    survivors: int
    """How many come through: 1, at the end."""
    to_beat: int | None
    """The seat index of the other punter whose chips they must match, if there is one."""
    margin: int | None
    """Their chips less that punter's."""

    @property
    def is_a_knockout(self) -> bool:
        return self.survivors > 1


def goal_of(seats: Sequence[Seat], terms: Terms, seat_index: int) -> Goal:
    """Work out a punter's goal, skipping any knockout that could take nobody."""
    played, last = turns_taken(seats[seat_index]), terms.hands or 0
    others = [at for at in _contenders(seats, terms) if at != seat_index]
    others.sort(key=lambda at: -seats[at].chips)
    after, survivors = last, 1
    if every := terms.knockout:
        for knockout in range((played // every + 1) * every, last, every):
            if (kept := _survivors_after(seats, terms, knockout)) <= len(others):
                after, survivors = knockout, kept
                break
    if not others:
        return Goal(after - played, survivors, None, None)
    to_beat = others[survivors - 1]
    return Goal(after - played, survivors, to_beat, seats[seat_index].chips - seats[to_beat].chips)


def below_the_line(seats: Sequence[Seat], terms: Terms, survivors: int) -> dict[int, int]:
    """How many chips short of surviving each seat index is. Those level at the line all stay."""
    chips = {seat_index: seats[seat_index].chips for seat_index in _contenders(seats, terms)}
    line = min(sorted(chips.values(), reverse=True)[:survivors], default=0)
    return {seat_index: line - held for seat_index, held in chips.items() if held < line}


def is_knockout_due(seats: Sequence[Seat], terms: Terms) -> bool:
    """Whether everyone has just played the last hand before a knockout."""
    played = {turns_taken(seats[seat_index]) for seat_index in _contenders(seats, terms)}
    if terms.knockout is None or len(played) != 1:
        return False
    return (hands := played.pop()) not in (0, terms.hands) and hands % terms.knockout == 0


def is_after_a_knockout_hand(seats: Sequence[Seat], terms: Terms, turn: int) -> bool:
    """Whether the hand that this seat has just played was the very last before a knockout."""
    return is_knockout_due(seats, terms) and turns_taken(seats[turn]) % (terms.knockout or 1) == 0


def going_out(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The seat indexes of those who are knocked out now, if a knockout is due."""
    if not is_knockout_due(seats, terms):
        return []
    played = turns_taken(seats[_contenders(seats, terms)[0]])
    return list(below_the_line(seats, terms, _survivors_after(seats, terms, played)))


def in_danger(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The seat indexes of those whom the next knockout would take, as the chips stand."""
    if not (contenders := _contenders(seats, terms)):
        return []
    goal = goal_of(seats, terms, min(contenders, key=lambda at: turns_taken(seats[at])))
    below = list(below_the_line(seats, terms, goal.survivors)) if goal.is_a_knockout else []
    return going_out(seats, terms) or below


def is_won_already(seats: Sequence[Seat], terms: Terms) -> bool:
    """Whether a knockout match has ended early, since only one punter can still win."""
    return terms.knockout is not None and len(_contenders(seats, terms)) < _FINALISTS


def _contenders(seats: Sequence[Seat], terms: Terms) -> list[int]:
    return [seat_index for seat_index, seat in enumerate(seats) if terms.can_win(seat)]


def _survivors_after(seats: Sequence[Seat], terms: Terms, after: int) -> int:
    return max(len(seats) - after // (terms.knockout or after), _FINALISTS)
