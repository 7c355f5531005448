"""One choice among a few."""

from collections.abc import Mapping
from typing import Any

from textual.binding import Binding
from textual.content import Content
from textual.widgets import RadioButton, RadioSet


class Choice(RadioButton):
    """Its mark has another shape when it is on, since there may be no colour."""

    BUTTON_LEFT = BUTTON_RIGHT = ""

    def render(self) -> Content:
        self.BUTTON_INNER = "●" if self.value else "○"
        return super().render()


class Choices(RadioSet, inherit_bindings=False):
    """← and → choose at once, which leaves ↑, ↓ and Enter for moving about the form."""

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
