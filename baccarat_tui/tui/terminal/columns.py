"""Keeping columns in place after text whose width terminals disagree about.

Left alone, the rest of the row would shift, and the number at its end fall off the screen.
"""

import re

from rich.cells import cell_len

from baccarat_tui.tui.sizes import disputed_columns

_MOVE = re.compile(r"(?=\x1b\[\d+;\d+H)")
_COLUMN = re.compile(r"\x1b\[\d+;(\d+)H")
_PIECE = re.compile(r"(\x1b\[[0-?]*[ -/]*[@-~]|\n)|( +)|([^\x1b\n ]+)")
_NOT_ASCII_OR_DRAWING = re.compile("[^\0-\u02ff\u2010-\u26ff]")


def anchored(frame: str) -> str:
    """The frame, with the cursor put back in its place at the first gap that has room."""
    if not _NOT_ASCII_OR_DRAWING.search(frame):
        return frame
    return "".join(map(_anchored_row, _MOVE.split(frame)))


def _anchored_row(row: str) -> str:
    if not (start := _COLUMN.match(row)):
        return row
    column, drift, gap, written = int(start[1]), 0, 0, []
    for control, spaces, word in _PIECE.findall(row):
        gap = gap + len(spaces) if spaces or control else 0
        end = column + cell_len(spaces + word)
        if drift and spaces and gap > drift:
            # A long gap is written from both ends, so that it neither spills nor falls short.
            if len(spaces) >= 2 * drift:
                written.append(f"{spaces[drift:]}\x1b[{column + drift}G{spaces[drift:]}")
            else:
                written.append(f"{spaces}\x1b[{end}G")
            drift = 0
        else:
            written.append(control + spaces + word)
            drift += disputed_columns(word)
        column = end
    return "".join(written)
