"""Bests: each name's in free play, and the best hand of a game."""

from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from baccarat_tui.engine import Card, Result
from baccarat_tui.engine.cards import cards_from
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.fame import growth
from baccarat_tui.storage.records import (
    InvalidGameError,
    name_from,
    reading_game,
    seat_from,
)
from baccarat_tui.text.names import name_key

_BEST_HAND = """
    SELECT name, cards, won FROM (
        SELECT game, seat, nth, punter_cards AS cards, net AS won FROM hands WHERE game = :game
        UNION ALL
        SELECT stakes.game, seat, coup, iif(winner = 'banker', banker_cards, player_cards), sum(net)
        FROM stakes JOIN coups ON coups.game = stakes.game AND number = coup
        WHERE stakes.game = :game GROUP BY coup, seat
    ) JOIN seats USING (game, seat) WHERE seat >= :first_seat ORDER BY won DESC, nth LIMIT 1
"""


class BestHand(NamedTuple):
    name: str
    cards: tuple[Card, ...]
    won: int


def best_growths(database: Database, rules: AnyRules, other_than: int) -> dict[str, Fraction]:
    """By `name_key`: the most that a name's chips grew in any other game, finished or not."""
    with database.transaction() as cursor:
        rows = cursor.execute(
            "SELECT seats.* FROM seats JOIN games ON game = id WHERE rules = ? AND id != ?"
            " AND match_hands IS NULL AND NOT practice AND chips > starting_chips",
            (rules.name, other_than),
        ).fetchall()
    bests: dict[str, Fraction] = {}
    for row in rows:
        # The records screen reports invalid games.
        with suppress(InvalidGameError), reading_game(row["game"]):
            seat = seat_from(row)
            key = name_key(seat.name)
            bests[key] = max(growth(seat), bests.get(key, Fraction()))
    return bests


def best_hand(database: Database, game: int, first_seat: int) -> BestHand | None:
    """The deal that won most for one punter from `first_seat` on, in either game."""
    with database.transaction() as cursor, reading_game(game):
        row = cursor.execute(_BEST_HAND, {"game": game, "first_seat": first_seat}).fetchone()
        if row is None or row["won"] <= 0:
            return None
        return BestHand(name_from(row), cards_from(row["cards"]), int(row["won"]))


def peak_before(database: Database, game: int, result: Result) -> int:
    """The most chips that this punter held after any earlier hand of the game."""
    with database.transaction() as cursor, reading_game(game):
        query = "SELECT ifnull(max(chips), 0) FROM hands WHERE game = ? AND seat = ? AND number < ?"
        return int(cursor.execute(query, (game, result.seat, result.number)).fetchone()[0])
