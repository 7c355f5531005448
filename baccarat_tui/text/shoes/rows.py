"""Rows of cells, in sheets: what is left of a file once its kind no longer matters."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from baccarat_tui.text.parsing import BadInputError

Row = tuple[int, list[str]]
"""The number of the line that it starts on, and its cells."""
Rows = Callable[[], Iterator[Row]]
"""Each call reads them from the top."""
MOST_BYTES = 100_000_000
SAVE_AS = "Save it as an .xlsx workbook, or as CSV UTF-8."


class Sheet(NamedTuple):
    name: str
    is_hidden: bool
    rows: Rows


class LineError(BadInputError):
    def __init__(self, line: int, cause: str, remedy: str = "") -> None:
        super().__init__(f"Line {line:,} {cause}", remedy)
