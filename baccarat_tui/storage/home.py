"""Where the files live."""

import os
from pathlib import Path


def home() -> Path:
    if chosen := os.environ.get("BACCARAT_TUI_HOME"):
        return Path(chosen).expanduser().absolute()
    from platformdirs import user_data_path

    return user_data_path("baccarat-tui", appauthor=False)
