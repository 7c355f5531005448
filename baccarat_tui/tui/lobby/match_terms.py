"""The fields for the terms of a match."""

from functools import partial

from textual.app import ComposeResult
from textual.containers import Grid
from textual.widgets import Label

from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.table.terms import HANDS, Terms
from baccarat_tui.play.slips.slip import next_round_figure
from baccarat_tui.text import parsing
from baccarat_tui.tui.widgets.fields import Field, Stepper


class MatchTerms(Grid):
    """In each field but the hands, 0 stands for none. `chips` holds the starting chips."""

    def __init__(self, terms: Terms, chips: Field[int]) -> None:
        super().__init__(id="terms")
        self._chips = chips
        field, parse_limit = partial(Field, name="play"), parsing.parse_limit
        self.hands = field(_written(terms.hands), parsing.parse_match_hands)
        self.limit = field(
            _written(terms.limit), partial(parsing.zero_for_none, parse_limit), placeholder="none"
        )
        self.knockout = field(_written(terms.knockout), self._parse_knockout, placeholder="never")
        self.minimum = field(_written(terms.minimum), self._parse_minimum, placeholder="none")
        self.fields = self.hands, self.limit, self.knockout, self.minimum

    def compose(self) -> ComposeResult:
        yield from (Label("Hands"), Stepper(self.hands, HANDS))
        yield from (Label("Limit"), Stepper(self.limit, CHIPS, next_round_figure))
        yield from (Label("Knockout every"), Stepper(self.knockout, HANDS))
        yield from (Label("Minimum"), Stepper(self.minimum, CHIPS, next_round_figure))

    def against(self, rivals: tuple[str, ...]) -> Terms:
        """The terms as filled in so far."""
        return Terms(
            hands=self.hands.parsed or 1,
            limit=self.limit.parsed or None,
            rival_names=rivals,
            knockout=self.knockout.parsed or None,
            minimum=self.minimum.parsed or None,
        )

    def _parse_knockout(self, text: str) -> int:
        if parsing.parse_word(text) in ("", "never", "0"):
            return 0
        every = parsing.parse_knockout(text)
        try:
            Terms(hands=self.hands.parsed or 1, knockout=every)
        except ValueError as error:
            raise parsing.BadInputError(str(error)) from None
        return every

    def _parse_minimum(self, text: str) -> int:
        minimum = parsing.zero_for_none(parsing.parse_minimum, text)
        try:
            terms = Terms(hands=1, limit=self.limit.parsed or None, minimum=minimum or None)
            terms.check_chips(self._chips.parsed or CHIPS[-1])
        except ValueError as error:
            raise parsing.BadInputError(str(error)) from None
        return minimum


def _written(number: int | None) -> str:
    return f"{number:,}" if number else ""
