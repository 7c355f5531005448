"""The choices that start a game."""

from dataclasses import dataclass

from baccarat_tui.engine import CLASSIC, Card, Rules
from baccarat_tui.engine.limits import DEFAULT_CHIPS, DEFAULT_DECKS


def default_names(punters: int) -> tuple[str, ...]:
    return tuple(f"Player {number}" for number in range(1, punters + 1))


@dataclass(frozen=True, kw_only=True)
class Setup:
    names: tuple[str, ...] = default_names(1)
    decks: int = DEFAULT_DECKS
    chips: int = DEFAULT_CHIPS
    rules: Rules = CLASSIC
    seed: int | None = None
    stack: tuple[Card, ...] = ()

    @property
    def is_practice(self) -> bool:
        """Whether the cards can be known beforehand."""
        return self.seed is not None or bool(self.stack)
