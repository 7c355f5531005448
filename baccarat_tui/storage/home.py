"""Where the files live."""

import os
from contextlib import suppress
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("BACCARAT_TUI_HOME"):
        with suppress(RuntimeError):  # ~nobody is then an ordinary name, as in a shell
            return Path(chosen).expanduser().absolute()
        return Path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("baccarat-tui", appauthor=False)
