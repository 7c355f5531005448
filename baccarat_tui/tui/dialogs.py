"""Questions asked over a screen."""

from collections.abc import Callable
from typing import Any, TypeVar

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.screen import ModalScreen
from textual.widgets import Input, Label

from baccarat_tui.tui.page import CAME_WITH_ALT, forget_lines
from baccarat_tui.tui.widgets.controls import LineButton
from baccarat_tui.tui.widgets.fields import Field, Stepper

Answer = TypeVar("Answer")


class Dialog(ModalScreen[Answer]):
    """A box over the screen. Esc, or a click outside it, closes it with no answer."""

    BINDINGS = [Binding("escape", "dismiss", "Cancel")]

    def on_click(self, click: events.Click) -> None:
        if click.widget is self:
            self.dismiss()

    def on_key(self, key: events.Key) -> None:
        if key.key.startswith("alt+"):
            self.notify(CAME_WITH_ALT)

    def on_screen_suspend(self) -> None:
        forget_lines(self)

    async def action_dismiss(self, result: Answer | None = None) -> None:
        self.dismiss(result)


class Confirm(Dialog[bool]):
    AUTO_FOCUS = "#no"
    BINDINGS = [
        Binding("y", "dismiss(True)", "Yes"),
        Binding("n", "dismiss(False)", "No"),
        Binding("left,right", "app.focus_next", "Other answer"),
    ]

    def __init__(self, question: str, yes: str, no: str) -> None:
        super().__init__()
        self._question, self._yes, self._no = question, yes, no

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._question, markup=False)
            with HorizontalGroup(classes="buttons"):
                yield LineButton(f"y  {self._yes}", action="screen.dismiss(True)")
                yield LineButton(f"n  {self._no}", action="screen.dismiss(False)", id="no")


class Ask(Dialog[Answer]):
    """Asks for a value that a parser reads. A number with an `allowed` range can be stepped."""

    def __init__(
        self, question: str, value: str, parse: Callable[[str], Any], allowed: range | None = None
    ) -> None:
        super().__init__()
        self._question, self._allowed, self._field = question, allowed, Field(value, parse)

    @staticmethod
    def number(what: str, value: int, allowed: range, parse: Callable[[str], int]) -> "Ask[int]":
        return Ask(f"{what}, {allowed[0]:,} to {allowed[-1]:,}:", f"{value:,}", parse, allowed)

    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="dialog"):
            yield Label(self._question)
            yield Stepper(self._field, self._allowed) if self._allowed else self._field
            yield Label(classes="refusal", markup=False)
            with HorizontalGroup(classes="buttons"):
                yield LineButton("Enter  OK", action="screen.answer")
                yield LineButton("Esc  Cancel", action="screen.dismiss")

    @on(Input.Submitted)
    def action_answer(self) -> None:
        if refusal := self._field.refusal():
            self.query_one(".refusal", Label).update(refusal)
            self._field.select_all()
        else:
            self.dismiss(self._field.parsed)
