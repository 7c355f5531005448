"""A game of Punto Banco, its coups and their stakes, as rows."""

import json
import sqlite3
from collections.abc import Iterable, Iterator, Mapping
from itertools import groupby
from operator import itemgetter
from typing import Any

from baccarat_tui.engine import Coup, Phase, Side, Stakes
from baccarat_tui.engine.cards import cards_from, written
from baccarat_tui.engine.limits import CHIPS, COUNT, PUNTERS, require
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS, MOST_CARDS, CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName, letters_of
from baccarat_tui.engine.punto_banco.snapshot import Account, CoupSnapshot, check
from baccarat_tui.engine.punto_banco.spellings import sides_from
from baccarat_tui.engine.punto_banco.stakes import Payout, Settlement, in_listed_order, stakes_on
from baccarat_tui.engine.rule_sets import RULE_SETS
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.records import (
    CHANGE,
    NEXT_ID,
    Columns,
    cards_left,
    name_from,
    reading_game,
    seats_of,
    terms_from,
)


def state_of(snapshot: CoupSnapshot) -> dict[str, Any]:
    """The game's state as JSON data. It repeats the result, so resuming needs no history."""
    coup = snapshot.result
    return {
        "accounts": [
            [_amounts(each.stakes), _amounts(each.last_stakes), each.last_net, each.owed]
            for each in snapshot.accounts
        ],
        "result": coup and [_coup_columns(coup), list(_stake_columns(coup))],
        "burnt": written(snapshot.burnt),
        "outcomes": letters_of(snapshot.outcomes),
    }


def snapshot_from(cursor: sqlite3.Cursor, row: sqlite3.Row, rules: CoupRules) -> CoupSnapshot:
    state, seats = json.loads(row["state"]), seats_of(cursor, row["id"])
    result = None
    if state["result"]:
        coup, stakes = state["result"]
        named = (each | {"name": seats[each["seat"]].name} for each in stakes)
        result = _coup(coup, named, _bets_of(row))
    snapshot = CoupSnapshot(
        rules=rules,
        decks=row["decks"],
        terms=terms_from(row),
        seats=seats,
        accounts=tuple(
            Account(stakes=_stakes(now), last_stakes=_stakes(last), last_net=int(net), owed=owed)
            for now, last, net, owed in state["accounts"]
        ),
        turn=state["turn"],
        phase=Phase(state["phase"]),
        result=result,
        shoe=cards_left(row, state),
        burnt=cards_from(state["burnt"]),
        shoe_number=state["shoe_number"],
        outcomes=sides_from(state["outcomes"]),
    )
    check(snapshot)
    later = "SELECT 1 FROM {} WHERE game = ? AND {} > ?".format
    for query in (later("coups", "number"), later("stakes", "coup")):
        if cursor.execute(query, (row["id"], snapshot.coups_dealt)).fetchone():
            raise ValueError("Its history holds more coups than were dealt.")
    return snapshot


def write_deal(cursor: sqlite3.Cursor, game: int, coup: Coup) -> None:
    cursor.execute(
        "INSERT INTO coups VALUES"
        f" ({NEXT_ID}, :game, :number, :shoe, :player_cards, :banker_cards, :winner)",
        _coup_columns(coup) | {"game": game},
    )
    cursor.executemany(
        "INSERT INTO stakes VALUES (:game, :coup, :seat, :side, :stake, :net, :commission, :chips)",
        (each | {"game": game, "coup": coup.number} for each in _stake_columns(coup)),
    )


def coups_of_game(database: Database, game: int, first: int, most: int) -> list[Coup]:
    with database.transaction() as cursor, reading_game(game):
        rows = cursor.execute(
            "SELECT * FROM coups WHERE game = ? AND number BETWEEN ? AND ? ORDER BY number",
            (game, first, first + most - 1),
        )
        return [coup_from(cursor, row) for row in rows.fetchall()]


def outcomes_of_shoe(database: Database, game: int, shoe: int) -> tuple[Side, ...]:
    with database.transaction() as cursor, reading_game(game):
        rows = cursor.execute(
            "SELECT winner FROM coups WHERE game = ? AND shoe = ? ORDER BY number", (game, shoe)
        )
        return tuple(Side(row["winner"]) for row in rows)


def coup_from(cursor: sqlite3.Cursor, row: sqlite3.Row) -> Coup:
    game = cursor.execute("SELECT * FROM games WHERE id = ?", (row["game"],)).fetchone()
    stakes = cursor.execute(
        "SELECT stakes.*, name FROM stakes LEFT JOIN seats USING (game, seat)"
        " WHERE game = ? AND coup = ? ORDER BY seat",
        (row["game"], row["number"]),
    )
    return _coup(row, stakes, _bets_of(game))


def _bets_of(game: sqlite3.Row) -> dict[str, BetName]:
    """The bets that this game offers, by the text that is stored for each."""
    if not isinstance(rules := RULE_SETS[game["rules"]], CoupRules):
        raise ValueError("A game of Macao has no coups.")
    return {bet.name.value: bet.name for bet in rules.bets_on(terms_from(game))}


def _coup(coup: Columns, stakes: Iterable[Columns], bets: Mapping[str, BetName]) -> Coup:
    player, banker = cards_from(coup["player_cards"]), cards_from(coup["banker_cards"])
    for cards in (player, banker):
        require(len(cards), range(FIRST_CARDS, MOST_CARDS + 1), "The size of a hand")
    by_seat = groupby(stakes, itemgetter("seat"))
    return Coup(
        number=require(coup["number"], COUNT, "A coup's number"),
        shoe_number=require(coup["shoe"], COUNT, "A shoe's number"),
        player_cards=player,
        banker_cards=banker,
        winner=Side(coup["winner"]),
        settlements=tuple(_settlement(list(own), bets) for _, own in by_seat),
    )


def _settlement(stakes: list[Columns], bets: Mapping[str, BetName]) -> Settlement:
    payouts = (
        Payout(
            side=bets[each["side"]],
            stake=require(each["stake"], CHIPS, "A stake"),
            net=require(each["net"], CHANGE, "A payout"),
            commission=require(each["commission"], COUNT, "A commission"),
        )
        for each in stakes
    )
    return Settlement(
        seat=require(stakes[0]["seat"], range(len(PUNTERS)), "A seat"),
        name=name_from(stakes[0]),
        payouts=tuple(sorted(payouts, key=lambda payout: in_listed_order(payout.side))),
        chips=require(stakes[0]["chips"], COUNT, "Chips"),
    )


def _coup_columns(coup: Coup) -> dict[str, Any]:
    return {
        "number": coup.number,
        "shoe": coup.shoe_number,
        "player_cards": written(coup.player_cards),
        "banker_cards": written(coup.banker_cards),
        "winner": coup.winner.value,
    }


def _stake_columns(coup: Coup) -> Iterator[dict[str, Any]]:
    for settlement in coup.settlements:
        for payout in settlement.payouts:
            yield {
                "seat": settlement.seat,
                "side": payout.side.value,
                "stake": payout.stake,
                "net": payout.net,
                "commission": payout.commission,
                "chips": settlement.chips,
            }


def _amounts(stakes: Stakes | None) -> dict[str, int] | None:
    return None if stakes is None else {side.value: n for side, n in stakes.by_side.items()}


def _stakes(amounts: dict[str, int] | None) -> Stakes | None:
    return None if amounts is None else stakes_on(amounts)
