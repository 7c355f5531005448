"""The way to every other screen."""

from collections.abc import Mapping

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from baccarat_tui.tui.dialogs import Dialog
from baccarat_tui.tui.navigation import MenuEntry
from baccarat_tui.tui.widgets.controls import MenuList


class MenuScreen(Dialog[str]):
    """Lists the entries, and answers with the action of the chosen one."""

    BINDINGS = [Binding("f2", "dismiss", "Close")]

    def __init__(self, entries: Mapping[str, MenuEntry]) -> None:
        super().__init__()
        self._entries = entries

    def compose(self) -> ComposeResult:
        options = (
            Option(Content.assemble((f" {key}  {title:16}", "bold"), summary), id=action)
            for action, (key, title, summary) in self._entries.items()
        )
        menu = MenuList(*options, classes="dialog")
        menu.border_title, menu.border_subtitle = "Menu", "Esc closes it"
        yield menu

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(selected.option_id)

    def on_key(self, key: events.Key) -> None:
        for action, entry in self._entries.items():
            if entry.key == key.key:
                key.stop()
                self.dismiss(action)
