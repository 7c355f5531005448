"""What the seats are drawn from, at either table."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from baccarat_tui.engine import Result, Seat
from baccarat_tui.engine.punto_banco.stakes import Settlement
from baccarat_tui.engine.rule_sets import AnyView


class Note(NamedTuple):
    """A line beneath a seat's name."""

    ways: tuple[str, ...]
    """Of saying it, longest first."""
    net: int | None = None


class Roster(Protocol):
    @property
    def view(self) -> AnyView: ...

    @property
    def seats(self) -> Sequence[Seat]:
        """With the chips that they have as far as the picture has got."""

    @property
    def turn(self) -> int | None:
        """The seat to mark, if any."""

    @property
    def recent(self) -> Sequence[Sequence[Result | Settlement]]:
        """Each seat's last hands, newest first."""

    def note(self, place: int) -> Note | None: ...
