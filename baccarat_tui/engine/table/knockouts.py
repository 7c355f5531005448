"""Knockouts: when the next is due, who is below the line, and who goes out."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine.table.seats import Seat, turns_taken
from baccarat_tui.engine.table.terms import Terms

FINALISTS = 2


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
    """Work out what a punter is playing for, and whom they must match to get it."""
    played = turns_taken(seats[seat_index])
    others = [at for at in _contenders(seats, terms) if at != seat_index]
    others.sort(key=lambda at: -seats[at].chips)
    after, survivors = next_knockout_or_end(len(seats), terms, played, len(others))
    if not others:
        return Goal(after - played, survivors, None, None)
    to_beat = others[survivors - 1]
    return Goal(after - played, survivors, to_beat, seats[seat_index].chips - seats[to_beat].chips)


def next_knockout_or_end(seats: int, terms: Terms, played: int, opponents: int) -> tuple[int, int]:
    """The hand after which someone next goes out or the match ends, and how many come through."""
    last = terms.hands or 0
    if every := terms.knockout:
        for hand in range((played // every + 1) * every, last, every):
            if (survivors := survivors_after(seats, terms, hand)) <= opponents:
                return hand, survivors
    return last, 1


def below_the_line(seats: Sequence[Seat], terms: Terms, survivors: int) -> dict[int, int]:
    """How many chips short of surviving each seat index is. Those level at the line all stay."""
    chips = {seat_index: seats[seat_index].chips for seat_index in _contenders(seats, terms)}
    line = min(sorted(chips.values(), reverse=True)[:survivors], default=0)
    return {seat_index: line - held for seat_index, held in chips.items() if held < line}


def ends_with_a_knockout(terms: Terms, hand: int) -> bool:
    """Whether a knockout follows once everyone has played so many hands."""
    return (
        terms.knockout is not None and hand not in (0, terms.hands) and hand % terms.knockout == 0
    )


def is_knockout_due(seats: Sequence[Seat], terms: Terms) -> bool:
    """Whether everyone has just played the last hand before a knockout."""
    played = {turns_taken(seats[seat_index]) for seat_index in _contenders(seats, terms)}
    return len(played) == 1 and ends_with_a_knockout(terms, played.pop())


def is_after_a_knockout_hand(seats: Sequence[Seat], terms: Terms, turn: int) -> bool:
    """Whether the hand that this seat has just played was the very last before a knockout."""
    return is_knockout_due(seats, terms) and turns_taken(seats[turn]) % (terms.knockout or 1) == 0


def going_out(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The seat indexes of those who are knocked out now, if a knockout is due."""
    if not is_knockout_due(seats, terms):
        return []
    played = turns_taken(seats[_contenders(seats, terms)[0]])
    return list(below_the_line(seats, terms, survivors_after(len(seats), terms, played)))


def in_danger(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The seat indexes of those whom the next knockout would take, as the chips stand."""
    if not (contenders := _contenders(seats, terms)):
        return []
    goal = goal_of(seats, terms, min(contenders, key=lambda at: turns_taken(seats[at])))
    below = list(below_the_line(seats, terms, goal.survivors)) if goal.is_a_knockout else []
    return going_out(seats, terms) or below


def is_won_already(seats: Sequence[Seat], terms: Terms) -> bool:
    """Whether a knockout match has ended early, since only one punter can still win."""
    return terms.knockout is not None and len(_contenders(seats, terms)) < FINALISTS


def _contenders(seats: Sequence[Seat], terms: Terms) -> list[int]:
    return [seat_index for seat_index, seat in enumerate(seats) if terms.can_win(seat)]


def survivors_after(seats: int, terms: Terms, hand: int) -> int:
    """How many come through the knockout after that hand, at a table that began with so many."""
    return max(seats - hand // (terms.knockout or hand), FINALISTS)
