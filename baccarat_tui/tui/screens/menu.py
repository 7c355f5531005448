"""The way to every other screen."""

from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from baccarat_tui.tui.places import PLACES, Place
from baccarat_tui.tui.screens.dialogs import Dialog
from baccarat_tui.tui.widgets.menu_list import MenuList

_ENTRIES = {
    **{f"visit('{name}')": place for name, place in PLACES.items()},
    "quit": Place("q", "Quit", "a game in progress is kept"),
}


class MenuScreen(Dialog[str]):
    """Its answer is an action for the app."""

    BINDINGS = [
        Binding("f2", "dismiss", "Close"),
        *(Binding(place.key, f"dismiss({action!r})") for action, place in _ENTRIES.items()),
    ]

    def compose(self) -> ComposeResult:
        options = (
            Option(Content.assemble((f" {key}  {title:14}", "bold"), summary), id=action)
            for action, (key, title, summary) in _ENTRIES.items()
        )
        menu = MenuList(*options, classes="dialog")
        menu.border_title, menu.border_subtitle = "Menu", "Esc closes it"
        yield menu

    def on_option_list_option_selected(self, selected: OptionList.OptionSelected) -> None:
        self.dismiss(selected.option_id)
