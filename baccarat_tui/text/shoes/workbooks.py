"""From a workbook to sheets of rows, through openpyxl."""

import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, partial
from io import BytesIO
from typing import Any
from xml.etree.ElementTree import Element, ParseError, iterparse
from xml.parsers.expat import errors
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.utils.escape import unescape
from openpyxl.xml.constants import ARC_WORKBOOK, SHEET_MAIN_NS

from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.shoes.rows import MOST_BYTES, SAVE_AS, LineError, Row, Sheet

_STRICT = b"purl.oclc.org/ooxml/spreadsheetml"
_ROW, _FORMULA, _VALUE, _TEXT = (f"{{{SHEET_MAIN_NS}}}{tag}" for tag in ("row", "f", "v", "is"))


def sheets_in(data: bytes) -> list[Sheet]:
    """Every sheet of cells, in order. One that is only a chart has none."""
    with _blaming_the_file():
        _check(archive := ZipFile(BytesIO(data)))
        # Unlike load_workbook, this tells which part of the archive holds each sheet.
        reader = ExcelReader(BytesIO(data), read_only=True, data_only=True)
        reader.read()
        return [
            _sheet(reader.wb[listed.name], archive, part.target)
            for listed, part in reader.parser.find_sheets()
            if "chartsheet" not in part.Type
        ]


def _check(archive: ZipFile) -> None:
    if sum(part.file_size for part in archive.infolist()) > MOST_BYTES:
        raise BadInputError(f"It unpacks to over {MOST_BYTES // 10**6} MB.", "Split it.")
    if ARC_WORKBOOK in archive.namelist() and _STRICT in archive.read(ARC_WORKBOOK):
        cause = "It is saved as Strict Open XML, which this program cannot read."
        raise BadInputError(cause, 'Save it with the type "Excel Workbook", or as CSV UTF-8.')


def _sheet(worksheet: Any, archive: ZipFile, part: str) -> Sheet:
    worksheet.reset_dimensions()  # some programs state too small a size, which would drop rows
    unstored = cache(partial(_line_of_an_unstored_formula, archive, part))

    def rows() -> Iterator[Row]:
        with _blaming_the_file():
            if line := unstored():
                remedy = "Open the workbook in a spreadsheet program, and save it from there."
                raise LineError(line, "has a formula whose value was never stored.", remedy)
            for line, values in enumerate(worksheet.iter_rows(values_only=True), start=1):
                yield line, ["" if value is None else _as_text(value) for value in values]

    return Sheet(worksheet.title, worksheet.sheet_state != "visible", rows)


def _as_text(value: object) -> str:
    if isinstance(value, str):
        return unescape(value)
    return str(value).removesuffix(".0")  # some programs store 1 as 1.0


def _line_of_an_unstored_formula(archive: ZipFile, part: str) -> int | None:
    """Look in the XML itself, since openpyxl shows such a cell as an empty one."""
    if not _may_have_formulas(archive, part):
        return None
    line = 0
    with archive.open(part) as xml:
        for row in (element for _, element in iterparse(xml) if element.tag == _ROW):
            line = int(float(row.get("r", line + 1)))
            if any(cell.find(_FORMULA) is not None and not _has_value(cell) for cell in row):
                return line
            row.clear()
    return None


def _may_have_formulas(archive: ZipFile, part: str) -> bool:
    """A quick look for their tag, which spares most sheets a second parsing."""
    with archive.open(part) as xml:
        before = b""
        while block := xml.read(2**20):
            if re.search(rb"f(?<=[<:]f)[\s/>]", before + block):
                return True
            before = block[-2:]
    return False


def _has_value(cell: Element) -> bool:
    value = cell.findtext(_VALUE)
    return bool(value) or (value, cell.get("t")) == ("", "str") or cell.find(_TEXT) is not None


@contextmanager
def _blaming_the_file() -> Iterator[None]:
    warnings.filterwarnings("ignore", module="openpyxl")  # they are about styles and the like
    try:
        yield
    except BadInputError:
        raise
    except Exception as error:  # openpyxl has no one error for a damaged file
        if _is_for_want_of_memory(error):
            raise MemoryError from None
        raise BadInputError("It is a damaged workbook, or not an .xlsx one.", SAVE_AS) from None


def _is_for_want_of_memory(error: BaseException | None) -> bool:
    """The XML parser has an error of its own for that, and openpyxl raises others in its place."""
    if isinstance(error, ParseError):
        return error.code == errors.codes[errors.XML_ERROR_NO_MEMORY]
    if error is None or isinstance(error, MemoryError):
        return error is not None
    return _is_for_want_of_memory(error.__context__)
