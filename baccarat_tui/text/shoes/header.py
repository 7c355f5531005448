"""Finding the header of a table of coups. Only a title may be passed over, and never a coup."""

import csv
import re
from collections import Counter
from collections.abc import Sequence
from difflib import get_close_matches
from typing import NamedTuple

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.outcomes import EXAMPLES, letter_of
from baccarat_tui.text.parsing import BadInputError, quoted
from baccarat_tui.text.shoes.lines import is_blank, letters_on, not_an_outcome

_DELIMITERS = ",;\t"
_USUAL_NAMES = re.compile(r"r[ée]sult|outcome|winner|winning|who won|^(?:win|won|side)$|[結结]果")
_RUN_OF_OUTCOMES = re.compile(r"\b(?:[BPT][ ,;\t]?){4,}\b")
_OR_A_HEADER = (
    f"{EXAMPLES} If the line is a title, delete it. If it heads a column of outcomes, name "
    "that column with --column."
)


class Header(NamedTuple):
    line: int
    delimiter: str
    names: list[str]


class _Row(NamedTuple):
    line: int
    cells: list[str]

    def cell(self, place: int) -> str:
        return self.cells[place].strip() if place < len(self.cells) else ""

    @property
    def filled(self) -> list[str]:
        return [cell.strip() for cell in self.cells if cell.strip()]


def is_named(name: str, wanted: str) -> bool:
    return name.casefold().split() == wanted.casefold().split()


def is_usual_name(name: str) -> bool:
    """For a column of outcomes."""
    return bool(_USUAL_NAMES.search(name.strip().casefold()))


def header_in(top: Sequence[tuple[int, str]], column: str | None) -> Header:
    """From a file's first lines, each with its number."""
    lines = [(number, line) for number, line in top if not is_blank(line)]
    tables = {each: [_Row(n, _cells(line, each)) for n, line in lines] for each in _DELIMITERS}
    delimiter = max(tables, key=lambda each: len(_places_of_outcomes(tables[each])))
    rows = tables[delimiter]
    if not (places := _places_of_outcomes(rows)):
        raise _unreadable_results(max(tables.values(), key=_cells_in)) or _no_table(*lines[0])
    # Of columns with equally many, the one lowest down: a header may itself say Player.
    [(place, _)] = Counter(reversed(places)).most_common(1)
    first_coup = next(index for index, row in enumerate(rows) if letter_of(row.cell(place)))
    if not first_coup:
        raise _no_table(*lines[0])
    # Where a header is repeated, what lies under the first is no title.
    last = rows[first_coup - 1]
    *title, header = rows[: [row.cells for row in rows].index(last.cells) + 1]
    for number, line in lines[: len(title)]:
        if _RUN_OF_OUTCOMES.search(line):
            raise BadInputError(
                f"Line {number:,} seems to hold outcomes, but is above the header.",
                "Move them into the table, or delete the line.",
            )
    is_known = any(is_named(name, column) for name in header.cells) if column else False
    if not (is_known or is_usual_name(header.cell(place)) or _looks_like_one(header, title)):
        raise not_an_outcome(
            header.line, header.cell(place) or " ".join(header.filled), _OR_A_HEADER
        )
    return Header(header.line, delimiter, [name.strip() for name in header.cells])


def _cells(line: str, delimiter: str) -> list[str]:
    return next(csv.reader([line[: csv.field_size_limit()]], delimiter=delimiter))


def _places_of_outcomes(rows: Sequence[_Row]) -> list[int]:
    return [place for row in rows for place, cell in enumerate(row.cells) if letter_of(cell)]


def _looks_like_one(header: _Row, title: Sequence[_Row]) -> bool:
    """Or else it may be a coup with a slip in it."""
    names = header.filled
    is_widest = len(names) > max((len(row.filled) for row in title), default=1)
    return is_widest and not any(map(_looks_like_data, names))


def _looks_like_data(cell: str) -> bool:
    is_misspelt = get_close_matches(cell.casefold(), [side.value for side in Side], cutoff=0.8)
    return bool(cell[0].isdigit() or letter_of(cell) or is_misspelt)


def _cells_in(rows: Sequence[_Row]) -> int:
    return sum(len(row.cells) for row in rows)


def _unreadable_results(rows: Sequence[_Row]) -> BadInputError | None:
    """For a file with no outcome in it: the fault in its column of results, if it has one."""
    for index, row in reversed(list(enumerate(rows))):
        for place, name in enumerate(row.cells):
            if is_usual_name(name):
                if below := rows[index + 1 :]:
                    return not_an_outcome(below[0].line, below[0].cell(place))
                return BadInputError(f"Line {row.line:,} is a header, but no coups follow it.")
    return None


def _no_table(number: int, line: str) -> BadInputError:
    try:
        letters_on(number, line)
    except BadInputError as error:
        return BadInputError(error.cause, _OR_A_HEADER)
    return BadInputError(
        f"--column needs a header, but line {number:,} holds outcomes: {quoted(line)}."
    )
