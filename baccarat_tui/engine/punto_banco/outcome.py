"""How a coup ended: all that any bet can depend on."""

from collections.abc import Sequence
from typing import NamedTuple, Self

from baccarat_tui.engine.cards import Card, Hand
from baccarat_tui.engine.punto_banco.sides import Side


class FinalHand(NamedTuple):
    score: int
    cards: int = 2
    is_a_pair: bool = False
    """Whether its first two cards have the same rank."""

    @classmethod
    def of(cls, cards: Sequence[Card]) -> Self:
        return cls(Hand(cards).score, len(cards), cards[0].rank is cards[1].rank)


class Outcome(NamedTuple):
    player: FinalHand
    banker: FinalHand

    @classmethod
    def of(cls, player_cards: Sequence[Card], banker_cards: Sequence[Card]) -> Self:
        return cls(FinalHand.of(player_cards), FinalHand.of(banker_cards))

    @property
    def winner(self) -> Side:
        if self.player.score == self.banker.score:
            return Side.TIE
        return Side.PLAYER if self.player.score > self.banker.score else Side.BANKER

    def hand(self, side: Side) -> FinalHand:
        return self.banker if side is Side.BANKER else self.player


ORDINARY = {
    Side.PLAYER: Outcome(FinalHand(9), FinalHand(0)),
    Side.BANKER: Outcome(FinalHand(0), FinalHand(9)),
    Side.TIE: Outcome(FinalHand(9), FinalHand(9)),
}
"""For each side, a win that no table treats specially."""
