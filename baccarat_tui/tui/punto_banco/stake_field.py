"""The stakes as they are being typed. The field holds one spot's; the rest wait beside it."""

import re
from contextlib import suppress

from baccarat_tui.engine import CoupView, Side, Stakes
from baccarat_tui.engine.punto_banco.stakes import PASS
from baccarat_tui.text.parsing import BadInputError, parse_word
from baccarat_tui.text.stakes import parse_amounts, parse_stakes
from baccarat_tui.tui.table.slip import BetField

_TABLES_LETTERS = ("p", "b", "t", "r", "c")


class StakeField(BetField):
    """It takes whole words too, so that the l of `player 100` does not leave the table."""

    LEAST = 0

    def __init__(self) -> None:
        self.spot = self._main = Side.BANKER
        self._waiting: dict[Side, int] = {}
        self._allowed, self._last, self._seat = 0, PASS, 0
        self._mains: dict[int, Side] = {}
        """By seat, so that a pass does not forget which side the punter was on."""
        super().__init__()

    def open(self, view: CoupView, *, empty: bool) -> None:
        self.is_open, self.limit, self._seat = True, view.terms.limit, view.turn
        self._allowed, self._last = view.max_bet, view.suggested_stakes
        self._bring_back()
        if empty:
            self.empty()

    def stakes(self) -> Stakes:
        """A `BadInputError` if the slip is no answer."""
        if self._is_in_words:
            return parse_stakes(self.value, self._allowed, self.limit)
        typed = {side: str(amount) for side, amount in self._waiting.items()}
        if self.value.strip():
            typed[self.spot] = self.value
        if not typed:
            raise BadInputError("No stake is filled in.", "Type one, or 0 to pass.")
        return parse_amounts(typed.items(), self._allowed, self.limit)

    @property
    def draft(self) -> Stakes | None:
        with suppress(BadInputError):
            return self.stakes()
        return None

    def read(self, text: str) -> int:
        return parse_amounts([(self.spot, text)], self._allowed, self.limit).total

    def choose(self, side: Side) -> None:
        """Move the main stake to Player or Banker, or turn to the stake on Tie.

        If what has been typed is no amount, that is a `BadInputError`, and the key joins the text.
        Otherwise the digits meant for this side would go on the other.
        """
        word = self._word + self.value * self.is_being_typed + side.value[0]
        amounts = dict(self._waiting)
        was_refused = self.parsed is None and not self.is_being_typed  # any key replaces it
        if self.value.strip() and not was_refused:
            try:
                amounts[self.spot] = self.read(self.value)
            except BadInputError:
                self.value, self._word = word, ""
                self.cursor_position = len(word)
                raise
        if side is not Side.TIE:
            self._main = self._mains[self._seat] = side
            if mains := [
                amounts.pop(each) for each in (Side.PLAYER, Side.BANKER) if each in amounts
            ]:
                amounts[side] = sum(mains)
        self._show(amounts, side)
        self._word = word

    def empty(self) -> None:
        if self.is_open:
            self._show({}, self._main)

    def fill_in_most(self) -> None:
        word = self._word
        super().fill_in_most()
        self._word = word + self._word

    def step(self, direction: int) -> None:
        if self.value or self._waiting:
            super().step(direction)
        elif self.is_open:
            self._bring_back()

    def replace(self, text: str, start: int, end: int) -> None:
        word = self._word
        super().replace(text, start, end)
        if not text.isalpha():
            self._word = word + " " * (bool(word) and text.isspace() and not self.is_being_typed)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if character in _TABLES_LETTERS:
            return self.is_open and any(map(str.isalpha, self.value)) and self.is_being_typed
        if character == " ":
            return self.is_open and self.is_being_typed
        return super().check_consume_key(key, character)

    @property
    def _is_in_words(self) -> bool:
        starts_a_word = re.search(r"(?<![^\W_])[^\W\d_]|\d[pbt]", self.value, re.IGNORECASE)
        return bool(starts_a_word) and parse_word(self.value) != "all"

    def _bring_back(self) -> None:
        last, self._main = self._last, self._mains.get(self._seat, Side.BANKER)
        if last.player or last.banker:
            self._main = Side.PLAYER if last.player > last.banker else Side.BANKER
        self._show({self._main: 0, **last.by_side}, self._main)

    def _show(self, amounts: dict[Side, int], spot: Side) -> None:
        amount = amounts.pop(spot, None)
        self.spot, self._waiting, self._word = spot, amounts, ""
        self.most = max(self._allowed - sum(amounts.values()), 0)
        self.fill("" if amount is None else f"{amount:,}")
