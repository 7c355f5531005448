"""The rules on offer, across both games."""

from collections.abc import Sequence

from baccarat_tui.engine.limits import DEFAULT_DECKS
from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, Rules
from baccarat_tui.engine.macao.snapshot import Snapshot
from baccarat_tui.engine.macao.view import View
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO, USUAL_DECKS, CoupRules
from baccarat_tui.engine.punto_banco.snapshot import CoupSnapshot
from baccarat_tui.engine.punto_banco.view import CoupView
from baccarat_tui.engine.seats import Seat, turns_taken

AnyRules = Rules | CoupRules
AnyView = View | CoupView
AnySnapshot = Snapshot | CoupSnapshot

_OFFERED: tuple[AnyRules, ...] = (CLASSIC, CASINO, PUNTO_BANCO)
RULE_SETS = {rules.name: rules for rules in _OFFERED}
"""Saves hold the name, so a changed rule set needs a new one."""


def usual_decks(rules: AnyRules) -> int:
    return USUAL_DECKS if rules == PUNTO_BANCO else DEFAULT_DECKS


def deals_played(seats: Sequence[Seat], rules: AnyRules) -> int:
    """Everyone's hands together; in Punto Banco, the coups."""
    turns = list(map(turns_taken, seats))
    return max(turns) if rules == PUNTO_BANCO else sum(turns)
