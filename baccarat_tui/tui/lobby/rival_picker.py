"""Choosing a match's rivals by name."""

from collections.abc import Collection

from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.content import Content
from textual.widgets import Checkbox

from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME


class RivalBox(Checkbox):
    """A checkbox whose mark changes shape, since there may be no colour."""

    BUTTON_LEFT = BUTTON_RIGHT = ""
    BINDINGS = [Binding("space", "toggle_button", "Seat or unseat")]

    def render(self) -> Content:
        self.BUTTON_INNER = "●" if self.value else "○"
        return super().render()


class RivalPicker(HorizontalGroup):
    BINDINGS = [
        Binding("right", "move(1)", "Next rival"),
        Binding("left", "move(-1)", "Previous rival", show=False),
    ]

    def __init__(self, chosen: Collection[str]) -> None:
        self.boxes = [
            RivalBox(name, name in chosen, name=name, compact=True) for name in RIVALS_BY_NAME
        ]
        super().__init__(*self.boxes)

    @property
    def chosen(self) -> list[str]:
        return [str(box.name) for box in self.boxes if box.value]

    @property
    def marked(self) -> RivalBox:
        return next((box for box in self.boxes if box is self.screen.focused), self.boxes[0])

    def action_move(self, step: int) -> None:
        self.screen.set_focus(self.boxes[(self.boxes.index(self.marked) + step) % len(self.boxes)])
