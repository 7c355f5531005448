"""Each name's best in free play."""

from contextlib import suppress
from fractions import Fraction

from baccarat_tui.engine import Result
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.fame import growth
from baccarat_tui.storage.records import InvalidGameError, reading_game, seat_from
from baccarat_tui.text.names import name_key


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


def peak_before(database: Database, game: int, result: Result) -> int:
    """The most chips that this punter held after any earlier hand of the game."""
    with database.transaction() as cursor, reading_game(game):
        query = "SELECT ifnull(max(chips), 0) FROM hands WHERE game = ? AND seat = ? AND number < ?"
        return int(cursor.execute(query, (game, result.seat, result.number)).fetchone()[0])
