"""Betting systems, as data. Most are a ladder of stakes, and a way of moving on it."""

from collections.abc import Callable, Iterable, Iterator, Sequence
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
MOST_RUNGS = 100
"""The longest ladder that a player may type."""


@dataclass(frozen=True)
class Ladder:
    name: str
    units: Callable[[], Iterable[int]]
    """The units to stake on each rung, from the first. Past its end comes the first again."""
    after_win: int | None
    after_loss: int | None
    """Rungs to go up, or if negative down. A returned stake changes nothing."""

    def rungs(self, hands: int) -> list[int]:
        """As much of the ladder as so many hands can reach."""
        return list(islice(self.units(), hands + 1))

    def next_rung(self, rung: int, won: int, rungs: int) -> int:
        """The rung that follows a hand that `won` so much, on a ladder of so many `rungs`."""
        step = self.after_win if won > 0 else self.after_loss if won < 0 else 0
        return 0 if step is None else max(rung + step, 0) % rungs


@dataclass(frozen=True)
class Labouchere:
    """Stakes the sum of a line's ends. A win strikes them out, and a loss adds the stake."""

    name: str = "labouchere"
    line: tuple[int, ...] = (1, 2, 3, 4)


@dataclass(frozen=True)
class OscarsGrind:
    """Stakes one more after a win, but never more than would leave a series one unit up."""

    name: str = "oscar"


System = Ladder | Labouchere | OscarsGrind


def climbed_on_losses(units: Sequence[int]) -> Ladder:
    name = f"loss:{','.join(map(str, units))}"
    return Ladder(name, lambda: units, after_win=BACK_TO_THE_START, after_loss=1)


def climbed_on_wins(units: Sequence[int]) -> Ladder:
    name = f"win:{','.join(map(str, units))}"
    return Ladder(name, lambda: units, after_win=1, after_loss=BACK_TO_THE_START)


def _doubling() -> Iterator[int]:
    return (2**losses for losses in count())


def _fibonacci() -> Iterator[int]:
    this, following = 1, 1
    while True:
        yield this
        this, following = following, this + following


_NAMED: tuple[System, ...] = (
    Ladder("flat", lambda: [1], after_win=0, after_loss=0),
    Ladder("martingale", _doubling, after_win=BACK_TO_THE_START, after_loss=1),
    Ladder("paroli", lambda: [1, 2, 4], after_win=1, after_loss=BACK_TO_THE_START),
    Ladder("fibonacci", _fibonacci, after_win=-2, after_loss=1),
    Ladder("dalembert", lambda: count(1), after_win=-1, after_loss=1),
    Ladder("1-3-2-6", lambda: [1, 3, 2, 6], after_win=1, after_loss=BACK_TO_THE_START),
    Labouchere(),
    OscarsGrind(),
)
SYSTEMS = {system.name: system for system in _NAMED}


@dataclass(frozen=True, kw_only=True)
class Plan:
    """The terms of a run of sessions. Each ends with no chips, at a stop, or after its hands."""

    sessions: int = 100_000
    hands: int = 100
    chips: int = DEFAULT_CHIPS
    unit: int = FIRST_BET
    limit: int | None = None
    target: int | None = None
    stop_loss: int | None = None
    """A session ends once it is down by so many chips, or more."""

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
        if self.stop_loss and self.stop_loss > self.chips:
            raise ValueError(
                f"The stop-loss, {self.stop_loss:,}, is more than the {self.chips:,} chips held."
            )

    @property
    def most_staked(self) -> int:
        return self.limit or CHIPS[-1]
