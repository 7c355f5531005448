"""The message that asks for a screen, and the entries of the menu."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from textual.message import Message

from baccarat_tui.tui.destinations import Destination, Lab, Place, PuzzleTable, TourRoute


@dataclass
class Visit(Message):
    """Asks the app to show a screen."""

    destination: Destination
    afresh: bool = False
    """Whether there is then nothing to go back to."""


class MenuEntry(NamedTuple):
    key: str
    title: str
    summary: str
    choice: Destination | Callable[[], object]
    """Where it leads, or what it does."""


LAB = MenuEntry("l", "Shuffle lab", "watch 36 cards being cut and shuffled", Lab())
RECORDS = MenuEntry("h", "Records", "history, saved games and the hall of fame", Place.HISTORY)

MENU = (
    MenuEntry("n", "New game", "a game in progress is kept", Place.WELCOME),
    LAB,
    RECORDS,
    MenuEntry("o", "Odds", "what each game and each bet is worth", Place.ODDS),
    MenuEntry("b", "Test a system", "a betting system, on random shoes or yours", Place.SYSTEMS),
    MenuEntry("c", "Scorecard", "the roads of a real table, as you type", Place.SCORECARD),
    MenuEntry("s", "Settings", "theme, deck and pace", Place.SETTINGS),
)
"""The entries that are always there."""

ELSEWHERE = (
    MenuEntry("", "The tour", "knockout matches, from city to city", TourRoute()),
    MenuEntry("", "Puzzles", "learn what to stake on the last coup", PuzzleTable()),
    MenuEntry("", "Mixing", "how well each shuffle mixes a deck", Place.MIXING),
    MenuEntry("", "Hall of fame", "the best finished results", Place.FAME),
)
"""The screens that belong to another, and that a search finds too."""
