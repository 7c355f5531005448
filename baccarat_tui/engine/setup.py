"""The choices that start a game."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from baccarat_tui.engine.cards import Card
from baccarat_tui.engine.limits import DEFAULT_CHIPS, DEFAULT_DECKS
from baccarat_tui.engine.macao.rules import CLASSIC
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.table.terms import FREE_PLAY, Terms


def default_names(punters: int, rules: AnyRules = CLASSIC) -> tuple[str, ...]:
    return tuple(f"{rules.game.punter} {number}" for number in range(1, punters + 1))


def renamed(names: Sequence[str], old: AnyRules, new: AnyRules) -> tuple[str, ...]:
    """Swap any default names of the old rules for those of the new, and keep the rest."""
    defaults = zip(
        names, default_names(len(names), old), default_names(len(names), new), strict=True
    )
    return tuple(now if name == before else name for name, before, now in defaults)


@dataclass(frozen=True, kw_only=True)
class Setup:
    names: tuple[str, ...] = default_names(1)
    decks: int = DEFAULT_DECKS
    chips: int = DEFAULT_CHIPS
    rules: AnyRules = CLASSIC
    terms: Terms = FREE_PLAY
    seed: int | None = None
    stack: tuple[Card, ...] = ()
    tour_table: int | None = None
    """The index of the tour's table, if this game is one."""

    @property
    def is_practice(self) -> bool:
        """Whether the cards can be known beforehand."""
        return self.seed is not None or bool(self.stack)

    def as_punto_banco(self) -> "Setup":
        """Free play for the same people. Decks and a limit that were chosen for it are kept."""
        terms = FREE_PLAY if self.terms.is_match else self.terms
        if self.rules.game is PUNTO_BANCO.game:
            return replace(self, terms=terms)
        names, decks = renamed(self.names, self.rules, PUNTO_BANCO), PUNTO_BANCO.game.usual_decks
        return replace(self, names=names, rules=PUNTO_BANCO, terms=terms, decks=decks)
