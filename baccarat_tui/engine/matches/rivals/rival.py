"""What a rival is made of."""

from collections.abc import Callable
from typing import NamedTuple

from baccarat_tui.engine.punto_banco.sides import Side


class Position(NamedTuple):
    """What a rival looks at before it bets."""

    unit: int
    """A modest bet for this table: 50, in the standard match."""
    last_bet: int
    last_net: int
    hands_left: int
    """Until the next knockout, or with none to come, until the end."""
    margin: int | None
    """Its chips less those that it must match by then, if it has anyone to beat."""
    is_final: bool
    """Whether no knockout is to come."""
    persons_last_bet: int
    side_to_beat: Side | None = None
    """In Punto Banco: the side of the punter that it is measured against, if that is down."""
    last_winner: Side | None = None


class Rival(NamedTuple):
    name: str
    habit: str
    """Its way of betting, in words that follow its name."""
    bet: Callable[[Position], int]
    """Its bet, which the table then limits to what is allowed."""
    side: Callable[[Position], Side]
    face: str
    """Eight rows of eight pixels. `tui/drawing/portraits.py` gives each letter's colour."""
    after_wins: tuple[str, ...]
    """Its remarks. The nth comes only after its nth win, if that was large, so none repeats."""
    after_losses: tuple[str, ...]
    on_going_out: tuple[str, ...]
    on_winning: str
    to_the_champion: str
    """What it says to whoever wins the tour."""


def other_hand(side: Side | None) -> Side:
    return Side.PLAYER if side is Side.BANKER else Side.BANKER
