"""Questions about past games. Those for a screen read only the rows that it can show."""

import sqlite3
from collections.abc import Sequence
from datetime import datetime
from typing import NamedTuple

from baccarat_tui.engine import CLASSIC, Seat
from baccarat_tui.engine.limits import DECKS, DEFAULT_DECKS, PUNTERS, require
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import RULE_SETS, AnyRules, deals_played
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import InvalidGameError, reading_game, seats_of, terms_from

TRAIL_POINTS = 100
"""How many of a punter's hands are looked up for a chart."""

# After a punter's nth hand; or, in Punto Banco, their last stake up to the nth coup.
_CHIPS_AFTER = (
    "SELECT chips, nth FROM hands WHERE game = :game AND seat = :seat AND nth = :n UNION ALL"
    " SELECT chips, coup FROM stakes WHERE game = :game AND seat = :seat AND coup <= :n"
    " ORDER BY 2 DESC LIMIT 1"
)
_FIRST_DEAL = (
    "SELECT 1 FROM hands WHERE game = :game AND number = 1 UNION ALL"
    " SELECT 1 FROM coups WHERE game = :game AND number = 1"
)


class GameSummary(NamedTuple):
    id: int
    updated: float = 0.0
    rules: AnyRules = CLASSIC
    decks: int = DEFAULT_DECKS
    practice: bool = False
    city: str = ""
    """Where it was played, if it is a table of the tour."""
    finished: bool = False
    seats: tuple[Seat, ...] = ()
    terms: Terms = FREE_PLAY
    problem: str = ""
    """Why the game is invalid, if it is; then nothing else is known of it."""

    @property
    def manner(self) -> str:
        if self.city:
            return f"in {self.city}"
        manners = {"match": self.terms.is_match, "practice": self.practice}
        return " ".join(word for word, holds in manners.items() if holds)

    @property
    def kind(self) -> str:
        return f"{self.rules.name} {self.manner}".strip()

    @property
    def hands(self) -> int:
        return deals_played(self.seats, self.rules)


def count_games(database: Database, *, unfinished_only: bool) -> int:
    with database.transaction() as cursor:
        query = f"SELECT count(*) FROM games {_only_unfinished(unfinished_only)}"
        return int(cursor.execute(query).fetchone()[0])


def games(database: Database, skip: int, most: int, *, unfinished_only: bool) -> list[GameSummary]:
    """One page of games, with the one played last first."""
    with database.transaction() as cursor:
        rows = cursor.execute(
            f"SELECT * FROM games {_only_unfinished(unfinished_only)}"
            " ORDER BY play_order DESC LIMIT ? OFFSET ?",
            (most, skip),
        )
        return [_summary(cursor, row) for row in rows.fetchall()]


def summary(database: Database, game: int) -> GameSummary | None:
    with database.transaction() as cursor:
        row = cursor.execute("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
        return _summary(cursor, row) if row else None


def last_unfinished(database: Database, skip: int) -> GameSummary | None:
    """The game played most recently, after skipping so many."""
    with database.transaction() as cursor:
        row = cursor.execute(
            "SELECT * FROM games WHERE finished = 0 ORDER BY play_order DESC LIMIT 1 OFFSET ?",
            (skip,),
        ).fetchone()
        return _summary(cursor, row) if row else None


def chip_trails(database: Database, game: int, seats: Sequence[Seat]) -> list[list[int]]:
    """Each seat's trail; or none, if the game has no deals or its first ones were deleted."""
    with database.transaction() as cursor:
        if cursor.execute(_FIRST_DEAL, {"game": game}).fetchone() is None:
            return []
    return [chip_trail(database, game, *each, TRAIL_POINTS) for each in enumerate(seats)]


def chip_trail(database: Database, game: int, seat_index: int, seat: Seat, most: int) -> list[int]:
    """A punter's chips from the start until now, at no more than `most` evenly spaced hands."""
    turns = turns_taken(seat)
    steps = min(turns, most - 1)
    trail = [seat.starting_chips]
    with database.transaction() as cursor, reading_game(game):
        for step in range(1, steps):
            asked = {"game": game, "seat": seat_index, "n": turns * step // steps}
            row = cursor.execute(_CHIPS_AFTER, asked).fetchone()
            trail.append(int(row["chips"]) if row else trail[-1])
    return [*trail, seat.chips][: steps + 1]


def _only_unfinished(wanted: bool) -> str:
    return "WHERE finished = 0" if wanted else ""


def _summary(cursor: sqlite3.Cursor, row: sqlite3.Row) -> GameSummary:
    try:
        with reading_game(row["id"]):
            seats = seats_of(cursor, row["id"])
            require(len(seats), PUNTERS, "The number of punters")
            return GameSummary(
                id=row["id"],
                updated=datetime.fromtimestamp(row["updated"]).timestamp(),
                rules=RULE_SETS[row["rules"]],
                decks=require(row["decks"], DECKS, "The number of decks"),
                practice=bool(row["practice"]),
                city=_city(row["tour_table"]),
                finished=bool(row["finished"]),
                seats=seats,
                terms=terms_from(row),
            )
    except InvalidGameError as error:
        return GameSummary(row["id"], problem=str(error))


def _city(table: int | None) -> str:
    if table is None:
        return ""
    return TABLES[require(table, range(len(TABLES)), "The table of the tour")].city


def departures(database: Database, game: int) -> dict[int, int]:
    """How many deals there had been when each seat left. Formats before 5 did not keep that."""
    with database.transaction() as cursor, reading_game(game):
        rows = cursor.execute("SELECT seat, deals FROM departures WHERE game = ?", (game,))
        return {row["seat"]: int(row["deals"]) for row in rows}


def delete(database: Database, game: int) -> None:
    with database.transaction(write=True) as cursor:
        cursor.execute("DELETE FROM games WHERE id = ?", (game,))
