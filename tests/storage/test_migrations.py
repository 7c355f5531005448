import json
import random
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

import pytest

from baccarat_tui.storage.migrations import FORMAT_VERSION
from tests.helpers import python, run, run_process, without_roots_powers

FORMAT_1 = Path(__file__).parent.parent / "fixtures" / "format-1.sqlite3"
NETS = [-100, 100, -100, -100, -25, 300]


def dump(file):
    with closing(sqlite3.connect(file)) as connection:
        return connection.execute("PRAGMA user_version").fetchone()[0], list(connection.iterdump())


def nets(run=run):
    return [hand["net"] for hand in json.loads(run("history", "--format", "json").stdout)]


@pytest.fixture
def old(home, tmp_path):
    """What a file in format 1 holds, with such a file in place."""
    home.mkdir()
    shutil.copyfile(FORMAT_1, home / "games.sqlite3")
    return dump(shutil.copyfile(FORMAT_1, tmp_path / "original"))


def test_terminals_that_start_together_migrate_once_and_keep_a_copy(home, old):
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(nets, [run_process] * 4)) == [NETS] * 4
    assert dump(home / "games.sqlite3")[0] == FORMAT_VERSION
    assert [dump(copy) for copy in home.glob("games-format-*.sqlite3")] == [old]


def test_an_old_file_that_cannot_be_written_still_opens(home, old):
    (home / "games.sqlite3").chmod(0o444)
    done = run_process("resume", command=python(without_roots_powers()))
    assert "2H 3D" in done.stdout
    assert (home / "games.sqlite3").read_bytes() == FORMAT_1.read_bytes()


@pytest.mark.long
def test_killed_at_any_instant_of_a_migration(home, old, request, monkeypatch):
    """The process ends itself with no clean-up, after so many calls to SQLite."""
    rng, left_in, calls = random.Random(1), set(), 0
    for kill in range(request.config.getoption("kills")):
        # The first run only counts the calls, and the second ends at the last of them.
        fatal = rng.randrange(calls) if kill > 1 else calls - 1
        (folder := home / str(kill)).mkdir()
        shutil.copyfile(FORMAT_1, folder / "games.sqlite3")
        monkeypatch.setenv("BACCARAT_TUI_HOME", str(folder))
        fuse = f"""
import itertools, os, sys
from baccarat_tui.storage import save_file
calls, usual = itertools.count(), save_file.migrate
def migrate(*arguments):
    def burn(frame, event, call):
        is_sqlite = event.startswith("c_") and "sqlite3" in repr(call)
        if is_sqlite and next(calls) == {fatal}:
            os._exit(9)
    sys.setprofile(burn)
    usual(*arguments)
    sys.setprofile(None)
    print(next(calls), file=sys.stderr)
save_file.migrate = migrate
"""
        done = subprocess.run(python(fuse, "history"), capture_output=True)
        assert done.returncode == (9 if kill else 0)
        calls = calls or int(done.stderr.split()[0])
        version, held = dump(folder / "games.sqlite3")
        copies = [dump(copy) for copy in folder.glob("games-format-*.sqlite3")]
        assert (version, held) == old or (version, copies) == (FORMAT_VERSION, [old])
        assert nets() == NETS
        left_in.add(version)
    assert left_in == {1, FORMAT_VERSION}


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limit on the size of a file")
@pytest.mark.parametrize("room_for_the_copy", [True, False])
def test_a_migration_that_fails_on_a_full_disk_leaves_one_copy_in_the_end(
    home, old, room_for_the_copy
):
    room = FORMAT_1.stat().st_size if room_for_the_copy else 5000
    full = f"import resource; resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))"
    done = run_process("resume", command=python(full), typed="s\ny\n")
    assert ("Not being saved. The disk is full" in done.stdout, "2H 3D" in done.stdout) == (
        True,
        True,
    )
    assert dump(home / "games.sqlite3") == old
    assert nets() == NETS
    assert [dump(copy) for copy in home.glob("games-format-*.sqlite3")] == [old]
    assert not list(home.glob("*.copy*"))


@pytest.fixture
def logged(home, old):
    """As an earlier release left its folder when it was killed: the last change is in its log."""
    killed = """
import os, sqlite3, sys
connection = sqlite3.connect(sys.argv[1], isolation_level=None)
connection.execute("PRAGMA journal_mode = WAL")
connection.execute("UPDATE seats SET name = 'Logged' WHERE game = 1")
os._exit(0)
"""
    subprocess.run([sys.executable, "-c", killed, home / "games.sqlite3"], check=True)
    assert b"Logged" not in (home / "games.sqlite3").read_bytes()


@pytest.mark.parametrize("log_is_read_only", [False, True])
def test_a_log_from_an_earlier_release_is_taken_into_the_file(home, logged, log_is_read_only):
    for file in home.glob("games.sqlite3-*"):
        file.chmod(0o444 if log_is_read_only else 0o644)
    done = run_process("history", command=python(without_roots_powers()))
    assert "Logged" in done.stdout
    assert [file.name for file in home.glob("games.sqlite3*")] == ["games.sqlite3"]
    assert b"Logged" in (home / "games.sqlite3").read_bytes()
    assert nets() == NETS


@pytest.mark.parametrize("has_its_log", [True, False])
def test_an_earlier_releases_folder_can_be_read_where_it_cannot_be_written(
    home, logged, has_its_log
):
    if not has_its_log:
        dump(home / "games.sqlite3")  # the last to close it takes in the log
    for path in (*home.iterdir(), home):
        path.chmod(0o555)
    done = run_process("history", command=python(without_roots_powers()))
    home.chmod(0o755)
    assert ("Logged" in done.stdout, len(done.stdout.splitlines())) == (True, 1 + len(NETS))
