"""A page that can ask for a number in its footer."""

from collections.abc import Callable
from typing import NamedTuple

from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.field import Field, refusal_within
from baccarat_tui.tui.page import Page


class _Question(NamedTuple):
    label: str
    field: Field
    parse: Callable[[str], int]
    then: Callable[[int], None]


class AskingPage(Page):
    _question: _Question | None = None
    _refusal: BadInputError | None = None

    def ask(
        self, label: str, value: int, parse: Callable[[str], int], then: Callable[[int], None]
    ) -> None:
        self._question, self._refusal = _Question(label, Field(f"{value:,}"), parse, then), None

    async def press(self, key: str, character: str | None = None) -> None:
        if self._question is None or self._is_the_apps(key):
            await super().press(key, character)
        elif key == "escape":
            self._question = None
        elif key == "enter":
            self._answer(self._question)
        else:
            self.take_text(key, character)

    def take_text(self, key: str, character: str | None) -> bool:
        if self._question is None:
            return False
        if character:
            self._question.field.type(character)
        else:
            self._question.field.edit(key)
        return True

    def draw_footer(self, canvas: Canvas) -> None:
        if self._question is None:
            super().draw_footer(canvas)
            return
        look, (label, field, _, _) = canvas.look, self._question
        x = canvas.put(1, 0, (f"{label} ", look.accent), *field.spans(look, 10, focused=True))
        for key, shown, does in (("enter", "Enter", "OK"), ("escape", "Esc", "Cancel")):
            click = f"press('{key}')"
            x = canvas.put(x + 3, 0, (shown, look.accent, click), (f" {does}", look.page, click))
        if self._refusal:
            canvas.put(1, 1, (refusal_within(canvas.width - 2, self._refusal), look.bad))

    def _is_the_apps(self, key: str) -> bool:
        active = self.active_bindings.get(key)
        return active is not None and active.node is self.app

    def _answer(self, question: _Question) -> None:
        try:
            number = question.parse(question.field.text)
        except BadInputError as error:
            self._refusal = error
            question.field.select()
        else:
            self._question = None
            question.then(number)
