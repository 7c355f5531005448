"""The deal that a game's help explains."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from baccarat_tui.engine import Card


class Example(NamedTuple):
    hands: Mapping[str, tuple[Card, ...]]
    """Each hand, by its title."""
    story: Sequence[str]
