"""Ways to pick a side from the last wins of a shoe. None of them gives an edge."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from baccarat_tui.engine.punto_banco.sides import Side

MOST_WINS = 12
"""The most wins that one rule may look back on."""
MOST_RULES = 100


@dataclass(frozen=True)
class Pattern:
    name: str
    rules: Mapping[str, Side] = field(hash=False)
    """The side to stake on after each run of wins. A run is in letters, with the oldest first."""

    def side_after(self, wins: str) -> Side | None:
        """The side to stake on, by the longest rule that fits. `None`, to pass, if none does."""
        return self.rules.get(longest_end(wins, self.rules))

    def __str__(self) -> str:
        return self.name


def longest_end(wins: str, among: Collection[str]) -> str:
    """The longest of these runs with which the wins end; or the empty run."""
    return next((wins[start:] for start in range(len(wins)) if wins[start:] in among), "")


PATTERNS = {
    pattern.name: pattern
    for pattern in (
        *(Pattern(side.value, {"": side}) for side in (Side.BANKER, Side.PLAYER, Side.TIE)),
        Pattern("follow", {"B": Side.BANKER, "P": Side.PLAYER}),
        Pattern("opposite", {"B": Side.PLAYER, "P": Side.BANKER}),
    )
}
