"""Every hand played, written as it is read."""

import csv
import io
import json
import re
import sys
import unicodedata
from collections.abc import Callable, Iterable, Iterator

from baccarat_tui.engine import Result
from baccarat_tui.engine.cards import written
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.names import NAME_COLUMNS
from baccarat_tui.text.wording.numbers import signed

Hands = Iterable[tuple[int, Result]]

COLUMNS = ("game", "player", "bet", "punter_cards", "banker_cards", "net", "chips")
NO_HANDS = f"No hands have been played yet. To play some, run: {COMMAND}"

# What a spreadsheet would run as a formula, or turn into a number, a date or a truth value.
_NOT_TEXT = re.compile(r"[=+\-@].*|[\d\s.,:/%$()eE+-]*\d[\d\s.,:/%$()]*|true|false", re.IGNORECASE)
_DEFAULT = re.compile(r"(Player|Punter) \d+")
_TRUTH_VALUES = re.findall(
    r"\w+",
    "true false wahr falsch vrai faux verdadero verdadeiro vero falso waar onwaar sant sann sand "
    "falskt usann falsk tosi epätosi prawda fałsz pravda nepravda igaz hamis doğru yanlış "
    "истина ложь",
)


def print_table(hands: Hands) -> None:
    from rich.cells import set_cell_size

    # Fixed widths, since the rows are never all in memory. They hold six tens and any bet.
    row = "{:>4}  {}  {:>13}  {:23}  {:23}  {:>14}  {:>14}".format
    heading = row("Game", "Player".ljust(NAME_COLUMNS), "Bet", "Cards", "Banker", "Net", "Chips")
    for game, hand in hands:
        if heading:
            print(heading)
            heading = ""
        name = set_cell_size(hand.name, NAME_COLUMNS)
        cards = written(hand.punter_cards), written(hand.banker_cards)
        print(row(game, name, f"{hand.bet:,}", *cards, signed(hand.net), f"{hand.chips:,}"))
    if heading:
        print(NO_HANDS)


def print_csv(hands: Hands) -> None:
    _print_rows(hands, _guarded)


def print_excel(hands: Hands) -> None:
    _print_rows(hands, _guarded_for_excel, start="\ufeff")  # without it, Excel guesses the encoding


def _print_rows(hands: Hands, guard: Callable[[str], str], start: str = "") -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    sys.stdout.write(start)
    writer = csv.DictWriter(sys.stdout, COLUMNS, lineterminator="\n")
    writer.writeheader()
    for row in _rows(hands):
        writer.writerow(row | {"player": guard(str(row["player"]))})


def _guarded(name: str) -> str:
    return f"'{name}" if _NOT_TEXT.fullmatch(unicodedata.normalize("NFKC", name)) else name


def _guarded_for_excel(name: str) -> str:
    """Dates and money are spelt in too many ways to list, so only plain words go unmarked."""
    # Where lists are separated by semicolons, Excel starts a new cell at each, even in quotes.
    first, *rest = name.split(";")
    plain = first[:1].isalpha() and not any(map(str.isnumeric, first))
    is_text = (plain and first.strip().casefold() not in _TRUTH_VALUES) or _DEFAULT.fullmatch(first)
    return ";'".join([first if is_text else f"'{first}", *rest])


def print_json(hands: Hands) -> None:
    before = "["
    for row in _rows(hands):
        sys.stdout.write(before + json.dumps(row))
        before = ",\n "
    print("[]" if before == "[" else "]")


def _rows(hands: Hands) -> Iterator[dict[str, object]]:
    for game, hand in hands:
        cards = written(hand.punter_cards), written(hand.banker_cards)
        values = (game, hand.name, hand.bet, *cards, hand.net, hand.chips)
        yield dict(zip(COLUMNS, values, strict=True))


FORMATS = {"table": print_table, "csv": print_csv, "excel": print_excel, "json": print_json}
