"""Looks and pace: applied at once, and remembered."""

from textual.app import ComposeResult
from textual.binding import Binding

from baccarat_tui.engine import Card
from baccarat_tui.play.settings import OPTIONS
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.cycling import cycled
from baccarat_tui.tui.drawing import cards
from baccarat_tui.tui.look import Depth
from baccarat_tui.tui.page import BACK, Page

_SAMPLES = (*map(Card.parse, ("AS", "7H", "10C", "QD")), None)
_NOTES = {
    "theme": "Green felt, a dark or a light table, or the highest contrast.",
    "suits": "With four colours, clubs are green and diamonds are blue.",
    "drawing": "ASCII is for fonts without suits. Auto picks it if it must.",
    "pace": "Relaxed turns the hidden card slowly. No key ever waits.",
}


class SettingsScreen(Page):
    TITLE = "Settings"
    ABOUT = (
        "A change is applied at once and remembered.",
        "NO_COLOR in the environment turns colour off, whatever the theme, and "
        "TEXTUAL_ANIMATIONS=none turns animation off, whatever the pace.",
    )
    BINDINGS = [
        Binding(
            "right,space,enter", "change(1)", "Change", key_display="→", tooltip="or Space, Enter"
        ),
        Binding("left", "change(-1)", "Change back", key_display="←", show=False),
        Binding("down,tab", "move(1)", "Down", key_display="↓", tooltip="or Tab"),
        Binding("up,shift+tab", "move(-1)", "Up", key_display="↑", tooltip="or Shift+Tab"),
        BACK,
    ]

    _setting = next(iter(OPTIONS))

    def compose_body(self) -> ComposeResult:
        yield self.panel(self.draw, "choices")
        yield self.panel(self._draw_samples, "samples", "felt")

    def action_move(self, step: int) -> None:
        self._setting = cycled(OPTIONS, self._setting, step)

    def action_change(self, step: int) -> None:
        setting = self._setting
        self.action_choose(setting, cycled(OPTIONS[setting], self.app.settings[setting], step))

    def action_choose(self, setting: str, value: str) -> None:
        self._setting = setting
        try:
            self.app.settings.choose(setting, value)
        finally:
            self.app.apply_settings()

    def standing_remark(self) -> str:
        if self._setting == "pace" and self.app.pace != self.app.settings["pace"]:
            return "TEXTUAL_ANIMATIONS=none is set, so nothing is animated."
        if self._setting in ("theme", "suits") and self.app.look.depth is Depth.NONE:
            return "NO_COLOR is set, so colours are not shown."
        return ""

    def draw(self, canvas: Canvas) -> None:
        look, left = canvas.look, (canvas.width - 76) // 2
        spacing = 2 if canvas.height < 14 else 3
        for place, (setting, values) in enumerate(OPTIONS.items()):
            y, here = 1 + place * spacing, setting == self._setting
            label = f"{'▶' if here else ' '} {setting.capitalize():10}"
            x = canvas.put(left, y, (label, look.accent if here else look.strong))
            for value in values:
                chosen = value == self.app.settings[setting]
                style = (look.chosen if here else look.strong) if chosen else look.page
                text = f" {'●' if chosen else '○'} {value} "
                x = canvas.put(x, y, (text, style, f"choose({setting!r}, {value!r})")) + 1
            canvas.put(left + 13, y + 1, (_NOTES[setting], look.quiet))

    def _draw_samples(self, canvas: Canvas) -> None:
        size = cards.largest(len(_SAMPLES), canvas.width - 4, canvas.height - 2)
        left = (canvas.width - len(_SAMPLES) * (size.width + 2)) // 2 + 1
        for place, card in enumerate(_SAMPLES):
            top = (canvas.height - size.height) // 2
            cards.draw_card(canvas, left + place * (size.width + 2), top, size, card)
