"""Every hand played, written as it is read."""

import csv
import io
import json
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, NamedTuple

from baccarat_tui.engine import Card, Coup, Hand, Result
from baccarat_tui.engine.cards import written
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.rule_sets import RULE_SETS
from baccarat_tui.storage.export import ExportedGame, Played
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.names import NAME_COLUMNS
from baccarat_tui.text.wording.numbers import signed

Hands = Iterable[Played]


class Row(NamedTuple):
    """A hand of Macao, or one stake on a coup. Scripts rely on this order: add only at the end."""

    game: int
    player: str
    bet: int
    punter_cards: str
    banker_cards: str
    net: int
    chips: int
    rules: str
    hand: int
    side: str | None
    punter_score: int
    banker_score: int
    reason: str
    practice: bool
    rival: bool
    started: str


NO_HANDS = f"No hands have been played yet. To play some, run: {COMMAND}"

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@].*|[\d\s.,:/%$()eE+-]*\d[\d\s.,:/%$()]*|true|false", re.IGNORECASE)


def print_table(hands: Hands) -> None:
    from rich.cells import set_cell_size

    # Fixed widths, since the rows are never all in memory. They hold six tens and any bet.
    line = "{:>4}  {}  {:>13}  {:23}  {:23}  {:>14}  {:>14}  {:11}  {:>6}  {}".format
    heading = line(
        "Game", "Player".ljust(NAME_COLUMNS), "Bet", "Cards", "Banker", "Net", "Chips",
        "Rules", "Hand", "Side",
    )  # fmt: skip
    for row in rows_of(hands):
        if heading:
            print(heading)
            heading = ""
        who = row.game, set_cell_size(row.player, NAME_COLUMNS), f"{row.bet:,}"
        outcome = row.punter_cards, row.banker_cards, signed(row.net), f"{row.chips:,}"
        print(line(*who, *outcome, row.rules, f"{row.hand:,}", row.side or "").rstrip())
    if heading:
        print(NO_HANDS)


def print_csv(hands: Hands) -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    writer = csv.writer(sys.stdout, lineterminator="\n")
    writer.writerow(Row._fields)
    for row in rows_of(hands):
        cells = row._replace(player=_quoted_for_spreadsheets(row.player))
        writer.writerow(json.dumps(cell) if isinstance(cell, bool) else cell for cell in cells)


def _quoted_for_spreadsheets(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", name)) else name


def print_json(hands: Hands) -> None:
    before = "["
    for row in rows_of(hands):
        sys.stdout.write(before + json.dumps(row._asdict()))
        before = ",\n "
    print("[]" if before == "[" else "]")


def rows_of(hands: Hands) -> Iterator[Row]:
    for game, played in hands:
        yield from _ROWS[RULE_SETS[game.rules].game](game, played)


def _hand_rows(game: ExportedGame, hand: Result) -> Iterator[Row]:
    yield Row(
        player=hand.name,
        bet=hand.bet,
        net=hand.net,
        chips=hand.chips,
        side=None,
        reason=hand.reason.value,
        rival=game.terms.is_rival(hand.seat),
        **_deal_columns(game, hand.number, hand.punter_cards, hand.banker_cards),
    )


def _coup_rows(game: ExportedGame, coup: Coup) -> Iterator[Row]:
    deal = _deal_columns(game, coup.number, coup.player_cards, coup.banker_cards)
    for settled in coup.settlements:
        for payout in settled.payouts:
            yield Row(
                player=settled.name,
                bet=payout.stake,
                net=payout.net,
                chips=settled.chips,
                side=payout.side.value,
                reason=coup.winner.value,
                rival=game.terms.is_rival(settled.seat),
                **deal,
            )


def _deal_columns(
    game: ExportedGame, number: int, punter: Sequence[Card], banker: Sequence[Card]
) -> dict[str, Any]:
    return {
        "game": game.id,
        "rules": game.rules,
        "practice": game.practice,
        "started": game.started.isoformat(timespec="seconds"),
        "hand": number,
        "punter_cards": written(punter),
        "banker_cards": written(banker),
        "punter_score": Hand(punter).score,
        "banker_score": Hand(banker).score,
    }


_ROWS: dict[object, Callable[..., Iterator[Row]]] = {
    MACAO_GAME: _hand_rows,
    PUNTO_BANCO_GAME: _coup_rows,
}
FORMATS = {"table": print_table, "csv": print_csv, "json": print_json}
