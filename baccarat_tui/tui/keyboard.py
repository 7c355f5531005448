"""Bytes from a terminal, cut into pieces that Textual's parser cannot misread.

Fed raw, it dies on an invalid byte, joins Esc to the keys typed just after it, and lets
parts of a paste through as key presses.
"""

import codecs
import re
import sys
from collections.abc import Iterator

from textual import constants, events
from textual._xterm_parser import XTermParser
from textual.message import Message

from baccarat_tui.text.parsing import LONGEST_LINE

FLOOD = 100_000
"""So many bytes with no pause are not typing, but a paste from a terminal that marks none."""

_PASTE_START, _PASTE_END, _FOCUS = "\x1b[200~", "\x1b[201~", "\x1b[I"
_LONGEST_SEQUENCE = 32  # past this, the parser hands a sequence back as keys
_COMPOSED = re.compile(r"\x1b\[[\d:]*;[\d:]*;(\d{1,7}(?::\d{1,7})+)u")  # from an input method
_PIECE = re.compile(
    r"(?P<text>[^\x1b]+)"
    r"|(?P<unfinished>\x1b(?:\[\[|\[[0-?-]{0,4096}\$?|O)?\Z)"
    r"|(?P<sequence>\x1b(?:\[\[[A-E]|\[[0-?-]*[ -/]*[@-~]|O[@-~]))"
    r"|(?P<escape>\x1b)"
)


class Keyboard:
    def __init__(self, encoding: str) -> None:
        self._decode = codecs.getincrementaldecoder(encoding)(errors="replace").decode
        self._parser = XTermParser()
        self._held = ""
        self._paste: str | None = None

    @property
    def patience(self) -> float | None:
        """Seconds of silence after which to `give_up`, if something is unfinished."""
        if self._paste is not None:
            return 2.0
        return constants.ESCAPE_DELAY if self._held else None

    def feed(self, data: bytes) -> Iterator[Message]:
        text, self._held, at = self._held + self._decode(data), "", 0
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
                yield from self._read(piece.lastgroup, piece[0])
                at = piece.end()

    def give_up(self) -> Iterator[Message]:
        """Stop waiting for the rest: a lone escape byte was the Esc key."""
        held, paste, self._held, self._paste = self._held, self._paste, "", None
        if paste is not None:
            yield events.Paste(paste + held)
        elif held == "\x1b":
            yield events.Key("escape", held)

    def _read(self, kind: str | None, piece: str) -> Iterator[Message]:
        if kind == "text":
            yield from self._parser.feed(piece)
        elif kind == "unfinished":
            self._held = piece
        elif kind == "escape":
            yield events.Key("escape", piece)
        elif piece == _PASTE_START:
            self._paste = ""
        elif composed := _COMPOSED.fullmatch(piece):
            codes = map(int, composed[1].split(":"))
            yield from self._parser.feed(
                "".join(chr(n) if 32 <= n <= sys.maxunicode else "\ufffd" for n in codes)
            )
        elif len(piece) <= _LONGEST_SEQUENCE:
            yield from self._parser.feed(piece)
            # If it did not know that sequence it is still waiting; a known one clears it.
            list(self._parser.feed(_FOCUS))
