"""A line of text being typed.

Textual's `Input` takes its keys by message, some time after they arrive, so keys typed ahead
of a change of screen can land in the wrong one. This is plain state, changed at once.
"""

from rich.cells import cell_len
from rich.style import Style

from baccarat_tui.text.parsing import LONGEST_LINE, BadInputError, safe_to_show
from baccarat_tui.tui.canvas import Span, fitting, shortened
from baccarat_tui.tui.look import Look


def refusal_within(width: int, refusal: BadInputError) -> str:
    """Why a field was refused, and the remedy too if there is room."""
    return shortened(fitting(width, str(refusal), refusal.cause), width)


class Field:
    def __init__(self, text: str = "") -> None:
        self.fill(text)

    def fill(self, text: str) -> None:
        """Show a value that typing will replace."""
        self.text, self._cursor, self.selected = text, len(text), True

    def select(self) -> None:
        """Keep the text on show, but let typing replace it."""
        self.fill(self.text)

    def type(self, text: str) -> None:
        if self.selected and text == "\ufffd":
            return  # a stray byte; in the midst of typing it is kept, and so refused
        if self.selected:
            self.text, self._cursor, self.selected = "", 0, False
        # One character past the limit is kept, so that the parser refuses the whole.
        text = text[: LONGEST_LINE + 1 - len(self.text)]
        self._replace(self._cursor, self._cursor, text)

    def edit(self, key: str) -> bool:
        """Act on an editing key; False for any other."""
        at, end = self._cursor, len(self.text)
        moves = {"left": max(at - 1, 0), "right": min(at + 1, end), "home": 0, "end": end}
        cuts = {
            "backspace": (moves["left"], at),
            "delete": (0, end) if self.selected else (at, moves["right"]),
            "ctrl+u": (0, end),
        }
        if key in moves:
            self._cursor = moves[key]
        elif key in cuts:
            self._replace(*cuts[key], "")
        else:
            return False
        self.selected = False
        return True

    def spans(self, look: Look, width: int, *, focused: bool, action: str = "") -> list[Span]:
        """Exactly `width` columns, with the cursor in view."""
        text = safe_to_show(self.text)
        editing = focused and not (self.selected and text)
        at = self._cursor if editing else len(text)
        before, cursor, after = text[:at], (text[at : at + 1] or " ") * editing, text[at + 1 :]
        before, after = before[-4 * width :], after[: 4 * width]
        while after and cell_len(before + cursor + after) > width:
            after = after[:-1]
        while cell_len(before + cursor) > width:
            before = "…" + before[2:]
        padding = " " * (width - sum(map(cell_len, (before, cursor, after))))
        style = look.field + Style(bold=focused)
        return [
            (before, look.chosen if focused and not editing else style, action),
            (cursor, look.chosen, action),
            (after + padding, style, action),
        ]

    def _replace(self, start: int, stop: int, text: str) -> None:
        self.text = self.text[:start] + text + self.text[stop:]
        self._cursor = start + len(text)
