"""The computer punters. Each knows only what a person would, and uses no randomness."""

from collections.abc import Sequence

from baccarat_tui.engine.limits import require
from baccarat_tui.engine.matches.rivals import countess, doubler, echo, professor, shark, steady
from baccarat_tui.engine.matches.rivals.rival import Rival
from baccarat_tui.engine.table.terms import RIVALS

RIVALS_BY_NAME: dict[str, Rival] = {
    module.RIVAL.name: module.RIVAL
    for module in (steady, doubler, shark, countess, echo, professor)
}
"""Every rival, by the name that saves hold. A plain number of rivals seats the first so many."""


def usual_rivals(count: int) -> tuple[str, ...]:
    """The names of the rivals that a plain number seats."""
    return tuple(RIVALS_BY_NAME)[: require(count, RIVALS, "The number of rivals")]


def named_rivals(names: Sequence[str]) -> tuple[str, ...]:
    """Return the names as a tuple, or raise an error if one is unknown or repeated."""
    if isinstance(names, str) or not isinstance(names, Sequence):
        raise TypeError("Give a list of rivals' names, even for one.")
    for name in names:
        if name not in RIVALS_BY_NAME:
            raise ValueError(f"{name!r:.30} is no rival. Choose from {', '.join(RIVALS_BY_NAME)}.")
        if names.count(name) > 1:
            raise ValueError(f"{name} can take only one seat. Name each rival once.")
    return tuple(names)
