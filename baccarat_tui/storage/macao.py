"""A game of Macao and its hands, as rows."""

import json
import sqlite3
from collections import Counter
from operator import gt
from typing import Any, NamedTuple

from baccarat_tui.engine import Phase, Reason, Result, Rules, View
from baccarat_tui.engine.cards import POINTS, cards_from, count_by_points, written
from baccarat_tui.engine.limits import CHIPS, COUNT, require
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS
from baccarat_tui.engine.macao.snapshot import Snapshot, check
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import (
    CHANGE,
    NEXT_ID,
    cards_left,
    name_from,
    reading_game,
    seats_of,
    terms_from,
)

_HANDS = "SELECT hands.*, name FROM hands LEFT JOIN seats USING (game, seat)"


class PlayedHand(NamedTuple):
    result: Result
    nth: int
    """Its number among this punter's hands, from 1."""
    unseen: tuple[int, ...]
    """The cards that the punter had not seen just after the deal, counted by points."""

    @classmethod
    def of(cls, view: View) -> "PlayedHand":
        """The hand just settled, with what the punter knew when it was dealt."""
        assert view.result is not None
        shown_since = Counter(view.punter_cards[FIRST_CARDS:] + view.banker_cards[1:])
        unseen = zip(count_by_points(view.unseen), count_by_points(shown_since), strict=True)
        return cls(view.result, view.punter.hands, tuple(map(sum, unseen)))


def state_of(snapshot: Snapshot) -> dict[str, Any]:
    result = snapshot.result
    return {
        "bet": snapshot.bet,
        "punter_cards": written(snapshot.punter_cards),
        "banker_cards": written(snapshot.banker_cards),
        "result": result and [result.reason.value, result.multiple, result.net],
        "shoe_rebuilt": snapshot.shoe_rebuilt,
        "stacked": snapshot.stacked,
        "last_nets": snapshot.last_nets,
    }


def snapshot_from(cursor: sqlite3.Cursor, row: sqlite3.Row, rules: Rules) -> Snapshot:
    state, seats = json.loads(row["state"]), seats_of(cursor, row["id"])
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
    snapshot = Snapshot(
        rules=rules,
        decks=row["decks"],
        seats=seats,
        turn=state["turn"],
        phase=Phase(state["phase"]),
        bet=int(state["bet"]),
        punter_cards=punter_cards,
        banker_cards=banker_cards,
        result=result,
        shoe=cards_left(row, state),
        shoe_number=state["shoe_number"],
        shoe_rebuilt=bool(state["shoe_rebuilt"]),
        stacked=bool(state["stacked"]),
        terms=terms_from(row),
        last_nets=tuple(map(int, state.get("last_nets", ()))),  # format 1 has none
    )
    check(snapshot)
    _check_history(cursor, row["id"], snapshot)
    return snapshot


def _check_history(cursor: sqlite3.Cursor, game: int, snapshot: Snapshot) -> None:
    for seat_index, seat in enumerate(snapshot.seats):
        query = "SELECT 1 FROM hands WHERE game = ? AND seat = ? AND nth > ?"
        if cursor.execute(query, (game, seat_index, seat.hands)).fetchone():
            raise ValueError("Its history holds more hands than were played.")


def write_deal(cursor: sqlite3.Cursor, game: int, hand: PlayedHand) -> None:
    result, nth, unseen = hand
    key = (game, result.number, result.seat, nth)
    cards = (written(result.punter_cards), written(result.banker_cards), json.dumps(unseen))
    outcome = (result.bet, result.reason.value, result.multiple, result.net, result.chips)
    cursor.execute(
        "INSERT INTO hands (id, game, number, seat, nth, punter_cards, banker_cards, unseen, bet,"
        f" reason, multiple, net, chips) VALUES ({NEXT_ID}, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        key + cards + outcome,
    )


def hands_of_game(database: Database, game: int, first: int, most: int) -> list[Result]:
    with database.transaction() as cursor, reading_game(game):
        rows = cursor.execute(
            f"{_HANDS} WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
            (game, first, first + most - 1),
        )
        return list(map(result_from, rows))


def played_hands(database: Database, game: int, first: int, most: int) -> list[PlayedHand]:
    with database.transaction() as cursor, reading_game(game):
        rows = cursor.execute(
            f"{_HANDS} WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
            (game, first, first + most - 1),
        )
        return list(map(_hand_from, rows))


def last_hands(database: Database, game: int, seat: int, most: int) -> list[Result]:
    """A seat's latest hands, newest first."""
    with database.transaction() as cursor, reading_game(game):
        rows = cursor.execute(
            f"{_HANDS} WHERE game = ? AND seat = ? ORDER BY nth DESC LIMIT ?", (game, seat, most)
        )
        return list(map(result_from, rows))


def result_from(row: sqlite3.Row) -> Result:
    """Build a result from a row of `hands` joined to its seat's name."""
    punter_cards, banker_cards = cards_from(row["punter_cards"]), cards_from(row["banker_cards"])
    for cards in (punter_cards, banker_cards):
        require(len(cards), range(FIRST_CARDS, MOST_CARDS + 1), "The size of a hand")
    return Result(
        number=require(row["number"], COUNT, "A hand's number"),
        seat=row["seat"],
        name=name_from(row),
        bet=require(row["bet"], CHIPS, "A bet"),
        punter_cards=punter_cards,
        banker_cards=banker_cards,
        reason=Reason(row["reason"]),
        multiple=require(row["multiple"], CHANGE, "A multiple"),
        net=require(row["net"], CHANGE, "A payout"),
        chips=require(row["chips"], COUNT, "Chips"),
    )


def _hand_from(row: sqlite3.Row) -> PlayedHand:
    unseen = json.loads(row["unseen"])
    counts = tuple(require(unseen[points], COUNT, "A count of cards") for points in POINTS)
    result = result_from(row)
    drawn = count_by_points(Counter(result.punter_cards[FIRST_CARDS:]))
    if sum(counts) < 2 * MOST_CARDS - 3 or any(map(gt, drawn, counts)):
        raise ValueError("A hand took cards that were not in its shoe.")
    require(result.bet, CHIPS[: max(result.chips_before, 0)], "A bet")
    return PlayedHand(result, require(row["nth"], COUNT, "A hand's number"), counts)
