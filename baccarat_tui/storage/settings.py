"""Looks and pace, and the last game's setup, in a JSON file that may be edited by hand."""

import json
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

from baccarat_tui.engine.setup import Setup, renamed
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.locks import one_at_a_time
from baccarat_tui.storage.records import chosen_rivals, rivals_from
from baccarat_tui.storage.whole_files import replacing
from baccarat_tui.text.names import parse_names
from baccarat_tui.text.notices import Tell
from baccarat_tui.text.parsing import (
    BadInputError,
    parse_chips,
    parse_decks,
    parse_rules,
    parse_word,
    quoted,
)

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
        sound, flaws = _read(self.path)
        self._chosen = {name: sound.get(name, values[0]) for name, values in OPTIONS.items()}
        self.last_setup = _setup_from(sound[_LAST_SETUP]) if _LAST_SETUP in sound else Setup()
        for flaw in flaws:
            tell(flaw)

    def __getitem__(self, name: str) -> str:
        return str(self._chosen[name])

    def choose(self, name: str, value: str) -> None:
        """Change a setting and save it. It takes effect even if that raises a `StorageError`."""
        self._chosen[name] = value
        self._write(name, value)

    def remember(self, setup: Setup) -> None:
        terms = setup.terms if setup.terms.is_match else FREE_PLAY
        last = {
            "names": list(setup.names),
            "decks": setup.decks,
            "chips": setup.chips,
            "rules": setup.rules.name,
            "terms": {
                "hands": terms.hands,
                "limit": terms.limit,
                "rivals": terms.rivals,
                "chosen_rivals": chosen_rivals(terms),
                "knockout": terms.knockout,
                "minimum": terms.minimum,
            },
        }
        self.last_setup = _setup_from(last)
        with suppress(StorageError):  # the game is about to report the same trouble
            self._write(_LAST_SETUP, last)

    def remember_names(self, setup: Setup) -> None:
        """Put these names in the remembered setup, unless that game could not seat them."""
        names = renamed(setup.names, setup.rules, self.last_setup.rules)
        with suppress(BadInputError):
            if names != self.last_setup.names:
                self.remember(replace(self.last_setup, names=names))

    def _write(self, name: str, value: object) -> None:
        """Change one setting in the file as it is now, since another terminal may share it."""
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with one_at_a_time(self.path):
                sound, flaws = _read(self.path)
                if flaws:
                    with replacing(self.path.with_suffix(".json.old")) as file:
                        file.write(self.path.read_bytes())
                text = json.dumps(sound | {name: value}, indent=2, ensure_ascii=False)
                with replacing(self.path) as file:
                    file.write(f"{text}\n".encode())
        except OSError as error:
            raise StorageError(f"The settings cannot be saved: {error.strerror}.") from error


def _read(path: Path) -> tuple[dict[str, Any], list[str]]:
    """The settings that are sound, and a sentence about each that is not."""
    try:
        stored = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}, []
    except (OSError, ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict):
        return {}, [f"The settings cannot be read, so defaults are in use: {path}"]
    sound, flaws = {}, []
    for name, value in stored.items():
        try:
            if name == _LAST_SETUP:
                _setup_from(value)
                sound[name] = value
            elif name in OPTIONS:
                sound[name] = OPTIONS[name][OPTIONS[name].index(parse_word(value))]
            else:
                flaws.append(f"The setting {quoted(name)} is unknown, and was ignored.")
        except (ValueError, TypeError, LookupError):
            bad = quoted(str(value))
            flaws.append(f"The setting {name} cannot be {bad}, so its default is in use.")
    return sound, flaws


def _setup_from(stored: Any) -> Setup:
    if not isinstance(stored["names"], list):
        raise TypeError
    given, rules = dict(stored.get("terms", {})), parse_rules(stored["rules"])
    rivals = rivals_from(given.pop("rivals", 0), given.pop("chosen_rivals", ()))
    terms = Terms(**given, rival_names=rivals)
    terms.check_chips(chips := parse_chips(str(stored["chips"])))
    return Setup(
        terms=terms,
        names=parse_names(stored["names"], terms, rules),
        decks=parse_decks(str(stored["decks"])),
        chips=chips,
        rules=rules,
    )
