"""Reading one sheet: which form it has, and whether what that gives can be shoes."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from itertools import islice, pairwise, takewhile
from typing import NamedTuple

from baccarat_tui.text.parsing import quoted
from baccarat_tui.text.shoes import forms
from baccarat_tui.text.shoes.cells import Codes, Spelling, whole_number
from baccarat_tui.text.shoes.headings import Header, Hints
from baccarat_tui.text.shoes.rows import LineError, Row, Rows
from baccarat_tui.text.wording.numbers import listed

_TOP_ROWS, _LONGEST_REAL_SHOE, _SHORT_SHOE, _MANY_SHOES = 100, 104, 20, 6


class Found(NamedTuple):
    shoes: list[str]
    how: str


class NameAColumnError(LineError):
    """A refusal that the player can mend by naming one of the file's columns with `flag`."""

    def __init__(self, header: Header, cause: str, flag: str, remedy: str) -> None:
        headings = listed([f'"{header.name_of(index)}"' for index in header.headed[:40]])
        super().__init__(header.line, cause, f"It has {headings}. {remedy}")
        self.flag = flag


def shoes_in(rows: Rows, hints: Hints) -> Found:
    """Read a sheet in whichever form its top rows show."""
    top = list(_top(rows()))
    if top and "punter_cards" in top[0][1]:
        cause = "begins our own history, which has a row for each stake and not for each coup."
        raise LineError(top[0][0], cause, "Use a file of whole shoes.")
    header = _header_in(top, hints) or _header_with_no_winners(top, hints)
    titles = [] if header else _titles_of_shoes(top, hints)
    if not titles and (header := header or _flawed_header(top, hints)):
        _check_above(header, top)
        return _below_header(header, _below(header.line, rows))
    below = _below(titles[-1][0], rows) if titles else rows()
    shoes, how = _with_no_header(below, top[len(titles) :], hints.spelling)
    title = " ".join(word for _, cells in titles for cell in cells for word in cell.split())
    return Found(shoes, f"{how}, below the title {quoted(title, 30)}" if titles else how)


def separator_score(rows: Iterable[Row], hints: Hints) -> tuple[int, int]:
    """Score a separator by how well it splits the header. Others may stand in cells: `9,50`."""
    top: list[Row] = []
    with suppress(LineError):  # quotes may fit only the right one
        top.extend(_top(rows))
    header = _header_in(top, hints)
    return len(header.cells) if header else 0, sum(len(cells) > 1 for _, cells in top)


def _top(rows: Iterable[Row]) -> Iterator[Row]:
    return islice((row for row in rows if "".join(row[1]).strip()), _TOP_ROWS)


def _below(line: int, rows: Rows) -> Iterator[Row]:
    return (row for row in rows() if row[0] > line)


def _any_cell(test: Callable[[str], object], *rows: Row) -> bool:
    return any(test(cell) for _, cells in rows for cell in cells)


def _is_a_shoe(row: Row, spelling: Spelling) -> bool | None:
    """Whether a row with no header is a shoe or one coup. `None` if it is neither."""
    with suppress(LineError):
        return next(forms.labelled([row], spelling))[-1]
    return None


def _mostly_shoes(rows: list[Row], spelling: Spelling) -> bool:
    kinds = [_is_a_shoe(row, spelling) for row in rows]
    return any(kinds) and kinds.count(True) >= kinds.count(False)


def _header_in(top: list[Row], hints: Hints) -> Header | None:
    """The first row that has a heading for outcomes, with an outcome just beneath it."""
    heads = (row[1] for row, below in pairwise(top) if Header(row, hints).heads(below[1]))
    found = next(heads, None)
    return next((Header(row, hints) for row in top if row[1] == found), None)  # it may be repeated


def _header_with_no_winners(top: list[Row], hints: Hints) -> Header | None:
    """A row such as `Hand,Player,Banker`, where no other has an outcome or a heading for them."""
    holding = [row for row in top if _any_cell(hints.spelling.holds_outcomes, row)]
    if holding[1:] or any(Header(row, hints).outcomes for row in top):
        return None
    headers = (Header(row, hints) for row in top[:-1] if holding in ([], [row]))
    return next((header for header in headers if header.has_other_known_headings), None)


def _titles_of_shoes(top: list[Row], hints: Hints) -> list[Row]:
    """The rows with no outcome in them that stand above a shoe in each row."""
    spelling = hints.spelling
    titles = list(takewhile(lambda row: not _any_cell(spelling.mentions_an_outcome, row), top))
    below = top[len(titles) :]
    if not titles or hints.names_a_column or not _mostly_shoes(below, spelling):
        return []
    return [] if any(Header(row, hints).may_head(below[0][1]) for row in titles) else titles


def _flawed_header(top: list[Row], hints: Hints) -> Header | None:
    """Find the row that was meant as a header, when none is sound, for the refusal to name."""
    spelling, headers = hints.spelling, [Header(row, hints) for row in top]
    if top and _is_a_shoe(top[0], spelling) is not None:
        return headers[0] if hints.names_a_column else None
    if with_outcomes := [each for each in headers if each.outcomes or each.whole_shoes[1:]]:
        return max(with_outcomes, key=lambda header: len(header.headed))
    for row, below in pairwise(top):
        if _any_cell(spelling.letter_of, below):
            are_numbered = None not in (whole_number(row[1][0]), whole_number(below[1][0]))
            is_a_coup = are_numbered or _any_cell(spelling.holds_outcomes, row)
            return None if is_a_coup else Header(row, hints)
    return None


def _check_above(header: Header, top: list[Row]) -> None:
    for row in top:
        if row[0] < header.line and _any_cell(header.spelling.holds_outcomes, row):
            cause = f"holds outcomes above the header on line {header.line:,}."
            remedy = "Move or delete them. If that header begins totals, delete the totals instead."
            raise LineError(row[0], cause, remedy)


def _with_no_header(rows: Iterable[Row], top: list[Row], spelling: Spelling) -> Found:
    a_shoe_in_each = _mostly_shoes(top, spelling)
    shoes = [*filter(None, forms.with_no_header(rows, spelling, a_shoe_in_each=a_shoe_in_each))]
    in_cells = any(sum(map(bool, map(spelling.letter_of, cells))) > 1 for _, cells in top)
    if in_cells and len(shoes) >= _MANY_SHOES and max(map(len, shoes)) <= _SHORT_SHOE:
        cause = f"begins {len(shoes):,} rows of cells that are all too short for shoes."
        plate = "If it is a bead plate, put its columns one beneath another."
        short = "put it in one cell, as BBPTP"
        if isinstance(spelling, Codes):
            short = "turn the rows into such columns"
        remedy = f"{plate} {forms.HEAD_THE_COLUMNS} If each row is a shoe, {short}."
        raise LineError(top[0][0], cause, remedy)
    return Found(shoes, f"with a {'shoe' if a_shoe_in_each else 'coup'} in each row")


def _below_header(header: Header, below: Iterable[Row]) -> Found:
    if header.whole_shoes:
        shoes = _not_empty(forms.down_the_columns(header, below), header)
        return Found(shoes, "with a shoe in each column")
    _check_headings(header)
    shoes = _not_empty(forms.in_a_table(header, below), header)
    if len(header.headed) > 1 + len(header.round) and not header.shoe:
        _check_unmarked_shoes(header, shoes)
    marks = [f"the column {header.name_of(index)}" for index in header.shoe or header.round]
    parted = f", parted by {marks[0] if marks else 'blank rows'}" if shoes[1:] else ""
    return Found(shoes, f"from the column {header.name_of(header.outcomes[0])}{parted}")


def _not_empty(shoes: list[str], header: Header) -> list[str]:
    if not any(shoes):
        raise LineError(header.line, "is a header with no coups below.", "Put one in each row.")
    return [*filter(None, shoes)]


def _check_headings(header: Header) -> None:
    hints = header.hints
    if header.outcomes[1:]:
        remedy = "Keep one such heading, and change the rest."
        raise NameAColumnError(header, "has several columns of outcomes.", "--column", remedy)
    if not header.outcomes and hints.column:
        cause = f"has no heading {quoted(hints.column, 30)}."
        raise NameAColumnError(header, cause, "--column", "")
    if not header.outcomes:
        cause = "has no heading for a column that holds the winner."
        remedy = "Add a column called Winner, or delete the line if it is only a title."
        raise NameAColumnError(header, cause, "--column", remedy)
    if header.shoe[1:]:
        remedy = "Keep one such heading, and change the rest."
        raise NameAColumnError(header, "has several columns for the shoe.", "--shoe-column", remedy)
    if not header.shoe and hints.shoe_column:
        cause = f"has no heading {quoted(hints.shoe_column, 30)}."
        raise NameAColumnError(header, cause, "--shoe-column", "")


def _check_unmarked_shoes(header: Header, shoes: list[str]) -> None:
    """Check a table that has other columns, and none for the shoe."""
    if max(map(len, shoes)) > _LONGEST_REAL_SHOE:
        cause = f"heads over {_LONGEST_REAL_SHOE} coups, with nothing known to mark their shoes."
        raise NameAColumnError(header, cause, "--shoe-column", "Add a column called Shoe.")
    if not header.round and len(set(coups := "".join(shoes))) == len(coups):
        cause = "seems to head totals: no outcome comes twice, and it has no Round or Shoe column."
        remedy = (
            "Use the coups themselves. If these are coups, number them in a column called Round."
        )
        raise LineError(header.line, cause, remedy)
