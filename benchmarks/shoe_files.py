"""Reading shoe files, and refusing those that are past a limit."""

import csv
import random
import zipfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

from openpyxl import Workbook

from baccarat_tui.text.shoes.reading import read_shoes
from benchmarks.measuring import milliseconds, row, whole_run


def shoe_files(home: Path) -> Iterator[str]:
    for name, write, fewer in (
        ("text", _write_text, 80_000),
        ("a workbook", _write_workbook, 8_000),
    ):
        files = [home / str(coups) for coups in (fewer, 10 * fewer)]
        for file in files:
            write(file, _table(int(file.name)))
        runs = [[milliseconds(partial(_read, file)) for file in files] for _ in range(3)]
        few, many = map(median, zip(*runs, strict=True))
        yield row(f"Reading {10 * fewer:,} rows of {name}", many, "ms", few, "a tenth", "11×")
    (home / "large").write_bytes(b"BP\n" * 34_000_000)
    (home / "long").write_bytes("庄闲\n".encode() * 10_000_000 + b"B" * 29_000_000)
    with zipfile.ZipFile(home / "packed", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 500_000_000)
    usual_time, usual_peak = whole_run("roads", "BP")
    for name, what in (
        ("large", "102 MB"),
        ("long", "a last line of 29 MB"),
        ("packed", "500 MB, zipped"),
    ):
        took, peak = whole_run("roads", f"--shoes={home / name}", status=1)
        yield row(f"Refusing {what}", took, "ms", usual_time, "a typed shoe", "2 s")
        yield row("… its peak memory", peak, "MB", usual_peak, "a typed shoe", "300 MB")


def _table(coups: int) -> Iterator[tuple[object, ...]]:
    rng = random.Random(1)
    yield "Shoe", "Round", "Result"
    yield from ((coup // 80 + 1, coup % 80 + 1, rng.choice("BPT")) for coup in range(coups))


def _write_text(file: Path, table: Iterator[tuple[object, ...]]) -> None:
    with file.open("w", newline="") as text:
        csv.writer(text).writerows(table)


def _write_workbook(file: Path, table: Iterator[tuple[object, ...]]) -> None:
    workbook = Workbook(write_only=True)
    sheet = workbook.create_sheet()
    for cells in table:
        sheet.append(cells)
    workbook.save(file)


def _read(file: Path) -> None:
    with file.open("rb") as stream:
        read_shoes(stream)
