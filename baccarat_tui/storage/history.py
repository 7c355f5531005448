"""Questions about past games. Those for a screen read only the rows that it can show."""

import math
import sqlite3
from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from baccarat_tui.engine import Result, Seat
from baccarat_tui.engine.limits import PUNTERS, require
from baccarat_tui.engine.macao.rules import RULE_SETS
from baccarat_tui.engine.match import FREE_PLAY, Terms
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import (
    InvalidGameError,
    PlayedHand,
    Skill,
    hand_from,
    reading_game,
    result_from,
    seats_of,
    terms_from,
)
from baccarat_tui.text.notices import Tell

TRAIL_POINTS = 100
"""How many of a punter's hands are looked up for a chart."""

_HANDS = "SELECT hands.*, name FROM hands LEFT JOIN seats USING (game, seat)"


class GameSummary(NamedTuple):
    id: int
    updated: float = 0.0
    rules: str = ""
    practice: bool = False
    finished: bool = False
    seats: tuple[Seat, ...] = ()
    terms: Terms = FREE_PLAY
    problem: str = ""
    """Why the game is invalid, if it is; then nothing else is known of it."""

    @property
    def kind(self) -> str:
        return f"{self.rules}{' match' * self.terms.is_match}{' practice' * self.practice}"

    @property
    def hands(self) -> int:
        return sum(seat.hands for seat in self.seats)


def count_games(database: Database, *, unfinished_only: bool) -> int:
    with database.transaction() as connection:
        query = f"SELECT count(*) FROM games {_only_unfinished(unfinished_only)}"
        return int(connection.execute(query).fetchone()[0])


def games(database: Database, skip: int, most: int, *, unfinished_only: bool) -> list[GameSummary]:
    """The one played last comes first."""
    with database.transaction() as connection:
        rows = connection.execute(
            f"SELECT * FROM games {_only_unfinished(unfinished_only)}"
            " ORDER BY play_order DESC LIMIT ? OFFSET ?",
            (most, skip),
        )
        return [_summary(connection, row) for row in rows.fetchall()]


def summary(database: Database, game: int) -> GameSummary | None:
    with database.transaction() as connection:
        row = connection.execute("SELECT * FROM games WHERE id = ?", (game,)).fetchone()
        return _summary(connection, row) if row else None


def last_unfinished(database: Database, skip: int, *, practice: bool) -> GameSummary | None:
    """The game played most recently, after skipping so many."""
    with database.transaction() as connection:
        row = connection.execute(
            "SELECT * FROM games WHERE finished = 0 AND (? OR NOT practice)"
            " ORDER BY play_order DESC LIMIT 1 OFFSET ?",
            (practice, skip),
        ).fetchone()
        return _summary(connection, row) if row else None


def hands_of_game(database: Database, game: int, first: int, most: int) -> list[Result]:
    with database.transaction() as connection, reading_game(game):
        rows = connection.execute(
            f"{_HANDS} WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
            (game, first, first + most - 1),
        )
        return list(map(result_from, rows))


def last_hands(database: Database, game: int, seat: int, most: int) -> list[Result]:
    """Newest first."""
    with database.transaction() as connection, reading_game(game):
        rows = connection.execute(
            f"{_HANDS} WHERE game = ? AND seat = ? ORDER BY nth DESC LIMIT ?", (game, seat, most)
        )
        return list(map(result_from, rows))


def chip_trails(database: Database, game: int, seats: Sequence[Seat]) -> list[list[int]]:
    return [chip_trail(database, game, *each, TRAIL_POINTS) for each in enumerate(seats)]


def chip_trail(database: Database, game: int, place: int, seat: Seat, most: int) -> list[int]:
    """A punter's chips from the start until now, at no more than `most` evenly spaced hands."""
    steps = min(seat.hands, most - 1)
    between = [seat.hands * step // steps for step in range(1, steps)]
    with database.transaction() as connection, reading_game(game):
        rows = connection.execute(
            "SELECT chips FROM hands WHERE game = ? AND seat = ?"
            f" AND nth IN ({', '.join('?' * len(between))}) ORDER BY nth",
            (game, place, *between),
        )
        return [seat.starting_chips, *(int(row["chips"]) for row in rows), seat.chips][: steps + 1]


def every_hand(database: Database, tell: Tell) -> Iterator[tuple[int, Result]]:
    """Each hand with its game, oldest first, as a stream. Invalid ones are reported and skipped."""
    reported = set()
    for row in _every_row(database):
        try:
            with reading_game(row["game"]):
                result = result_from(row)
        except InvalidGameError as error:
            if row["game"] not in reported:
                reported.add(row["game"])
                tell(f"{error} Its unreadable hands are left out.")
        else:
            yield row["game"], result


def _every_row(database: Database) -> Iterator[sqlite3.Row]:
    """A batch at a time. While a slow reader held the file, nobody could make it whole."""
    last = 0
    while True:
        with database.transaction() as connection:
            query = f"{_HANDS} WHERE id > ? ORDER BY id LIMIT 500"
            rows = connection.execute(query, (last,)).fetchall()
        yield from rows
        if not rows or rows[-1]["id"] <= last:  # the second only in a damaged file
            return
        last = rows[-1]["id"]


def next_unjudged(database: Database, game: int, after: int, first_seat: int) -> PlayedHand | None:
    with database.transaction() as connection, reading_game(game):
        row = connection.execute(
            f"{_HANDS} WHERE game = ? AND number > ? AND +seat >= ? AND deserved IS NULL"
            " ORDER BY number LIMIT 1",
            (game, after, first_seat),
        ).fetchone()
        return hand_from(row) if row else None


def record_skill(database: Database, game: int, hand: int, skill: Skill) -> None:
    with database.transaction(write=True) as connection:
        connection.execute(
            "UPDATE hands SET choices = ?, best_choices = ?, deserved = ?"
            " WHERE game = ? AND number = ?",
            (skill.choices, skill.best_choices, skill.deserved, game, hand),
        )


def skill_by_seat(database: Database, game: int) -> dict[int, Skill]:
    with database.transaction() as connection, reading_game(game):
        rows = connection.execute(
            "SELECT seat, count(*), total(choices), total(best_choices), total(deserved)"
            " FROM hands WHERE game = ? AND deserved IS NOT NULL GROUP BY seat",
            (game,),
        )
        return {
            seat: Skill(hands, int(choices), int(best), _finite(deserved))
            for seat, hands, choices, best, deserved in rows
        }


def _finite(chips: float) -> float:
    if not math.isfinite(chips):
        raise ValueError("The coach's figures are not numbers.")
    return chips


def _only_unfinished(wanted: bool) -> str:
    return "WHERE finished = 0" if wanted else ""


def _summary(connection: sqlite3.Connection, row: sqlite3.Row) -> GameSummary:
    try:
        with reading_game(row["id"]):
            seats = seats_of(connection, row["id"])
            require(len(seats), PUNTERS, "The number of punters")
            return GameSummary(
                id=row["id"],
                updated=datetime.fromtimestamp(row["updated"]).timestamp(),
                rules=RULE_SETS[row["rules"]].name,
                practice=bool(row["practice"]),
                finished=bool(row["finished"]),
                seats=seats,
                terms=terms_from(row),
            )
    except InvalidGameError as error:
        return GameSummary(row["id"], problem=str(error))
