"""What to type to run us again. `run.py` installs no command on the path, and says so here."""

import os

COMMAND = os.environ.get("BACCARAT_TUI_COMMAND", "baccarat-tui")
