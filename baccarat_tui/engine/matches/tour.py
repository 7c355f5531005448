"""The tour: five knockout matches, in any order, and how far someone has got."""

from collections.abc import Iterable
from typing import NamedTuple

from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, LONG_HAND
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms


class Table(NamedTuple):
    city: str
    rules: AnyRules
    terms: Terms
    special: str
    """What sets it apart, in a sentence."""


def _terms(*rivals: str, hands: int, minimum: int = 50, limit: int | None = 300) -> Terms:
    return Terms(hands=hands, knockout=2, minimum=minimum, limit=limit, rival_names=rivals)


TABLES = (
    Table(
        "Venice",
        CLASSIC,
        _terms("Steady", "Doubler", hands=4),
        "The banker never draws, so fortune favours the bold.",
    ),
    Table(
        "Vienna",
        CASINO,
        _terms("Steady", "Doubler", "Shark", hands=6),
        "The banker draws below 7, and its naturals take 2 or 3 times your bet.",
    ),
    Table(
        "London",
        LONG_HAND,
        _terms("Countess", "Echo", "Shark", hands=6, limit=500),
        "A win with six cards pays 3 to 1, so no lead is safe.",
    ),
    Table(
        "Havana",
        PUNTO_BANCO,
        _terms("Doubler", "Echo", "Shark", hands=5),
        "Punto Banco: one deal for all, so to pass a rival, stake against them.",
    ),
    Table(
        "Macao",
        CASINO,
        _terms("Shark", "Countess", "Professor", hands=6, minimum=100, limit=None),
        "No limit, a minimum of 100, and the Professor. One bet can end it.",
    ),
)

STARS = range(1, 4)
MOST_GIVEN_AWAY = {3: 5, 2: 15}
"""The most points that may be given away for each number of stars."""


def stars_for(given_away: int, *, was_coached: bool) -> int:
    """The stars that a won table earns, by the points that its mistakes gave away."""
    earned = (stars for stars, most in MOST_GIVEN_AWAY.items() if given_away <= most)
    return STARS[0] if was_coached else next(earned, STARS[0])


def tour_setup(name: str, table: int) -> Setup:
    """The choices that seat someone at a table of the tour."""
    _, rules, terms, _ = TABLES[table]
    decks = rules.game.usual_decks
    return Setup(names=(name,), decks=decks, rules=rules, terms=terms, tour_table=table)


class Try(NamedTuple):
    """One match of a tour, counted from when it was begun."""

    table: int
    """Its index in `TABLES`."""
    stars: int
    """0 if it was not won."""
    is_awaited: bool = False
    """Whether its review is still to come, so that it has only the star that any win earns."""


class Tour(NamedTuple):
    tries: tuple[int, ...] = (0,) * len(TABLES)
    """How many matches were begun at each table."""
    stars: tuple[int, ...] = (0,) * len(TABLES)
    """The most that each table has earned: 0, until it is won."""
    awaited: frozenset[int] = frozenset()
    """The tables whose stars may yet go up, once a win has been reviewed."""

    @property
    def still_to_win(self) -> list[int]:
        """The tables' indexes, with the one to suggest first."""
        return [table for table, stars in enumerate(self.stars) if not stars]

    @property
    def merit(self) -> tuple[int, int]:
        """A value that is higher for a better tour: more stars, and then fewer matches."""
        return sum(self.stars), -self.matches

    @property
    def matches(self) -> int:
        return sum(self.tries)

    def after(self, made: Try) -> "Tour":
        tries, stars = [*self.tries], [*self.stars]
        tries[made.table] += 1
        stars[made.table] = max(stars[made.table], made.stars)
        awaited = self.awaited | {made.table} if made.is_awaited else self.awaited
        return Tour((*tries,), (*stars,), awaited)


def tours_of(tries: Iterable[Try]) -> list[Tour]:
    """One person's tours, in order. The last is the one in progress, even if it is not begun."""
    tours = [Tour()]
    for made in tries:
        tours[-1] = tours[-1].after(made)
        if not tours[-1].still_to_win:
            tours.append(Tour())
    return tours
