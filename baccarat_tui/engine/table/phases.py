"""What both games have at their table: its phases, its seats, and the refusal of a move."""

from collections.abc import Collection, Sequence
from enum import Enum

from baccarat_tui.engine.limits import CHIPS, require
from baccarat_tui.engine.table.knockouts import is_won_already
from baccarat_tui.engine.table.seats import Seat, check_seat, turns_taken
from baccarat_tui.engine.table.terms import FEWEST_FOR_A_KNOCKOUT, Terms


class Phase(Enum):
    BETTING = "betting"
    HAND = "hand"
    """The punter is choosing whether to draw. Only Macao has it."""
    RESULT = "result"
    FAREWELL = "farewell"
    OVER = "over"


class IllegalActionError(ValueError):
    """The rules do not allow that now. The game is unchanged."""


def require_legal(action: Enum, legal: Collection[Enum]) -> None:
    if not legal:
        raise IllegalActionError("The game is over.")
    if action not in legal:
        choices = " or ".join(sorted(each.value for each in legal))
        raise IllegalActionError(f"{action} is not allowed now; you may {choices}.")


def take_seats(names: Sequence[str], chips: int, terms: Terms) -> tuple[Seat, ...]:
    """Seat any rivals, and then the people with these names."""
    if isinstance(names, str):
        raise TypeError("Give a list of names, even for one punter.")
    chips = require(chips, CHIPS, "Starting chips")
    terms.check_chips(chips)
    everyone = (*terms.rival_names, *names)
    return tuple(Seat(name=name, chips=chips, starting_chips=chips) for name in everyone)


def has_ended(seats: Sequence[Seat], terms: Terms) -> bool:
    no_person_is_left = all(person.has_left for person in seats[terms.rivals :])
    return no_person_is_left or is_won_already(seats, terms)


def check_table(seats: Sequence[Seat], turn: int, terms: Terms) -> None:
    if terms.knockout and len(seats) < FEWEST_FOR_A_KNOCKOUT:
        raise ValueError(f"A knockout needs at least {FEWEST_FOR_A_KNOCKOUT} seats.")
    require(len(seats) - terms.rivals, terms.people, "The number of punters")
    require(turn, range(len(seats)), "The turn")
    for seat in seats:
        check_seat(seat)
        if terms.hands and turns_taken(seat) > terms.hands:
            raise ValueError("A punter cannot have played more hands than the match has.")
    if tuple(seat.name for seat in seats[: terms.rivals]) != terms.rival_names:
        raise ValueError("The rivals are not in their seats.")
