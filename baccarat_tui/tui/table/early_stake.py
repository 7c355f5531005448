"""A stake that is typed at a result, before there is a slip to take it.

Its letters and spaces must never act as keys: in `player 100`, the `l` would leave the table.
So from its first key up to Enter or Esc, every key belongs to it, whatever it spells.
"""

from collections.abc import Callable

from textual import events

from baccarat_tui.text.parsing import LONGEST_LINE, quoted
from baccarat_tui.tui.page import Page

_NEVER_CAUGHT = ("ctrl+q", "ctrl+c", "ctrl+z")


class EarlyStake:
    """Catches such a stake for a page, and either opens the next slip with it or ignores it."""

    def __init__(
        self,
        page: Page,
        begins_a_stake: Callable[[str], bool],
        open_slip: Callable[[str], bool] = lambda _: False,
    ) -> None:
        """`open_slip` moves on to the next bet and types the text there, if that can be done."""
        self._page, self._begins_a_stake, self._open_slip = page, begins_a_stake, open_slip
        self._text = ""
        self._has_lost_a_key = False

    def takes(self, event: events.Event) -> bool:
        """Whether the event is part of such a stake, and so must not reach the page."""
        if isinstance(event, events.Key) and event.key not in _NEVER_CAUGHT:
            return self._continues(event) if self._text else self._begins(event)
        if isinstance(event, events.Paste) and self._text:  # as a no-break space arrives
            self._ignore(self._text + event.text)
            return True
        self._ignore(self._text)
        return False

    def forget(self) -> None:
        """The page has moved on, as it may by a click, so the stake is at an end."""
        self._text = ""

    def _begins(self, key: events.Key) -> bool:
        # What came with Alt may have been Esc and then the first key of a stake.
        self._has_lost_a_key = key.key.startswith("alt+")
        name = key.key.removeprefix("alt+")
        character = name if self._has_lost_a_key and len(name) == 1 else key.character
        is_a_command = name in self._page.active_bindings or character == " "
        if is_a_command or not (character and self._begins_a_stake(character)):
            return False
        self._type(character)
        return True

    def _continues(self, key: events.Key) -> bool:
        if key.key in ("enter", "escape"):
            self._text = ""
            self._page.hints.nudge("Nothing was staked.")
        elif key.key == "backspace":
            self._ignore(self._text[:-1])
        elif key.character and key.is_printable:
            self._type(self._text + key.character)
        else:
            self._has_lost_a_key |= key.key.startswith("alt+")
            self._ignore(self._text)
        return True

    def _type(self, text: str) -> None:
        if not self._has_lost_a_key and self._open_slip(text):
            self._text = ""
        else:
            self._ignore(text)

    def _ignore(self, text: str) -> None:
        self._text = text[:LONGEST_LINE]
        if text:
            self._page.hints.say(
                f"It is not time to stake, so {quoted(text)} is ignored. Press Esc."
            )
