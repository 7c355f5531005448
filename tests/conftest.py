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
