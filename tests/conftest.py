import compileall
import gc
import os
import signal
import subprocess
import time
from contextlib import closing
from itertools import count
from pathlib import Path

import pytest
from hypothesis import settings

from baccarat_tui.play.lobby import Lobby
from tests.steady import sitecustomize as steady

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=8, help="how often to kill the real command")
    parser.addoption("--flips", type=int, default=40, help="how many save files to damage")
    parser.addoption("--events", type=int, default=1200, help="how long the monkey plays")
    parser.addoption("--update-snapshots", action="store_true", help="remake the snapshots")
    parser.addoption("--long", action="store_true", help="run the long tests too")
    parser.addoption("--base-seed", type=int, default=0, help="deal other cards in every test")


def pytest_configure(config):
    steady.make_dates_follow_the_clock()
    # Run in the background, the tests would hand these on to the game as ignored.
    for name in ("SIGINT", "SIGQUIT", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: None)
    # Where Python is told to write no bytecode, every child process would compile the game.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(config.rootpath / "baccarat_tui", quiet=2)


def pytest_collectstart(collector):
    """For the games that a module deals as it is imported."""
    steady.seed_randomness(seed_of(collector))


def seed_of(node):
    return f"{node.config.getoption('base_seed')} {node.nodeid[:500]!a}"


def pytest_collection_modifyitems(config, items):
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    """Or every app that a test starts would pay for searching all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(autouse=True)
def no_luck(request, monkeypatch):
    """A test and its child processes have seeds made from its name, and start at noon."""
    seed = "" if request.node.get_closest_marker("system_randomness") else seed_of(request.node)
    steady.seed_randomness(seed)
    monkeypatch.setattr(time, "time", steady.clock_from(steady.NOON))
    children, start_child = count(1), subprocess.Popen.__init__

    def prepare_for_a_child():
        number = next(children)
        monkeypatch.setenv(steady.SEED, seed and f"{seed} {number}")
        monkeypatch.setenv(steady.CLOCK, str(steady.NOON + number / 10))

    def start_child_and_prepare(*arguments, **options):
        start_child(*arguments, **options)
        prepare_for_a_child()

    prepare_for_a_child()
    monkeypatch.setattr(subprocess.Popen, "__init__", start_child_and_prepare)
    monkeypatch.setenv("PYTHONPATH", str(Path(steady.__file__).parent), prepend=os.pathsep)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test sees the player's own games, or depends on their terminal."""
    for name in ("NO_COLOR", "COLUMNS", "LINES", "PYTHONUNBUFFERED", "PYTHONIOENCODING"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("BACCARAT_TUI_HOME", str(tmp_path / "home"))
    monkeypatch.setenv("TERM", "xterm-256color")
    monkeypatch.setenv("COLORTERM", "truecolor")
    monkeypatch.setenv("PYTHONUTF8", "1")
    return tmp_path / "home"


@pytest.fixture
def lobby(home):
    with closing(Lobby(home)) as opened:
        # Some tests play thousands of hands, and none can tell whether the disk was waited for.
        with opened.database.transaction() as cursor:
            connection = cursor.connection
        connection.execute("PRAGMA synchronous = OFF")
        yield opened


@pytest.fixture
def database(lobby):
    return lobby.database


@pytest.fixture
def told(lobby):
    """The notices that the lobby has given."""
    notices = []
    lobby.notices.send_to(notices.append)
    return notices
