"""Betting systems, as data. Each is a ladder of stakes, and a way of moving on it."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from itertools import count, islice

from baccarat_tui.engine.limits import (
    CHIPS,
    DEFAULT_CHIPS,
    FIRST_BET,
    SESSION_HANDS,
    SIMULATED_HANDS,
    require,
)

BACK_TO_THE_START = None


@dataclass(frozen=True)
class System:
    name: str
    ladder: Callable[[], Iterable[int]]
    """The units to stake on each rung, from the first. Past its end comes the first again."""
    after_win: int | None
    after_loss: int | None
    """Rungs to go up, or if negative down. A returned stake changes nothing."""

    def rungs(self, hands: int) -> list[int]:
        """As much of the ladder as so many hands can reach."""
        return list(islice(self.ladder(), hands + 1))

    def next_rung(self, rung: int, won: int, rungs: int) -> int:
        """After a hand that `won` so much, on a ladder of so many `rungs`."""
        step = self.after_win if won > 0 else self.after_loss if won < 0 else 0
        return 0 if step is None else max(rung + step, 0) % rungs


def _doubling() -> Iterator[int]:
    return (2**losses for losses in count())


def _fibonacci() -> Iterator[int]:
    this, following = 1, 1
    while True:
        yield this
        this, following = following, this + following


SYSTEMS = {
    system.name: system
    for system in (
        System("flat", lambda: [1], after_win=0, after_loss=0),
        System("martingale", _doubling, after_win=BACK_TO_THE_START, after_loss=1),
        System("paroli", lambda: [1, 2, 4], after_win=1, after_loss=BACK_TO_THE_START),
        System("fibonacci", _fibonacci, after_win=-2, after_loss=1),
        System("dalembert", lambda: count(1), after_win=-1, after_loss=1),
        System("1-3-2-6", lambda: [1, 3, 2, 6], after_win=1, after_loss=BACK_TO_THE_START),
    )
}


@dataclass(frozen=True, kw_only=True)
class Plan:
    """Many sessions alike. Each ends with no chips, at the target, or after its hands."""

    sessions: int = 100_000
    hands: int = 100
    chips: int = DEFAULT_CHIPS
    unit: int = FIRST_BET
    limit: int | None = None
    target: int | None = None

    def __post_init__(self) -> None:
        require(self.hands, SESSION_HANDS, "The number of hands in a session")
        if self.sessions * self.hands not in SIMULATED_HANDS:
            raise ValueError(
                f"{self.sessions:,} sessions of {self.hands:,} hands come to more than the limit "
                f"of {SIMULATED_HANDS[-1]:,} hands."
            )
        if self.unit > self.chips:
            raise ValueError(
                f"The unit, {self.unit:,}, is more than the {self.chips:,} chips held."
            )
        if self.limit and self.unit > self.limit:
            raise ValueError(f"The unit, {self.unit:,}, is more than the limit of {self.limit:,}.")
        if self.target is not None and self.target <= self.chips:
            raise ValueError(f"The target must be above the {self.chips:,} starting chips.")

    def stakes(self, system: System) -> list[int]:
        """For each rung, cut to the limit."""
        most = self.limit or CHIPS[-1]
        return [min(units * self.unit, most) for units in system.rungs(self.hands)]
