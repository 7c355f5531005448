"""Writing a game in progress, and reading it back."""

import json
import sqlite3
import time
from collections.abc import Sequence
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from baccarat_tui.engine import Coup, Phase
from baccarat_tui.engine.cards import written
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.limits import require
from baccarat_tui.engine.machines import AnySnapshot
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.rule_sets import RULE_SETS, deals_played
from baccarat_tui.engine.table.terms import leaders
from baccarat_tui.storage import macao, punto_banco, tours
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.storage.records import TERMS_COLUMNS, chosen_rivals, reading_game

_SEAT_COLUMNS = (
    "name", "starting_chips", "chips", "hands", "wins", "last_bet", "has_left", "pushes", "passes",
    "knocked_out",
)  # fmt: skip


class _Rows(Protocol):
    """What each game's module knows of its own rows."""

    def state_of(self, snapshot: Any) -> dict[str, Any]: ...
    def snapshot_from(
        self, cursor: sqlite3.Cursor, row: sqlite3.Row, rules: Any
    ) -> AnySnapshot: ...
    def write_deal(self, cursor: sqlite3.Cursor, game: int, deal: Any, /) -> None: ...


_ROWS: dict[Game, _Rows] = {MACAO_GAME: macao, PUNTO_BANCO_GAME: punto_banco}


class BehindError(Exception):
    """Another terminal has saved this game since we did. Nothing was written."""


class Receipt(NamedTuple):
    """Proof of a save, to be handed back with the next."""

    game: int
    started: float
    """Tells the game from one with the same number in a file that has replaced ours."""
    revision: int
    shoe_number: int
    tour_table: int | None


class SavedGame(NamedTuple):
    snapshot: AnySnapshot
    rng: Seeded | None
    """What shuffles the shoes to come, in a seeded game."""
    practice: bool
    tour_table: int | None = None
    was_coached: bool = False
    """Whether the coach has been asked. It is kept only for a table of the tour."""


def save(
    database: Database, game: SavedGame, hands: Sequence[PlayedHand | Coup], last: Receipt | None
) -> Receipt:
    """Commit the game together with its new hands."""
    snapshot, now = game.snapshot, time.time()
    progress = (now, snapshot.phase is Phase.OVER, _state(snapshot))
    with database.transaction(write=True) as cursor:
        if last and _is_still_stored(cursor, last):
            receipt = last._replace(revision=last.revision + 1)
            cursor.execute(
                "UPDATE games SET updated = ?, finished = ?, state = ?, revision = ? WHERE id = ?",
                (*progress, receipt.revision, receipt.game),
            )
        else:
            terms = snapshot.terms
            choices = snapshot.rules.name, snapshot.decks, game.practice, game.tour_table
            match = (
                terms.hands,
                terms.limit,
                terms.rivals,
                " ".join(chosen_rivals(terms)),
                terms.knockout,
                terms.minimum,
            )
            inserted = cursor.execute(
                "INSERT INTO games (updated, finished, state, started, revision, rules, decks,"
                f" practice, tour_table, {TERMS_COLUMNS})"
                " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                (*progress, now, *choices, *match),
            )
            assert inserted.lastrowid is not None
            number, table, name = inserted.lastrowid, game.tour_table, snapshot.seats[-1].name
            earlier = last.game if last else None
            if table is not None and not tours.begin_try(cursor, number, table, name, earlier):
                table = None
            receipt = Receipt(number, now, revision=1, shoe_number=0, tour_table=table)
        cursor.execute(
            "UPDATE games SET play_order = 1 + (SELECT max(play_order) FROM games) WHERE id = :game"
            " AND EXISTS (SELECT 1 FROM games AS later WHERE later.id != :game"
            " AND later.play_order >= games.play_order)",
            {"game": receipt.game},
        )
        if receipt.shoe_number != snapshot.shoe_number:
            rng_state = json.dumps(game.rng.state) if game.rng else None
            cursor.execute(
                "REPLACE INTO shoes VALUES (?, ?, ?)",
                (receipt.game, written(snapshot.shoe), rng_state),
            )
        _write_seats(cursor, receipt.game, snapshot)
        if receipt.tour_table is not None:
            if game.was_coached:
                tours.record_coaching(cursor, receipt.game)
            person = snapshot.terms.rivals
            if snapshot.phase is Phase.OVER and person in leaders(snapshot.seats, snapshot.terms):
                tours.record_win(cursor, receipt.game)
        for hand in hands:
            _ROWS[snapshot.rules.game].write_deal(cursor, receipt.game, hand)
    return receipt._replace(shoe_number=snapshot.shoe_number)


def load(database: Database, game: int) -> tuple[SavedGame, Receipt]:
    with database.transaction() as cursor, reading_game(game):
        row = cursor.execute(
            "SELECT * FROM games LEFT JOIN shoes ON game = id WHERE id = ?", (game,)
        ).fetchone()
        if row is None:
            raise StorageError(f"Game {game} has been deleted.")
        rules = RULE_SETS[row["rules"]]
        snapshot = _ROWS[rules.game].snapshot_from(cursor, row, rules)
        rng = Seeded(0).go_on_from(json.loads(row["chance"])) if row["chance"] else None
        table = row["tour_table"]
        if table is not None:
            require(table, range(len(TABLES)), "The table of the tour")
        receipt = Receipt(game, row["started"], int(row["revision"]), snapshot.shoe_number, table)
        was_coached = tours.was_coached(cursor, game)
        return SavedGame(snapshot, rng, bool(row["practice"]), table, was_coached), receipt


def is_stored(database: Database, last: Receipt) -> bool:
    """Whether the game is still in the file. A `BehindError` if it has been saved since."""
    with database.transaction() as cursor:
        return _is_still_stored(cursor, last)


def _is_still_stored(cursor: sqlite3.Cursor, last: Receipt) -> bool:
    row = cursor.execute(
        "SELECT revision FROM games WHERE id = ? AND started = ?", (last.game, last.started)
    ).fetchone()
    if row is None or not isinstance(stored := row["revision"], int):
        return False
    if stored > last.revision:
        raise BehindError
    return stored == last.revision  # an older one is from a backup, restored during play


def _write_seats(cursor: sqlite3.Cursor, game: int, snapshot: AnySnapshot) -> None:
    cursor.executemany(
        "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (game, seat_index, *attrgetter(*_SEAT_COLUMNS)(seat))
            for seat_index, seat in enumerate(snapshot.seats)
        ),
    )
    deals = deals_played(snapshot.seats, snapshot.rules)
    cursor.executemany(
        "INSERT OR IGNORE INTO departures VALUES (?, ?, ?)",
        ((game, at, deals) for at, seat in enumerate(snapshot.seats) if seat.has_left),
    )


def _state(snapshot: AnySnapshot) -> str:
    shared = {
        "phase": snapshot.phase.value,
        "turn": snapshot.turn,
        "cards_left": len(snapshot.shoe),
        "shoe_number": snapshot.shoe_number,
    }
    return json.dumps(shared | _ROWS[snapshot.rules.game].state_of(snapshot))
