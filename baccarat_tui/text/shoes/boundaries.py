"""Where, in a table of coups, one shoe ends and the next begins."""

import re
import unicodedata

from baccarat_tui.text.parsing import BadInputError

_NUMBER = r"[\W_]*(?:number|num|no|nr|id)?\W*"
SHOE_NUMBER = re.compile(f"shoe{_NUMBER}", re.IGNORECASE)
_COUP_NUMBER = re.compile(f"(?:round|hand|coup|deal|game|no|#){_NUMBER}", re.IGNORECASE)


class Boundaries:
    """A new shoe begins where its label changes, or the count of its coups goes back to 1.

    With no other column than the outcomes, a blank row begins one, as in a file with no header.
    """

    def __init__(self, names: list[str], shoe_place: int | None) -> None:
        counts = (place for place, name in enumerate(names) if _COUP_NUMBER.fullmatch(name))
        self._shoe_place, self._count_place = shoe_place, next(counts, None)
        self._has_no_numbers = shoe_place is None and self._count_place is None
        self._has_other_columns = len(names) > 1
        self._shoe = self._count = ""
        self._coups = 0
        self.starts = [0]
        """The number of coups before each shoe."""

    def note(self, line: int, cells: list[str], *, after_a_blank: bool) -> None:
        """Take in the next row."""
        shoe, count = _label(cells, self._shoe_place), _label(cells, self._count_place)
        so_far = self._coups - self.starts[-1]
        # A merged cell gives a shoe's label only in its first row.
        is_renamed = shoe and self._shoe and shoe != self._shoe
        is_recounted = count == "1" and so_far > 1 and self._count == str(so_far)
        is_set_apart = so_far and after_a_blank and self._has_no_numbers
        if is_set_apart and self._has_other_columns:
            raise BadInputError(
                f"Line {line:,} follows a blank row, which may or may not begin a new shoe.",
                "Add a column called Shoe, or delete the blank row.",
            )
        if is_renamed or is_recounted or is_set_apart:
            self.starts.append(self._coups)
        self._shoe, self._count = shoe or self._shoe, count
        self._coups += 1


def _label(cells: list[str], place: int | None) -> str:
    """One spelling for a number, which may be written 1, 01 or 1.0."""
    if place is None:
        return ""
    label = unicodedata.normalize("NFKC", cells[place]).strip().casefold()
    return label.removesuffix(".0").lstrip("0") or label[:1]
