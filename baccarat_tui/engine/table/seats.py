"""A punter's seat at the table."""

from dataclasses import dataclass

from baccarat_tui.engine.limits import CHIPS, COUNT, require


@dataclass(frozen=True, slots=True, kw_only=True)
class Seat:
    """One punter's fortunes. A bet stays in `chips` until its hand is settled."""

    name: str
    chips: int
    starting_chips: int
    hands: int = 0
    wins: int = 0
    last_bet: int = 0
    has_left: bool = False
    pushes: int = 0
    """Hands that left the chips as they were. Only Punto Banco has them, and passes."""
    passes: int = 0
    """Coups sat out. They are not among `hands`."""
    knocked_out: bool = False
    """Whether it was a knockout that made them leave."""

    @property
    def net(self) -> int:
        return self.chips - self.starting_chips


def turns_taken(seat: Seat) -> int:
    return seat.hands + seat.passes


def check_seat(seat: Seat) -> None:
    if not isinstance(seat.name, str) or not seat.name:
        raise ValueError("Every punter needs a name.")
    require(seat.starting_chips, CHIPS, "Starting chips")
    for what in ("chips", "hands", "wins", "last_bet", "pushes", "passes"):
        if not isinstance(count := getattr(seat, what), int) or count not in COUNT:
            raise ValueError(f"A punter's {what.replace('_', ' ')} cannot be {count!r:.20}.")
    if seat.wins + seat.pushes > seat.hands:
        raise ValueError("A punter cannot have won more hands than they played.")
