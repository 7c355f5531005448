"""The standard match."""

from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.table.terms import Terms

STANDARD_MATCH = Terms(hands=12, limit=300, rival_names=usual_rivals(3))
