"""A small deck, the integers 0 to 35, and its cut-and-interleave shuffle."""

from baccarat_tui.deck36.cards import card_suit, card_value, display_card, display_deck, init_deck
from baccarat_tui.deck36.shuffle import cut_deck, shuffle_deck

__all__ = [
    "card_suit",
    "card_value",
    "cut_deck",
    "display_card",
    "display_deck",
    "init_deck",
    "shuffle_deck",
]
