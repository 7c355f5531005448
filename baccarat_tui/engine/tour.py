"""The tour: five knockout matches in order, and how far someone has got."""

from collections.abc import Iterable
from typing import NamedTuple

from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, LONG_HAND
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.terms import Terms


class Table(NamedTuple):
    city: str
    rules: AnyRules
    terms: Terms
    special: str
    """What sets it apart, in a sentence."""


_THREE_ENDINGS = Terms(hands=9, limit=300, knockout=3)
TABLES = (
    Table(
        "Venice",
        CLASSIC,
        Terms(hands=6, limit=300, knockout=3).against(["Steady", "Doubler"]),
        "The banker never draws, so fortune favours the bold.",
    ),
    Table(
        "Vienna",
        CASINO,
        _THREE_ENDINGS.against(["Steady", "Doubler", "Shark"]),
        "The banker draws below 7, and its naturals take 2 or 3 times your bet.",
    ),
    Table(
        "London",
        LONG_HAND,
        _THREE_ENDINGS.against(["Countess", "Echo", "Shark"]),
        "As in Vienna, but a win with six cards pays 3 to 1.",
    ),
    Table(
        "Havana",
        PUNTO_BANCO,
        _THREE_ENDINGS.against(["Doubler", "Echo", "Shark"]),
        "Punto Banco: one deal for all, so to pass a rival, stake against them.",
    ),
    Table(
        "Macao",
        CASINO,
        _THREE_ENDINGS.against(["Countess", "Shark", "Professor"]),
        "Vienna's rules again, but the Professor has never wasted a chip.",
    ),
)


class Try(NamedTuple):
    """One match of a tour, counted from when it was begun."""

    table: int
    """Its index in `TABLES`."""
    won: bool


class Tour(NamedTuple):
    tries: tuple[int, ...] = (0,) * len(TABLES)
    """At each table."""
    tables_won: int = 0

    @property
    def is_finished(self) -> bool:
        return self.tables_won == len(TABLES)

    @property
    def matches(self) -> int:
        return sum(self.tries)


def tours_of(tries: Iterable[Try]) -> list[Tour]:
    """One person's tours, in order. The last is the one in progress, even if it is not begun."""
    tours = [Tour()]
    for table, won in tries:
        counts, tables_won = list(tours[-1].tries), tours[-1].tables_won
        if table > tables_won:  # it was begun in a second terminal, for a tour that is over
            continue
        counts[table] += 1
        tours[-1] = Tour(
            tuple(counts), tables_won + 1 if won and table == tables_won else tables_won
        )
        if tours[-1].is_finished:
            tours.append(Tour())
    return tours
