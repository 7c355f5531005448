"""Buttons one row high."""

from typing import Any

from textual.widgets import Button


class LineButton(Button):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label, compact=True, **options)
        # While it shows as pressed a button ignores presses, and each one must count.
        self.active_effect_duration = 0


class SmallButton(LineButton, can_focus=False):
    """For the mouse alone: it leaves the keys with the field beside it."""
