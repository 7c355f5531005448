"""From a file to rows of cells, through `csv` or openpyxl."""

import csv
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO, TextIOWrapper
from typing import IO, Any
from zipfile import ZipFile

from baccarat_tui.text.parsing import BadInputError

Row = tuple[int, list[str]]
"""The number of the line that it starts on, and its cells."""
MOST_BYTES, LONGEST_LINE = 100_000_000, 200_000
_SAVE_AS = "Save it as an .xlsx workbook, or as CSV UTF-8."
_HOW_OTHER_KINDS_START = {
    "an old .xls workbook, or one with a password": rb"\xd0\xcf\x11\xe0",
    "UTF-16 text": rb"\xff\xfe|\xfe\xff|.?\0",
    "JSON": rb'(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[]["{])',
}


class LineError(BadInputError):
    def __init__(self, line: int, cause: str, remedy: str = "") -> None:
        super().__init__(f"Line {line:,} {cause}", remedy)


def sheets_in(
    file: IO[bytes], fit: Callable[[Iterator[Row]], tuple[int, bool]]
) -> list[tuple[str, Iterator[Row]]]:
    """Each sheet's name and rows. Text is one sheet, split at the separator that fits best."""
    if len(data := file.read(MOST_BYTES + 1)) > MOST_BYTES:
        raise BadInputError(f"It is over the limit of {MOST_BYTES // 10**6} MB.", "Split it.")
    if not data.startswith(b"PK\3\4"):
        _check_text(data)
        data = data.replace(b"\r\r\n", b"\n")  # so Python's csv ends a line on Windows
        return [("", _text_rows(data, max("\t;,", key=lambda each: fit(_text_rows(data, each)))))]
    with _reading_a_workbook():
        if sum(part.file_size for part in ZipFile(BytesIO(data)).infolist()) > MOST_BYTES:
            raise BadInputError(f"It unpacks to over {MOST_BYTES // 10**6} MB.", "Split it.")
        from openpyxl import load_workbook  # slow, and seldom needed

        workbook = load_workbook(BytesIO(data), read_only=True, data_only=True)
    return [(sheet.title, _sheet_rows(sheet)) for sheet in workbook.worksheets]


def _check_text(data: bytes) -> None:
    for kind, start in _HOW_OTHER_KINDS_START.items():
        if re.match(start, data):
            raise BadInputError(f"It is {kind}.", _SAVE_AS)
    text, line, so_far = TextIOWrapper(BytesIO(data), "utf-8", "surrogateescape"), 1, 0
    while block := text.read(LONGEST_LINE):
        if so_far + len(block.partition("\n")[0]) > LONGEST_LINE:
            raise LineError(line, f"has over {LONGEST_LINE:,} characters.", "Split it.")
        if not block.isascii() and (bad := re.search("[\udc80-\udcff]", block)):
            line += block.count("\n", 0, bad.start())
            raise LineError(line, "is in another encoding than UTF-8.", _SAVE_AS)
        line += block.count("\n")
        so_far = len(block.rpartition("\n")[2]) + so_far * ("\n" not in block)


def _text_rows(data: bytes, separator: str) -> Iterator[Row]:
    csv.field_size_limit(LONGEST_LINE)
    lines, line = TextIOWrapper(BytesIO(data), "utf-8-sig"), 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise LineError(line, f"is not CSV: {error}.", "Check its quotes.") from None


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state too small a size, which would drop rows
    with _reading_a_workbook():
        for line, values in enumerate(sheet.iter_rows(values_only=True), start=1):
            yield line, ["" if value is None else str(value) for value in values]


@contextmanager
def _reading_a_workbook() -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles and the like
    try:
        yield
    except BadInputError:
        raise
    except Exception:  # openpyxl has no one error for a damaged file
        raise BadInputError("It is a damaged workbook, or not an .xlsx one.", _SAVE_AS) from None
