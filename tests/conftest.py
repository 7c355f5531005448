import compileall
import gc
import signal
from contextlib import closing

import pytest
from hypothesis import settings

from baccarat_tui.play.lobby import Lobby

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--kills", type=int, default=8, help="how often to kill the real command")
    parser.addoption("--flips", type=int, default=40, help="how many save files to damage")
    parser.addoption("--events", type=int, default=1200, help="how long the monkey plays")
    parser.addoption("--update-snapshots", action="store_true", help="remake the snapshots")
    parser.addoption("--long", action="store_true", help="run the long tests too")


def pytest_configure(config):
    # Run in the background, the tests would hand these on to the game as ignored.
    for name in ("SIGINT", "SIGQUIT", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) is signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: None)
    # Where Python is told to write no bytecode, every child process would compile the game.
    if not hasattr(config, "workerinput"):
        compileall.compile_dir(config.rootpath / "baccarat_tui", quiet=2)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("long"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("long")])
        items[:] = [item for item in items if not item.get_closest_marker("long")]


def pytest_collection_finish():
    """Or every app that a test starts would pay for searching all that has been imported."""
    gc.freeze()
    gc.set_threshold(20_000)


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
