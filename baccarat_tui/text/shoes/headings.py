"""What each column's heading says that it holds."""

import re
import unicodedata
from typing import NamedTuple

from baccarat_tui.text.parsing import safe_to_show
from baccarat_tui.text.shoes.cells import Spelling
from baccarat_tui.text.shoes.rows import Row

_OUTCOMES = r"(.* )?(results?|outcomes?|winners?|won)( .*)?|.*[结結]果.*"
_NUMBER = " ?(number|no|id|#)? ?"
_SHOE = f"shoe{_NUMBER}|靴 ?[号號]?"
_ROUND = f"(round|hand|coup|deal){_NUMBER}(in ?shoe)?|局 ?[数數]?"
_ROUND_FAILING_THOSE = f"game{_NUMBER}|no|#"
_TABLE = f"table{_NUMBER}"
_ONE_SHOE = rf"(shoe{_NUMBER}|靴 ?)\d+|shoe [a-z]"


class Hints(NamedTuple):
    """What the player has said of a file: the headings of two columns, and its spellings."""

    column: str | None = None
    shoe_column: str | None = None
    spelling: Spelling = Spelling()

    @property
    def names_a_column(self) -> bool:
        return bool(self.column or self.shoe_column)


class Header:
    """A row that is taken for headings, with the indexes of the columns of each kind."""

    def __init__(self, row: Row, hints: Hints) -> None:
        self.line, self.cells = row
        self.hints = hints
        column, shoe_column, self.spelling = hints
        self.headed = [index for index, cell in enumerate(self.cells) if cell.strip()]
        self.outcomes = self._called(column) if column else self._like(_OUTCOMES)
        self.shoe = self._called(shoe_column) if shoe_column else self._like(_SHOE)
        self.table = self._like(_TABLE)
        rounds = self._like(_ROUND) or self._like(_ROUND_FAILING_THOSE)
        self.round = [index for index in rounds if index not in self.outcomes + self.shoe]
        is_something_else = self.outcomes or column or any(map(self.spelling.letter_of, self.cells))
        self.whole_shoes = [] if is_something_else else self._like(_ONE_SHOE)

    @property
    def has_other_known_headings(self) -> bool:
        """Whether it has several columns, with one for the round or shoe, or for each hand."""
        hands = self._like(r"player\b.*") and self._like(r"banker\b.*")
        return len(self.headed) > 1 and bool(self.round or self.shoe or hands)

    def heads(self, cells: list[str]) -> bool:
        """Whether the row has an outcome where this header says, and none where it says nothing."""
        coups = {index for index, cell in enumerate(cells) if self.spelling.letter_of(cell)}
        return coups <= {*self.headed} and not coups.isdisjoint(self.outcomes + self.whole_shoes)

    def may_head(self, cells: list[str]) -> bool:
        """Whether it is no mere title: it has a known heading, or one for each of these cells."""
        filled = {index for index, cell in enumerate(cells) if cell.strip()}
        coups = {index for index in filled if self.spelling.holds_outcomes(cells[index])}
        has_one_for_each = len(filled.intersection(self.headed)) > 1 and coups <= {*self.headed}
        return has_one_for_each or self.has_other_known_headings

    def name_of(self, index: int) -> str:
        return safe_to_show(" ".join(self.cells[index].split()))[:30]

    def _like(self, pattern: str) -> list[int]:
        return [index for index in self.headed if re.fullmatch(pattern, _words(self.cells[index]))]

    def _called(self, name: str) -> list[int]:
        return self._like(" ?".join(map(re.escape, _words(name).replace(" ", ""))))


def _words(heading: str) -> str:
    """Reduce a heading to lower-case words, whether it is `Who_Won`, `whoWon` or `WHO WON?`."""
    spaced = re.sub("(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFKC", heading[:200]))
    return " ".join(re.findall(r"[^\W_]+|#", spaced.casefold()))
