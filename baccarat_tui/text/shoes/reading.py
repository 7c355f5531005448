"""From the bytes of a shoe file to its shoes. No outcome is ever dropped or guessed."""

import re
from typing import IO

from baccarat_tui.engine.limits import SESSION_HANDS, SESSIONS
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.shoes.lines import Lines, is_blank, is_outcomes, shoes_in_lines
from baccarat_tui.text.shoes.tables import shoes_in_table

MOST_BYTES = 100_000_000
_SAVE_AS_TEXT = "Save it as plain text in UTF-8; in a spreadsheet, choose CSV UTF-8."
_LINE = re.compile(r"[^\n]*\n|[^\n]+")
_OUR_HISTORY = "punter_cards"


def read_shoes(file: IO[bytes], column: str | None = None) -> list[str]:
    """`column` names the outcomes in a table. A file with no outcomes gives no shoes."""
    text = _text_of(file.read(MOST_BYTES + 1))
    first = next((line for _, line in _lines(text) if not is_blank(line)), None)
    if first is None:
        return []
    if _OUR_HISTORY in first:
        raise BadInputError(
            "This is an export of the history. It has a row for each stake, not for each coup, "
            "so it does not give whole shoes."
        )
    if column is None and is_outcomes(first):
        return within_limits(shoes_in_lines(_lines(text)))
    return within_limits(shoes_in_table(_lines(text), column))


def within_limits(shoes: list[str]) -> list[str]:
    if len(shoes) > SESSIONS[-1]:
        raise BadInputError(f"There are more than {SESSIONS[-1]:,} shoes. Split the file.")
    for number, shoe in enumerate(shoes, start=1):
        if len(shoe) > SESSION_HANDS[-1]:
            raise BadInputError(
                f"Shoe {number:,} has {len(shoe):,} coups, and the limit is {SESSION_HANDS[-1]:,}.",
                "Mark where each shoe begins: with a new line, a blank line or a shoe column.",
            )
    return shoes


def _text_of(data: bytes) -> str:
    if len(data) > MOST_BYTES:
        limit = f"{MOST_BYTES // 10**6} MB"
        raise BadInputError(f"It is larger than the limit of {limit}.", "Split it.")
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise BadInputError(f"Line {line:,} is not UTF-8 text.", _SAVE_AS_TEXT) from None
    if "\0" in text:
        raise BadInputError("It is not UTF-8 text.", _SAVE_AS_TEXT)
    # Python's own csv writer ends lines so on Windows, and they must not count as blank lines.
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def _lines(text: str) -> Lines:
    """One at a time. `StringIO` would first copy the text, at four bytes to a character."""
    return enumerate((line[0] for line in _LINE.finditer(text)), start=1)
