"""From rows to shoes, in each of the forms that a shoe file may have."""

import re
from collections.abc import Collection, Iterable, Iterator

from baccarat_tui.engine.limits import SESSION_HANDS, SESSIONS
from baccarat_tui.text.parsing import quoted
from baccarat_tui.text.shoes.cells import (
    Spelling,
    folded,
    is_a_lettered_round,
    round_number,
    whole_number,
)
from baccarat_tui.text.shoes.headings import Header
from baccarat_tui.text.shoes.rows import LineError, Row

HEAD_THE_COLUMNS = "If a shoe runs down each column, head them Shoe 1, Shoe 2 and so on."
_IN_ORDER = "Put the oldest coup first, and keep the rows of each shoe together."
_GAP = re.compile(r"^ *\t|[,;\t] *[,;\t]")


class SpellingError(LineError):
    """A line has something else where an outcome should be."""

    def __init__(self, line: int, fault: ValueError) -> None:
        remedy = "If the line is only a title, a note or totals, delete it."
        super().__init__(line, f"cannot be read: {fault}", remedy)


class _GrowingShoes:
    """Collects shoes row by row. Their round numbers, if they have any, must rise."""

    def __init__(self, *, split_by_rounds: bool = False) -> None:
        self.shoes = [""]
        self._split_by_rounds = split_by_rounds
        self._rounds: dict[int, int] = {}

    def begin_another(self) -> None:
        self.shoes += [""] if self.shoes[-1] else []
        self._rounds = {}

    def add(self, line: int, letters: str, rounds: Iterable[str] = ()) -> None:
        for column, text in enumerate(rounds):
            if text.strip():
                self._check_round(line, column, text)
        self.shoes[-1] += letters
        if len(self.shoes[-1]) > SESSION_HANDS[-1]:
            cause = f"takes a shoe past the limit of {SESSION_HANDS[-1]:,} coups."
            raise LineError(line, cause, "Mark where each shoe begins.")
        if len(self.shoes) > SESSIONS[-1]:
            raise LineError(
                line, f"is past the limit of {SESSIONS[-1]:,} shoes.", "Split the file."
            )

    def _check_round(self, line: int, column: int, text: str) -> None:
        last, number = self._rounds.get(column, -1), round_number(text)
        if number is None:
            cause = f"has {quoted(text)} for a round number."
            raise LineError(line, cause, "Mend it, or give its column another heading.")
        if self._split_by_rounds and number < last and number <= 1:
            self.begin_another()
        elif number <= last:
            raise LineError(line, f"has round {number:,} after round {last:,}.", _IN_ORDER)
        self._rounds[column] = number


def labelled(rows: Iterable[Row], spelling: Spelling) -> Iterator[tuple[int, str, str, bool]]:
    """Read rows with no header. Yield each one's line, label, letters and whether it is a shoe."""
    margin = None  # the empty cells that every row may begin with
    for line, cells in rows:
        try:
            label, letters = spelling.label_and_letters(cells)
            is_a_shoe = len(letters) > 1 or label[:1].isalpha()
        except ValueError as error:
            label, *rest = [cell for cell in cells if cell.strip()]
            letters, is_a_shoe = spelling.letter_of(rest[0]) if len(rest) == 1 else "", False
            if not letters or spelling.letter_of(label) or not is_a_lettered_round(label):
                raise SpellingError(line, error) from None
        if text := "\t".join(cells).rstrip(" ,;\t"):
            margin = text[: -len(text.lstrip("\t"))] if margin is None else margin
        if _GAP.search(text.removeprefix(margin or "")):
            raise LineError(
                line, "has an empty cell among outcomes.", f"Fill it. {HEAD_THE_COLUMNS}"
            )
        yield line, label, letters, is_a_shoe


def with_no_header(rows: Iterable[Row], spelling: Spelling, *, a_shoe_in_each: bool) -> list[str]:
    read, last_round = _GrowingShoes(split_by_rounds=True), None
    for line, label, letters, is_a_shoe in labelled(rows, spelling):
        if is_a_shoe and not a_shoe_in_each:
            remedy = f"Put one coup in every row, or one whole shoe. {HEAD_THE_COLUMNS}"
            raise LineError(line, "has several outcomes, but most rows have one.", remedy)
        if letters and not a_shoe_in_each:
            if last_round and not read.shoes[-1] and (round_number(label) or 0) > last_round:
                cause = "follows a blank row, but its round number goes on."
                raise LineError(line, cause, "Delete the blank row, or number the new shoe from 1.")
            last_round = round_number(label)
        read.add(line, letters, [] if a_shoe_in_each else [label])
        if a_shoe_in_each or not letters:
            read.begin_another()
    return read.shoes


def down_the_columns(header: Header, rows: Iterable[Row]) -> list[str]:
    columns, ended = {index: _GrowingShoes() for index in header.whole_shoes}, set()
    for line, cells in _padded(rows, header, in_use=[*columns, *header.round]):
        for index, column in columns.items():
            if not cells[index].strip():
                ended.add(index)
                continue
            letter = _outcome(line, cells[index], header.spelling)
            if index in ended:
                cause = f"goes on after a gap in {header.name_of(index)}."
                raise LineError(line, cause, "Fill the gap, or close it.")
            column.add(line, letter, (cells[at] for at in header.round))
    return [column.shoes[0] for column in columns.values()]


def in_a_table(header: Header, rows: Iterable[Row]) -> list[str]:
    read, after_a_blank = _GrowingShoes(split_by_rounds=not header.shoe), False
    labels: dict[int | str, None] = {}  # in order, so the last is the present shoe's
    tables: dict[int | str, None] = {}  # likewise
    for line, cells in _padded(rows, header, in_use=header.headed):
        if cells == header.cells or not "".join(cells).strip():
            after_a_blank = bool(read.shoes[-1]) and not (header.shoe or header.round)
            continue
        letter = _outcome(line, cells[header.outcomes[0]], header.spelling)
        if after_a_blank and len(header.headed) > 1:
            cause = "follows a blank row, which may or may not begin a new shoe."
            raise LineError(line, cause, "Add a column called Shoe, or delete the blank row.")
        if header.table:
            _check_table(line, cells[header.table[0]], tables)
        rounds = [cells[index] for index in header.round]
        if after_a_blank or (
            header.shoe and _is_new_shoe(line, cells[header.shoe[0]], rounds, labels)
        ):
            read.begin_another()
        read.add(line, letter, rounds)
        after_a_blank = False
    return read.shoes


def _check_table(line: int, cell: str, tables: dict[int | str, None]) -> None:
    before = next(reversed(tables), "")
    if (label := _label(cell, before)) != before and label in tables:
        cause = f"goes back to table {quoted(cell)}, after another."
        raise LineError(line, cause, "Give each table a file or a sheet of its own.")
    tables[label] = None


def _is_new_shoe(line: int, cell: str, rounds: list[str], labels: dict[int | str, None]) -> bool:
    """Whether the shoe's label has changed. It may go back only where the rounds start again."""
    before = next(reversed(labels), "")
    if (label := _label(cell, before)) == before:
        return False
    falls = not rounds and isinstance(before, int) and isinstance(label, int) and label < before
    if falls or (label in labels and not (rounds and round_number(rounds[0]) in (0, 1))):
        remedy = f"{_IN_ORDER} If they are so, number the shoes in order."
        raise LineError(line, f"goes back to shoe {quoted(cell)}.", remedy)
    labels[label] = labels.pop(label, None)
    return True


def _label(cell: str, before: int | str) -> int | str:
    """What a cell calls its shoe or table. An empty one may be merged with the one above."""
    return (folded(cell) or before) if (number := whole_number(cell)) is None else number


def _padded(rows: Iterable[Row], header: Header, in_use: Collection[int]) -> Iterator[Row]:
    letter_of = header.spelling.letter_of
    for line, cells in rows:
        if any(letter_of(cell) for at, cell in enumerate(cells) if at not in in_use):
            raise LineError(
                line, "has an outcome under no heading for one.", "Move it, or give that a heading."
            )
        yield line, cells + [""] * (len(header.cells) - len(cells))


def _outcome(line: int, cell: str, spelling: Spelling) -> str:
    if letter := spelling.letter_of(cell):
        return letter
    if not cell.strip():
        raise LineError(line, "has no outcome.", "Give it one, or delete the line.")
    raise SpellingError(line, spelling.not_an_outcome(cell))
