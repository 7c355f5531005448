"""Reading a shoe file: which sheets, and how they were read. No outcome is dropped or guessed."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import IO, NamedTuple

from baccarat_tui.text.parsing import BadInputError, quoted
from baccarat_tui.text.shoes import layouts, text_files
from baccarat_tui.text.shoes.cells import folded
from baccarat_tui.text.shoes.headings import Hints
from baccarat_tui.text.shoes.rows import MOST_BYTES, Sheet
from baccarat_tui.text.wording.numbers import listed

_NO_HINTS = Hints()
_HIDDEN, _NOT_NAMED, _NO_OUTCOME = "hidden", "not named", "no outcome"


class Reading(NamedTuple):
    shoes: list[str]
    """In letters, such as `BBPTP`."""
    how: str
    """How they were read, in words that follow their number."""
    left_out: str = ""
    """A sentence on the sheets that were not read, if there are any."""


class NoOutcomesError(BadInputError):
    """None of the sheets that were to be read has an outcome."""


def read_shoes(file: IO[bytes], hints: Hints = _NO_HINTS, sheets: Sequence[str] = ()) -> Reading:
    """Read a file's shoes, or those of the named sheets. An empty text has no shoes."""
    with suppress(MemoryError):  # the refusal comes after, once that memory is free again
        return _read(file, hints, sheets)
    remedy = "Close other programs, or split the file."
    raise BadInputError("There is not enough memory to read it.", remedy)


def _read(file: IO[bytes], hints: Hints, names: Sequence[str]) -> Reading:
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise BadInputError(f"It is over the limit of {MOST_BYTES // 10**6} MB.", "Split it.")
    if data.startswith(b"PK\3\4"):
        from baccarat_tui.text.shoes.workbooks import sheets_in  # slow, and seldom needed

        return _read_sheets(sheets_in(data), hints, names)
    rows = text_files.rows_in(data, partial(layouts.separator_score, hints=hints))
    if names:
        raise BadInputError("It is not a workbook, so it has no sheets.", "Leave out --sheet.")
    return Reading(*layouts.shoes_in(rows, hints))


def _read_sheets(sheets: list[Sheet], hints: Hints, names: Sequence[str]) -> Reading:
    _check_names(sheets, names)
    found: list[layouts.Found] = []
    reasons: dict[Sheet, str] = {}
    for sheet in sheets:
        with _naming(sheet):
            if reason := _reason_to_leave_out(sheet, hints, names):
                reasons[sheet] = reason
            else:
                found.append(layouts.shoes_in(sheet.rows, hints))
    left_out = _left_out(reasons)
    if not (shoes := [shoe for each in found for shoe in each.shoes]):
        bare = [sheet for sheet, reason in reasons.items() if reason == _NO_OUTCOME]
        if len(written := [sheet for sheet in bare if _has_text(sheet)]) == 1:
            with _naming(written[0]):  # it was meant to hold the shoes, so say what is wrong
                layouts.shoes_in(written[0].rows, hints)
        remedy = "A hidden sheet is read if you name it with --sheet."
        raise NoOutcomesError(f"It gives no coups. {left_out}".strip(), remedy)
    how = " and ".join(dict.fromkeys(each.how for each in found))
    return Reading(shoes, f"{how}, in {len(found)} sheets" if found[1:] else how, left_out)


def _check_names(sheets: list[Sheet], names: Sequence[str]) -> None:
    for name in names:
        if sheets and folded(name) not in (folded(sheet.name) for sheet in sheets):
            remedy = f"Give --sheet {listed([_shown(sheet.name) for sheet in sheets], 'or')}."
            raise BadInputError(f"It has no worksheet called {_shown(name)}.", remedy)


def _reason_to_leave_out(sheet: Sheet, hints: Hints, names: Sequence[str]) -> str:
    if names and folded(sheet.name) not in map(folded, names):
        return _NOT_NAMED
    if sheet.is_hidden and not names:
        return _HIDDEN
    cells = (cell for _, row in sheet.rows() for cell in row if cell)
    return "" if any(map(hints.spelling.holds_outcomes, cells)) else _NO_OUTCOME


def _has_text(sheet: Sheet) -> bool:
    return any("".join(cells).strip() for _, cells in sheet.rows())


def _left_out(reasons: dict[Sheet, str]) -> str:
    each = [f"{_shown(sheet.name)} ({reason})" for sheet, reason in reasons.items()]
    return f"Left out: the sheet{'s' * (len(each) > 1)} {listed(each)}." if each else ""


@contextmanager
def _naming(sheet: Sheet) -> Iterator[None]:
    try:
        yield
    except BadInputError as error:
        choose = "To read only some sheets, name each with --sheet."
        error.args = (f"Sheet {_shown(sheet.name)}: {error} {choose}",)
        raise


def _shown(name: str) -> str:
    return quoted(name, 100)
