"""Text from a terminal, cut into pieces that Textual's parser cannot misread.

Fed raw, it joins Esc to the keys typed just after it, takes Alt+Enter for Enter, and hands
back parts of a paste, or of a sequence that it does not know, as key presses.
"""

import re
import time
from collections.abc import Iterator

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

from baccarat_tui.text.parsing import LONGEST_LINE
from baccarat_tui.tui.terminal.kitty import as_usually_sent

FLOOD = 100_000
"""So many characters with no pause are not typing, but a paste from a terminal that marks none."""
FASTEST_TYPING = 0.02
SLOW_LINK = 1.0
"""Seconds within which the rest of a sequence may still arrive."""

_ESC, _PASTE_START, _PASTE_END, _FOCUS = "\x1b", "\x1b[200~", "\x1b[201~", "\x1b[I"
_LONGEST_SEQUENCE = 32  # past this, the parser hands a sequence back as keys
_TAIL = re.compile(r"\[|O[A-DFHP-S]")
_PIECE = re.compile(
    r"(?P<text>[^\x1b]+)"
    r"|(?P<unfinished>\x1b(?:\[M.{0,2}|\[\[|\[[0-?-]{0,4096}\$?|O)?\Z)"
    r"|(?P<old_mouse>\x1b\[M...)"
    r"|(?P<sequence>\x1b(?:\[\[[A-E]|\[[0-?-]*[ -/]*[@-~]|O[@-~]))"
    # Esc and then a key is sent just as Alt with that key is. Amid other keys it is taken
    # for Esc, typed ahead; but never before Enter, which would stake chips.
    r"|(?P<chord>\x1b(?:[\r\n]|[^\x1b\x03\x11](?=(?:\x1b[^\x1b])*\Z)))"
    r"|(?P<escape>\x1b)",
    re.DOTALL,
)


class Keyboard:
    """Has the `feed` and `tick` of Textual's own parser, so that any driver can use it."""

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
        if self._paste is None and self._held == _ESC:
            return constants.ESCAPE_DELAY
        return SLOW_LINK * 2 if self._held or self._paste is not None else None

    def feed(self, data: str) -> Iterator[Message]:
        if self._paste is None and self._held == _ESC and data[:1] not in "[O\r\n":
            yield from self.give_up()  # the two halves of an Alt chord would have come together
        if self._after_escape and self._silence < SLOW_LINK and _TAIL.match(data):
            self._held, self._late = _ESC, True
        self._last_heard, self._after_escape = time.monotonic(), False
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

    def tick(self) -> Iterator[Message]:
        if self.patience is not None and self._silence >= self.patience:
            yield from self.give_up()

    def give_up(self) -> Iterator[Message]:
        """Stop waiting for the rest: a lone escape character was the Esc key."""
        held, paste, self._held, self._paste = self._held, self._paste, "", None
        self._late = False
        if paste is not None:
            yield events.Paste(paste + held)
        elif held == _ESC:
            self._after_escape = True
            yield events.Key("escape", held)

    @property
    def _silence(self) -> float:
        return time.monotonic() - self._last_heard

    def _looks_pasted(self, text: str) -> bool:
        """Whether this holds an Enter that came with other text, faster than anyone types."""
        before, self._last_text = self._last_text, self._last_heard
        hurried = len(text) > 1 or self._last_heard - before < FASTEST_TYPING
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
            case "chord":
                keys = (key for key in self._parser.feed(piece[1]) if isinstance(key, events.Key))
                yield from (events.Key(f"alt+{key.key}", None) for key in keys)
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
