"""The base of every screen on which a bet is filled in."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from textual import events

from baccarat_tui.play.slips.slip import Slip
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.table.slip_bar import SlipBar, SlipChanged
from baccarat_tui.tui.widgets.parts import part

SlipT = TypeVar("SlipT", bound=Slip[Any])

TALL = 38
"""The rows from which a table counts as tall."""


class SlipPage(Page, Generic[SlipT]):
    """It keeps the slip, which keys, chips and spots each change into the next."""

    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide"), (160, "-vast")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-medium"), (TALL, "-tall"), (50, "-towering")]

    slip: SlipT | None = None
    """What the punter has filled in, while it is their turn to bet."""
    _last_input_was_a_key = False

    slip_bar = part(SlipBar)

    def hand_in(self, slip: SlipT) -> None:
        """Act on a slip, or raise a `BadInputError` that says why not."""
        raise NotImplementedError

    def change_slip(self, change: Callable[[SlipT], Any]) -> None:
        if (before := self.slip) is None:
            return
        self.slip = after = change(before)
        self.reload()
        if (after.claims("l"), after.is_ready) != (before.claims("l"), before.is_ready):
            self.refresh_bindings()

    def intercept(self, event: events.Event) -> bool:
        self._last_input_was_a_key = isinstance(event, events.Key)
        if isinstance(event, events.Key) and event.key.startswith("alt+"):
            self.change_slip(Slip.missing_a_key)
        return super().intercept(event)

    def on_slip_changed(self, changed: SlipChanged) -> None:
        self.change_slip(lambda _: changed.slip)

    def action_step(self, direction: int) -> None:
        self.change_slip(lambda slip: slip.stepped(direction))

    def action_all_in(self) -> None:
        """Fill in the most allowed. After a typed `a`, an `l` spells `all`, and does not leave."""
        was_typed = self._last_input_was_a_key
        self.change_slip(lambda slip: slip.all_in() if was_typed else slip.with_amount(slip.most))

    def action_clear(self) -> None:
        self.change_slip(lambda slip: slip.cleared())

    def action_bet(self) -> None:
        if self.slip is None:
            return
        try:
            self.hand_in(self.slip)
        except BadInputError as error:
            refusal = str(error)
            self.change_slip(lambda slip: slip.refused(refusal))
