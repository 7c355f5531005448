"""A list to choose from by one key: the way to every other screen, or the puzzles' topics."""

from collections.abc import Sequence

from textual import events
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from baccarat_tui.tui.dialogs import Dialog
from baccarat_tui.tui.navigation import MenuEntry
from baccarat_tui.tui.widgets.controls import MenuList


class MenuScreen(Dialog[MenuEntry]):
    """Lists the entries, and answers with the chosen one."""

    BINDINGS = [Binding("f2", "dismiss", "Close")]

    def __init__(self, entries: Sequence[MenuEntry], heading: str = "Menu") -> None:
        super().__init__()
        self._entries, self._heading = entries, heading

    def compose(self) -> ComposeResult:
        width = 1 + max(len(entry.title) for entry in self._entries)
        options = (
            Option(Content.assemble((f" {key}  {title:{width}}", "bold"), summary))
            for key, title, summary, _ in self._entries
        )
        menu = MenuList(*options, classes="dialog")
        menu.border_title, menu.border_subtitle = self._heading, "Esc closes it"
        yield menu

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(self._entries[selected.option_index])

    def on_key(self, key: events.Key) -> None:
        for entry in self._entries:
            if entry.key == key.key:
                key.stop()
                self.dismiss(entry)
