"""The computer punters. Each knows only what a person would, and uses no randomness."""

from baccarat_tui.engine.rivals import countess, doubler, echo, professor, shark, steady
from baccarat_tui.engine.rivals.rival import Rival

RIVALS_BY_NAME: dict[str, Rival] = {
    module.RIVAL.name: module.RIVAL
    for module in (steady, doubler, shark, countess, echo, professor)
}
"""Saves hold the name. A plain number of rivals seats the first so many."""
