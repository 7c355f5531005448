"""The history as a workbook, in which each cell has its own type."""

import re
from contextlib import suppress
from datetime import datetime
from typing import Any, BinaryIO
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from baccarat_tui.plain.history import Hands, Row, rows_of

MOST_ROWS = 1_048_575
"""What one sheet holds, beneath its headings."""
_WIDE_COLUMNS = ("player", "punter_cards", "banker_cards", "started")
# A workbook writes any character as _x0041_, and must so write these.
_NEEDS_ESCAPING = re.compile("_(?=x[0-9A-Fa-f]{4}_)|[\ufffe\uffff]")


def write_workbook(hands: Hands, file: BinaryIO) -> None:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet("Hands")
    # What a failure leaves open would try to finish its writing later, and print a traceback.
    # So the sheet is closed here, and the archive is ours and not that of Workbook.save.
    try:
        _fill(sheet, hands)
        with ZipFile(file, "w", ZIP_DEFLATED) as archive:
            ExcelWriter(workbook, archive).write_data()
    finally:
        with suppress(Exception):
            sheet.close()


def _fill(sheet: Any, hands: Hands) -> None:
    sheet.freeze_panes = "A2"
    for number, heading in enumerate(Row._fields, start=1):
        sheet.column_dimensions[get_column_letter(number)].width = (
            22 if heading in _WIDE_COLUMNS else 13
        )
    sheet.append(Row._fields)
    for row in rows_of(hands):
        name = WriteOnlyCell(
            sheet, _NEEDS_ESCAPING.sub(lambda c: f"_x{ord(c[0]):04X}_", row.player)
        )
        name.data_type, name.number_format = "s", "@"  # or =1+1 would be a formula
        started = datetime.fromisoformat(row.started).replace(tzinfo=None)  # a cell has no zone
        sheet.append([*(row._asdict() | {"player": name, "started": started}).values()])
