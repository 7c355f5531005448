"""What one more card would do to a score."""

from typing import NamedTuple

from baccarat_tui.engine.cards import Card, Rank, Suit
from baccarat_tui.engine.macao.rules import Holding


class NextCard(NamedTuple):
    """The thirteen ranks by their effect on the score, with the fewest points first in each."""

    raises: tuple[Rank, ...]
    keeps: tuple[Rank, ...]
    lowers: tuple[Rank, ...]


def next_card(held: Holding) -> NextCard:
    cards = sorted((Card(Suit.CLUBS, rank) for rank in Rank), key=lambda card: card.points)
    changes = {card.rank: held.plus(card.points).score - held.score for card in cards}
    return NextCard(
        raises=tuple(rank for rank, change in changes.items() if change > 0),
        keeps=tuple(rank for rank, change in changes.items() if change == 0),
        lowers=tuple(rank for rank, change in changes.items() if change < 0),
    )
