"""The choices for a new game, as they are being typed."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from baccarat_tui.engine.limits import PUNTERS
from baccarat_tui.engine.macao.rules import RULE_SETS
from baccarat_tui.play.setup import Setup, default_names
from baccarat_tui.text import parsing
from baccarat_tui.text.names import parse_name, parse_names
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.tui.cycling import cycled
from baccarat_tui.tui.field import Field

CONTINUE, NEW_GAME, RULES = "Continue", "New game", "Rules"
SEATS, DECKS, CHIPS = "Punters", "Decks", "Chips"


class SetupForm:
    def __init__(self, start: Setup) -> None:
        self._start = start
        self.rules, self.decks, self._punters = start.rules, start.decks, len(start.names)
        names = start.names + default_names(PUNTERS[-1])[len(start.names) :]
        self.fields = {
            SEATS: Field(str(self._punters)),
            **{f"Name {number}": Field(name) for number, name in enumerate(names, start=1)},
            DECKS: Field(str(start.decks)),
            CHIPS: Field(f"{start.chips:,}"),
        }
        self.focused = NEW_GAME
        self.can_continue = False
        self.refusals: dict[str, BadInputError] = {}

    @property
    def names(self) -> list[str]:
        """The name fields in use. The others keep what was typed, in case they come back."""
        return [f"Name {number}" for number in range(1, self._punters + 1)]

    @property
    def field(self) -> Field | None:
        return self.fields.get(self.focused)

    @property
    def typing_a_name(self) -> bool:
        return self.focused in self.names and not self.fields[self.focused].selected

    def offer_continue(self, offered: bool) -> None:
        self.can_continue = offered
        if self.focused == CONTINUE and not offered:
            self.focus(NEW_GAME)

    def focus(self, item: str) -> None:
        if item in self._items():
            self.focused = item
            if self.field:
                self.field.select()
            self._check()

    def move(self, step: int) -> None:
        self.focus(cycled(self._items(), self.focused, step))

    def choose_rules(self, name: str) -> None:
        self.rules = RULE_SETS[name]
        self.focus(RULES)

    def switch_rules(self, step: int) -> None:
        self.choose_rules(cycled(RULE_SETS, self.rules.name, step))

    def take(self, key: str, text: str | None) -> bool:
        if self.field is None:
            return False
        if text:
            self.field.type(text)
        elif not self.field.edit(key):
            return False
        # Half-typed text is not scolded: a refusal comes on leaving the field, or on Enter.
        was_refused = self.focused in self.refusals
        self._check()
        if not was_refused:
            self.refusals.pop(self.focused, None)
        return True

    def submit(self) -> Setup | None:
        """The choices; or else `None`, with the first bad field in focus."""
        self._check()
        if self.refusals:
            self.focus(next(iter(self.refusals)))
            return None
        return replace(
            self._start,
            names=parse_names(self.fields[name].text for name in self.names),
            decks=self.decks,
            chips=parsing.parse_chips(self.fields[CHIPS].text),
            rules=self.rules,
        )

    def _items(self) -> list[str]:
        return [*[CONTINUE] * self.can_continue, NEW_GAME, SEATS, *self.names, DECKS, CHIPS, RULES]

    def _check(self) -> None:
        with suppress(BadInputError):
            self._punters = parsing.parse_punters(self.fields[SEATS].text)
        parsers: dict[str, Callable[[str], object]] = {SEATS: parsing.parse_punters}
        for place, name in enumerate(self.names):
            taken = [self.fields[earlier].text for earlier in self.names[:place]]
            parsers[name] = partial(parse_name, taken=taken)
        parsers |= {DECKS: self._parse_decks, CHIPS: parsing.parse_chips}

        self.refusals = {}
        for item, parse in parsers.items():
            try:
                parse(self.fields[item].text)
            except BadInputError as error:
                self.refusals[item] = error

    def _parse_decks(self, text: str) -> None:
        self.decks = parsing.parse_decks(text)
        parsing.check_copies(self._start.stack, self.decks)
