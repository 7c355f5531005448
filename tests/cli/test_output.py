"""`history --output`."""

import os
import shlex
import sys
from datetime import datetime
from io import BytesIO

import pytest
from openpyxl import load_workbook

from tests.helpers import (
    play_hands,
    python,
    run,
    run_json,
    run_process,
    start,
    without_roots_powers,
)


@pytest.fixture
def file(database, tmp_path):
    play_hands(start(database, names=["Zoë"]), 20)
    (folder := tmp_path / "exports").mkdir()
    (folder / "hands.csv").write_text("precious")
    return folder / "hands.csv"


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_the_file_holds_what_would_be_printed_and_always_in_utf_8(file, form, monkeypatch):
    printed = run("history", "--format", form, "--output", "-").stdout
    monkeypatch.setenv("PYTHONUTF8", "0")
    monkeypatch.setenv("LC_ALL", "C")
    done = run_process("history", "--format", form, "--output", str(file))
    assert (done.returncode, done.stdout, done.stderr) == (0, "", "")
    assert file.read_text(encoding="utf-8") == printed
    assert list(file.parent.iterdir()) == [file]


@pytest.mark.parametrize("obstacle", ["no folder", "a folder", "read-only", "full disk"])
def test_a_place_that_cannot_be_written_is_named_and_left_as_it_was(file, obstacle):
    output = {"no folder": file.parent / "no" / "x", "a folder": file.parent}.get(obstacle, file)
    world = without_roots_powers()
    if obstacle == "read-only":
        file.chmod(0o444)
    elif obstacle == "full disk":
        pytest.importorskip("resource")
        world = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))"
    done = run_process("history", "--output", str(output), command=python(world))
    said, _, cause = done.stderr.partition(" could not be written: ")
    assert (done.returncode, said, len(cause.splitlines())) == (1, str(output), 1)
    assert [each.read_text() for each in file.parent.iterdir()] == ["precious"]


def test_the_save_file_is_refused(file, database):
    done = run("history", "--output", str(database.path))
    assert (done.returncode, "file of saved games" in done.stderr) == (2, True)
    assert "Zoë" in run("history").stdout


@pytest.mark.skipif(sys.platform == "win32", reason="needs a named pipe")
def test_a_pipe_is_written_to_and_not_replaced(file):
    os.mkfifo(pipe := file.with_name("pipe"))
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        run("history", "--format", "csv", "--output", str(pipe))
        assert (reader.read(5), pipe.is_fifo()) == (b"game,", True)


def test_a_workbook_has_names_as_text_numbers_as_numbers_and_the_start_as_a_date(
    database, tmp_path
):
    names = ["=1+1", "007", "Jun 3", "#N/A", "WAHR", "'quoted", "a;=1+1", "Zoë"]
    play_hands(start(database, names=names), len(names), bet=25)
    assert run("history", "--format", "excel", "--output", str(tmp_path / "x.XLSX")).returncode == 0
    headings, *rows = load_workbook(BytesIO((tmp_path / "x.XLSX").read_bytes())).active.iter_rows()
    as_json = run_json("history", "--format", "json")
    assert [cell.value for cell in headings] == list(as_json[0])
    assert [(row[1].value, row[1].data_type) for row in rows] == [(name, "s") for name in names]
    for row, hand in zip(rows, as_json, strict=True):
        started = datetime.fromisoformat(hand["started"]).replace(tzinfo=None)
        assert [cell.value for cell in row] == [*(hand | {"started": started}).values()]


@pytest.mark.parametrize("output", [(), ("--output", "-"), ("--output", "hands.csv")])
def test_excel_with_no_workbook_to_write_gives_the_new_command(output, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refused = run("history", "--format", "excel", *output)
    again = refused.stderr.partition("Run: baccarat-tui ")[2].splitlines()[0]
    assert (refused.returncode, shlex.split(again)[-1]) == (2, "hands.xlsx")
    assert run(*shlex.split(again)).returncode == 0
    assert load_workbook("hands.xlsx").sheetnames == ["Hands"]


def test_a_history_too_long_for_a_sheet_is_pointed_to_the_csv(database, tmp_path, monkeypatch):
    monkeypatch.setattr("baccarat_tui.plain.workbook.MOST_ROWS", 2)
    play_hands(start(database), 3)
    refused = run("history", "--format", "excel", "--output", str(tmp_path / "hands.xlsx"))
    assert (refused.returncode, "--format csv" in refused.stderr) == (1, True)
    assert not (tmp_path / "hands.xlsx").exists()


@pytest.mark.parametrize(
    ("name", "start"),
    [
        ("a.xlsx", b"PK"),
        ("a.csv.XLSX", b"PK"),
        (".xlsx", b"PK"),
        ("a.CSV", b"game,player"),
        ("a.json", b'[{"game"'),
        ("a.txt", b"Game  Player"),
        ("csv", b"Game  Player"),
    ],
)
def test_with_no_format_the_ending_gives_it(file, name, start):
    assert run("history", "--output", str(file.with_name(name))).returncode == 0
    assert file.with_name(name).read_bytes().startswith(start)


@pytest.mark.parametrize(
    ("flags", "name", "offered"),
    [
        ("--format table", "a.xlsx", "a.txt"),
        ("--game 1 --format csv", "a.XLSX", "a.csv"),
        ("--format json", "a.ods", "a.json"),
        ("", "a.xls", "a.xlsx"),
    ],
)
def test_text_never_replaces_a_workbook(file, flags, name, offered, monkeypatch):
    monkeypatch.chdir(file.parent)
    workbook = file.rename(file.with_name(name))
    refused = run("history", *flags.split(), "--output", name)
    again = refused.stderr.partition("Run: baccarat-tui ")[2].splitlines()[0]
    assert (refused.returncode, flags in again) == (2, True)
    assert run(*shlex.split(again)).returncode == 0
    assert {each.name for each in file.parent.iterdir()} == {name, offered}
    assert workbook.read_text() == "precious"


FULL_AT = "import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({0}, {0}))".format
CTRL_C_IN = """
import signal, {0}
def interrupted(*arguments, usual={0}.{1}, calls=[], **options):
    calls.append(None)
    if len(calls) == {2}:
        signal.raise_signal(signal.SIGINT)
    return usual(*arguments, **options)
{0}.{1} = interrupted
""".format
AMONG_THE_ROWS = CTRL_C_IN("baccarat_tui.plain.history", "written", 9)
FULL_IN_THE_ARCHIVE = f"""
import zipfile
def write(*arguments, usual=zipfile.ZipFile.write):
    {FULL_AT(999)}
    usual(*arguments)
zipfile.ZipFile.write = write
"""
MISHAPS = {
    **{f"Ctrl+C, {end}": (end, AMONG_THE_ROWS) for end in ("txt", "csv", "json", "xlsx")},
    "Ctrl+C in a row": ("xlsx", CTRL_C_IN("openpyxl.worksheet._writer", "write_cell", 40)),
    "Ctrl+C in the archive": ("xlsx", CTRL_C_IN("zipfile", "ZipFile.writestr", 2)),
    "Ctrl+C at the end": ("xlsx", CTRL_C_IN("shutil", "copymode", 1)),
    **{f"full, {end}": (end, FULL_AT(999)) for end in ("txt", "csv", "json", "xlsx")},
    "full after the rows": ("xlsx", FULL_AT(10_000)),
    "full in the archive": ("xlsx", FULL_IN_THE_ARCHIVE),
}


@pytest.mark.parametrize("mishap", MISHAPS)
def test_an_export_that_is_cut_short_says_one_line_and_leaves_nothing(file, mishap, monkeypatch):
    ending, world = MISHAPS[mishap]
    if mishap.startswith("full"):
        pytest.importorskip("resource")
    file = file.rename(file.with_suffix(f".{ending}"))
    monkeypatch.setenv("TMPDIR", str(file.parent))
    done = run_process("history", "--output", str(file), command=python(world))
    said = f"{file} could not be written: File too large." if "full" in mishap else "Interrupted."
    assert (done.returncode, done.stderr) == (1, f"{said}\n")
    assert [each.read_text() for each in file.parent.iterdir()] == ["precious"]
