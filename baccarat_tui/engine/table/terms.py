"""The terms of a game, and who is winning if it is a match. Any rules can be played as one."""

from collections.abc import Sequence
from dataclasses import dataclass

from baccarat_tui.engine.limits import CHIPS, PUNTERS, require
from baccarat_tui.engine.table.seats import Seat, turns_taken

RIVALS = range(4)
HANDS = range(1, 1_001)
FEWEST_FOR_A_KNOCKOUT = 3


@dataclass(frozen=True, kw_only=True)
class Terms:
    hands: int | None = None
    """A match's length: hands for each punter, or coups in all. `None` is free play."""
    limit: int | None = None
    """The most that one punter may stake on one hand."""
    rival_names: tuple[str, ...] = ()
    """The computer punters, who have the first seats."""
    knockout: int | None = None
    """The poorest punter goes out after every so many hands."""
    minimum: int | None = None
    """The least that one punter may stake on one hand, unless they have less."""

    def __post_init__(self) -> None:
        require(self.rivals, RIVALS, "The number of rivals")
        if self.limit is not None:
            require(self.limit, CHIPS, "The limit")
        if self.hands is not None:
            require(self.hands, HANDS, "The number of hands")
        elif self.rivals:
            raise ValueError("Rivals play only in a match, which needs a number of hands.")
        if self.knockout is not None:
            if self.hands is None:
                raise ValueError("A knockout is only for a match, which needs a number of hands.")
            if self.hands == 1:
                raise ValueError("A knockout needs a match of 2 hands or more.")
            what = "To fall before the last hand, a knockout"
            require(self.knockout, range(1, self.hands), what)
        if self.minimum is not None:
            if self.hands is None:
                raise ValueError("A minimum is only for a match, which needs a number of hands.")
            what = "To be within the limit, the minimum" if self.limit else "The minimum"
            require(self.minimum, CHIPS[: self.limit], what)

    @property
    def is_match(self) -> bool:
        return self.hands is not None

    @property
    def rivals(self) -> int:
        return len(self.rival_names)

    @property
    def people(self) -> range:
        """How many people there may be, beside the rivals."""
        fewest = FEWEST_FOR_A_KNOCKOUT - self.rivals if self.knockout else 1
        return range(max(fewest, 1), PUNTERS.stop - self.rivals)

    def is_rival(self, seat_index: int) -> bool:
        return seat_index < self.rivals

    def most_for(self, chips: int) -> int:
        """The largest bet of a punter with so many chips."""
        return min(chips, self.limit or CHIPS[-1])

    def least_for(self, chips: int) -> int:
        """The smallest bet of a punter with so many chips."""
        return min(chips, self.minimum or 1)

    def check_chips(self, starting_chips: int) -> None:
        """Raise a `ValueError` if punters who start with so many could not afford the minimum."""
        if self.minimum:
            what = "To be within the starting chips, the minimum"
            require(self.minimum, CHIPS[:starting_chips], what)

    def has_finished(self, seat: Seat) -> bool:
        """Whether the punter has played their last hand."""
        return turns_taken(seat) == self.hands

    def can_win(self, seat: Seat) -> bool:
        return seat.chips > 0 and (not seat.has_left or self.has_finished(seat))


FREE_PLAY = Terms()


def leaders(seats: Sequence[Seat], terms: Terms) -> list[int]:
    """The seat indexes of those who would win if the match ended now; none, if nobody would."""
    most = max((seat.chips for seat in seats if terms.can_win(seat)), default=None)
    return [
        seat_index
        for seat_index, seat in enumerate(seats)
        if terms.can_win(seat) and seat.chips == most
    ]


def new_leader(before: Sequence[Seat], after: Sequence[Seat], terms: Terms) -> int | None:
    """The seat index of a punter who now leads alone, and did not before."""
    ahead = leaders(after, terms)
    return ahead[0] if len(ahead) == 1 and ahead != leaders(before, terms) else None
