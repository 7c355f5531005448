"""What a cell says: an outcome, in the usual spellings or a file's own codes, or a number."""

import re
import unicodedata
from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from baccarat_tui.engine.punto_banco import spellings
from baccarat_tui.text.parsing import BadInputError, quoted

_WHOLE = r"(\d{1,18})(?:[.,]0*)?\s*"
_NUMBER = re.compile(rf"\s*{_WHOLE}")
_ROUND = re.compile(rf"\s*(?:([^\W\d_]+)[ _-]?)?#?{_WHOLE}")
_SHOE_LABEL = re.compile(r"shoe *#?\d+[.:)]?")
_WORD = re.compile(r"[^\s,;]+")
_LETTERS = re.compile(r"[^\W\d_]+")


class Spelling:
    """The usual spellings, in which a cell may hold one outcome or a whole shoe."""

    def __init__(self) -> None:
        self.letter_of = spellings.letter_of

    def label_and_letters(self, cells: list[str]) -> tuple[str, str]:
        """Read a row that holds only outcomes, perhaps after a label. Else raise ValueError."""
        return spellings.label_and_letters("\t".join(cells).rstrip(" ,;\t"))

    def not_an_outcome(self, cell: str) -> ValueError:
        """Why a cell beneath a header cannot be read."""
        with suppress(ValueError):
            if len(spellings.letters_in(cell)) > 1:
                remedy = "Give each coup a row, or delete the header if each row is a shoe."
                return ValueError(f"{quoted(cell)} is several outcomes. {remedy}")
        return spellings.not_an_outcome(cell.strip())

    def holds_outcomes(self, cell: str) -> bool:
        """Whether the cell is nothing but outcomes, or has a run of them in it."""
        with suppress(ValueError):
            return bool(spellings.letters_in(cell))
        return spellings.has_a_run(cell)

    def mentions_an_outcome(self, cell: str) -> bool:
        """Whether the cell may be part of a shoe, even one written as `B-P-B` or `B1 P2`."""
        has_only_outcomes = {*map(bool, map(self.letter_of, _LETTERS.findall(cell)))} == {True}
        has_one = any(map(self.letter_of, _WORD.findall(cell)))
        return has_only_outcomes or has_one or self.holds_outcomes(cell)


class Codes(Spelling):
    """A file's own spellings, in which a whole cell is one code."""

    def __init__(self, letters: Mapping[str, str]) -> None:
        self.letter_of = lru_cache(1024)(lambda cell: letters.get(_as_a_code(cell), ""))
        self._has_numbers = any(whole_number(code) is not None for code in letters)

    def label_and_letters(self, cells: list[str]) -> tuple[str, str]:
        coups = [cell for cell in cells if cell.strip()]
        label = folded(coups.pop(0)) if coups[1:] and self._is_a_label(coups[0]) else ""
        for cell in coups:
            if not self.letter_of(cell):
                raise self.not_an_outcome(cell)
        return label, "".join(map(self.letter_of, coups))

    def not_an_outcome(self, cell: str) -> ValueError:
        remedy = "Add it there, or mend the cell."
        if self._has_numbers and whole_number(cell) is not None:
            remedy += " If it numbers a coup, head the columns Round and Result."
        return ValueError(f"--codes does not cover {quoted(cell, 30)}. {remedy}")

    def holds_outcomes(self, cell: str) -> bool:
        words = _WORD.findall(cell)
        is_a_run = bool(words) and all(map(self.letter_of, words))
        return is_a_run or bool(self.letter_of(cell)) or super().holds_outcomes(cell)

    def mentions_an_outcome(self, cell: str) -> bool:
        """Codes that are run together, as in `12012`, count too."""
        characters = [*filter(str.isalnum, cell)]
        are_codes = bool(characters) and all(map(self.letter_of, characters))
        return are_codes or super().mentions_an_outcome(cell)

    def _is_a_label(self, cell: str) -> bool:
        """Among codes that are numbers, a bare number could not be told from one of them."""
        is_a_number = not self._has_numbers and whole_number(cell) is not None
        return not self.letter_of(cell) and bool(is_a_number or _SHOE_LABEL.fullmatch(folded(cell)))


def parse_codes(text: str) -> Codes:
    """Parse a list such as `1=B,2=P,0=T`."""
    letters: dict[str, str] = {}
    for pair in re.split("[,，]", text):
        code, _, outcome = folded(pair).partition("=")
        if not (code := _as_a_code(code)) or not (letter := spellings.letter_of(outcome)):
            cause = f"{quoted(pair, 30)} is not a code, = and then B, P or T."
            raise BadInputError(cause, "Write a list such as 1=B,2=P,0=T.")
        if code in letters:
            cause = f"The code {quoted(code, 30)} is given twice."
            raise BadInputError(cause, "Give it once: it is read in any case.")
        letters[code] = letter
    return Codes(letters)


def _as_a_code(cell: str) -> str:
    """One form for all the ways to write a code, such as `1`, `01` and `1.0`."""
    return folded(cell) if (number := whole_number(cell)) is None else str(number)


def folded(text: str) -> str:
    """The text with no regard to its case, spacing or Unicode form."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def whole_number(cell: str) -> int | None:
    """Read `2`, `02`, `2.00` or `2,00`. `None` if it is no whole number."""
    return int(whole[1]) if (whole := _NUMBER.fullmatch(cell)) else None


@lru_cache(maxsize=1024)
def round_number(cell: str) -> int | None:
    """Read a whole number that may follow letters, as in `H002`."""
    return int(whole[2]) if (whole := _ROUND.fullmatch(cell)) else None


def is_a_lettered_round(cell: str) -> bool:
    """Whether the cell is such as `H002`. `B6` is not, since it may be an outcome with a score."""
    letters = whole[1] if (whole := _ROUND.fullmatch(cell)) else None
    return bool(letters) and not Spelling().holds_outcomes(str(letters))
