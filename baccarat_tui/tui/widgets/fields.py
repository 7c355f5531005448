"""Fields to type in, each read by one of the game's own parsers."""

from collections.abc import Callable
from contextlib import suppress
from operator import add
from typing import Any, Generic, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup
from textual.geometry import Size
from textual.reactive import var
from textual.validation import ValidationResult, Validator
from textual.widgets import Button, Input

from baccarat_tui.text.parsing import LONGEST_LINE, BadInputError
from baccarat_tui.tui.widgets.controls import SmallButton

T = TypeVar("T")


class _Parses(Validator):
    def __init__(self, parse: Callable[[str], object]) -> None:
        super().__init__()
        self._parse = parse

    def validate(self, value: str) -> ValidationResult:
        try:
            self._parse(value)
        except BadInputError as error:
            return self.failure(str(error))
        return self.success()


class Field(Input, Generic[T]):
    """An input that a parser checks. It filters nothing out, so 12.50 never becomes 1250."""

    # Its size is fixed, so there is no need to lay out the whole screen at every key.
    virtual_size = var(Size(0, 0))

    def __init__(self, value: str, parse: Callable[[str], T], **options: Any) -> None:
        super().__init__(
            value,
            validators=_Parses(parse),
            validate_on=["blur", "submitted"],
            # By the time a paste no longer fits, the parser refuses what is there as too long.
            max_length=2 * LONGEST_LINE + 1,
            compact=True,
            **options,
        )
        self.cursor_blink = False  # so that an idle screen writes nothing
        self._parse = parse

    @property
    def parsed(self) -> T | None:
        with suppress(BadInputError):
            return self._parse(self.value)
        return None

    @property
    def is_being_typed(self) -> bool:
        """Whether the next key would add to the text, and not replace it all."""
        return self.selected_text != self.value

    def refusal(self) -> str:
        """Why the value is refused, if it is."""
        result = self.validate(self.value)
        return "".join(result.failure_descriptions) if result else ""

    def on_input_changed(self) -> None:
        """Check refused text again, so that it looks right as soon as it is mended."""
        if not self.is_valid:
            self.validate(self.value)

    def fill(self, value: str) -> None:
        """Show a value that typing will replace."""
        self.value = value
        self.select_all()

    def check_consume_key(self, key: str, character: str | None) -> bool:
        opens_help = character == "?" and not self.is_being_typed
        return super().check_consume_key(key, character) and not opens_help


class Stepper(HorizontalGroup):
    """A field for a number, between buttons that step it."""

    def __init__(
        self, field: Field[int], allowed: range, step: Callable[[int, int], int] = add
    ) -> None:
        super().__init__()
        self.field, self._allowed, self._step = field, allowed, step

    def compose(self) -> ComposeResult:
        yield SmallButton("-", name="-1", classes="steps")
        yield self.field
        yield SmallButton("+", name="+1", classes="steps")

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        pressed.stop()
        number = self._step(self.field.parsed or 0, int(pressed.button.name or 0))
        self.field.fill(f"{min(max(number, self._allowed[0]), self._allowed[-1]):,}")
        self.field.focus()


class NameField(Field[object]):
    """A field in which ← and → go through some names, until something else is typed."""

    BINDINGS = [
        Binding("right", "cycle(1)", "Change", tooltip="to the next name"),
        Binding("left", "cycle(-1)", "Change back", show=False),
    ]

    def __init__(
        self, value: str, parse: Callable[[str], object], names: Callable[[], list[str]], name: str
    ) -> None:
        super().__init__(value, parse, name=name)
        self._names = names

    def action_cycle(self, step: int) -> None:
        """Go to the next name; in text of one's own, move the cursor, so that it is not lost."""
        if not self.value or self.value in self._names():
            self.cycle(step)
        else:
            (self.action_cursor_right if step > 0 else self.action_cursor_left)()

    def cycle(self, step: int) -> None:
        names = self._names()
        self.fill(
            names[(names.index(self.value) + step) % len(names) if self.value in names else 0]
        )


class Cycler(HorizontalGroup):
    """A field for a name, between buttons that go through the names."""

    def __init__(self, field: NameField) -> None:
        super().__init__()
        self.field = field

    def compose(self) -> ComposeResult:
        yield SmallButton("←", name="-1", classes="steps")
        yield self.field
        yield SmallButton("→", name="+1", classes="steps")

    def on_button_pressed(self, pressed: Button.Pressed) -> None:
        pressed.stop()
        self.field.cycle(int(pressed.button.name or 0))
        self.field.focus()
