"""The standard match."""

from dataclasses import replace

from baccarat_tui.engine.limits import DEFAULT_CHIPS
from baccarat_tui.engine.macao.rules import CASINO
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.terms import Terms

STANDARD_MATCH = Terms(hands=12, limit=300, rival_names=usual_rivals(3))


def standard_match(setup: Setup) -> Setup:
    """The standard match, for the same people at the same game. Macao's is under `casino`."""
    rules = CASINO if setup.rules.game is CASINO.game else setup.rules
    decks = rules.game.usual_decks
    return replace(setup, rules=rules, terms=STANDARD_MATCH, decks=decks, chips=DEFAULT_CHIPS)
