"""What is stored, and how rows become values again."""

import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

from baccarat_tui.engine import Card, Seat
from baccarat_tui.engine.cards import cards_from
from baccarat_tui.engine.limits import COUNT, require
from baccarat_tui.engine.matches.rivals import named_rivals, usual_rivals
from baccarat_tui.engine.table.seats import check_seat
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.text.parsing import is_plain_text, safe_to_show

Columns = Mapping[str, Any] | sqlite3.Row
CHANGE = range(-COUNT.stop, COUNT.stop)
NEXT_ID = "(SELECT 1 + max(ifnull((SELECT max(id) FROM hands), 0), ifnull(max(id), 0)) FROM coups)"
"""SQL for the next id. Hands and coups are numbered together, so the history has one order."""


class InvalidGameError(StorageError):
    """One saved game makes no sense. The others are not affected."""


@contextmanager
def reading_game(game: int) -> Iterator[None]:
    """Turn whatever nonsense a row holds into an error that names its game."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError) as error:
        detail = str(error) if isinstance(error, ValueError) else "Part of it is missing or wrong."
        raise InvalidGameError(
            f"Saved game {game} is invalid. {safe_to_show(detail)[:120]}"
        ) from error


def cards_left(row: sqlite3.Row, state: Any) -> tuple[Card, ...]:
    """The cards still in the shoe, from a row of `shoes` and its game's state."""
    shoe = cards_from(row["cards"])
    left = require(state["cards_left"], range(len(shoe) + 1), "The number of cards left")
    return shoe[len(shoe) - left :]


TERMS_COLUMNS = "match_hands, bet_limit, rivals, chosen_rivals, knockout, minimum"


def terms_from(row: sqlite3.Row) -> Terms:
    names = rivals_from(row["rivals"], row["chosen_rivals"].split())
    return Terms(
        hands=row["match_hands"],
        limit=row["bet_limit"],
        rival_names=names,
        knockout=row["knockout"],
        minimum=row["minimum"],
    )


def rivals_from(count: int, chosen: Sequence[str]) -> tuple[str, ...]:
    """The rivals' names. They are stored only if they are not the usual ones for that count."""
    if chosen and len(chosen) != count:
        raise ValueError("There must be as many rivals as there are names for them.")
    return named_rivals(chosen) or usual_rivals(count)


def chosen_rivals(terms: Terms) -> tuple[str, ...]:
    """The names to store for `rivals_from`."""
    return () if terms.rival_names == usual_rivals(terms.rivals) else terms.rival_names


def seats_of(cursor: sqlite3.Cursor, game: int) -> tuple[Seat, ...]:
    rows = cursor.execute("SELECT * FROM seats WHERE game = ? ORDER BY seat", (game,))
    return tuple(map(seat_from, rows))


def seat_from(row: sqlite3.Row) -> Seat:
    seat = Seat(
        name=name_from(row),
        chips=row["chips"],
        starting_chips=row["starting_chips"],
        hands=row["hands"],
        wins=row["wins"],
        last_bet=row["last_bet"],
        has_left=bool(row["has_left"]),
        pushes=row["pushes"],
        passes=row["passes"],
        knocked_out=bool(row["knocked_out"]),
    )
    check_seat(seat)
    return seat


def name_from(row: Columns) -> str:
    if not isinstance(name := row["name"], str) or not is_plain_text(name):
        raise ValueError("A name is not plain text.")
    return name
