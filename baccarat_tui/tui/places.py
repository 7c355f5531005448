"""The screens that can be visited by name."""

from dataclasses import dataclass
from typing import NamedTuple

from textual.message import Message


class Place(NamedTuple):
    key: str
    """Its key in the menu."""
    title: str
    summary: str


PLACES = {
    "welcome": Place("n", "New game", "a game in progress is kept"),
    "tour": Place("t", "The tour", "five tables of knockouts"),
    "lab": Place("l", "Shuffle lab", "watch 36 cards being cut and shuffled"),
    "mixing": Place("m", "Mixing", "how well each shuffle mixes a deck"),
    "odds": Place("o", "Odds", "what each game and each bet is worth"),
    "systems": Place("b", "Test a system", "a betting system, on random shoes or yours"),
    "scorecard": Place("c", "Scorecard", "the roads of a real table, as you type"),
    "history": Place("h", "History", "past games, hand by hand"),
    "saved_games": Place("g", "Saved games", "go on with an unfinished game"),
    "fame": Place("f", "Hall of fame", "the best finished results"),
    "settings": Place("s", "Settings", "theme, deck and pace"),
}
"""Those in the menu. `screens.py` gives the screen for each."""


@dataclass
class Visit(Message):
    """Asks the app to show a place. With `afresh`, there is then nothing to go back to."""

    place: str
    afresh: bool = False
