"""What the simulator can be asked to try."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from baccarat_tui.engine.betting.patterns import PATTERNS, Pattern
from baccarat_tui.engine.betting.systems import Plan, System
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.punto_banco.endings import endings
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.rule_sets import AnyRules

AnyStrategy = str | Pattern
"""In Macao, the name of a way to hit and stand. In Punto Banco, a way to pick a side."""

STRATEGIES: dict[Game, dict[str, AnyStrategy]] = {
    MACAO_GAME: {name: name for name in ("best", *(f"stand-on-{score}" for score in POINTS))},
    PUNTO_BANCO_GAME: {**PATTERNS},
}
"""The strategies that have names. Each game's first is its default."""


def usual_strategy(rules: AnyRules) -> AnyStrategy:
    return next(iter(STRATEGIES[rules.game].values()))


def check_can_replay(rules: AnyRules) -> None:
    """Refuse rules that need more than recorded shoes tell, which is only who won each coup."""
    if not isinstance(rules, CoupRules):
        raise ValueError(f"Recorded shoes are of Punto Banco, and {rules.name} is Macao.")
    if len(endings(rules)) > len(Side):
        raise ValueError(
            f"Recorded shoes tell only who won, and the {rules.name} rules need the cards."
        )


@dataclass(frozen=True, kw_only=True)
class Experiment:
    """A simulation to run: every one of its strategies with every one of its systems."""

    strategies: Sequence[AnyStrategy]
    systems: Sequence[System]
    plan: Plan
    rules: AnyRules
    decks: int
    seed: int | None = None
    shoes: Sequence[str] = field(default=(), repr=False)
    """Recorded shoes, in letters. If there are any, each is a session, replacing the plan's."""
