"""The app: it owns what the screens share, and hands them their input in order."""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, cast

from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.worker import WorkerFailed

from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine import CLASSIC, Phase, Rules
from baccarat_tui.play.session import Session
from baccarat_tui.play.settings import Settings
from baccarat_tui.play.setup import Setup
from baccarat_tui.storage.database import Database, StorageError
from baccarat_tui.text.parsing import LONGEST_LINE
from baccarat_tui.tui.drawing import chrome
from baccarat_tui.tui.keys import KeyGate, meaning
from baccarat_tui.tui.look import Depth, Look
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.panel import Panel
from baccarat_tui.tui.places import PLACES

T = TypeVar("T")

Opening = Setup | Session | Walkthrough | None
"""What to start on: setup with these choices, a game, the lab, or the usual welcome."""

_MODIFIERS = ("_shift", "_control", "_alt", "_super", "_hyper", "_meta", "_lock")
_ALWAYS = ("ctrl+q", "ctrl+c", "ctrl+z")


class MacaoApp(App[None], inherit_bindings=False):
    CSS_PATH = "app.tcss"
    ENABLE_COMMAND_PALETTE = False
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("f2", "menu", "Menu", key_display="F2", tooltip="lab, odds, settings…"),
        Binding("question_mark,f1", "help", "Help", key_display="?", tooltip="F1 does the same"),
        Binding("ctrl+q,ctrl+c", "quit", "Quit", False, "Ctrl+Q", tooltip="so does Ctrl+C"),
        Binding("ctrl+z", "suspend_process", "Suspend", False, "Ctrl+Z", tooltip="fg comes back"),
    ]

    def __init__(
        self,
        database: Database,
        settings: Settings,
        opening: Opening = None,
        driver_class: type[Driver] | None = None,
    ) -> None:
        super().__init__(driver_class, ansi_color=True)
        self.database, self.settings, self._opening = database, settings, opening
        self.session: Session | None = None
        """The game played last, whose standings are printed at the end."""
        self.walk = opening if isinstance(opening, Walkthrough) else None
        self.notices = list(settings.notices)
        """Shown until the next key."""
        self.storage_notices: list[str] = []
        self.leaving = False
        self.crash: BaseException | None = None
        self.keys = KeyGate()
        self._last_click = ""
        # One thread, so that a job cancelled while it waits its turn is never run at all.
        self._background = ThreadPoolExecutor(max_workers=1)
        self.apply_settings()

    @property
    def page(self) -> Page:
        return cast(Page, self.screen)

    @property
    def pages(self) -> list[Page]:
        return [screen for screen in self.screen_stack if isinstance(screen, Page)]

    @property
    def pace(self) -> str:
        return "none" if self.animation_level == "none" else self.settings["pace"]

    def table_in_view(self) -> tuple[Rules, int]:
        """The rules and decks that the player has in mind: in play, or being chosen."""
        for page in reversed(self.pages):
            if table := page.table_in_view():
                return table
        return CLASSIC, Setup().decks

    def apply_settings(self) -> None:
        depth = (
            Depth.SIXTEEN if self.console.color_system in ("standard", "windows") else Depth.FULL
        )
        encoding = sys.__stderr__.encoding if sys.__stderr__ else "ascii"
        self.look = Look(self.settings, Depth.NONE if self.no_color else depth, encoding)

    async def in_background(self, job: Callable[[], T]) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._background, job)

    async def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        await self._take(self._open())

    def on_unmount(self) -> None:
        self._background.shutdown(wait=False, cancel_futures=True)

    async def _open(self) -> None:
        if isinstance(self._opening, Session):
            await self.sit_down(self._opening)
        elif isinstance(self._opening, Walkthrough):
            await self.visit("lab")
        else:
            from baccarat_tui.tui.screens.welcome import WelcomeScreen

            await self.push_screen(WelcomeScreen(self._opening))

    # Input.

    async def on_event(self, event: events.Event) -> None:
        """Each key has its whole effect before the next is looked at.

        Left to Textual, a key travels by message to the focused widget and back, where it
        can be overtaken by later keys or outlive the screen it was meant for.
        """
        if isinstance(event, events.Key):
            await self._take_key(*meaning(event), event.time)
        elif isinstance(event, events.MouseScrollUp | events.MouseScrollDown):
            await self._take_key(
                "up" if isinstance(event, events.MouseScrollUp) else "down", None, event.time
            )
        elif isinstance(event, events.Paste):
            if self._is_listening():
                await self._take(self._paste(event.text))
        elif not isinstance(event, events.MouseMove):  # nothing here reacts to hovering
            await super().on_event(event)

    async def on_panel_clicked(self, click: Panel.Clicked) -> None:
        # The first click of a double one may have put something else under the pointer.
        if click.repeat and click.action != self._last_click:
            return
        self._last_click = click.action
        if self._is_listening() and click.panel.parent is self.screen:
            await self._take(self.run_action(click.action, self.screen))

    async def _take_key(self, key: str, character: str | None, time: float) -> None:
        if key in _ALWAYS and not self.leaving:
            await self.page.press(key)
        elif self._is_listening() and not key.endswith(_MODIFIERS) and self.keys.admit(key, time):
            await self._take(self.page.press(key, character))

    async def _paste(self, text: str) -> None:
        if len(text) > LONGEST_LINE:
            self.page.remark = f"That paste is too long: the limit is {LONGEST_LINE:,} characters."
        elif not self.page.take_text("paste", text.strip()):
            self.page.remark = "There is nowhere to paste here."

    def _is_listening(self) -> bool:
        return not self.leaving and chrome.fits(self.size)

    async def _take(self, effect: Awaitable[object]) -> None:
        if self.pages:
            self.notices = []
            self.page.before_input()
        try:
            await effect
        except StorageError as error:
            self.notices.append(str(error))
        news = self.database.take_notices()
        self.notices += news
        self.storage_notices += [notice for notice in news if notice not in self.storage_notices]
        self.page.redraw()

    # Moving between screens.

    async def sit_down(self, session: Session) -> None:
        """Show a game, in place of everything else."""
        if self.session and self.session is not session and self.session.trouble:
            self.session.settle_up()
            if self.session.trouble:
                self.database.notify("The game before this one could not be saved to its end.")
        self.session = session
        if session.view.phase is Phase.OVER:
            from baccarat_tui.tui.screens.leaderboard import LeaderboardScreen

            await self.start_over(LeaderboardScreen(session))
        else:
            from baccarat_tui.tui.screens.table import TableScreen

            await self.start_over(TableScreen(session))

    async def resume(self, game: int) -> None:
        # A game that could not be saved is further on here than in the file.
        if self.session and self.session.id == game and self.session.trouble:
            await self.sit_down(self.session)
        else:
            await self.sit_down(Session.resume(self.database, game))

    async def start_over(self, page: Page) -> None:
        with self.batch_update():
            while len(self.pages) > 1:
                await self.pop_screen()
            await (self.switch_screen(page) if self.pages else self.push_screen(page))

    async def visit(self, place: str) -> None:
        await self.open(PLACES[place].screen_class())

    async def open(self, screen_class: type[Page]) -> None:
        """Go back to such a screen if it is open, so that the stack cannot grow for ever."""
        if all(type(page) is not screen_class for page in self.pages):
            await self.push_screen(screen_class())
        while type(self.page) is not screen_class:
            await self.action_back()

    async def action_back(self) -> None:
        if len(self.pages) > 1:
            await self.pop_screen()
            self.page.reload()
        else:
            await self.action_quit()

    async def action_menu(self) -> None:
        from baccarat_tui.tui.screens.menu import MenuScreen

        await self.open(MenuScreen)

    async def action_help(self) -> None:
        from baccarat_tui.tui.screens.help import HelpScreen

        await self.open(HelpScreen)

    async def action_quit(self) -> None:
        self.leaving = True
        self.exit()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in ("menu", "help") or not self.pages or self.page.offers(action)

    def _handle_exception(self, error: Exception) -> None:
        # Textual has no public hook here, and would print every local: the hidden card too.
        self.crash = self.crash or (error.error if isinstance(error, WorkerFailed) else error)
        super()._handle_exception(error)
        self._exit_renderables.clear()
