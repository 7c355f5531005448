"""The bet, as it is being typed."""

from baccarat_tui.engine import View
from baccarat_tui.text.parsing import BadInputError, parse_bet
from baccarat_tui.tui.field import Field


class BetSlip:
    def __init__(self, view: View) -> None:
        self._most = view.max_bet
        self.field = Field(f"{view.suggested_bet:,}")
        self.refusal: BadInputError | None = None
        self._all_in = False

    @property
    def touched(self) -> bool:
        """Whether anything has been typed; `a` counts, as it may be the start of "all"."""
        return self._all_in or bool(self.field.text and not self.field.selected)

    @property
    def amount(self) -> int | None:
        try:
            return parse_bet(self.field.text, self._most)
        except BadInputError:
            return None

    def type(self, text: str) -> None:
        if self.field.selected or not self.field.text:
            text = text.lstrip()
        if text and not (self._all_in and text.lower() == "l"):
            self.field.type(text)
            self._changed()

    def edit(self, key: str) -> bool:
        # Our own commas would make nonsense of a shortened number; the player's must stay.
        if self.field.selected and self.amount and key == "backspace":
            self.field.fill(str(self.amount))
        if edited := self.field.edit(key):
            self._changed()
        return edited

    def fill_in_most(self) -> None:
        self._fill(self._most)
        self._all_in = True

    def step(self, direction: int) -> None:
        """To the next round figure: 9, 10, 20, … 90, 100, 200."""
        amount = self.amount or 0
        below = amount if direction > 0 else max(amount - 1, 0)
        unit = 10 ** (len(str(below)) - 1)
        self._fill(min(max((below // unit + (direction > 0)) * unit, 1), self._most))

    def hand_in(self) -> int | None:
        """The bet; or else `None`, with the reason in `refusal` and the text ready to replace."""
        try:
            return parse_bet(self.field.text, self._most)
        except BadInputError as error:
            self.field.select()
            self.refusal = error
            return None

    def _fill(self, amount: int) -> None:
        self.field.fill(f"{amount:,}")
        self._changed()

    def _changed(self) -> None:
        self.refusal, self._all_in = None, False
