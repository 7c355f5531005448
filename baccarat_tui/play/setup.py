"""The choices that start a game."""

from dataclasses import dataclass, replace

from baccarat_tui.engine import CASINO, CLASSIC, Card, Rules
from baccarat_tui.engine.limits import DEFAULT_CHIPS, DEFAULT_DECKS
from baccarat_tui.engine.macao.snapshot import Snapshot, opening
from baccarat_tui.engine.match import FREE_PLAY, STANDARD_MATCH, Terms
from baccarat_tui.engine.randomness import Randomness


def default_names(punters: int) -> tuple[str, ...]:
    return tuple(f"Player {number}" for number in range(1, punters + 1))


@dataclass(frozen=True, kw_only=True)
class Setup:
    names: tuple[str, ...] = default_names(1)
    decks: int = DEFAULT_DECKS
    chips: int = DEFAULT_CHIPS
    rules: Rules = CLASSIC
    terms: Terms = FREE_PLAY
    seed: int | None = None
    stack: tuple[Card, ...] = ()

    @property
    def is_practice(self) -> bool:
        """Whether the cards can be known beforehand."""
        return self.seed is not None or bool(self.stack)

    def as_standard_match(self) -> "Setup":
        """For the same people."""
        return replace(
            self, rules=CASINO, terms=STANDARD_MATCH, decks=DEFAULT_DECKS, chips=DEFAULT_CHIPS
        )

    def opening(self, rng: Randomness | None) -> Snapshot:
        return opening(
            self.names,
            decks=self.decks,
            chips=self.chips,
            rules=self.rules,
            rng=rng,
            stack=self.stack,
            terms=self.terms,
        )
