"""The hall of fame. Practice games and rivals count for nothing here."""

import json
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from heapq import nsmallest
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from baccarat_tui.engine import Phase, Seat
from baccarat_tui.engine.limits import DEFAULT_CHIPS
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.rule_sets import RULE_SETS, AnyRules
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.engine.table.standings import Share, standings
from baccarat_tui.engine.table.terms import leaders
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import InvalidGameError, reading_game, seat_from, terms_from
from baccarat_tui.text.names import name_key


class Entry(NamedTuple):
    """One person in one game."""

    game: int
    rules: str
    seat: Seat
    finished: bool
    standard_match: bool
    rank: int
    won: bool


class MatchRecord(NamedTuple):
    """One name's standard matches under one rule set."""

    wins: Share
    best: Entry
    """Their best finish; or, if they have finished none, their latest match."""


def growth(seat: Seat) -> Fraction:
    return Fraction(seat.chips, seat.starting_chips)


class HallOfFame:
    def __init__(self, database: Database) -> None:
        self._entries = list(_entries(database))

    def matches(self, rules: AnyRules, most: int) -> list[MatchRecord]:
        """Rank names by standard matches won. Fewer matches break a tie, then a better finish."""
        by_name = defaultdict(list)
        for entry in self._entries:
            if entry.standard_match and entry.rules == rules.name:
                by_name[name_key(entry.seat.name)].append(entry)
        records = (
            MatchRecord(Share(sum(each.won for each in own), len(own)), min(own, key=_by_finish))
            for own in by_name.values()
        )
        return nsmallest(most, records, lambda r: (-r.wins.part, r.wins.whole, _by_finish(r.best)))

    def results(self, rules: AnyRules, most: int) -> list[Entry]:
        """The best of the other finished games. Fewer hands break a tie, then the earlier game."""
        entries = (
            entry
            for entry in self._entries
            if entry.finished and not entry.standard_match and entry.rules == rules.name
            if entry.seat.net > 0
        )
        return nsmallest(most, entries, key=lambda each: (-growth(each.seat), each.seat.hands))

    def lifetime(self, name: str) -> Share:
        """The hands won and played under a name, in all games."""
        key = name_key(name)
        seats = [entry.seat for entry in self._entries if name_key(entry.seat.name) == key]
        return Share(sum(seat.wins for seat in seats), sum(seat.hands for seat in seats))


def _by_finish(entry: Entry) -> tuple[int, ...]:
    return (0, entry.rank, -entry.seat.chips) if entry.finished else (1, -entry.game)


def _entries(database: Database) -> Iterator[Entry]:
    with database.transaction() as cursor:
        rows = cursor.execute(
            "SELECT * FROM seats JOIN games ON game = id WHERE NOT practice ORDER BY game, seat"
        ).fetchall()
    for game, its_rows in groupby(rows, itemgetter("game")):
        # The history screen reports invalid games.
        with suppress(InvalidGameError), reading_game(game):
            yield from _entries_of(list(its_rows))


def _entries_of(rows: list[sqlite3.Row]) -> Iterator[Entry]:
    """An entry for each person who has given an answer, so that giving up protects no record."""
    game, seats = rows[0], [seat_from(row) for row in rows]
    terms, state = terms_from(game), json.loads(game["state"])
    stakes = game["decks"], seats[0].starting_chips
    standard = terms == STANDARD_MATCH and stakes == (
        RULE_SETS[game["rules"]].game.usual_decks,
        DEFAULT_CHIPS,
    )
    winners = leaders(seats, terms) if game["finished"] else []
    for rank, seat_index, seat in standings(seats, terms):
        answered = seat_index < state["turn"] + (state["phase"] != Phase.BETTING.value)
        if not terms.is_rival(seat_index) and (turns_taken(seat) or seat.has_left or answered):
            played_on = not terms.is_match or terms.has_finished(seat) or seat_index in winners
            finished = bool(game["finished"]) and played_on
            yield Entry(
                game["id"], game["rules"], seat, finished, standard, rank, seat_index in winners
            )
