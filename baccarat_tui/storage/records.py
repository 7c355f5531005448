"""What is stored, and how rows become values again."""

import json
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from baccarat_tui.engine import Card, Reason, Result, Seat
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.limits import CHIPS, COUNT, require
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS
from baccarat_tui.engine.match import Terms
from baccarat_tui.engine.seats import check_seat
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.text.parsing import is_plain_text, safe_to_show

_CHANGE = range(-COUNT.stop, COUNT.stop)


class InvalidGameError(StorageError):
    """One saved game makes no sense. The others are not affected."""


class PlayedHand(NamedTuple):
    result: Result
    nth: int
    """Its place among this punter's hands, from 1."""
    unseen: tuple[int, ...]
    """The cards that the punter had not seen just after the deal, counted by points."""


class Skill(NamedTuple):
    """The coach's judgement of some hands."""

    hands: int = 0
    choices: int = 0
    best_choices: int = 0
    deserved: float = 0.0

    def plus(self, other: "Skill") -> "Skill":
        return Skill._make(ours + theirs for ours, theirs in zip(self, other, strict=True))


@contextmanager
def reading_game(game: int) -> Iterator[None]:
    """Turn whatever nonsense a row holds into an error that names its game."""
    try:
        yield
    except (ValueError, TypeError, LookupError, AttributeError, OverflowError) as error:
        detail = str(error) if isinstance(error, ValueError) else "Part of it is missing or wrong."
        raise InvalidGameError(
            f"Saved game {game} is invalid. {safe_to_show(detail)[:120]}"
        ) from error


def cards_from(text: str) -> tuple[Card, ...]:
    return tuple(map(Card.parse, text.split()))


def terms_from(row: sqlite3.Row) -> Terms:
    return Terms(hands=row["match_hands"], limit=row["bet_limit"], rivals=row["rivals"])


def seats_of(connection: sqlite3.Connection, game: int) -> tuple[Seat, ...]:
    rows = connection.execute("SELECT * FROM seats WHERE game = ? ORDER BY seat", (game,))
    return tuple(map(seat_from, rows))


def seat_from(row: sqlite3.Row) -> Seat:
    seat = Seat(
        name=_name(row),
        chips=row["chips"],
        starting_chips=row["starting_chips"],
        hands=row["hands"],
        wins=row["wins"],
        last_bet=row["last_bet"],
        has_left=bool(row["has_left"]),
    )
    check_seat(seat)
    return seat


def result_from(row: sqlite3.Row) -> Result:
    """From a row of `hands` joined to its seat's name."""
    punter_cards, banker_cards = cards_from(row["punter_cards"]), cards_from(row["banker_cards"])
    for cards in (punter_cards, banker_cards):
        require(len(cards), range(FIRST_CARDS, MOST_CARDS + 1), "The size of a hand")
    return Result(
        number=require(row["number"], COUNT, "A hand's number"),
        seat=row["seat"],
        name=_name(row),
        bet=require(row["bet"], CHIPS, "A bet"),
        punter_cards=punter_cards,
        banker_cards=banker_cards,
        reason=Reason(row["reason"]),
        multiple=require(row["multiple"], _CHANGE, "A multiple"),
        net=require(row["net"], _CHANGE, "A payout"),
        chips=require(row["chips"], COUNT, "Chips"),
    )


def hand_from(row: sqlite3.Row) -> PlayedHand:
    unseen = json.loads(row["unseen"])
    counts = tuple(require(unseen[points], COUNT, "A count of cards") for points in POINTS)
    return PlayedHand(result_from(row), row["nth"], counts)


def _name(row: sqlite3.Row) -> str:
    if not isinstance(name := row["name"], str) or not is_plain_text(name):
        raise ValueError("A name is not plain text.")
    return name
