"""A stake that is typed while there is no slip to take it.

Its letters and spaces must never act as keys: in `player 100`, the `l` would leave the table.
So either the stake opens the next slip, or all of it is ignored, up to its Enter.
"""

from textual import events

from baccarat_tui.text.parsing import LONGEST_LINE, quoted
from baccarat_tui.text.stakes import could_begin_a_stake
from baccarat_tui.tui.page import Page


class EarlyStake:
    """Catches such a stake. The app keeps it, since the screen may change while it is typed."""

    def __init__(self) -> None:
        self._text = ""
        self._has_lost_a_key = False

    def takes(self, event: events.Event, page: Page) -> bool:
        """Whether the event is part of such a stake, and so must not reach the page."""
        if isinstance(event, events.Paste):  # as a no-break space arrives
            return False
        so_far, self._text = self._text, ""
        if not (isinstance(event, events.Key) and page.ignores_stakes):
            return False
        if so_far and event.key in ("enter", "escape"):
            page.hints.nudge("Nothing was staked.")
            return True
        character = event.character or event.key.removeprefix("alt+")
        if so_far and event.key == "backspace":
            self._text = so_far[:-1]
        elif len(character) == 1 and could_begin_a_stake(text := so_far + character):
            self._has_lost_a_key = event.character is None or (
                bool(so_far) and self._has_lost_a_key
            )
            if self._has_lost_a_key or not page.begin_a_slip(text):
                self._text = text[:LONGEST_LINE]
        else:
            return False
        if self._text:
            page.hints.say(
                f"It is not time to stake, so {quoted(self._text)} is ignored. Press Esc."
            )
        return True
