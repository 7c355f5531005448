"""The screens that can be visited from anywhere. Each is imported only when it is opened."""

from importlib import import_module
from typing import NamedTuple

from textual.binding import Binding

from baccarat_tui.tui.page import Page


class Place(NamedTuple):
    key: str
    title: str
    summary: str
    screen: str

    def screen_class(self) -> type[Page]:
        module, _, name = self.screen.partition(".")
        screen: type[Page] = getattr(import_module(f"baccarat_tui.tui.screens.{module}"), name)
        return screen


PLACES = {
    "lab": Place("l", "Lab", "watch 36 cards being cut and shuffled", "lab.LabScreen"),
    "odds": Place("o", "Odds", "the game's value, and when to hit", "odds.OddsScreen"),
    "history": Place("h", "History", "past games, hand by hand", "history.HistoryScreen"),
    "games": Place("g", "Saved games", "go on with an unfinished game", "history.SavedScreen"),
    "fame": Place("f", "Hall of fame", "the best finished results", "fame.FameScreen"),
    "settings": Place("s", "Settings", "theme, deck and pace", "settings.SettingsScreen"),
    "welcome": Place("n", "New game", "a game in progress is kept", "welcome.WelcomeScreen"),
}


def way_to(name: str, *, show: bool = True) -> Binding:
    place = PLACES[name]
    return Binding(place.key, f"visit('{name}')", place.title, show=show, tooltip=place.summary)
