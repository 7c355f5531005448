"""Shoe files with no header: a shoe on each line, or a coup on each line."""

import re
from collections.abc import Iterator
from functools import lru_cache

from baccarat_tui.engine.punto_banco.outcomes import EXAMPLES, NotAnOutcomeError, letters_in
from baccarat_tui.text.parsing import BadInputError, quoted

Lines = Iterator[tuple[int, str]]
"""Each with its number."""

_ONLY_SEPARATORS = re.compile(r'[\s,;"]*')
_CELL_EDGE = re.compile(r"[,;\t]")
_EMPTY_CELL = re.compile(r"[,;] *[,;]|\t *\t")


def is_blank(line: str) -> bool:
    return bool(_ONLY_SEPARATORS.fullmatch(line))


def is_outcomes(line: str) -> bool:
    try:
        return bool(letters_in(_unquoted(line)))
    except NotAnOutcomeError:
        return False


def not_an_outcome(number: int, text: str, remedy: str = "") -> BadInputError:
    if not text.strip():
        return BadInputError(f"Line {number:,} has no outcome.", "Give it one, or delete the line.")
    return BadInputError(f"Line {number:,}: {quoted(text)} is not an outcome.", remedy or EXAMPLES)


def shoes_in_lines(lines: Lines) -> list[str]:
    between_blanks: list[list[str]] = [[]]
    singles, first_of_several, margin = 0, 0, None
    for number, line in lines:
        if is_blank(line):
            if between_blanks[-1]:
                between_blanks.append([])
            continue
        margin = _empty_cells_before(line) if margin is None else margin
        between_blanks[-1].append(letters := letters_on(number, line, margin))
        if len(letters) == 1 and not line.startswith("Shoe "):
            singles += 1
        else:
            first_of_several = first_of_several or number
    if not first_of_several:
        return ["".join(coups) for coups in between_blanks if coups]
    shoes = [shoe for some in between_blanks for shoe in some]
    if _looks_like_coups(singles, len(shoes)):
        raise BadInputError(
            f"Line {first_of_several:,} has several outcomes, but most lines have one.",
            "Put one coup on every line, or one whole shoe on every line.",
        )
    return shoes


def letters_on(number: int, line: str, margin: int = 0) -> str:
    """`margin` is the number of empty cells that every line may begin with."""
    try:
        letters = _letters(line, margin)
    except NotAnOutcomeError as error:
        raise not_an_outcome(number, error.text) from None
    if not letters:
        raise BadInputError(
            f"Line {number:,} has an empty cell before an outcome.", "Fill it, or close the gap."
        )
    return letters


@lru_cache(maxsize=1024)
def _letters(line: str, margin: int) -> str:
    """Nothing, if an outcome may be missing. With a coup on each line, few lines differ."""
    letters = letters_in(cells := _unquoted(line))
    has_a_gap = _empty_cells_before(line) > margin or _EMPTY_CELL.search(cells.strip(" ,;\t\n"))
    return "" if has_a_gap else letters


def _unquoted(line: str) -> str:
    return line.replace('"', " ")


def _empty_cells_before(line: str) -> int:
    return len(_CELL_EDGE.findall(line[: len(line) - len(line.lstrip(' ,;\t"'))]))


def _looks_like_coups(singles: int, lines: int) -> bool:
    """Whether the few longer lines are more likely slips than shoes."""
    return singles > lines - singles
