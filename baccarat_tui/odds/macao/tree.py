"""Every way a hand can go on, and what each is worth.

Only points matter, and the order of a punter's cards does not, so a hand is a count of
cards by points: 7,997 of them at most. Nobody has seen the hidden card, so the odds
are the same if it is drawn last. Each figure is a vector with one entry for each hand.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from itertools import combinations_with_replacement

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine import Rules
from baccarat_tui.engine.cards import POINTS, score_of
from baccarat_tui.engine.macao.rules import (
    FIRST_CARDS,
    MOST_CARDS,
    Holding,
    banker_plays_on,
    judge,
    payout,
)
from baccarat_tui.odds.macao.banker import Floats, banker_chances

Draw = bytes
"""The points of some cards, in ascending order. There are tens of thousands, hence bytes."""

TIE = 1e-12
"""Values closer than this differ only by rounding, and then standing is called best."""


@dataclass(frozen=True)
class Hands:
    """Every hand that can grow from a first holding, shortest first."""

    holdings: list[Holding]
    """The distinct holdings among them."""
    holding: NDArray[np.intp]
    """Each hand's index in `holdings`."""
    taken: NDArray[np.int8]
    """By points and hand: the cards it has taken from the shoe."""
    after: NDArray[np.intp]
    """By points and hand: the hand that such a card makes."""
    levels: list[slice]
    """The hands with no further cards, with one, and so on."""

    def where(self, chosen: Sequence[bool]) -> NDArray[np.bool_]:
        """Spread a fact about each of `holdings` over the hands."""
        return np.array(chosen)[self.holding]


@dataclass(frozen=True)
class Values:
    """What each hand is worth."""

    stand: Floats
    hit: Floats
    """One card, then best play. NaN where no card may be taken."""
    hits: NDArray[np.bool_]
    best: Floats
    win_chance: Floats


class Tree:
    """The chances of every hand that grows from `first`, against the banker's `face_up` card."""

    def __init__(self, first: Holding, face_up: int, unseen: Sequence[int], rules: Rules) -> None:
        self.hands = _hands(first)
        self._unseen = unseen
        self._standing = self._chances_on_standing(face_up, rules)

    def next_card(self) -> Floats:
        """By points and hand: the chance that the next card counts so many."""
        # A hand that takes more than there are is never reached; it need only stay finite.
        left = np.array(self._unseen, dtype=np.float64)[:, None] - self.hands.taken
        left.clip(min=0, out=left)
        left /= left.sum(axis=0)
        return left

    def values(self, bet: int = 1, chips: int | None = None) -> Values:
        """What each hand wins for each chip bet, by a punter who can lose only `chips`."""
        return self.values_of(lambda multiple: payout(multiple, bet, chips) / bet)

    def values_of(self, worth: Callable[[int], float]) -> Values:
        """Work back from the longest hands, given what each multiple of the bet is worth."""
        hands, next_card = self.hands, self.next_card()
        stand, win_chance = np.zeros((2, len(hands.holding)))
        for multiple, chance in self._standing.items():
            stand[: len(chance)] += chance * worth(multiple)
            win_chance[: len(chance)] += chance * (multiple > 0)

        best, hit = stand.copy(), np.full_like(stand, np.nan)
        hits = np.zeros(len(stand), dtype=np.bool_)
        may_draw = hands.where([held.may_draw for held in hands.holdings])
        must_draw = hands.where([held.cards < FIRST_CARDS for held in hands.holdings])
        for level in reversed(hands.levels[:-1]):
            chance, after = next_card[:, level], hands.after[:, level]
            hit[level] = np.where(may_draw[level], (chance * best[after]).sum(axis=0), np.nan)
            hits[level] = must_draw[level] | (hit[level] > stand[level] + TIE)
            best[level] = np.where(hits[level], hit[level], stand[level])
            win_on_hit = (chance * win_chance[after]).sum(axis=0)
            win_chance[level] = np.where(hits[level], win_on_hit, win_chance[level])
        return Values(stand, hit, hits, best, win_chance)

    def payouts(self, ends: Floats) -> dict[int, float]:
        """The chance of each multiple of the bet, given the chance of standing on each hand."""
        return {
            multiple: float((chance * ends[: len(chance)]).sum())
            for multiple, chance in self._standing.items()
        }

    def _chances_on_standing(self, face_up: int, rules: Rules) -> dict[int, Floats]:
        """The chance of each multiple of the bet, for a punter who stands on each hand."""
        hands = self.hands
        chances: dict[int, Floats] = defaultdict(lambda: np.zeros(len(hands.holding)))
        for plays_on in {banker_plays_on(held) for held in hands.holdings}:
            applies = hands.where([banker_plays_on(held) == plays_on for held in hands.holdings])
            endings = banker_chances(face_up, self._unseen, hands.taken, rules, plays_on)
            for banker, chance in endings:
                multiples = [judge(rules, held, banker).multiple for held in hands.holdings]
                for multiple in set(multiples):
                    pays = hands.where([each == multiple for each in multiples])
                    chances[multiple] += chance * (applies & pays)
        # Usually only two-card hands, which come first, win a multiple: the zeros are not kept.
        return {multiple: np.trim_zeros(each, "b").copy() for multiple, each in chances.items()}


@lru_cache(maxsize=16)
def _hands(first: Holding) -> Hands:
    taken, after, levels = _draws(MOST_CARDS - first.cards if first.may_draw else 0)
    index: dict[Holding, int] = {}
    holding = [
        index.setdefault(Holding(score_of(first.score + points), first.cards + cards), len(index))
        for cards, level in enumerate(levels)
        for points in (np.array(POINTS) @ taken[:, level]).tolist()
    ]
    return Hands(list(index), np.array(holding), taken, after, levels)


@cache
def _draws(room: int) -> tuple[NDArray[np.int8], NDArray[np.intp], list[slice]]:
    """Every draw of up to `room` cards, and how each leads to the next."""
    index: dict[Draw, int] = {}
    levels = []
    for count in range(room + 1):
        start = len(index)
        for draw in combinations_with_replacement(POINTS, count):
            index[bytes(draw)] = len(index)
        levels.append(slice(start, len(index)))
    growing = list(index)[: levels[-1].start]
    taken = [np.array([draw.count(points) for draw in index], np.int8) for points in POINTS]
    after = [
        np.array([index[_plus_card(d, points)] for d in growing], np.intp) for points in POINTS
    ]
    return np.stack(taken), np.stack(after), levels


def _plus_card(draw: Draw, points: int) -> Draw:
    return bytes(sorted((*draw, points)))
