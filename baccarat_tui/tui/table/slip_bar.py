"""The question, the field and the chips with which a slip is filled in.

They are given a slip, and answer with a message that holds the next one.
"""

from dataclasses import dataclass
from typing import Any

from textual import events, on
from textual.app import ComposeResult
from textual.containers import HorizontalGroup
from textual.message import Message
from textual.reactive import var
from textual.widget import Widget
from textual.widgets import Button, Label

from baccarat_tui.play.slips.slip import Slip
from baccarat_tui.tui.widgets.controls import SmallButton
from baccarat_tui.tui.widgets.fields import Field
from baccarat_tui.tui.widgets.parts import part

_CHIPS = (1, 5, 25, 100)


@dataclass
class SlipChanged(Message):
    slip: Slip[Any]


class SlipField(Field[str]):
    """The bet's field. Textual moves its cursor, but the slip decides what an edit does."""

    slip: var[Slip[Any] | None] = var(None, init=False)

    def __init__(self) -> None:
        super().__init__("", str, select_on_focus=False)
        self.disable_messages(self.Changed)

    def watch_slip(self, slip: Slip[Any] | None) -> None:
        if slip and slip.cursor is not None:
            self.value, self.cursor_position = slip.text, slip.cursor
        elif slip:
            self.fill(slip.text)

    def replace(self, text: str, start: int, end: int) -> None:
        if self.slip:
            start, end = sorted((max(start, 0), min(end, len(self.value))))
            self.post_message(SlipChanged(self.slip.edited(text, start, end)))

    def check_consume_key(self, key: str, character: str | None) -> bool:
        if not (self.slip and character and character.isprintable()):
            return False
        return self.slip.claims(character)

    def on_mouse_scroll_up(self) -> None:
        if self.slip:
            self.post_message(SlipChanged(self.slip.stepped(1)))

    def on_mouse_scroll_down(self) -> None:
        if self.slip:
            self.post_message(SlipChanged(self.slip.stepped(-1)))

    # It keeps the focus while it is hidden, so that no key typed ahead of it can be lost.
    # Meanwhile it leaves every key to the table.

    def on_hide(self, hide: events.Hide) -> None:
        hide.prevent_default()

    @on(events.Key)
    @on(events.Paste)
    def _ignore_while_hidden(self, event: events.Event) -> None:
        event.prevent_default(self.slip is None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.slip is not None


class SlipBar(HorizontalGroup):
    slip: var[Slip[Any] | None] = var(None, init=False)
    question = var("", init=False)

    field = part(SlipField)

    def __init__(self, *more_buttons: Widget) -> None:
        super().__init__()
        self._more_buttons = more_buttons

    def compose(self) -> ComposeResult:
        yield Label(markup=False)
        yield SlipField()
        yield SmallButton("-", id="less", classes="steps", action="screen.step(-1)")
        for chips in _CHIPS:
            yield SmallButton(
                f"+{chips}", name=str(chips), id=f"chip-{chips}", classes="chip steps"
            )
        yield SmallButton("×10", id="tenfold")
        yield from self._more_buttons

    def watch_slip(self) -> None:
        self.field.slip = self.slip

    def watch_question(self) -> None:
        self.query_one(Label).update(self.question)

    @on(Button.Pressed, ".chip")
    def _add_a_chip(self, pressed: Button.Pressed) -> None:
        if slip := self.slip:
            self.post_message(SlipChanged(slip.with_a_chip(int(str(pressed.button.name)))))

    @on(Button.Pressed, "#tenfold")
    def _multiply(self) -> None:
        if (slip := self.slip) and slip.amount:
            self.post_message(SlipChanged(slip.with_amount(10 * slip.amount)))
