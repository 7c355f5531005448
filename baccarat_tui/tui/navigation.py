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
    "lab": MenuEntry("l", "Shuffle lab", "watch 36 cards being cut and shuffled"),
    "history": MenuEntry("h", "Records", "history, saved games and the hall of fame"),
    "odds": MenuEntry("o", "Odds", "what each game and each bet is worth"),
    "systems": MenuEntry("b", "Test a system", "a betting system, on random shoes or yours"),
    "settings": MenuEntry("s", "Settings", "theme, deck and pace"),
}
"""The entries that are always there, by the name of each one's screen."""

ELSEWHERE = {
    "tour": MenuEntry("", "The tour", f"{HOW_MANY} of knockouts"),
    "mixing": MenuEntry("", "Mixing", "how well each shuffle mixes a deck"),
    "fame": MenuEntry("", "Hall of fame", "the best finished results"),
    "scorecard": MenuEntry("c", "Scorecard", "the roads of a real table, as you type"),
}
"""The screens that belong to another, and that a search finds too."""

SCORECARD = {"visit('scorecard')": ELSEWHERE["scorecard"]}
"""An entry for the screens of Punto Banco to add to the menu, by its action."""

YOUR_SHOES = MenuEntry("r", "Your shoes", "the roads of the shoes that you opened")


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
