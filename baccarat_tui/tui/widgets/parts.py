"""Finding the widgets that a screen keeps for as long as it is open."""

from functools import cached_property
from typing import TypeVar

from textual.widget import Widget

W = TypeVar("W", bound=Widget)


def part(kind: type[W], selector: str = "") -> cached_property[W]:
    """Like `getters.query_one`, but it searches once, and not after each change of `display`."""
    return cached_property(lambda parent: parent.query_one(selector or kind.__name__, kind))
