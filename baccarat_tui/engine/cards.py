"""Cards, and what they count."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from enum import Enum
from typing import Self


class Suit(Enum):
    CLUBS = "C"
    DIAMONDS = "D"
    HEARTS = "H"
    SPADES = "S"

    def __str__(self) -> str:
        return self.value


class Rank(Enum):
    TWO = "2"
    THREE = "3"
    FOUR = "4"
    FIVE = "5"
    SIX = "6"
    SEVEN = "7"
    EIGHT = "8"
    NINE = "9"
    TEN = "10"
    JACK = "J"
    QUEEN = "Q"
    KING = "K"
    ACE = "A"

    def __str__(self) -> str:
        return self.value


POINTS = range(10)
"""What a card can count, and what a hand can score."""

_POINTS = dict(zip(Rank, (2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0, 1), strict=True))
_SUIT_LETTERS = str.maketrans("♣♦♥♠♧♢♡♤", "CDHSCDHS", "\ufe0e\ufe0f")


@dataclass(frozen=True, slots=True)
class Card:
    """One playing card, written rank then suit: `AS`, `10H`."""

    suit: Suit
    rank: Rank

    def __post_init__(self) -> None:
        if not (isinstance(self.suit, Suit) and isinstance(self.rank, Rank)):
            raise TypeError("A card takes a Suit, then a Rank.")

    @property
    def points(self) -> int:
        """1 for an ace, 0 for a ten or a court card, otherwise the card's number."""
        return _POINTS[self.rank]

    @staticmethod
    def parse(text: str) -> "Card":
        """Read `10H`, `10h`, `TH` or `10♥`; anything else is a `ValueError`."""
        card = _WRITTEN.get(text)
        if card is None:
            tidy = unicodedata.normalize("NFKC", text).strip().upper().translate(_SUIT_LETTERS)
            card = _WRITTEN.get(tidy.replace("T", "10"))
        if card is None:
            raise ValueError(
                f"{text[:12]!r} is not a card. Write a rank (2-10, J, Q, K, A), "
                "then a suit (C, D, H, S): 10H."
            )
        return card

    def __deepcopy__(self, memo: object) -> "Card":
        return self

    def __str__(self) -> str:
        return f"{self.rank}{self.suit}"

    def __repr__(self) -> str:
        return f"Card.parse('{self}')"


FRESH_DECK = tuple(Card(suit, rank) for suit in Suit for rank in Rank)
_WRITTEN = {str(card): card for card in FRESH_DECK}


def only_cards(things: Iterable[Card]) -> tuple[Card, ...]:
    """Return the things as a tuple, or raise a `TypeError` if one is not a `Card`."""
    cards = tuple(things)
    for card in cards:
        if not isinstance(card, Card):
            raise TypeError(f"{card!r:.30} is not a Card. To make one: Card.parse('10H').")
    return cards


def score_of(points: int) -> int:
    """The last digit of a sum of points."""
    return points % 10


def cards_from(text: str) -> tuple[Card, ...]:
    """Read what `written` gives."""
    return tuple(map(Card.parse, text.split()))


def written(cards: Iterable[Card]) -> str:
    return " ".join(map(str, cards))


def decks_without(decks: int, gone: Iterable[Card]) -> Counter[Card]:
    """What is left of so many decks; a `ValueError` if they do not hold the cards gone."""
    left = Counter(dict.fromkeys(FRESH_DECK, decks))
    for card, copies in Counter(gone).items():
        if copies > decks:
            raise ValueError(f"{card} appears {copies} times, but {decks} decks hold only {decks}.")
        left[card] -= copies
    return left


def count_by_points(copies: Mapping[Card, int]) -> tuple[int, ...]:
    """How many of the cards count 0, how many count 1, and so on."""
    counts = [0] * len(POINTS)
    for card, count in copies.items():
        counts[card.points] += count
    return tuple(counts)


class CopiedWhole:
    """Makes `copy.copy` a deep copy. With shared parts, one hand could be paid twice."""

    def __copy__(self) -> Self:
        return deepcopy(self)


class Hand(CopiedWhole):
    """The cards that one player holds, in the order they came."""

    def __init__(self, cards: Iterable[Card] = ()) -> None:
        self._cards = list(only_cards(cards))

    def add_card(self, card: Card) -> None:
        self._cards += only_cards([card])

    @property
    def score(self) -> int:
        return score_of(sum(card.points for card in self._cards))

    def __getitem__(self, index: int) -> Card:
        return self._cards[index]

    def __len__(self) -> int:
        return len(self._cards)

    def __iter__(self) -> Iterator[Card]:
        return iter(self._cards)

    def __eq__(self, other: object) -> bool:
        return list(self) == list(other) if isinstance(other, Hand) else NotImplemented

    def __str__(self) -> str:
        return written(self._cards)

    def __repr__(self) -> str:
        return f"<Hand {self or 'of no cards'}>"
