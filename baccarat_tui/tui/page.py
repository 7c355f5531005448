"""What every full screen shares."""

from typing import Any, ClassVar

from textual import events
from textual.binding import Binding
from textual.message import Message
from textual.reactive import var
from textual.screen import Screen
from textual.widget import Widget

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.tui.destinations import Destination
from baccarat_tui.tui.navigation import MenuEntry, Visit
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.parts import part

BACK = Binding("escape", "app.back", "Back", tooltip="to where you came from")
CAME_WITH_ALT = "That key came together with Esc or Alt, so both were ignored."


class Page(Screen[None], inherit_bindings=False):
    """A full screen. Its keys, hints and help all come from `BINDINGS` and `check_action`."""

    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (120, "-wide")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (32, "-tall")]
    ABOUT: ClassVar[tuple[str, ...]] = ()
    """Paragraphs for this screen's help. With none, the help gives the rules."""
    OFFERS_MENU = True
    destination: Destination | None = None
    """What the app was asked for, if it was the app that built this page."""

    # Only the title bar shows these, so a change need not repaint the whole screen.
    title: var[str | None] = var(None)
    sub_title: var[str | None] = var(None)
    hints = part(KeyHints)

    class Overtaken(Message):
        """The page has changed under the player, so keys typed ahead no longer fit it."""

    class KeySpent(Message):
        """The key just pressed now means something else, so it is ignored while doubled or held."""

    def __init__(self, lobby: Lobby) -> None:
        super().__init__()
        self.lobby = lobby
        # Textual would set these only after a first frame, laid out for the wrong size.
        both = self.HORIZONTAL_BREAKPOINTS, self.VERTICAL_BREAKPOINTS
        for length, breakpoints in zip(self.app.size, both, strict=True):
            reached = [name for least, name in breakpoints or () if length >= least]
            self.add_class(reached[-1], update=False)

    @property
    def pace(self) -> str:
        return "none" if self.app.animation_level == "none" else self.lobby.settings["pace"]

    def on_screen_resume(self) -> None:
        self.lobby.retry_a_failed_save()
        with self.lobby.telling_failures():
            self.reload()
        self.refresh_hints()

    def on_screen_suspend(self) -> None:
        if self not in self.app.screen_stack:
            # Textual would stop them only after removing the widgets that they are to update.
            self.workers.cancel_node(self)
            forget_lines(self)

    def reload(self) -> None:
        """Show what may have changed while another screen was on top; called at first too."""

    def refresh_hints(self) -> None:
        self.refresh_bindings()
        self.hints.warn(self.lobby.warning)

    def visit(self, destination: Destination, *, afresh: bool = False) -> None:
        self.post_message(Visit(destination, afresh))

    def intercept(self, event: events.Event) -> bool:
        """Called before each key, click or paste. True keeps it from the bindings and widgets."""
        self.hints.nudge("")
        return False

    def about(self) -> list[str]:
        """The paragraphs of this screen's help."""
        return list(self.ABOUT)

    def menu_entries(self) -> list[MenuEntry]:
        """The entries that this page adds to the menu."""
        return []

    def on_key(self, key: events.Key) -> None:
        """Say so if a key does nothing. A key that a field has typed never gets this far."""
        if key.key.startswith("alt+"):
            self.hints.say(CAME_WITH_ALT)
        elif key.key not in self.active_bindings:
            foreign = key.key.isalpha() and not key.key.isascii()
            layout = "Switch to a Latin keyboard layout."
            self.hints.nudge(layout if foreign else "That key does nothing here.")

    def on_paste(self) -> None:
        self.notify("There is nowhere to paste here.")


def forget_lines(screen: Screen[Any]) -> None:
    """Free a screen's drawn lines. Textual would keep those of its last 1,024 widgets: 15 MB."""
    for widget in screen.walk_children(Widget, with_self=True):
        widget.refresh()
