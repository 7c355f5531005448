"""Writing a game in progress, and reading it back."""

import json
import sqlite3
import time
from collections.abc import Sequence
from dataclasses import astuple
from typing import NamedTuple

from baccarat_tui.engine import Phase, Reason, Result
from baccarat_tui.engine.cards import written
from baccarat_tui.engine.limits import require
from baccarat_tui.engine.macao.rules import RULE_SETS
from baccarat_tui.engine.macao.snapshot import Snapshot, check
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.records import PlayedHand, cards_from, reading_game, seats_of, terms_from


class BehindError(Exception):
    """Another terminal has saved this game since we did. Nothing was written."""


class Receipt(NamedTuple):
    """Proof of a save, to be handed back with the next."""

    game: int
    started: float
    """Tells the game from one with the same number in a file that has replaced ours."""
    revision: int
    shoe_number: int


class SavedGame(NamedTuple):
    snapshot: Snapshot
    chance: Seeded | None
    practice: bool


def save(
    database: Database, game: SavedGame, hands: Sequence[PlayedHand], last: Receipt | None
) -> Receipt:
    """Commit the game together with its new hands."""
    snapshot, now = game.snapshot, time.time()
    progress = (now, snapshot.phase is Phase.OVER, _state(snapshot))
    with database.transaction(write=True) as connection:
        if last and _is_still_stored(connection, last):
            receipt = last._replace(revision=last.revision + 1)
            connection.execute(
                "UPDATE games SET updated = ?, finished = ?, state = ?, revision = ? WHERE id = ?",
                (*progress, receipt.revision, receipt.game),
            )
        else:
            choices = snapshot.rules.name, snapshot.decks, game.practice
            inserted = connection.execute(
                "INSERT INTO games (updated, finished, state, started, revision, rules, decks,"
                " practice, match_hands, bet_limit, rivals)"
                " VALUES (?, ?, ?, ?, 1, ?, ?, ?, ?, ?, ?)",
                (*progress, now, *choices, *astuple(snapshot.terms)),
            )
            assert inserted.lastrowid is not None
            receipt = Receipt(inserted.lastrowid, now, revision=1, shoe_number=0)
        connection.execute(
            "UPDATE games SET play_order = 1 + (SELECT max(play_order) FROM games) WHERE id = :game"
            " AND EXISTS (SELECT 1 FROM games AS later WHERE later.id != :game"
            " AND later.play_order >= games.play_order)",
            {"game": receipt.game},
        )
        if receipt.shoe_number != snapshot.shoe_number:
            chance = json.dumps(game.chance.state) if game.chance else None
            connection.execute(
                "REPLACE INTO shoes VALUES (?, ?, ?)",
                (receipt.game, written(snapshot.shoe), chance),
            )
        _write_seats(connection, receipt.game, snapshot)
        _write_hands(connection, receipt.game, hands)
    return receipt._replace(shoe_number=snapshot.shoe_number)


def load(database: Database, game: int) -> tuple[SavedGame, Receipt]:
    with database.transaction() as connection, reading_game(game):
        row = connection.execute(
            "SELECT * FROM games LEFT JOIN shoes ON game = id WHERE id = ?", (game,)
        ).fetchone()
        if row is None:
            raise StorageError(f"Game {game} has been deleted.")
        snapshot = _snapshot(connection, row)
        check(snapshot)
        _check_history(connection, game, snapshot)
        chance = Seeded.from_state(json.loads(row["chance"])) if row["chance"] else None
        receipt = Receipt(game, row["started"], int(row["revision"]), snapshot.shoe_number)
        return SavedGame(snapshot, chance, bool(row["practice"])), receipt


def is_stored(database: Database, last: Receipt) -> bool:
    """Whether the game is still in the file. A `BehindError` if it has been saved since."""
    with database.transaction() as connection:
        return _is_still_stored(connection, last)


def delete(database: Database, game: int) -> None:
    if database.trouble:
        raise StorageError(database.trouble)
    with database.transaction(write=True) as connection:
        connection.execute("DELETE FROM games WHERE id = ?", (game,))


def _is_still_stored(connection: sqlite3.Connection, last: Receipt) -> bool:
    row = connection.execute(
        "SELECT revision FROM games WHERE id = ? AND started = ?", (last.game, last.started)
    ).fetchone()
    if row is None or not isinstance(stored := row["revision"], int):
        return False
    if stored > last.revision:
        raise BehindError
    return stored == last.revision  # an older one is from a backup, put in place during play


def _check_history(connection: sqlite3.Connection, game: int, snapshot: Snapshot) -> None:
    for place, seat in enumerate(snapshot.seats):
        query = "SELECT 1 FROM hands WHERE game = ? AND seat = ? AND nth > ?"
        if connection.execute(query, (game, place, seat.hands)).fetchone():
            raise ValueError("Its history holds more hands than were played.")


def _write_seats(connection: sqlite3.Connection, game: int, snapshot: Snapshot) -> None:
    connection.executemany(
        "REPLACE INTO seats VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (
            (game, n, s.name, s.starting_chips, s.chips, s.hands, s.wins, s.last_bet, s.has_left)
            for n, s in enumerate(snapshot.seats)
        ),
    )


def _write_hands(connection: sqlite3.Connection, game: int, hands: Sequence[PlayedHand]) -> None:
    for result, nth, unseen in hands:
        place = (game, result.number, result.seat, nth)
        cards = (written(result.punter_cards), written(result.banker_cards), json.dumps(unseen))
        outcome = (result.bet, result.reason.value, result.multiple, result.net, result.chips)
        connection.execute(
            "INSERT INTO hands (game, number, seat, nth, punter_cards, banker_cards, unseen,"
            " bet, reason, multiple, net, chips) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            place + cards + outcome,
        )


def _state(snapshot: Snapshot) -> str:
    result = snapshot.result
    return json.dumps(
        {
            "phase": snapshot.phase.value,
            "turn": snapshot.turn,
            "bet": snapshot.bet,
            "punter_cards": written(snapshot.punter_cards),
            "banker_cards": written(snapshot.banker_cards),
            "result": result and [result.reason.value, result.multiple, result.net],
            "cards_left": len(snapshot.shoe),
            "shoe_number": snapshot.shoe_number,
            "shoe_rebuilt": snapshot.shoe_rebuilt,
            "stacked": snapshot.stacked,
            "last_nets": snapshot.last_nets,
        }
    )


def _snapshot(connection: sqlite3.Connection, row: sqlite3.Row) -> Snapshot:
    state, seats = json.loads(row["state"]), seats_of(connection, row["id"])
    shoe = cards_from(row["cards"])
    cards_left = require(state["cards_left"], range(len(shoe) + 1), "The number of cards left")
    punter_cards = cards_from(state["punter_cards"])
    banker_cards = cards_from(state["banker_cards"])
    result = None
    if state["result"]:
        reason, multiple, net = state["result"]
        result = Result(
            number=sum(seat.hands for seat in seats),
            seat=state["turn"],
            name=seats[state["turn"]].name,
            bet=state["bet"],
            punter_cards=punter_cards,
            banker_cards=banker_cards,
            reason=Reason(reason),
            multiple=int(multiple),
            net=int(net),
            chips=seats[state["turn"]].chips,
        )
    return Snapshot(
        rules=RULE_SETS[row["rules"]],
        decks=row["decks"],
        seats=seats,
        turn=state["turn"],
        phase=Phase(state["phase"]),
        bet=int(state["bet"]),
        punter_cards=punter_cards,
        banker_cards=banker_cards,
        result=result,
        shoe=shoe[len(shoe) - cards_left :],
        shoe_number=state["shoe_number"],
        shoe_rebuilt=bool(state["shoe_rebuilt"]),
        stacked=bool(state["stacked"]),
        terms=terms_from(row),
        last_nets=tuple(map(int, state.get("last_nets", ()))),  # format 1 has none
    )
