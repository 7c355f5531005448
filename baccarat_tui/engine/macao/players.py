"""The two sides of the table."""

import operator

from baccarat_tui.engine.cards import Card, CopiedWhole, Hand
from baccarat_tui.engine.limits import DECKS, DEFAULT_DECKS, require
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.engine.randomness import Randomness, or_system
from baccarat_tui.engine.shoe import OutOfCardsError, Shoe, new_shoe


class _Player(CopiedWhole):
    def __init__(self) -> None:
        self._hand = Hand()

    @property
    def hand(self) -> Hand:
        return self._hand

    @hand.setter
    def hand(self, hand: Hand) -> None:
        self._hand = hand if isinstance(hand, Hand) else Hand(hand)

    def add_card(self, card: Card) -> None:
        self.hand.add_card(card)

    @property
    def score(self) -> int:
        return self.hand.score


class Punter(_Player):
    """A player with chips."""

    def __init__(self, chips: int) -> None:
        super().__init__()
        self._chips = 0
        self.adjust_chips(chips)

    @property
    def chips(self) -> int:
        return self._chips

    def adjust_chips(self, n: int) -> None:
        """Add `n` chips, or take them away if `n` is negative, but never below zero."""
        n = operator.index(n)
        if self._chips + n < 0:
            raise ValueError(f"Chips cannot go below zero: {self._chips:,} {n:+,}.")
        self._chips += n

    def __repr__(self) -> str:
        return f"<Punter with {self._chips:,} chips, holding {self.hand or 'no cards'}>"


class Banker(_Player):
    """The player who owns the shoe and deals from it."""

    def __init__(
        self, decks: int = DEFAULT_DECKS, rng: Randomness | None = None, *, shoe: Shoe | None = None
    ) -> None:
        """Start with a new shoe of so many decks, unless given a `shoe` that is part dealt."""
        super().__init__()
        self._decks = require(decks, DECKS, "The number of decks")
        self._rng = or_system(rng)
        self.shoe = new_shoe(self._decks, self._rng) if shoe is None else shoe

    def rebuild_shoe(self) -> None:
        """Start again from new decks, shuffled."""
        self.shoe = new_shoe(self._decks, self._rng)

    def shuffle(self) -> None:
        """Mix the cards that are left."""
        self.shoe.shuffle()

    @property
    def has_usable_shoe(self) -> bool:
        return not self.shoe.needs_shuffle

    def deal_card(self) -> Card:
        return self.shoe.deal()

    def deal_initial_hand(self) -> Hand:
        """Deal two cards into a new hand, for either side to hold."""
        if 0 < len(self.shoe) < FIRST_CARDS:
            raise OutOfCardsError("The shoe has only one card left.")
        return Hand(self.deal_card() for _ in range(FIRST_CARDS))

    @property
    def incomplete_hand(self) -> str:
        """The hand as a punter sees it, such as `4C ??`."""
        return " ".join("??" if position else str(card) for position, card in enumerate(self.hand))

    def __repr__(self) -> str:
        held = self.incomplete_hand or "no cards"
        return f"<Banker with {len(self.shoe):,} cards in the shoe, holding {held}>"
