"""The data folder: where it is, what reaches the disk, and its backup."""

import os
import shutil
import stat
import sys
from contextlib import closing
from pathlib import Path

import pytest

from baccarat_tui.storage import home as homes
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.whole_files import replacing
from tests.helpers import NATURAL_9, run, run_json, run_process, unexpected

PLAY = ("play", "--player", "Ann", "--stack", NATURAL_9)
unix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs Unix")


@unix_only
def test_the_command_says_where_the_folder_really_is(home, tmp_path):
    (real := tmp_path / "elsewhere").mkdir()
    home.symlink_to(real)
    assert run("folder").stdout == f"{real.resolve()}\n"


def test_a_folder_that_is_put_back_whole_meets_no_journal_of_a_later_kill(home, tmp_path):
    run(*PLAY, typed="100\n")
    folder, backed_up = Path(run("folder").stdout.strip()), run_json("history", "--format", "json")
    shutil.copytree(folder, tmp_path / "backup")
    run(*PLAY, typed="200\n")
    killed_as_it_saves = f"""
import os, sqlite3
file = sqlite3.connect({str(folder / "games.sqlite3")!r})
file.execute("PRAGMA cache_size = 1")
file.execute("UPDATE shoes SET cards = zeroblob(1000000)")
os._exit(9)
"""
    run_process(command=(sys.executable, "-c", killed_as_it_saves))
    assert (folder / "games.sqlite3-journal").exists()
    folder.rename(tmp_path / "before the restore")
    shutil.copytree(tmp_path / "backup", folder)
    assert run_json("history", "--format", "json") == backed_up
    os.environ["BACCARAT_TUI_HOME"] = str(tmp_path / "before the restore")
    assert [hand["bet"] for hand in run_json("history", "--format", "json")] == [100, 200]


def test_a_save_waits_for_the_disk_on_macos_too(home):
    with closing(Database(home, unexpected)) as database, database.transaction() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchone()[0] == 1


@unix_only
def test_the_folder_is_synced_after_a_rename(tmp_path, monkeypatch):
    target, synced = tmp_path / "file", []

    def note(descriptor):
        synced.append((stat.S_ISDIR(os.fstat(descriptor).st_mode), target.exists()))

    monkeypatch.setattr(os, "fsync", note)
    with replacing(target) as file:
        file.write(b"new")
    assert synced == [(False, False), (True, True)]


def test_the_draft_that_a_kill_leaves_goes_with_the_next_write(tmp_path):
    (folder := tmp_path / "files").mkdir()
    killed = f"""
import os, pathlib
from baccarat_tui.storage.whole_files import replacing
with replacing(pathlib.Path({str(folder / "file")!r})):
    os._exit(9)
"""
    for _ in range(2):
        run_process(command=(sys.executable, "-c", killed))
    with replacing(folder / "file"):
        pass
    assert [file.name for file in folder.iterdir()] == ["file"]


@pytest.mark.parametrize(
    "played_in", [[], ["Library"], ["xdg"], ["xdg", "Library"], ["Library", "xdg"]]
)
def test_on_macos_the_games_are_found_wherever_platformdirs_put_them(
    tmp_path, monkeypatch, played_in
):
    folders = {
        "Library": tmp_path / "Library/Application Support/baccarat-tui",
        "xdg": tmp_path / "xdg/baccarat-tui",
    }
    for time, name in enumerate(played_in, start=1000):
        folders[name].mkdir(parents=True)
        (folders[name] / "games.sqlite3").touch()
        os.utime(folders[name] / "games.sqlite3", (time, time))
    monkeypatch.delenv("BACCARAT_TUI_HOME")
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "xdg"))
    monkeypatch.setattr(Path, "home", lambda: tmp_path)
    monkeypatch.setattr(sys, "platform", "darwin")
    assert homes.home() == folders[["Library", *played_in][-1]]


@pytest.mark.parametrize("rules", ["classic", "punto-banco"])
@pytest.mark.parametrize("typed", ["", "leave\n"])
def test_free_play_with_no_bet_leaves_no_trace(database, rules, typed):
    run(*PLAY, typed="100\n")
    done = run("play", "--player", "Bob", "--rules", rules, typed=typed)
    assert "is saved" not in done.stdout
    with database.transaction() as cursor:
        assert cursor.execute("SELECT count(*) FROM games").fetchone()[0] == 1
    assert "Ann has 9H KD" in run("resume").stdout
