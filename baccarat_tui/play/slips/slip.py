"""How the line is edited, in either game."""

from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Self, TypeVar

from baccarat_tui.text.parsing import LONGEST_LINE, BadInputError

Answer = TypeVar("Answer")


@dataclass(frozen=True, kw_only=True)
class Slip(ABC, Generic[Answer]):
    least: int
    most: int
    limit: int | None
    usual: str
    """The line that is filled in at first, and that More brings back to an empty slip."""
    text: str = ""
    cursor: int | None = None
    """Where typing goes; `None` for text that was filled in, which the next key replaces."""
    is_all_in: bool = False
    """Whether the last key was `a`, which may also be the start of a word."""
    is_a_suggestion: bool = False
    """Whether it still holds the amount that a punter is given at first, and never chose."""
    has_lost_a_key: bool = False
    """Whether Alt came with a key. That may really have been Esc, and then part of the bet."""
    began_early: bool = False
    """Whether it was begun at a result, so that even `?` belongs to it."""
    refusal: str = ""
    is_ready: bool = True
    """False until a punter who follows a friend has shown that they are there."""

    @abstractmethod
    def _parsed(self) -> Answer:
        """What the text means, or a `BadInputError` that says why it means nothing."""

    @property
    @abstractmethod
    def amount(self) -> int:
        """The amount that the arrows and the chips change."""

    @abstractmethod
    def with_amount(self, amount: int) -> Self:
        """The slip with this amount, limited to what is allowed."""

    def answer(self) -> Answer:
        """What Enter hands in, or a `BadInputError` that says why there is nothing."""
        if self.has_lost_a_key:
            raise BadInputError("A key came with Alt or Esc, and was lost.", "Type the bet again.")
        return self._parsed()

    @cached_property
    def draft(self) -> Answer | None:
        with suppress(BadInputError):
            return self._parsed()
        return None

    @property
    def is_typed(self) -> bool:
        return self.cursor is not None and bool(self.text)

    def claims(self, character: str) -> bool:
        """Whether this character belongs to the bet, even if it is also one of the table's keys."""
        if character == "?":
            return self.is_typed and self.began_early
        return self.is_typed or (self.is_all_in and character.lower() == "l")

    def edited(self, typed: str, start: int, end: int) -> Self:
        """The slip with `text[start:end]` replaced by what was typed or pasted."""
        if not self.is_typed and (start, end) == (0, len(self.text)):
            if typed.isspace():
                return self.readied()
            typed = self._prefix_for_first_key(typed) + typed
        text = self.text[:start] + typed + self.text[end:]
        if len(text) > 2 * LONGEST_LINE:  # it is refused as too long already
            return self
        return replace(self._filled(text), cursor=start + len(typed))

    def begun_early(self, text: str) -> Self:
        return replace(self.cleared().edited(text, 0, 0), began_early=True)

    def stepped(self, direction: int) -> Self:
        if not self.text:
            return self._filled(self.usual) if direction > 0 else self
        if self.draft is None:
            return self
        return self.with_amount(next_round_figure(self.amount, direction))

    def with_a_chip(self, chip: int) -> Self:
        return self.with_amount(chip if self.is_a_suggestion else self.amount + chip)

    def all_in(self) -> Self:
        return replace(self.with_amount(self.most), is_all_in=True)

    def cleared(self) -> Self:
        return replace(self._filled(""), has_lost_a_key=False, began_early=False)

    def missing_a_key(self) -> Self:
        return replace(self, has_lost_a_key=True)

    def refused(self, why: str) -> Self:
        return replace(
            self.cleared() if self.has_lost_a_key else self._filled(self.text), refusal=why
        )

    def handed_back(self) -> Self:
        """The slip once it has been tried: it shows the same text, and typing replaces that."""
        return self._filled(self.text)

    def readied(self) -> Self:
        return replace(self, is_ready=True)

    def _filled(self, text: str) -> Self:
        return replace(
            self,
            text=text,
            cursor=None,
            is_all_in=False,
            is_a_suggestion=False,
            refusal="",
            is_ready=True,
        )

    def _prefix_for_first_key(self, typed: str) -> str:
        return "a" if self.is_all_in and typed.isalpha() else ""


def next_round_figure(amount: int, direction: int) -> int:
    """The round figure above or below: 9, 10, 20, … 90, 100, 200."""
    below = amount if direction > 0 else max(amount - 1, 0)
    unit: int = 10 ** (len(str(below)) - 1)
    return (below // unit + (direction > 0)) * unit
