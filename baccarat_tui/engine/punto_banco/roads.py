"""The five scoreboards of a shoe. They predict nothing."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import Literal

from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.spellings import sides_from

ROWS = 6
Colour = Literal["red", "blue", "green"]
COLOURS: dict[Side, Colour] = {Side.BANKER: "red", Side.PLAYER: "blue", Side.TIE: "green"}
LOOKS_BACK = {"big_eye": 1, "small": 2, "cockroach": 3}
"""How many streaks back each derived road looks."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Mark:
    column: int
    row: int
    colour: Colour
    ties: int = 0
    """The ties counted on this mark. Only the big road counts any."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Roads:
    """The five roads. Each is its marks, in the order that they were made."""

    bead: tuple[Mark, ...]
    big: tuple[Mark, ...]
    big_eye: tuple[Mark, ...]
    small: tuple[Mark, ...]
    cockroach: tuple[Mark, ...]


def roads(outcomes: str | Iterable[Side | str]) -> Roads:
    """Lay out the roads from a shoe's winners in order: as text like `"BBPTP"`, or as `Side`s."""
    winners = sides_from(outcomes)
    streaks = _streaks(winners)
    return Roads(
        bead=tuple(
            Mark(column=coup // ROWS, row=coup % ROWS, colour=COLOURS[winner])
            for coup, winner in enumerate(winners)
        ),
        big=_big_road(winners),
        **{name: _laid_out(_derived(streaks, back)) for name, back in LOOKS_BACK.items()},
    )


def next_mark(outcomes: Sequence[Side], winner: Side, road: str) -> Colour | None:
    """What a Player or Banker win would add to a derived road, if anything."""
    streaks = _streaks([*outcomes, winner])
    return _mark_for(streaks, len(streaks) - 1, streaks[-1] - 1, LOOKS_BACK[road])


def longest_streak(outcomes: Iterable[Side], side: Side) -> int:
    """The length of a side's longest streak. A tie does not end one of Player or Banker."""
    counted = (winner for winner in outcomes if winner is not Side.TIE or side is Side.TIE)
    return max((len(list(run)) for winner, run in groupby(counted) if winner is side), default=0)


def _streaks(winners: Iterable[Side]) -> list[int]:
    """The length of each streak, in order. A tie does not end one."""
    wins = (winner for winner in winners if winner is not Side.TIE)
    return [len(list(streak)) for _, streak in groupby(wins)]


def _big_road(winners: Sequence[Side]) -> tuple[Mark, ...]:
    wins: list[Colour] = []
    ties = [0] * len(winners)
    for winner in winners:
        if winner is Side.TIE:
            ties[max(len(wins) - 1, 0)] += 1
        else:
            wins.append(COLOURS[winner])
    if winners and not wins:  # a green mark holds the ties until there is a win to put them on
        wins.append(COLOURS[Side.TIE])
    return tuple(
        replace(mark, ties=n) if n else mark for mark, n in zip(_laid_out(wins), ties, strict=False)
    )


def _derived(streaks: Sequence[int], back: int) -> Iterator[Colour]:
    for streak, length in enumerate(streaks):
        yield from filter(None, (_mark_for(streaks, streak, win, back) for win in range(length)))


def _mark_for(streaks: Sequence[int], streak: int, win: int, back: int) -> Colour | None:
    """A win's mark on a derived road: red where the big road repeats itself, or else blue."""
    if win == 0 and streak > back:
        return "red" if streaks[streak - 1] == streaks[streak - 1 - back] else "blue"
    if win > 0 and streak >= back:
        return "blue" if streaks[streak - back] == win else "red"
    return None


def _laid_out(colours: Iterable[Colour]) -> tuple[Mark, ...]:
    """Put marks on the grid. Each streak goes down until it is blocked, and then to the right."""
    marks: dict[tuple[int, int], Mark] = {}
    start = 0
    for colour, streak in groupby(colours):
        while (start, 0) in marks:
            start += 1
        column, row = start, 0
        for _ in streak:
            marks[column, row] = Mark(column=column, row=row, colour=colour)
            if column == start and row + 1 < ROWS and (column, row + 1) not in marks:
                row += 1
            else:
                column += 1
    return tuple(marks.values())
