"""Reading a shoe file: which form it has, and how it was read. No outcome is dropped or guessed."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import islice, pairwise, tee
from typing import IO

from baccarat_tui.engine.punto_banco.spellings import letter_of
from baccarat_tui.text.parsing import BadInputError, quoted
from baccarat_tui.text.shoes import forms, rows
from baccarat_tui.text.shoes.headings import Header
from baccarat_tui.text.shoes.rows import LineError, Row
from baccarat_tui.text.wording.numbers import listed

Reading = tuple[list[str], str]
"""Shoes in letters, such as `BBPTP`; and how they were read, in words that follow their number."""
_AsHeader = Callable[[Row], Header]
_TOP_ROWS, _LONGEST_REAL_SHOE, _SHORT_SHOE, _MANY_SHOES = 100, 104, 20, 20
_RUN = re.compile(r"\b(?:(?:[bpt]|banker|player|tie)[\s,;]*){3,}\b|(?:[莊庄閒闲和]\W*){3}", re.I)


class NameAColumnError(LineError):
    """A refusal that the player can mend by naming one of the file's columns with `flag`."""

    def __init__(self, header: Header, cause: str, flag: str) -> None:
        headings = listed([f'"{header.name_of(index)}"' for index in header.headed[:40]])
        super().__init__(header.line, cause, f"It has {headings}.")
        self.flag = flag


def read_shoes(
    file: IO[bytes], column: str | None = None, shoe_column: str | None = None
) -> Reading:
    """Read a file's shoes, and say how they were read. An empty file has no shoes.

    `column` and `shoe_column` name the headings of a table's outcomes and shoe labels.
    """
    as_header = partial(Header, column=column, shoe_column=shoe_column)
    shoes, ways = list[str](), list[str]()
    for sheet, its_rows in rows.sheets_in(file, partial(_separator_score, as_header=as_header)):
        try:
            its_shoes, how = _read(its_rows, as_header)
        except BadInputError as error:
            error.args = (f"Sheet {quoted(sheet, 31)}: {error}",) if sheet else error.args
            raise
        shoes += filter(None, its_shoes)
        ways += [how] if any(its_shoes) else []
    return shoes, " and ".join(dict.fromkeys(ways)) + f", in {len(ways)} sheets" * (len(ways) > 1)


def _separator_score(all_rows: Iterable[Row], as_header: _AsHeader) -> tuple[int, bool]:
    """Score a separator by how well it splits the header. Others may stand in cells: `9,50`."""
    top: list[Row] = []
    with suppress(LineError):  # quotes may fit only the right one
        top.extend(_top(all_rows))
    header = _header_in(top, as_header)
    return len(header.cells) if header else 0, bool(top and top[-1][1][1:])


def _top(all_rows: Iterable[Row]) -> Iterator[Row]:
    return islice((row for row in all_rows if "".join(row[1]).strip()), _TOP_ROWS)


def _header_in(top: list[Row], as_header: _AsHeader) -> Header | None:
    """The first row that has a heading for outcomes, with an outcome just beneath it."""
    found = next((row[1] for row, below in pairwise(top) if as_header(row).heads(below[1])), None)
    return next((as_header(row) for row in top if row[1] == found), None)  # it may be repeated


def _flawed_header(top: list[Row], as_header: _AsHeader) -> Header | None:
    """Find the row that was meant as a header, when none is sound, for the refusal to name."""
    if with_outcomes := [header for header in map(as_header, top) if header.outcomes]:
        return max(with_outcomes, key=lambda header: len(header.headed))
    with suppress(LineError):
        list(forms.labelled(top[:1]))
        return as_header(top[0]) if top and as_header(top[0]).has_named_columns else None
    above = [row for row, below in pairwise(top) if any(map(letter_of, below[1]))]
    return as_header(above[0]) if above and not any(map(letter_of, above[0][1])) else None


def _read(sheet: Iterator[Row], as_header: _AsHeader) -> Reading:
    start, sheet = tee(sheet)
    top = list(_top(start))
    del start  # or it would keep every row
    if top and "punter_cards" in top[0][1]:
        cause = "begins our own history, which has a row for each stake and not for each coup."
        raise LineError(top[0][0], cause, "Use a file of whole shoes.")
    if header := _header_in(top, as_header) or _flawed_header(top, as_header):
        for line, title in (row for row in top if row[0] < header.line):
            if any(map(letter_of, title)) or _RUN.search(" ".join(title)):
                raise LineError(
                    line, "holds outcomes above the header.", "Move them, or delete it."
                )
        return _read_below_header(header, (row for row in sheet if row[0] > header.line))
    a_shoe_in_each = 2 * sum(is_a_shoe for *_, is_a_shoe in forms.labelled(top)) >= len(top)
    shoes = forms.with_no_header(sheet, a_shoe_in_each=a_shoe_in_each)
    in_cells = any(sum(map(bool, map(letter_of, cells))) > 1 for _, cells in top)
    if in_cells and sum(map(bool, shoes)) >= _MANY_SHOES and max(map(len, shoes)) <= _SHORT_SHOE:
        remedy = f"{forms.HEAD_THE_COLUMNS} If each row is a shoe, put it in one cell, as BBPTP."
        raise LineError(top[0][0], "begins many rows that are too short for shoes.", remedy)
    return shoes, f"with a {'shoe' if a_shoe_in_each else 'coup'} in each row"


def _read_below_header(header: Header, below: Iterable[Row]) -> Reading:
    if header.whole_shoes:
        return forms.down_the_columns(header, below), "with a shoe in each column"
    if len(header.outcomes) != 1:
        found = "several columns" if header.outcomes else "no heading for a column"
        raise NameAColumnError(header, f"has {found} of outcomes.", "--column")
    if header.shoe[1:] or header.lacks_its_shoe_column:
        raise NameAColumnError(header, "has no one column for the shoe.", "--shoe-column")
    if not any(shoes := forms.in_a_table(header, below)):
        raise LineError(header.line, "is a header with no coups below.", "Put one in each row.")
    has_others = len(header.headed) > 1 + len(header.round)
    if has_others and not header.shoe and max(map(len, shoes)) > _LONGEST_REAL_SHOE:
        cause = f"heads over {_LONGEST_REAL_SHOE} coups, with nothing known to mark their shoes."
        raise NameAColumnError(header, cause, "--shoe-column")
    marks = [f"the column {header.name_of(index)}" for index in header.shoe or header.round]
    parted = f", parted by {marks[0] if marks else 'blank rows'}" if shoes[1:] else ""
    return shoes, f"from the column {header.name_of(header.outcomes[0])}{parted}"
