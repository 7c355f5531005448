"""The hall of fame. Practice games and broke punters count for nothing here."""

from collections import defaultdict
from contextlib import suppress
from fractions import Fraction
from heapq import nsmallest
from typing import NamedTuple

from baccarat_tui.engine import Rules, Seat
from baccarat_tui.engine.standings import Share
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import seat_from
from baccarat_tui.text.names import name_key


class FameEntry(NamedTuple):
    game: int
    seat: Seat
    lifetime: Share
    """Hands won and played under this name, in all real games."""


def growth(seat: Seat) -> Fraction:
    return Fraction(seat.chips, seat.starting_chips)


def hall_of_fame(database: Database, rules: Rules, most: int) -> list[FameEntry]:
    """The best finished results. Fewer hands break a tie, and then the earlier game."""
    by_name, finished = defaultdict(list), []
    with database.transaction() as connection:
        for row in connection.execute(
            "SELECT seats.*, rules, finished FROM seats JOIN games ON game = id"
            " WHERE NOT practice AND hands > 0 ORDER BY game, seat"
        ):
            with suppress(ValueError):  # the history screen reports invalid games
                seat = seat_from(row)
                by_name[name_key(seat.name)].append(seat)
                if row["finished"] and row["rules"] == rules.name and seat.chips:
                    finished.append((row["game"], seat))

    def lifetime(name: str) -> Share:
        seats = by_name[name_key(name)]
        return Share(sum(seat.wins for seat in seats), sum(seat.hands for seat in seats))

    best = nsmallest(most, finished, key=lambda each: (-growth(each[1]), each[1].hands))
    return [FameEntry(game, seat, lifetime(seat.name)) for game, seat in best]
