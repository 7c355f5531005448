"""The 36 cards: nine values in each of four suits."""

from collections.abc import Sequence

from baccarat_tui.engine.limits import require

SIZE = 36
PER_SUIT = 9
SUITS = ("Club", "Spade", "Heart", "Diamond")
FRESH = tuple(range(SIZE))


def card_value(card: int) -> int:
    """A card's value, from 1 to 9."""
    return _checked(card) % PER_SUIT + 1


def card_suit(card: int) -> str:
    """A card's suit: `"Club"`, `"Spade"`, `"Heart"` or `"Diamond"`."""
    return SUITS[_checked(card) // PER_SUIT]


def card_name(card: int) -> str:
    return f"{card_value(card)} of {card_suit(card)}s"


def display_card(card: int) -> None:
    """Print a card, such as `7 of Clubs`."""
    print(card_name(card))


def display_deck(deck: Sequence[int]) -> None:
    """Print each card on a line, with its position and its number."""
    check_deck(deck)
    for position, card in enumerate(deck):
        print(f"place {position:2}: card {card:2}, {card_name(card)}")


def init_deck(deck: list[int]) -> None:
    """Put a list of any 36 things in fresh order: each element becomes its own index."""
    _check_length(deck)
    deck[:] = FRESH


def check_deck(deck: Sequence[int]) -> None:
    _check_length(deck)
    for card in deck:
        _checked(card)


def _check_length(deck: Sequence[int]) -> None:
    if len(deck) != SIZE:
        raise ValueError(f"A deck must hold {SIZE} cards, not {len(deck)}.")


def _checked(card: int) -> int:
    return require(card, range(SIZE), f"{card!r:.30} is not a card: a card")
