"""What a key event means, and whether it still does."""

import unicodedata

from textual import events

# Enter arrives as Ctrl+J if it was typed before the terminal left line mode.
_SAME_KEY = {"ctrl+j": "enter", "shift+space": "space", "shift+backspace": "backspace"}
_KEYPAD = {
    "decimal": ".",
    "separator": ",",
    "subtract": "-",
    "add": "+",
    "multiply": "*",
    "divide": "/",
}
_REPEAT = 1.0
"""Seconds within which the same key again counts as doubled or held."""


def meaning(event: events.Key) -> tuple[str, str | None]:
    """The name to look up among the bindings, and the text that the key types, if any."""
    character = event.character or _KEYPAD.get(event.key)
    # Not `is_printable`, which would drop no-break spaces from numbers and joiners from names.
    if character and unicodedata.category(character[0]) == "Cc":
        character = None
    if character and character.isalpha():
        return character.lower(), character
    return _SAME_KEY.get(event.key, event.key), character


class KeyGate:
    """Holds back keys that were meant for a table which has since changed under the player."""

    def __init__(self) -> None:
        self._last_key = self._stale_key = ""
        self._last_time = self._shut_until = 0.0

    def shut(self) -> None:
        """Refuse the keys typed so far, and the last one if it is doubled or held."""
        self._shut_until, self._stale_key = events.Event().time, self._last_key

    def admit(self, key: str, time: float) -> bool:
        repeated = key == self._stale_key and time - self._last_time < _REPEAT
        self._last_time = time
        if time < self._shut_until or repeated:
            return False
        self._last_key, self._stale_key = key, ""
        return True
