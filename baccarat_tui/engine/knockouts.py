"""Knockouts: when the field is next cut, who is below the line, and who goes out."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine.seats import Seat, turns_taken
from baccarat_tui.engine.terms import Terms

_FINALISTS = 2


class Goal(NamedTuple):
    """What one punter is playing for: to survive the next cut, or with none to come, to win."""

    hands_left: int
    survivors: int
    """How many come through: 1, at the end."""
    to_beat: int | None
    """The place of the other punter whose chips they must match, if there is one."""
    margin: int | None
    """Their chips less that punter's."""

    @property
    def is_a_knockout(self) -> bool:
        return self.survivors > 1


def goal_of(seats: Sequence[Seat], terms: Terms, seat_index: int) -> Goal:
    """A cut that could take nobody, since enough are gone already, is passed over."""
    played, last = turns_taken(seats[seat_index]), terms.hands or 0
    others = [at for at in _field(seats, terms) if at != seat_index]
    others.sort(key=lambda at: -seats[at].chips)
    after, survivors = last, 1
    if every := terms.knockout:
        for knockout in range((played // every + 1) * every, last, every):
            if (kept := _kept(seats, terms, knockout)) <= len(others):
                after, survivors = knockout, kept
                break
    if not others:
        return Goal(after - played, survivors, None, None)
    to_beat = others[survivors - 1]
    return Goal(after - played, survivors, to_beat, seats[seat_index].chips - seats[to_beat].chips)


def below_the_line(seats: Sequence[Seat], terms: Terms, survivors: int) -> dict[int, int]:
    """By their places, how far below it they are. Equal chips that straddle the line all stay."""
    chips = {seat_index: seats[seat_index].chips for seat_index in _field(seats, terms)}
    line = min(sorted(chips.values(), reverse=True)[:survivors], default=0)
    return {seat_index: line - held for seat_index, held in chips.items() if held < line}


def is_knockout_due(seats: Sequence[Seat], terms: Terms) -> bool:
    """Whether everyone has just played the last hand before a cut."""
    played = {turns_taken(seats[seat_index]) for seat_index in _field(seats, terms)}
    if terms.knockout is None or len(played) != 1:
        return False
    return (hands := played.pop()) not in (0, terms.hands) and hands % terms.knockout == 0


def is_after_a_knockout_hand(seats: Sequence[Seat], terms: Terms, turn: int) -> bool:
    """Whether the hand that this seat has just played was the very last before a knockout."""
    return is_knockout_due(seats, terms) and turns_taken(seats[turn]) % (terms.knockout or 1) == 0


def going_out(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The places of those whom a cut takes, if one is due."""
    if not is_knockout_due(seats, terms):
        return []
    played = turns_taken(seats[_field(seats, terms)[0]])
    return list(below_the_line(seats, terms, _kept(seats, terms, played)))


def in_danger(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The places of those whom the next cut would take, as the chips stand."""
    if not (field := _field(seats, terms)):
        return []
    goal = goal_of(seats, terms, min(field, key=lambda seat_index: turns_taken(seats[seat_index])))
    below = list(below_the_line(seats, terms, goal.survivors)) if goal.is_a_knockout else []
    return going_out(seats, terms) or below


def is_won_already(seats: Sequence[Seat], terms: Terms) -> bool:
    """A knockout match ends as soon as only one punter can win."""
    return terms.knockout is not None and len(_field(seats, terms)) < _FINALISTS


def _field(seats: Sequence[Seat], terms: Terms) -> list[int]:
    return [seat_index for seat_index, seat in enumerate(seats) if terms.can_win(seat)]


def _kept(seats: Sequence[Seat], terms: Terms, after: int) -> int:
    return max(len(seats) - after // (terms.knockout or after), _FINALISTS)
