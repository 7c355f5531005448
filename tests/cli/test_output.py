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
