"""The bet, as it is being typed or built from chips.

The slip stays in place during a hand, and shows the stake. To hide it would make Textual lay
out and repaint the whole screen twice a hand.
"""

from collections.abc import Iterable
from typing import NamedTuple

from rich.segment import Segment
from textual import events
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.strip import Strip
from textual.widgets import Static

from baccarat_tui.play.amounts import next_round_figure
from baccarat_tui.text.parsing import parse_bet
from baccarat_tui.tui.drawing.canvas import Canvas, width_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.widgets.fields import Field
from baccarat_tui.tui.widths import widest

_CHIPS = {1: "face", 5: "red", 25: "green", 100: "blue"}


class BetField(Field[int]):
    is_open = False
    most = usual = 1
    limit: int | None = None
    LEAST = 1
    _word = ""
    """Letters that have just acted as keys, such as `a`. They may be the start of a word."""

    def __init__(self) -> None:
        super().__init__("", self.read, select_on_focus=False)

    def read(self, text: str) -> int:
        return parse_bet(text, self.most, self.limit)

    def fill_in(self, amount: int | None) -> None:
        if self.is_open:
            self._word = ""
            self.fill("" if amount is None else f"{min(max(amount, self.LEAST), self.most):,}")

    def empty(self) -> None:
        self.fill_in(None)

    @property
    def is_touched(self) -> bool:
        return self.is_being_typed or bool(self._word)

    def fill_in_most(self) -> None:
        self.fill_in(self.most)
        self._word = "a"

    def step(self, direction: int) -> None:
        self.fill_in(next_round_figure(self.parsed or 0, direction) if self.value else self.usual)

    def replace(self, text: str, start: int, end: int) -> None:
        starting = not self.is_being_typed
        if self.is_open and not (starting and text.isspace()):
            word = self._word * (starting and text.isalpha()) + text
            self._word = ""
            super().replace(word, start, end)

    def check_consume_key(self, key: str, character: str | None) -> bool:
        """The table's own letters reach it only while nothing has been typed."""
        if character in ("a", "l") and not self.is_being_typed:
            return self.is_open and character == "l" and self._word.endswith(("a", "p"))
        return self.is_open and character != "?" and super().check_consume_key(key, character)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.is_open

    def on_key(self, key: events.Key) -> None:
        key.prevent_default(not self.is_open)

    def on_paste(self, paste: events.Paste) -> None:
        paste.prevent_default(not self.is_open)

    def on_mouse_scroll_up(self) -> None:
        self.step(1)

    def on_mouse_scroll_down(self) -> None:
        self.step(-1)

    def render_line(self, y: int) -> Strip:
        if self.is_open:
            return super().render_line(y)
        return Strip([Segment(self.value.ljust(self.size.width), self.rich_style)])


class Tray(NamedTuple):
    is_open: bool
    note: str = ""
    may_pass: bool = False


class ChipTray(Picture[Tray]):
    """Chips to click, with which any bet can be built."""

    def draw(self, canvas: Canvas, tray: Tray) -> None:
        look = canvas.look
        if not tray.is_open:
            canvas.put(1, 0, (tray.note, look.quiet))
            return
        chips = [
            (f"+{chips}", look.chips[colour], f"screen.add({chips})")
            for chips, colour in _CHIPS.items()
        ]
        plain = look.badge("quiet")
        chips += [("×10", plain, "screen.tenfold"), ("Clear", plain, "screen.empty")]
        chips += [("Pass", plain, "screen.pass")] * tray.may_pass
        chips.append(("Bet" if tray.may_pass else "Deal", look.chosen, "screen.bet"))
        roomy = [(f" {text} ", style, action) for text, style, action in chips]
        # The last is in the hints too, so it can be spared.
        ways = (roomy, chips, chips[:-1])
        x = 1
        for chip in next((way for way in ways if width_of(*way) + len(way) <= canvas.width), chips):
            x = canvas.put(x, 0, chip) + 1


class BetSlip(Horizontal):
    def __init__(self, field: BetField) -> None:
        super().__init__()
        self._asked = ""
        self.field, self._question, self.tray = field, Static(), ChipTray()

    def compose(self) -> ComposeResult:
        yield from (self._question, self.field, self.tray)

    def ask(self, question: str, others: Iterable[str]) -> None:
        """There is room for the other questions too, so that the field stays where it is."""
        if question != self._asked:
            self._asked = question
            self._question.styles.width = max(map(widest, others)) + 1
            self._question.update(Content(question), layout=False)
            self.field.refresh()

    def close(self, stake: int) -> None:
        self.field.is_open = False
        self.field.fill(f"{stake:,}" if stake else "")
