"""Looks and pace, and the last game's setup, in a JSON file that may be edited by hand."""

import json
import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from baccarat_tui.play.setup import Setup
from baccarat_tui.storage.database import StorageError
from baccarat_tui.text.names import parse_names
from baccarat_tui.text.notices import Tell
from baccarat_tui.text.parsing import parse_chips, parse_decks, parse_rules, parse_word, quoted

FILE_NAME = "settings.json"
OPTIONS = {
    "theme": ("felt", "dark", "light", "contrast"),
    "suits": ("two-colour", "four-colour"),
    "drawing": ("auto", "ascii"),
    "pace": ("quick", "relaxed", "none"),
}
"""The values of each setting, the default first."""

_LAST_SETUP = "last_setup"


class Settings:
    def __init__(self, folder: Path, tell: Tell) -> None:
        self.path = folder / FILE_NAME
        self.last_setup = Setup()
        self._tell, self._flawed = tell, False
        self._chosen = {name: values[0] for name, values in OPTIONS.items()}
        for name, value in self._read().items():
            self._take(name, value)

    def __getitem__(self, name: str) -> str:
        return self._chosen[name]

    def choose(self, name: str, value: str) -> None:
        """Takes effect even if it then raises a `StorageError`."""
        self._chosen[name] = value
        self._write()

    def remember(self, setup: Setup) -> None:
        self.last_setup = Setup(
            names=setup.names, decks=setup.decks, chips=setup.chips, rules=setup.rules
        )
        with suppress(StorageError):  # the game is about to report the same trouble
            self._write()

    def _report(self, flaw: str) -> None:
        self._flawed = True
        self._tell(flaw)

    def _read(self) -> dict[str, Any]:
        try:
            stored = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, RecursionError):
            stored = None
        if isinstance(stored, dict):
            return stored
        self._report(f"The settings cannot be read, so defaults are in use: {self.path}")
        return {}

    def _take(self, name: str, value: Any) -> None:
        if name not in (*OPTIONS, _LAST_SETUP):
            self._report(f"The setting {quoted(name)} is unknown, and was ignored.")
            return
        try:
            if name == _LAST_SETUP:
                self.last_setup = _setup_from(value)
            else:
                self._chosen[name] = OPTIONS[name][OPTIONS[name].index(parse_word(value))]
        except (ValueError, TypeError, LookupError):
            self._report(
                f"The setting {name} cannot be {quoted(str(value))}, so its default is in use."
            )

    def _write(self) -> None:
        setup = self.last_setup
        last = {
            "names": setup.names,
            "decks": setup.decks,
            "chips": setup.chips,
            "rules": setup.rules.name,
        }
        text = json.dumps({**self._chosen, _LAST_SETUP: last}, indent=2, ensure_ascii=False)
        draft = self.path.with_suffix(f".{os.getpid()}.tmp")
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(f"{text}\n", encoding="utf-8")
            if self._flawed:
                with suppress(FileNotFoundError):
                    self.path.replace(self.path.with_suffix(".json.old"))
                self._flawed = False
            draft.replace(self.path)
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise StorageError(f"The settings cannot be saved: {error.strerror}.") from error


def _setup_from(stored: Any) -> Setup:
    if not isinstance(stored["names"], list):
        raise TypeError
    return Setup(
        names=parse_names(stored["names"]),
        decks=parse_decks(str(stored["decks"])),
        chips=parse_chips(str(stored["chips"])),
        rules=parse_rules(stored["rules"]),
    )
