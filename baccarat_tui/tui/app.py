"""The app: it moves between screens, applies the settings, and hands on input in order."""

import os
import sys
from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from textual import events, work
from textual.app import App, SystemCommand
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.geometry import Offset
from textual.screen import Screen
from textual.widgets import Input

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.parsing import LONGEST_LINE
from baccarat_tui.tui.destinations import Destination, Place
from baccarat_tui.tui.navigation import ELSEWHERE, MenuEntry, Visit
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.screens import Screens
from baccarat_tui.tui.sizes import fits
from baccarat_tui.tui.terminal.abilities import Abilities
from baccarat_tui.tui.terminal.input_queue import InputQueue
from baccarat_tui.tui.terminal.keys import as_meant
from baccarat_tui.tui.too_small import TooSmallScreen

HAS_JOB_CONTROL = sys.platform != "win32"
_EVEN_WHEN_SMALL = ("ctrl+q", "ctrl+c", "ctrl+z")


class BaccaratApp(App[None], inherit_bindings=False):
    TITLE = "baccarat-tui"
    # For a quick start, the other screens bring their own stylesheets when they are first shown.
    CSS_PATH = ["app.tcss", "lobby/lobby.tcss"]
    ALLOW_SELECT = False
    NOTIFICATION_TIMEOUT = 20
    BINDINGS = [
        Binding("f2", "menu", "Menu", tooltip="lab, odds, settings…"),
        Binding("question_mark,f1", "help", "Help", priority=True, tooltip="or F1"),
        Binding("ctrl+p", "command_palette", "Search", False, tooltip="for a screen"),
        Binding("ctrl+q,ctrl+c", "quit", "Quit", False, priority=True, tooltip="or Ctrl+C"),
        Binding("ctrl+z", "suspend_process", "Suspend", False, priority=True),
    ]

    def __init__(
        self, lobby: Lobby, first: Destination, driver_class: type[Driver] | None = None
    ) -> None:
        super().__init__(driver_class)
        self.lobby, self._first, self._screens = lobby, first, Screens(lobby)
        self.inputs = InputQueue(self)
        self.notices_shown: list[str] = []
        """What came from the lobby, to be printed again when the screen is gone."""
        self._notified_at: float | None = None
        self._abilities = Abilities.of(self.console, os.environ)
        # Set without its watcher, which would work out every style a second time.
        self.set_reactive(App.theme, self._take_settings())
        self.stylesheet.set_variables(self.get_css_variables())

    async def on_mount(self) -> None:
        self.app_resume_signal.subscribe(self, lambda _: self.screen.refresh())
        self.lobby.notices.send_to(self._show_notice)
        await self.on_visit(Visit(self._first))
        self._take_input()

    # Input.

    async def on_event(self, event: events.Event) -> None:
        # Losing the window's focus would take the focus from a field, and its keys with it.
        if not isinstance(event, events.AppBlur) and not self.inputs.hold(event):
            await super().on_event(event)

    def on_resize(self, event: events.Resize) -> None:
        self.inputs.put(event)

    @work
    async def _take_input(self) -> None:
        async for event in self.inputs:
            self._wait_while_too_small()
            if isinstance(event, events.Resize):
                continue
            if fits(self.size) or getattr(event, "key", "") in _EVEN_WHEN_SMALL:
                await self._take(event)

    async def _take(self, event: events.Event) -> None:
        if self._notified_at is not None and event.time > self._notified_at:
            self._notified_at = None
            self.clear_notifications()
        meant = as_meant(event)
        if isinstance(self.screen, Page) and self.screen.intercept(meant):
            return
        if isinstance(event, events.Paste) and len(event.text) > LONGEST_LINE:
            self.notify(f"That paste is too long: the limit is {LONGEST_LINE:,} characters.")
        else:
            await self.inputs.release(meant)

    @property
    def cursor_position(self) -> Offset:
        """Where an input method shows its pop-up. A field would report it before being laid out."""
        return self.focused.cursor_screen_offset if isinstance(self.focused, Input) else Offset()

    @cursor_position.setter
    def cursor_position(self, _: Offset) -> None:
        pass

    def on_page_overtaken(self) -> None:
        self.inputs.drop_typed_ahead()

    def on_page_key_spent(self) -> None:
        self.inputs.ignore_the_key_again()

    def _wait_while_too_small(self) -> None:
        waiting = isinstance(self.screen, TooSmallScreen)
        if waiting and fits(self.size):
            self.pop_screen()
            for screen in self.screen_stack[1:-1]:  # one may show through a dialog
                screen.post_message(events.Resize(self.size, self.size))
        elif not waiting and not fits(self.size):
            self.push_screen(TooSmallScreen())

    # Notices.

    def notify(self, message: str, **options: Any) -> None:
        """Show a message until the next key. It may hold a name, so it is never markup."""
        self._notified_at = events.Event().time
        options["markup"] = False
        super().notify(message, **options)

    def _show_notice(self, notice: str) -> None:
        if notice not in self.notices_shown:
            self.notices_shown.append(notice)
        self.notify(notice, severity="warning")

    # Settings.

    def action_apply_settings(self) -> None:
        self.theme = self._take_settings()

    def _take_settings(self) -> str:
        theme = self._abilities.theme(self.lobby.settings)
        self._line_filters = self._abilities.filters(self.lobby.settings)
        self.register_theme(theme)
        return theme.name

    def get_line_filters(self) -> Sequence[LineFilter]:
        return self._line_filters

    # Moving between screens.

    async def on_visit(self, visit: Visit) -> None:
        """Show a screen. One that is open is gone back to, so the stack cannot grow for ever."""
        if not visit.afresh and visit.destination in map(_destination_of, self.screen_stack):
            while _destination_of(self.screen) != visit.destination:
                self.pop_screen()
            return
        page = await self._screens.build(visit.destination)
        page.destination = visit.destination
        if visit.afresh:
            while len(self.screen_stack) > 2:  # the first is Textual's own, and empty
                self.pop_screen()
            self.switch_screen(page)
        else:
            self.push_screen(page)

    async def action_back(self) -> None:
        if len(self.screen_stack) > 2:
            self.pop_screen()
        else:
            self.post_message(Visit(Place.WELCOME, afresh=True))

    def action_help(self) -> None:
        self.post_message(Visit(Place.HELP))

    def action_menu(self) -> None:
        from baccarat_tui.tui.menu import MenuScreen

        self.push_screen(MenuScreen(self._menu_entries(self.screen)), self._choose)

    def _choose(self, entry: MenuEntry | None) -> None:
        if entry is None:
            return
        if callable(entry.choice):
            entry.choice()
        else:
            self.post_message(Visit(entry.choice))

    def get_system_commands(self, screen: Screen[Any]) -> Iterable[SystemCommand]:
        entries = {entry.title: entry for entry in (*self._menu_entries(screen), *ELSEWHERE)}
        for title, entry in entries.items():
            yield SystemCommand(title, entry.summary, partial(self._choose, entry))

    def _menu_entries(self, screen: Screen[Any]) -> list[MenuEntry]:
        return [
            *self._screens.menu(),
            *(screen.menu_entries() if isinstance(screen, Page) else ()),
            MenuEntry("q", "Quit", "a game in progress is kept", self.exit),
        ]

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "menu" | "help" | "command_palette":
                return isinstance(self.screen, Page) and self.screen.OFFERS_MENU
            case "back":
                return (
                    len(self.screen_stack) > 2 or _destination_of(self.screen) is not Place.WELCOME
                )
            case "suspend_process":
                return HAS_JOB_CONTROL and not self.is_web
        return True


def _destination_of(screen: Screen[Any]) -> Destination | None:
    return screen.destination if isinstance(screen, Page) else None
