"""The whole game from a full shoe: its value, and when to hit."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from baccarat_tui.engine import Action, Rules
from baccarat_tui.engine.cards import POINTS, count_by_points, decks_without
from baccarat_tui.engine.macao.rules import FIRST_CARDS, Holding
from baccarat_tui.odds.macao.tree import TIE, Floats, Tree, Values


class Cell(NamedTuple):
    """Averages over the hands with one score and size, by how often best play meets each."""

    stand: float
    hit: float
    best: Action
    depends: bool
    """Whether the other choice is better for some of those hands."""


@dataclass(frozen=True)
class Chart:
    rules: Rules
    decks: int
    value: float
    win_chance: float
    cells: Mapping[tuple[Holding, int], Cell]
    """By the punter's holding and the points of the banker's card, wherever there is a choice."""


@lru_cache(maxsize=16)
def chart(rules: Rules, decks: int) -> Chart:
    value = win_chance = 0.0
    cells = {}
    for face_up, (chance, tree) in enumerate(_first_hands(rules, decks)):
        values = tree.values()
        value += chance * float(values.best[0])
        win_chance += chance * float(values.win_chance[0])
        reach = _reach(tree, values)
        for number, held in enumerate(tree.hands.holdings):
            if held.cards >= FIRST_CARDS and held.may_draw:
                (hands,) = np.nonzero((tree.hands.holding == number) & (reach > 0))
                cells[held, face_up] = _cell(values.stand[hands], values.hit[hands], reach[hands])
    return Chart(rules, decks, value, win_chance, cells)


@lru_cache(maxsize=256)
def game_value(rules: Rules, decks: int, bet: int = 1, chips: int | None = None) -> float:
    """What best play wins for each chip bet, by a punter who can lose only `chips`."""
    return sum(
        chance * float(tree.values(bet, chips).best[0])
        for chance, tree in _first_hands(rules, decks)
    )


@lru_cache(maxsize=1)
def _first_hands(rules: Rules, decks: int) -> list[tuple[float, Tree]]:
    """For each card that the banker may show: its chance, and the hands against it."""
    shoe = count_by_points(decks_without(decks, ()))
    trees = []
    for face_up in POINTS:
        unseen = [count - (points == face_up) for points, count in enumerate(shoe)]
        trees.append((shoe[face_up] / sum(shoe), Tree(Holding(0, 0), face_up, unseen, rules)))
    return trees


def _reach(tree: Tree, values: Values) -> Floats:
    """The chance that best play comes to each hand."""
    reach, next_card = np.zeros_like(values.best), tree.next_card()
    reach[0] = 1
    for level in tree.hands.levels[:-1]:
        onward = next_card[:, level] * (reach[level] * values.hits[level])
        reach += np.bincount(tree.hands.after[:, level].ravel(), onward.ravel(), len(reach))
    return reach


def _cell(stand: Floats, hit: Floats, reach: Floats) -> Cell:
    mean_stand, mean_hit = (float(np.average(each, weights=reach)) for each in (stand, hit))
    hits = mean_hit > mean_stand + TIE
    regret = stand - hit if hits else hit - stand
    best = Action.HIT if hits else Action.STAND
    return Cell(mean_stand, mean_hit, best, depends=bool((regret > TIE).any()))
