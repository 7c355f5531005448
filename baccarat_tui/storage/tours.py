"""Everyone's tries at the tables of the tour."""

import sqlite3
from collections import defaultdict
from contextlib import suppress

from baccarat_tui.engine.limits import require
from baccarat_tui.engine.matches.tour import STARS, TABLES, Tour, Try, stars_for, tours_of
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import name_from
from baccarat_tui.text.names import name_key


def begin_try(
    cursor: sqlite3.Cursor, game: int, table: int, name: str, earlier_game: int | None
) -> bool:
    """Count a game that is being saved for the first time. Returns whether it is the tour's.

    A match that was saved before, as `earlier_game`, keeps its one try. But if the tour has gone
    on without it meanwhile, it no longer counts.
    """
    rows = cursor.execute("SELECT game, name, won FROM tries ORDER BY id").fetchall()
    own = [row for row in rows if name_key(str(row["name"])) == name_key(name)]
    if earlier_game not in [row["game"] for row in own]:
        query = "INSERT OR IGNORE INTO tries (game, name, tour_table) VALUES (?, ?, ?)"
        cursor.execute(query, (game, name, table))
        return True
    if own[-1]["game"] != earlier_game or own[-1]["won"]:
        cursor.execute("UPDATE games SET tour_table = NULL WHERE id = ?", (game,))
        return False
    cursor.execute("UPDATE tries SET game = ? WHERE game = ?", (game, earlier_game))
    query = "UPDATE games SET tour_table = NULL WHERE id = ? AND id != ?"
    cursor.execute(query, (earlier_game, game))
    return True


def record_win(cursor: sqlite3.Cursor, game: int) -> None:
    cursor.execute("UPDATE tries SET won = 1 WHERE game = ?", (game,))


def record_coaching(cursor: sqlite3.Cursor, game: int) -> None:
    cursor.execute("UPDATE tries SET coached = 1 WHERE game = ? AND NOT won", (game,))


def was_coached(cursor: sqlite3.Cursor, game: int) -> bool:
    return bool(
        cursor.execute("SELECT 1 FROM tries WHERE game = ? AND coached", (game,)).fetchone()
    )


def awaiting_stars(database: Database) -> list[int]:
    """The games that won a table, and have yet to be reviewed for their stars."""
    with database.transaction() as cursor:
        query = "SELECT game FROM tries JOIN games ON games.id = game WHERE won AND stars IS NULL"
        return [row["game"] for row in cursor.execute(query)]


def award_stars(database: Database, game: int, given_away: int) -> int:
    """Give a won table its stars, unless it has them already, and return how many it has."""
    with database.transaction(write=True) as cursor:
        stars = stars_for(given_away, was_coached=was_coached(cursor, game))
        cursor.execute(
            "UPDATE tries SET stars = ? WHERE game = ? AND won AND stars IS NULL", (stars, game)
        )
        row = cursor.execute("SELECT stars FROM tries WHERE game = ?", (game,)).fetchone()
        return row["stars"] if row and row["stars"] in STARS else stars


class Tours:
    def __init__(self, database: Database) -> None:
        with database.transaction() as cursor:
            rows = cursor.execute(
                "SELECT tries.*, finished FROM tries LEFT JOIN games ON games.id = game"
                " ORDER BY tries.id"
            ).fetchall()
        self.last_name: str | None = None
        self._tries: dict[str, list[Try]] = defaultdict(list)
        self._names: dict[str, str] = {}
        self._unfinished: dict[str, int | None] = {}
        self._places: dict[int, tuple[str, int]] = {}
        """By game: whose try it is, and its place among theirs."""
        for row in rows:
            with suppress(ValueError):  # one damaged row should not end everyone's tour
                self._add_try(row)

    def of(self, name: str) -> list[Tour]:
        """A name's tours, in order. The last is the one in progress."""
        return tours_of(self._tries[name_key(name)])

    def last_finished(self, name: str) -> Tour:
        *finished, in_progress = self.of(name)
        return finished[-1] if finished else in_progress

    def unfinished_game(self, name: str) -> int | None:
        return self._unfinished.get(name_key(name))

    def at_the_last_table(self) -> list[int]:
        """Everyone's unfinished games whose win would finish their tour."""
        return [game for game in self._unfinished.values() if game and self.is_the_last_table(game)]

    def is_the_last_table(self, game: int) -> bool:
        """Whether that game was begun at the one table that its tour still had to win."""
        if game not in self._places:
            return False
        key, place = self._places[game]
        tries = self._tries[key]
        return tours_of(tries[:place])[-1].still_to_win == [tries[place].table]

    def unfinished_table(self, name: str) -> int | None:
        return self._tries[name_key(name)][-1].table if self.unfinished_game(name) else None

    def finished(self) -> list[tuple[str, Tour]]:
        """Everyone's finished tours, best first."""
        every = ((name, tour) for name in self._names.values() for tour in self.of(name)[:-1])
        return sorted(every, key=lambda named: named[1].merit, reverse=True)

    def _add_try(self, row: sqlite3.Row) -> None:
        name, table = name_from(row), require(row["tour_table"], range(len(TABLES)), "A table")
        key, self.last_name = name_key(name), name
        stars = row["stars"] if row["stars"] in STARS else STARS[0]
        self._places[row["game"]] = key, len(self._tries[key])
        is_awaited = row["won"] and row["stars"] is None and row["finished"] is not None
        self._tries[key].append(Try(table, int(stars) if row["won"] else 0, bool(is_awaited)))
        self._names[key] = name
        self._unfinished[key] = row["game"] if row["finished"] == 0 else None
