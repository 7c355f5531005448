"""What became of one strategy with one system."""

from typing import NamedTuple

from baccarat_tui.odds.fortunes import Estimate, Fortunes, Integers


class Luck(NamedTuple):
    """What the same system does over random shoes of the same lengths as some recorded ones."""

    by_chance: Estimate
    """The share of runs that end with at least as many chips in all."""
    totals: Integers
    """What each of those runs won or lost in all."""
    won: float
    """What a run wins on average, at the game's own value."""
    value: float
    """The chips won on average for each chip staked."""

    def is_rare_to_do_as_badly_as(self, won: int) -> bool:
        """Whether under one run in ten does this badly. A ruin that is usual is no bad luck."""
        return bool((self.totals <= won).mean() < 0.1)


class Replayed(NamedTuple):
    final_chips: Integers
    """The chips at the end of each recorded shoe."""
    luck: Luck | None = None
    """None until enough random shoes have been played."""


class Trial(NamedTuple):
    strategy: str
    system: str
    fortunes: Fortunes
    replayed: Replayed | None = None
