"""Looks and pace: applied at once, and remembered."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Label, RadioSet

from baccarat_tui.engine import Card
from baccarat_tui.storage.settings import OPTIONS
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.card_row import CardRow
from baccarat_tui.tui.widgets.controls import Choices
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_SAMPLES = (*map(Card.parse, ("AS", "7H", "10C", "QD")), None)
_NOTES = {
    "theme": "Green felt, a dark or a light table, or the highest contrast.",
    "suits": "With four colours, clubs are green and diamonds are blue.",
    "drawing": "Choose ASCII if suits are missing or rows do not line up.",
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
        Binding("down,tab,enter", "app.focus_next", "Next", tooltip="or Tab, Enter"),
        Binding("up,shift+tab", "app.focus_previous", "Previous", tooltip="or Shift+Tab"),
        BACK,
    ]

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with VerticalGroup(id="settings"):
            for setting, values in OPTIONS.items():
                with HorizontalGroup():
                    yield Label(setting.capitalize(), classes="label")
                    labels = {value: value for value in values}
                    yield Choices(labels, self.lobby.settings[setting], name=setting)
                yield Label(self._note(setting), classes="hint")
        yield CardRow().showing(_SAMPLES)
        yield KeyHints()

    async def on_radio_set_changed(self, changed: RadioSet.Changed) -> None:
        with self.lobby.telling_failures():
            self.lobby.settings.choose(str(changed.radio_set.name), str(changed.pressed.name))
        await self.app.run_action("apply_settings")

    def _note(self, setting: str) -> str:
        if setting == "pace" and self.app.animation_level == "none":
            return "TEXTUAL_ANIMATIONS=none is set, so nothing is animated."
        if setting in ("theme", "suits") and not look_of(self.app).has_colour:
            return "NO_COLOR is set, so colours are not shown."
        return _NOTES[setting]
