"""The welcome, and the choices for a new game."""

from textual.app import ComposeResult
from textual.binding import Binding

from baccarat_tui import __version__
from baccarat_tui.engine import Rules
from baccarat_tui.play.session import Session, last_unfinished, not_saving
from baccarat_tui.play.setup import Setup
from baccarat_tui.storage.database import StorageError
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.wording import rules
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.drawing import chrome, welcome
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.places import way_to
from baccarat_tui.tui.setup_form import CONTINUE, RULES, SetupForm


class WelcomeScreen(Page):
    BINDINGS = [
        Binding("enter", "continue", "Continue", key_display="Enter", tooltip="the saved game"),
        Binding("enter", "start", "Start", key_display="Enter", tooltip="with the values shown"),
        Binding("down,tab", "move(1)", "Next", key_display="↓", tooltip="or Tab"),
        Binding("up,shift+tab", "move(-1)", "Previous", False, "↑", tooltip="or Shift+Tab"),
        Binding("right,space", "switch(1)", "Other rules", key_display="→", tooltip="or Space"),
        Binding("left", "switch(-1)", "Other rules", key_display="←", show=False),
        way_to("lab"),
        way_to("odds"),
        way_to("history", show=False),
        way_to("games", show=False),
        way_to("fame", show=False),
        way_to("settings"),
        Binding("escape", "back", "Back", key_display="Esc", tooltip=BACK.tooltip, show=False),
    ]

    def __init__(self, flags: Setup | None = None) -> None:
        """With `flags`, a new game was asked for, and nothing remembered is offered."""
        super().__init__()
        self._flags = flags
        self.form = SetupForm(flags or self.app.settings.last_setup)
        self._offer: GameSummary | None = None
        self._form_panel = self.panel(self._draw_form, "form")
        self.reload()
        if self._offer and not self.app.session:
            self.form.focus(CONTINUE)

    def reload(self) -> None:
        try:
            found = None if self._flags else last_unfinished(self.app.database, practice=False)
        except StorageError as error:
            self.app.notices.append(str(error))
            found = None
        self._offer = found[0] if found else None
        self.form.offer_continue(self._offer is not None)

    def compose_body(self) -> ComposeResult:
        yield self.panel(welcome.draw_banner, "banner", "felt")
        yield self._form_panel

    def table_in_view(self) -> tuple[Rules, int]:
        return self.form.rules, self.form.decks

    def trouble(self) -> str:
        held = self.app.session.trouble if self.app.session else ""
        return held or not_saving(self.app.database.trouble)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return {
            "continue": self.form.focused == CONTINUE,
            "start": self.form.focused != CONTINUE,
            "switch": self.form.focused == RULES,
            "visit": self.form.field is None,
            "back": self.app.pages[0] is not self,
        }.get(action, True)

    async def press(self, key: str, character: str | None = None) -> None:
        if character == "?" and self.form.typing_a_name:
            self.take_text(key, character)
        else:
            await super().press(key, character)

    def take_text(self, key: str, character: str | None) -> bool:
        return self.form.take(key, character)

    def action_move(self, step: int) -> None:
        self.form.move(step)

    def action_point(self, item: str) -> None:
        self.form.focus(item)

    def action_switch(self, step: int) -> None:
        self.form.switch_rules(step)

    def action_choose(self, name: str) -> None:
        self.form.choose_rules(name)

    async def action_back(self) -> None:
        await self.app.action_back()

    async def action_enter_on(self, item: str) -> None:
        self.form.focus(item)
        await self.press("enter")

    async def action_continue(self) -> None:
        if self._offer:
            await self.app.resume(self._offer.id)

    async def action_start(self) -> None:
        if setup := self.form.submit():
            self.app.settings.remember(setup)
            await self.app.sit_down(Session.start(self.app.database, setup))

    def set_sizes(self) -> None:
        self._form_panel.styles.height = welcome.form_height(self.form, self.app.size.height)

    def draw_header(self, canvas: Canvas) -> None:
        chrome.title(canvas, rules.WELCOME)
        canvas.right(canvas.width - 1, 0, (f"baccarat-tui {__version__}", canvas.look.quiet))

    def _draw_form(self, canvas: Canvas) -> None:
        welcome.draw_form(canvas, self.form, self._offer)
