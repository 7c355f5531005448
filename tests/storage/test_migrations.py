import random
import shutil
import sqlite3
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from baccarat_tui.storage.migrations import FORMAT_VERSION
from tests.helpers import python, run, run_json, without_roots_powers

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1.sqlite3"
NETS = [-100, 100, -100, -100, -25, 300]


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def nets():
    return [hand["net"] for hand in run_json("history", "--format", "json")]


@pytest.fixture
def old(home, tmp_path):
    """What a file in format 1 holds, with such a file in place."""
    home.mkdir()
    shutil.copyfile(FORMAT_1, home / "games.sqlite3")
    return dump(shutil.copyfile(FORMAT_1, tmp_path / "original"))


def test_terminals_that_start_together_migrate_once_and_keep_a_copy(home, old):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda _: nets(), range(4))) == [NETS] * 4
    assert dump(home / "games.sqlite3")[0] == FORMAT_VERSION
    assert [dump(copy) for copy in home.glob("games-format-*.sqlite3")] == [old]


def test_an_old_file_that_cannot_be_written_still_opens(home, old):
    (home / "games.sqlite3").chmod(0o444)
    done = run("resume", command=python(without_roots_powers()))
    assert "2H 3D" in done.stdout
    assert (home / "games.sqlite3").read_bytes() == FORMAT_1.read_bytes()


def test_killed_at_any_instant_of_a_migration(home, old, request, monkeypatch):
    """The process ends itself with no clean-up, after so many calls to SQLite."""
    rng, left_in = random.Random(1), set()
    for kill in range(request.config.getoption("kills")):
        (folder := home / str(kill)).mkdir()
        shutil.copyfile(FORMAT_1, folder / "games.sqlite3")
        monkeypatch.setenv("BACCARAT_TUI_HOME", str(folder))
        fuse = f"""
import itertools, os, sys
from baccarat_tui.storage import save_file
calls, usual = itertools.count(), save_file.migrate
def migrate(*arguments):
    def burn(frame, event, call):
        if "sqlite3" in repr(call) and next(calls) == {rng.randrange(100)}:
            os._exit(9)
    sys.setprofile(burn)
    usual(*arguments)
save_file.migrate = migrate
"""
        subprocess.run(python(fuse, "history"), capture_output=True)
        version, held = dump(folder / "games.sqlite3")
        copies = [dump(copy) for copy in folder.glob("games-format-*.sqlite3")]
        assert (version, held) == old or (version, copies) == (FORMAT_VERSION, [old])
        assert nets() == NETS
        left_in.add(version)
    assert left_in == {1, FORMAT_VERSION}
