"""The command that runs this program, for hints that the player can paste."""

import os
import re
import shlex

COMMAND = os.environ.get("BACCARAT_TUI_COMMAND", "baccarat-tui")
"""`run.py` installs no command on the path, and says so through that variable."""


def command_line(*arguments: object) -> str:
    """Our command with these arguments, ready to be pasted into this system's shell."""
    return " ".join([COMMAND, *(_as_one_word(str(argument)) for argument in arguments)])


def _as_one_word(text: str) -> str:
    if os.name == "nt":  # PowerShell would split it at a comma
        return text if re.fullmatch(r"[\w=:-]+", text) else f'"{text}"'
    return shlex.quote(text)
