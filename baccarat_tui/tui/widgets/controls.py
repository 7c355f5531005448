"""Textual's buttons, radio buttons and lists, made compact and legible with no colour."""

from collections.abc import Mapping
from typing import Any

from rich.style import Style
from textual.binding import Binding
from textual.content import Content
from textual.strip import Strip
from textual.widgets import Button, OptionList, RadioButton, RadioSet

from baccarat_tui.tui.drawing.look import look_of


class LineButton(Button):
    def __init__(self, label: str, **options: Any) -> None:
        super().__init__(label, compact=True, **options)
        # While it shows as pressed a button ignores presses, and each one must count.
        self.active_effect_duration = 0


class SmallButton(LineButton, can_focus=False):
    """A button for the mouse alone, which leaves the focus with the field beside it."""


class Choice(RadioButton):
    """A radio button whose mark changes shape, since there may be no colour."""

    BUTTON_LEFT = BUTTON_RIGHT = ""

    def render(self) -> Content:
        self.BUTTON_INNER = "●" if self.value else "○"
        return super().render()


class Choices(RadioSet, inherit_bindings=False):
    """A radio set in which ← and → choose at once, so that ↑, ↓ and Enter move about the form."""

    BINDINGS = [
        Binding("right,space", "choose(1)", "Change", tooltip="or Space"),
        Binding("left", "choose(-1)", "Change back", show=False),
    ]

    def __init__(self, labels: Mapping[str, str], chosen: str, **options: Any) -> None:
        self._choices = [Choice(labels[name], name == chosen, name=name) for name in labels]
        super().__init__(*self._choices, compact=True, **options)

    @property
    def chosen(self) -> str:
        return self._choices[self.pressed_index].name or ""

    def action_choose(self, step: int) -> None:
        self._choices[(self.pressed_index + step) % len(self._choices)].value = True


class MenuList(OptionList):
    """Options of one line each. With no colour to mark the chosen one, it is reversed."""

    def render_line(self, y: int) -> Strip:
        strip = super().render_line(y)
        marked = y + self.scroll_offset.y == self.highlighted and not look_of(self.app).has_colour
        return strip.apply_style(Style(reverse=True)) if marked else strip
