"""Macao through real shoes, thousands of tables at a time.

The rules are asked once, for every holding, and kept as look-up tables. A hand is then a
few array operations, the same for every table.
"""

from __future__ import annotations  # or naming np.random here would load it for the coach

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine import Action, Rules
from baccarat_tui.engine.cards import FRESH_DECK, POINTS
from baccarat_tui.engine.macao.rules import (
    CHOICE_SIZES,
    MOST_CARDS,
    Holding,
    banker_draws,
    banker_plays_on,
    judge,
)
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.odds.dealer import MOST_CARDS_IN_PLAY, MOST_TABLES, Outcomes
from baccarat_tui.odds.macao.chart import Strategy, chart, strategy_value

Indexes = NDArray[np.intp]

_HOLDINGS = [Holding(score, cards) for cards in range(MOST_CARDS + 1) for score in POINTS]
_ROW = len(POINTS)
# A holding is coded as the start of its row, so that code + points indexes a table.
_CODE = {held: number * _ROW for number, held in enumerate(_HOLDINGS)}
_PLUS = np.array([_CODE.get(held.plus(points), 0) for held in _HOLDINGS for points in POINTS])


def best_play(rules: Rules, decks: int) -> Strategy:
    cells = chart(rules, decks).cells
    hits = {key for key, cell in cells.items() if cell.best is Action.HIT}
    return lambda held, face_up: (held, face_up) in hits


def stand_on(score: int) -> Strategy:
    return lambda held, _: held.score < score


class Shoes:
    """Shoes side by side in one array of points, each dealt from its end.

    A card is found by one step of Fisher–Yates at the moment it is dealt, so the quarter
    that is never dealt is never shuffled. Dealt cards stay behind the top, and so to
    rebuild a shoe is only to move its top back.
    """

    def __init__(self, count: int, decks: int, rng: np.random.Generator) -> None:
        self.size = decks * len(FRESH_DECK)
        self.cards = np.tile(np.array([card.points for card in FRESH_DECK], np.int8), count * decks)
        self.left = np.full(count, self.size)
        self._bottom = np.arange(count) * self.size
        self._rng = rng

    def rebuild_low(self) -> None:
        self.left[self.left < rebuild_below(self.size)] = self.size

    def deal(self, tables: Indexes | slice) -> NDArray[np.int8]:
        """One card at each of these tables."""
        left, bottom = self.left[tables], self._bottom[tables]
        chosen = (self._rng.random(len(left)) * left).astype(np.intp)
        chosen += bottom
        self.left[tables] = left = left - 1
        top = left + bottom
        dealt: NDArray[np.int8] = self.cards.take(chosen)
        self.cards[chosen] = self.cards.take(top)
        self.cards[top] = dealt
        return dealt


class HandDealer:
    """One strategy at many tables."""

    def __init__(self, strategy: Strategy, rules: Rules, decks: int, seed: int | None) -> None:
        self.tables = min(MOST_TABLES, MOST_CARDS_IN_PLAY // (decks * len(FRESH_DECK)))
        self.shoes = Shoes(self.tables, decks, np.random.default_rng(seed))
        self._hits = np.array(
            [
                held.cards in CHOICE_SIZES and held.may_draw and strategy(held, face_up)
                for held in _HOLDINGS
                for face_up in POINTS
            ]
        )
        self._plays_on = np.repeat([banker_plays_on(held) for held in _HOLDINGS], _ROW)
        self._draws = np.repeat([banker_draws(rules, held) for held in _HOLDINGS], _ROW)
        self._pays = np.zeros((len(_PLUS), len(_PLUS)), np.int8)
        self._pays[::_ROW, ::_ROW] = [
            [judge(rules, punter, banker).multiple for banker in _HOLDINGS] for punter in _HOLDINGS
        ]
        self._worst = int(self._pays.min())
        self.pays = [100 * multiple for multiple in range(self._worst, int(self._pays.max()) + 1)]

    def deal(self, hands: int, tables: int) -> Outcomes:
        outcomes = np.empty((hands, tables), np.int8)
        for row in outcomes:
            np.subtract(self.play(tables), self._worst, out=row)
        return outcomes

    def play(self, tables: int) -> NDArray[np.int8]:
        """Play one hand at each of the first so many tables, and return the bets won at each."""
        deal, everyone = self.shoes.deal, slice(tables)
        self.shoes.rebuild_low()
        punter = _PLUS.take(_PLUS.take(deal(everyone)) + deal(everyone))
        face_up = deal(everyone)
        banker = _PLUS.take(_PLUS.take(face_up) + deal(everyone))

        drawing = np.flatnonzero(self._hits.take(punter + face_up))
        while len(drawing):
            punter[drawing] = held = _PLUS.take(punter.take(drawing) + deal(drawing))
            drawing = drawing.compress(self._hits.take(held + face_up.take(drawing)))

        drawing = np.flatnonzero(self._draws.take(banker) & self._plays_on.take(punter))
        while len(drawing):
            banker[drawing] = held = _PLUS.take(banker.take(drawing) + deal(drawing))
            drawing = drawing.compress(self._draws.take(held))

        paid: NDArray[np.int8] = self._pays.take(punter * len(_PLUS) + banker)
        return paid


def _named(strategy: str, rules: Rules, decks: int) -> Strategy:
    if strategy == "best":
        return best_play(rules, decks)
    return stand_on(int(strategy.removeprefix("stand-on-")))


def dealer_for(strategy: str, rules: Rules, decks: int, seed: int | None) -> HandDealer:
    return HandDealer(_named(strategy, rules, decks), rules, decks, seed)


def exact_worth(strategy: str, rules: Rules, decks: int) -> list[float]:
    return [strategy_value(_named(strategy, rules, decks), rules, decks)]
