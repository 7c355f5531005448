"""Every hand and coup ever played, as one stream."""

import heapq
import sqlite3
from collections.abc import Callable, Iterator
from datetime import datetime
from operator import itemgetter
from typing import NamedTuple

from baccarat_tui.engine import Coup, Result
from baccarat_tui.engine.rule_sets import RULE_SETS
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.macao import result_from
from baccarat_tui.storage.punto_banco import coup_from
from baccarat_tui.storage.records import TERMS_COLUMNS, InvalidGameError, reading_game, terms_from
from baccarat_tui.text.notices import Tell

_BATCH = 100
_OF_THE_GAME = f"rules, practice, started, {TERMS_COLUMNS}"
_HANDS = (
    f"SELECT played.*, name, {_OF_THE_GAME} FROM hands AS played LEFT JOIN seats USING (game, seat)"
)
_COUPS = f"SELECT played.*, {_OF_THE_GAME} FROM coups AS played"


class ExportedGame(NamedTuple):
    id: int
    rules: str
    practice: bool
    started: datetime
    terms: Terms


Played = tuple[ExportedGame, Result | Coup]
_Read = Callable[[sqlite3.Cursor, sqlite3.Row], Result | Coup]


def every_hand(database: Database, tell: Tell, game: int | None = None) -> Iterator[Played]:
    """Yield the hands of one game or all, oldest first. Invalid ones are reported and skipped."""
    hands = _stream(database, _HANDS, lambda _, row: result_from(row), game)
    coups = _stream(database, _COUPS, coup_from, game)
    reported = set()
    for _, number, played in heapq.merge(hands, coups, key=itemgetter(0)):
        if not isinstance(played, InvalidGameError):
            yield played
        elif number not in reported:
            reported.add(number)
            tell(f"{played} Its unreadable hands are left out.")


def count_rows(database: Database, game: int | None = None) -> int:
    """How many hands and stakes there are, in one game or in all."""
    count = "(SELECT count(*) FROM {} WHERE :game IS NULL OR game = :game)".format
    with database.transaction() as cursor:
        query = f"SELECT {count('hands')} + {count('stakes')}"
        return int(cursor.execute(query, {"game": game}).fetchone()[0])


def _stream(
    database: Database, select: str, read: _Read, game: int | None
) -> Iterator[tuple[int, int, Played | InvalidGameError]]:
    """Read rows in batches, since no game could be saved while a slow reader held the file."""
    query = (
        f"{select} LEFT JOIN games ON games.id = played.game"
        " WHERE played.id > :last AND (:game IS NULL OR played.game = :game)"
        f" ORDER BY played.id LIMIT {_BATCH}"
    )
    last = 0
    while True:
        with database.transaction() as cursor:
            rows = cursor.execute(query, {"last": last, "game": game}).fetchall()
            batch = [(row["id"], row["game"], _played(cursor, row, read)) for row in rows]
        yield from batch
        if not rows or rows[-1]["id"] <= last:  # the second only in a damaged file
            return
        last = rows[-1]["id"]


def _played(cursor: sqlite3.Cursor, row: sqlite3.Row, read: _Read) -> Played | InvalidGameError:
    try:
        with reading_game(row["game"]):
            rules, started = RULE_SETS[row["rules"]].name, datetime.fromtimestamp(row["started"])
            game = ExportedGame(
                row["game"], rules, bool(row["practice"]), started.astimezone(), terms_from(row)
            )
            return game, read(cursor, row)
    except InvalidGameError as error:
        return error
