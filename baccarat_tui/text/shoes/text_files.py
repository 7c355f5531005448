"""From text to rows of cells, through `csv`."""

import csv
import re
from collections.abc import Callable, Iterator
from functools import partial
from io import BytesIO, TextIOWrapper

from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.shoes.rows import SAVE_AS, LineError, Row, Rows

LONGEST_LINE = 200_000
_HOW_OTHER_KINDS_START = {
    "an old .xls workbook, or one with a password": rb"\xd0\xcf\x11\xe0",
    "UTF-16 text": rb"\xff\xfe|\xfe\xff|.?\0",
    "JSON": rb'(\xef\xbb\xbf)?\s*(\{\s*["}]|\[\s*[]["{])',
}


def rows_in(data: bytes, fit: Callable[[Iterator[Row]], tuple[int, int]]) -> Rows:
    """The rows of a text, split at the separator that fits best."""
    _check(data)
    data = data.replace(b"\r\r\n", b"\n")  # so Python's csv ends a line on Windows
    data = data.replace(b"_x000D_", b" ")  # a workbook's carriage return, which converters keep
    return partial(_rows, data, max("\t;,", key=lambda separator: fit(_rows(data, separator))))


def _check(data: bytes) -> None:
    for kind, start in _HOW_OTHER_KINDS_START.items():
        if re.match(start, data):
            raise BadInputError(f"It is {kind}.", SAVE_AS)
    text, line, so_far = TextIOWrapper(BytesIO(data), "utf-8", "surrogateescape"), 1, 0
    while block := text.read(LONGEST_LINE):
        if so_far + len(block.partition("\n")[0]) > LONGEST_LINE:
            raise LineError(line, f"has over {LONGEST_LINE:,} characters.", "Split it.")
        if not block.isascii() and (bad := re.search("[\udc80-\udcff]", block)):
            line += block.count("\n", 0, bad.start())
            raise LineError(line, "is in another encoding than UTF-8.", SAVE_AS)
        line += block.count("\n")
        so_far = len(block.rpartition("\n")[2]) + so_far * ("\n" not in block)


def _rows(data: bytes, separator: str) -> Iterator[Row]:
    csv.field_size_limit(LONGEST_LINE)
    lines, line = TextIOWrapper(BytesIO(data), "utf-8-sig"), 1
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        for cells in reader:
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise LineError(line, f"is not CSV: {error}.", "Check its quotes.") from None
