"""Piles to deal from."""

from collections import Counter, deque
from collections.abc import Iterable, Iterator, Sequence

from baccarat_tui.engine.cards import FRESH_DECK, Card, CopiedWhole, only_cards, written
from baccarat_tui.engine.randomness import Randomness, fisher_yates, or_system


class OutOfCardsError(IndexError):
    """A card was asked of an empty deck or shoe."""


def rebuild_below(shoe_size: int) -> int:
    """The fewest cards with which a shoe is still dealt from: a quarter, rounded up."""
    return -(-shoe_size // 4)


class _Pile(CopiedWhole):
    """Cards face down. Iteration and `str` go from the top."""

    def __init__(self, cards: Iterable[Card], rng: Randomness | None) -> None:
        self._cards = deque(cards)
        self._rng = or_system(rng)

    def shuffle(self) -> None:
        cards = list(self._cards)
        fisher_yates(cards, self._rng)
        self._cards = deque(cards)

    def _take_top(self) -> Card:
        if not self._cards:
            raise OutOfCardsError(f"The {type(self).__name__.lower()} is empty.")
        return self._cards.popleft()

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __str__(self) -> str:
        return written(self._cards)

    def __repr__(self) -> str:
        return f"<{type(self).__name__} of {len(self):,} cards>"


class Deck(_Pile):
    """The 52 cards."""

    def __init__(self, shuffled: bool = False, rng: Randomness | None = None) -> None:
        super().__init__(FRESH_DECK, rng)
        if not isinstance(shuffled, bool):
            raise TypeError("shuffled, which comes before the rng, must be True or False.")
        if shuffled:
            self.shuffle()

    def draw(self) -> Card:
        """Remove and return the top card."""
        return self._take_top()

    @property
    def is_empty(self) -> bool:
        return not self._cards


class Shoe(_Pile):
    """Any number of decks in one pile."""

    def __init__(self, rng: Randomness | None = None) -> None:
        super().__init__((), rng)
        self._size = 0

    def add_deck(self, deck: Deck) -> None:
        """Put the deck's cards at the bottom. The deck itself is not changed."""
        cards = only_cards(deck)
        self._cards.extend(cards)
        self._size += len(cards)

    def deal(self) -> Card:
        """Remove and return the top card."""
        return self._take_top()

    @property
    def needs_shuffle(self) -> bool:
        """Whether fewer than a quarter of the cards are left, or none at all."""
        return not self._cards or len(self) < rebuild_below(self._size)


def new_shoe(decks: int, rng: Randomness | None, top: Sequence[Card] = ()) -> Shoe:
    """So many new decks, shuffled, with any `top` cards moved to the top in that order."""
    cards, rng = list(FRESH_DECK * decks), or_system(rng)
    fisher_yates(cards, rng)
    if top:
        # The rest is shuffled afterwards, or it would lean away from the cards taken out.
        cards = list((Counter(cards) - Counter(top)).elements())
        fisher_yates(cards, rng)
    return part_dealt_shoe([*top, *cards], decks, rng)


def part_dealt_shoe(cards: Iterable[Card], decks: int, rng: Randomness | None) -> Shoe:
    """A shoe of so many decks, of which only these cards are left."""
    shoe = Shoe(rng)
    shoe._cards, shoe._size = deque(cards), decks * len(FRESH_DECK)  # noqa: SLF001 - it is ours
    return shoe
