"""Hit or stand, for one hand."""

from collections import Counter
from collections.abc import Iterable, KeysView, Mapping, Sequence
from dataclasses import dataclass

from baccarat_tui.engine import CLASSIC, Action, Card, Rules
from baccarat_tui.engine.cards import count_by_points, only_cards
from baccarat_tui.engine.limits import CHIPS, COUNT, require
from baccarat_tui.engine.macao.rules import (
    FIRST_CARDS,
    MOST_CARDS,
    Holding,
    banker_plays_on,
    only_rules,
)
from baccarat_tui.odds.macao.tree import Tree


@dataclass(frozen=True, kw_only=True)
class Advice:
    """What standing and hitting are worth, in chips won on average for each chip bet."""

    stand: float
    hit: float | None
    """One card, then best play; `None` where no card may be taken."""
    best: Action
    win_chance: float
    """The chance to win, with best play."""


def advise(
    hand: Iterable[Card],
    banker_card: Card,
    unseen: Iterable[Card] | Mapping[Card, int],
    rules: Rules = CLASSIC,
    *,
    bet: int = 1,
    chips: int | None = None,
) -> Advice:
    """The exact value of standing and of hitting.

    `unseen` is the shoe together with the banker's hidden card, as cards or as a count of
    each. Given the punter's `bet` and `chips`, a loss is limited to those chips.
    """
    bet = require(bet, CHIPS, "The bet")
    purse = None if chips is None else require(chips, COUNT, "The punter's chips")
    if purse is not None and purse < bet:
        raise ValueError(f"A punter with {purse:,} chips cannot bet {bet:,}.")
    (face_up,) = only_cards([banker_card])
    left = count_by_points(_copies(unseen))
    return advise_by_points(Holding.of(hand), face_up.points, left, only_rules(rules), bet, purse)


def _copies(unseen: Iterable[Card] | Mapping[Card, int]) -> dict[Card, int]:
    if isinstance(unseen, KeysView):
        raise TypeError("Give the unseen cards with their counts, not only their keys.")
    if not isinstance(unseen, Mapping):
        return Counter(only_cards(unseen))
    return {
        card: require(unseen[card], COUNT, f"The count of {card}") for card in only_cards(unseen)
    }


def advise_by_points(
    held: Holding, face_up: int, unseen: Sequence[int], rules: Rules, bet: int, chips: int | None
) -> Advice:
    if not FIRST_CARDS <= held.cards <= MOST_CARDS:
        raise ValueError(f"A hand holds {FIRST_CARDS} to {MOST_CARDS} cards, not {held.cards}.")
    if sum(unseen) < (needed := _cards_to_finish(held, rules)):
        raise ValueError(
            f"Too few unseen cards: finishing this hand may take {needed}, "
            f"and there are {sum(unseen)}."
        )
    values = Tree(held, face_up, unseen, rules).values(bet, chips)
    return Advice(
        stand=float(values.stand[0]),
        hit=float(values.hit[0]) if held.may_draw else None,
        best=Action.HIT if values.hits[0] else Action.STAND,
        win_chance=float(values.win_chance[0]),
    )


def _cards_to_finish(held: Holding, rules: Rules) -> int:
    punters = MOST_CARDS - held.cards if held.may_draw else 0
    banker_may_draw = rules.banker_draws_below and banker_plays_on(held)
    return punters + (MOST_CARDS if banker_may_draw else FIRST_CARDS) - 1
