"""The slip of Macao, which holds one amount."""

from dataclasses import dataclass
from typing import Self

from baccarat_tui.engine import View
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.play.slips.slip import Slip
from baccarat_tui.text.parsing import parse_bet


@dataclass(frozen=True, kw_only=True)
class BetSlip(Slip[int]):
    """The bet on a hand of Macao."""

    @classmethod
    def of(cls, view: View) -> Self:
        usual = f"{view.suggested_bet:,}"
        return cls(
            least=view.min_bet,
            most=view.max_bet,
            limit=view.terms.limit,
            usual=usual,
            text=usual,
            is_a_suggestion=not turns_taken(view.punter),
        )

    def _parsed(self) -> int:
        return parse_bet(self.text, self.most, self.limit, self.least)

    @property
    def amount(self) -> int:
        return self.draft or 0

    def with_amount(self, amount: int) -> Self:
        return self._filled(f"{min(max(amount, self.least), self.most):,}")
