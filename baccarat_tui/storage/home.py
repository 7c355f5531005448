"""Where the data folder is."""

import os
import sys
from contextlib import suppress
from pathlib import Path

_NAME = "baccarat-tui"


def home() -> Path:
    if chosen := os.environ.get("BACCARAT_TUI_HOME"):
        with suppress(RuntimeError):  # ~nobody is then an ordinary name, as in a shell
            return Path(chosen).expanduser().absolute()
        return Path(chosen).absolute()
    if sys.platform == "darwin":
        return _home_on_macos()
    else:  # noqa: RET505 - mypy needs the branch to leave it out for macOS
        from platformdirs import user_data_path

        return user_data_path(_NAME, appauthor=False)


def _home_on_macos() -> Path:
    """Pick the folder last played in, as only some versions of platformdirs heed XDG_DATA_HOME."""
    folders = [Path.home() / "Library/Application Support" / _NAME]
    if xdg := os.environ.get("XDG_DATA_HOME", "").strip():
        folders.append(Path(xdg) / _NAME)
    return max(folders, key=_last_played)


def _last_played(folder: Path) -> float:
    with suppress(OSError):
        return (folder / "games.sqlite3").stat().st_mtime
    return 0
