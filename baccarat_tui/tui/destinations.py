"""The screens that can be asked for, each with what it needs. `screens.py` builds them.

Screens lead to one another in circles, so they name a destination and do not import each other.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from baccarat_tui.deck36.walkthrough import Walkthrough
    from baccarat_tui.play.games import AnySession
    from baccarat_tui.play.puzzles import Puzzles


class Place(Enum):
    """The screens that need to be told nothing."""

    WELCOME = auto()
    SETUP = auto()
    SETTINGS = auto()
    HELP = auto()
    MIXING = auto()
    ODDS = auto()
    SYSTEMS = auto()
    SCORECARD = auto()
    HISTORY = auto()
    FAME = auto()


@dataclass
class Table:
    session: AnySession


@dataclass
class Leaderboard:
    session: AnySession


@dataclass
class Champion:
    session: AnySession


@dataclass
class GameReview:
    game: int


@dataclass
class TourRoute:
    tourist: str | None = field(default=None, compare=False)
    """With none, it is whoever played last."""


@dataclass
class PuzzleTable:
    puzzles: Puzzles | None = None
    """With none, they are those of whoever played last."""


@dataclass
class Lab:
    walk: Walkthrough | None = field(default=None, compare=False)
    """With none, the lab is as it was left."""


@dataclass
class ShoeFile:
    shoes: Sequence[str]
    how_it_was_read: Sequence[str]
    flags: Sequence[str] = ()
    """Those that would read them again. Shoes that were typed have none."""


Destination = (
    Place | Table | Leaderboard | Champion | GameReview | TourRoute | PuzzleTable | Lab | ShoeFile
)
