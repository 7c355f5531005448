"""Keys in the kitty keyboard protocol, put back as other terminals send them.

Textual's Windows driver always asks for this protocol. Its parser would type Caps Lock as a
letter, type nothing for the keypad's digits, and miss Ctrl+Q on a Russian layout.
"""

import re
from string import ascii_lowercase

_KEY = re.compile(r"\x1b\[(\d*)(?::[\d:]*)?(?:;(\d*)[\d:;]*)?([u~ABCDFHPQS])")
_SHIFT, _CTRL, _CAPS_LOCK, _NUM_LOCK = 1, 4, 64, 128
_KEYPAD_MOVES = ("D", "C", "A", "B", "5~", "6~", "H", "F", "2~", "3~")
_KEYPAD = [*"0123456789./*-+\r=,", *(f"\x1b[{end}" for end in _KEYPAD_MOVES)]
_BY_CODE = {code: chr(code) for code in range(128)} | dict(enumerate(_KEYPAD, start=57399))
_RUSSIAN = {"й": "q", "с": "c", "я": "z", "з": "p"}
_WITH_CTRL = {ord(letter): chr(n) for n, letter in enumerate(ascii_lowercase, start=1)}
_WITH_CTRL |= {ord(russian): _WITH_CTRL[ord(latin)] for russian, latin in _RUSSIAN.items()}


def as_usually_sent(sequence: str) -> str:
    """Turn a kitty key into its usual sequence, or into nothing if the game has no use for it."""
    if not (key := _KEY.fullmatch(sequence)):
        return sequence
    code, end = int(key[1] or 1), key[3]
    held = (int(key[2] or 1) - 1) & ~(_CAPS_LOCK | _NUM_LOCK)
    if end != "u":
        if held:
            return f"\x1b[{code};{held + 1}{end}"
        return f"\x1b[{code}~" if end == "~" else f"\x1bO{end}"
    if held == _CTRL:
        return _WITH_CTRL.get(code, "")
    if held == _SHIFT and code == ord("\t"):
        return "\x1b[Z"
    return _BY_CODE.get(code, "") if held in (0, _SHIFT) else ""
