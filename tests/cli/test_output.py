"""`history --output`."""

import os
import sys

import pytest

from tests.helpers import play_hands, python, run, run_process, start, without_roots_powers


@pytest.fixture
def file(database, tmp_path):
    play_hands(start(database, names=["Zoë"]), 20)
    (folder := tmp_path / "exports").mkdir()
    (folder / "hands.csv").write_text("precious")
    return folder / "hands.csv"


@pytest.mark.parametrize("form", ["table", "csv", "excel", "json"])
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
