"""The tour: five knockout matches in order, and how far someone has got."""

from collections.abc import Iterable
from typing import NamedTuple

from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, LONG_HAND
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.terms import Terms


class Table(NamedTuple):
    city: str
    rules: AnyRules
    terms: Terms
    special: str
    """What sets it apart, in a sentence."""


def _against(*rivals: str, hands: int = 9) -> Terms:
    return Terms(hands=hands, limit=300, knockout=3, rival_names=rivals)


TABLES = (
    Table(
        "Venice",
        CLASSIC,
        _against("Steady", "Doubler", hands=6),
        "The banker never draws, so fortune favours the bold.",
    ),
    Table(
        "Vienna",
        CASINO,
        _against("Steady", "Doubler", "Shark"),
        "The banker draws below 7, and its naturals take 2 or 3 times your bet.",
    ),
    Table(
        "London",
        LONG_HAND,
        _against("Countess", "Echo", "Shark"),
        "As in Vienna, but a win with six cards pays 3 to 1.",
    ),
    Table(
        "Havana",
        PUNTO_BANCO,
        _against("Doubler", "Echo", "Shark"),
        "Punto Banco: one deal for all, so to pass a rival, stake against them.",
    ),
    Table(
        "Macao",
        CASINO,
        _against("Countess", "Shark", "Professor"),
        "Vienna's rules again, but the Professor has never wasted a chip.",
    ),
)


def tour_setup(name: str, table: int) -> Setup:
    """The choices that seat someone at a table of the tour."""
    _, rules, terms, _ = TABLES[table]
    decks = rules.game.usual_decks
    return Setup(names=(name,), decks=decks, rules=rules, terms=terms, tour_table=table)


class Try(NamedTuple):
    """One match of a tour, counted from when it was begun."""

    table: int
    """Its index in `TABLES`."""
    won: bool


class Tour(NamedTuple):
    tries: tuple[int, ...] = (0,) * len(TABLES)
    """How many matches were begun at each table."""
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
