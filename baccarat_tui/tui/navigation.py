"""The menu's entries, and the message that asks for a screen by its name."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.message import Message

from baccarat_tui.text.wording.tour import HOW_MANY


class MenuEntry(NamedTuple):
    key: str
    """Its key in the menu."""
    title: str
    summary: str


MENU = {
    "welcome": MenuEntry("n", "New game", "a game in progress is kept"),
    "tour": MenuEntry("t", "The tour", f"{HOW_MANY} of knockouts"),
    "lab": MenuEntry("l", "Shuffle lab", "watch 36 cards being cut and shuffled"),
    "mixing": MenuEntry("m", "Mixing", "how well each shuffle mixes a deck"),
    "odds": MenuEntry("o", "Odds", "what each game and each bet is worth"),
    "systems": MenuEntry("b", "Test a system", "a betting system, on random shoes or yours"),
    "scorecard": MenuEntry("c", "Scorecard", "the roads of a real table, as you type"),
    "history": MenuEntry("h", "History", "past games, hand by hand"),
    "saved_games": MenuEntry("g", "Saved games", "go on with an unfinished game"),
    "fame": MenuEntry("f", "Hall of fame", "the best finished results"),
    "settings": MenuEntry("s", "Settings", "theme, deck and pace"),
}
"""The entries, by the name of each one's screen."""


@dataclass
class Visit(Message):
    """Asks the app to show a screen. `screens.py` has their names, and what each can be given."""

    screen: str
    subject: object = None
    afresh: bool = False
    """Whether there is then nothing to go back to."""

    @classmethod
    def to_the_table(cls, session: object) -> "Visit":
        return cls("table", session, afresh=True)
