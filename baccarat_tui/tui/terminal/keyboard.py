"""Text from a terminal, cut into pieces that Textual's parser cannot misread.

Fed raw, it joins Esc to the keys typed just after it, takes Alt+Enter for Enter, and hands
back parts of a paste, or of a sequence that it does not know, as key presses.

A terminal sends Alt with a key as Esc and then that key. So here, Esc that arrives together
with a key is always Alt with that key.
"""

import re
from collections.abc import Iterator
from time import monotonic

from textual import events
from textual._xterm_parser import XTermParser
from textual.message import Message

from baccarat_tui.text.parsing import LONGEST_LINE
from baccarat_tui.tui.terminal.kitty import as_usually_sent

FLOOD = 100_000
"""So many characters with no pause are not typing, but a paste from a terminal that marks none."""
TOGETHER = 0.025
"""Characters that come within so many seconds were sent together: nobody types so fast."""
SLOW_LINK = 1.0
"""Seconds within which the rest of a sequence may still arrive."""

_ESC, _PASTE_START, _PASTE_END, _FOCUS = "\x1b", "\x1b[200~", "\x1b[201~", "\x1b[I"
_LONGEST_SEQUENCE = 32  # past this, the parser hands a sequence back as keys
_KEYS_OR_BEGINNINGS = {
    _ESC: "escape",
    _ESC * 2: "alt+other",
    f"{_ESC}[": "alt+[",
    f"{_ESC}O": "alt+O",
}
"""Each of these is a whole key if nothing comes with it, and otherwise begins a sequence."""
_TAIL = re.compile(r"\[|O[A-DFHP-S]")
_SEQUENCE = r"\x1b(?:\[\[[A-E]|\[[A-Z]|\[[a-d]|\[[0-?-]+[ -/]*[@-~]|O[A-Z]|O[j-y])"
_NO_KEY = r"\x1b\[(?:[M<?IO]|200~)"  # the mouse, a reply, the focus or a paste
_PIECE = re.compile(
    r"(?P<text>[^\x1b]+)"
    r"|(?P<unfinished>\x1b{1,2}(?:\[M.{0,2}|\[\[|\[[0-?-]{0,4096}\$?|O)?\Z)"
    r"|(?P<old_mouse>\x1b\[M...)"
    rf"|(?P<sequence>{_SEQUENCE})"
    rf"|(?P<escape>\x1b(?={_NO_KEY}))"
    rf"|(?P<alt>\x1b(?:{_SEQUENCE}|.))",
    re.DOTALL,
)


class Keyboard:
    """Turns a terminal's text into events. Any driver can use it as Textual's own parser."""

    def __init__(self, debug: bool = False, *, pastes_are_marked: bool = True) -> None:
        self._pastes_are_marked, self._last_text = pastes_are_marked, 0.0
        self._parser = XTermParser(debug)
        self._held = ""
        self._paste: str | None = None
        self._last_heard = 0.0
        self._after_escape = False
        self._late = False
        """Whether this sequence's first character has passed for Esc. The rest is then dropped."""

    @property
    def patience(self) -> float | None:
        """Seconds of silence after which to `give_up`, if something is unfinished."""
        if self._paste is None and self._held in _KEYS_OR_BEGINNINGS:
            return TOGETHER
        return SLOW_LINK * 2 if self._held or self._paste is not None else None

    def feed(self, data: str, time: float | None = None) -> Iterator[Message]:
        """Read text that came at that time, or else just now."""
        time = time or monotonic()
        yield from self.tick(time)
        if self._after_escape and time - self._last_heard < SLOW_LINK and _TAIL.match(data):
            self._held, self._late = _ESC, True
        self._last_heard, self._after_escape = time, False
        text, self._held, at = self._held + data, "", 0
        if len(data) > FLOOD and self._paste is None and _PASTE_START not in text:
            yield events.Paste(text[: LONGEST_LINE + 1])
            return
        while at < len(text):
            if self._paste is not None:
                end = text.find(_PASTE_END, at)
                stop = end if end >= 0 else max(at, len(text) - len(_PASTE_END))
                self._paste = (self._paste + text[at:stop])[: LONGEST_LINE + 1]
                if end < 0:
                    self._held = text[stop:]
                    return
                yield from self.give_up()
                at = end + len(_PASTE_END)
            else:
                piece = _PIECE.match(text, at)
                assert piece is not None
                messages = list(self._read(piece.lastgroup, piece[0]))
                yield from () if self._late else messages
                self._late &= bool(self._held)
                at = piece.end()

    def tick(self, time: float | None = None) -> Iterator[Message]:
        silence = (time or monotonic()) - self._last_heard
        if self.patience is not None and silence >= self.patience:
            yield from self.give_up()

    def give_up(self) -> Iterator[Message]:
        """Stop waiting for the rest: a lone escape character was the Esc key."""
        held, paste, self._held, self._paste = self._held, self._paste, "", None
        self._late = False
        if paste is not None:
            yield events.Paste(paste + held)
        elif held:
            self._after_escape = held == _ESC
            yield events.Key(_KEYS_OR_BEGINNINGS.get(held, "alt+other"), None)

    def _looks_pasted(self, text: str) -> bool:
        """Whether this holds an Enter that came with other text, faster than anyone types."""
        before, self._last_text = self._last_text, self._last_heard
        hurried = len(text) > 1 or self._last_heard - before < TOGETHER
        return hurried and ("\r" in text or "\n" in text)

    def _read(self, kind: str | None, piece: str) -> Iterator[Message]:
        match kind:
            case "text":
                pasted = not self._pastes_are_marked and self._looks_pasted(piece)
                yield from [events.Paste(piece)] if pasted else self._parser.feed(piece)
            case "unfinished":
                self._held = piece
            case "escape":
                yield events.Key("escape", piece)
            case "alt":
                self._last_text = self._last_heard
                yield events.Key(f"alt+{piece[1] if piece[1:].isprintable() else 'other'}", None)
            case "sequence" if piece == _PASTE_START:
                self._paste = ""
            case "sequence" if len(piece) <= _LONGEST_SEQUENCE and not piece.endswith("t"):
                # Those that end in t report a size, which we never ask for.
                yield from self._read_sequence(as_usually_sent(piece))

    def _read_sequence(self, sequence: str) -> Iterator[Message]:
        if sequence == _ESC:
            yield events.Key("escape", sequence)
        elif sequence:
            yield from self._parser.feed(sequence)
            # If it did not know that sequence it is still waiting; a known one clears it.
            list(self._parser.feed(_FOCUS))
