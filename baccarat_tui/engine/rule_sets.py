"""The rule sets on offer, for both games."""

from collections.abc import Sequence

from baccarat_tui.engine.games import Game
from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, LONG_HAND, Rules
from baccarat_tui.engine.punto_banco.rules import EZ, NO_COMMISSION, PUNTO_BANCO, CoupRules
from baccarat_tui.engine.table.seats import Seat, turns_taken

AnyRules = Rules | CoupRules

EDGES: dict[AnyRules, str] = {
    CLASSIC: "It favours you: best play wins about 65 chips for every 100 bet.",
    CASINO: "Close to even: best play loses about 3 chips for every 100 bet.",
    LONG_HAND: "It favours you: best play wins about 16 chips for every 100 bet.",
    PUNTO_BANCO: "The house wins: Banker loses about 1.1 in 100, Player 1.2, Tie 14.",
    NO_COMMISSION: "The house wins: Banker loses about 1.5 in 100, Player 1.2, Tie 14.",
    EZ: "The house wins: Banker loses about 1.0 in 100, Player 1.2, Tie 14.",
}
"""Each rule set on offer, and whom it favours. A test holds these words to the exact odds."""

RULE_SETS = {rules.name: rules for rules in EDGES}
"""The rule sets by name. Saves hold the name, so a changed rule set needs a new one."""


def rule_sets_of(game: Game) -> list[AnyRules]:
    """A game's rule sets, with its usual one first."""
    return [rules for rules in RULE_SETS.values() if rules.game is game]


def deals_played(seats: Sequence[Seat], rules: AnyRules) -> int:
    """Everyone's hands together; in Punto Banco, the coups."""
    turns = list(map(turns_taken, seats))
    return max(turns) if rules.game.shares_each_deal else sum(turns)
