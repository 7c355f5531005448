"""The next hand, before it is dealt: its value, its payouts, and when to hit."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from baccarat_tui.engine import Action, Card, Rules
from baccarat_tui.engine.cards import FRESH_DECK, POINTS, count_by_points, decks_without
from baccarat_tui.engine.macao.rules import FIRST_CARDS, Holding, payout
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.odds.macao.banker import Floats
from baccarat_tui.odds.macao.tree import TIE, Tree

Strategy = Callable[[Holding, int], bool]
"""Whether to hit, given the punter's holding and the points of the banker's card."""
FirstHands = Iterable[tuple[int, float, Tree]]
"""The points of each card that the banker may show, its chance, and the hands against it."""


@dataclass(frozen=True, kw_only=True)
class Cell:
    """Averages over the hands with one score and size, by how often best play meets each."""

    stand: float
    hit: float
    best: Action
    depends: bool
    """Whether the other choice is better for some of those hands."""


@dataclass(frozen=True, kw_only=True)
class HandOdds:
    """The odds of a hand that is still to be dealt, with best play."""

    value: float
    """The chips won on average for each chip bet."""
    win_chance: float
    pays: Mapping[float, float]
    """The chance of each multiple of the bet, from the worst loss up."""


@dataclass(frozen=True)
class Chart:
    rules: Rules
    decks: int
    odds: HandOdds
    cells: Mapping[tuple[Holding, int], Cell]
    """By the punter's holding and the points of the banker's card, wherever there is a choice."""


@lru_cache(maxsize=16)
def chart(rules: Rules, decks: int) -> Chart:
    """The chart of best play from a full shoe."""
    return Chart(rules, decks, *_best_play(_from_a_full_shoe(rules, decks)))


@lru_cache(maxsize=64)
def cells_against(face_up: int, rules: Rules, decks: int) -> dict[Holding, Cell]:
    """One column of the chart, in a tenth of the time."""
    shoe = count_by_points(decks_without(decks, ()))
    _, cells = _best_play(_first_hands(rules, shoe, [face_up]))
    return {held: cell for (held, _), cell in cells.items()}


def chart_from(
    unseen: Mapping[Card, int], rules: Rules, decks: int, bet: int = 1, chips: int | None = None
) -> Chart:
    """The chart for these cards; or for a full shoe, if they are so few that it is rebuilt."""
    if is_rebuilt_first(unseen, decks):
        unseen = decks_without(decks, ())
    return Chart(
        rules, decks, *_best_play(_first_hands(rules, count_by_points(unseen)), bet, chips)
    )


def is_rebuilt_first(unseen: Mapping[Card, int], decks: int) -> bool:
    return sum(unseen.values()) < rebuild_below(decks * len(FRESH_DECK))


@lru_cache(maxsize=16)
def pays_when_needing(multiple: int, rules: Rules, decks: int) -> dict[int, float]:
    """Each multiple's chance from a full shoe, for a punter who must win at least this one."""
    pays: dict[int, float] = defaultdict(float)
    for _, chance, tree in _from_a_full_shoe(rules, decks):
        hits = tree.values_of(lambda won: won >= multiple).hits
        for won, share in tree.payouts(_reach(tree, hits) * ~hits).items():
            pays[won] += chance * share
    return pays


def strategy_value(strategy: Strategy, rules: Rules, decks: int) -> float:
    """What a strategy wins for each chip bet, on the first hand of a full shoe."""
    value = 0.0
    for face_up, chance, tree in _from_a_full_shoe(rules, decks):
        hits = tree.hands.where(
            [
                held.cards < FIRST_CARDS or (held.may_draw and strategy(held, face_up))
                for held in tree.hands.holdings
            ]
        )
        value += chance * float((_reach(tree, hits) * ~hits * tree.values().stand).sum())
    return value


@lru_cache(maxsize=1)
def _from_a_full_shoe(rules: Rules, decks: int) -> FirstHands:
    return list(_first_hands(rules, count_by_points(decks_without(decks, ()))))


def _first_hands(
    rules: Rules, shoe: Sequence[int], faces_up: Iterable[int] = POINTS
) -> Iterator[tuple[int, float, Tree]]:
    for face_up in faces_up:
        if shoe[face_up]:
            unseen = [count - (points == face_up) for points, count in enumerate(shoe)]
            yield face_up, shoe[face_up] / sum(shoe), Tree(Holding(0, 0), face_up, unseen, rules)


def _best_play(
    first_hands: FirstHands, bet: int = 1, chips: int | None = None
) -> tuple[HandOdds, dict[tuple[Holding, int], Cell]]:
    value = win_chance = 0.0
    pays: dict[float, float] = defaultdict(float)
    cells = {}
    for face_up, chance, tree in first_hands:
        values = tree.values(bet, chips)
        value += chance * float(values.best[0])
        win_chance += chance * float(values.win_chance[0])
        reach = _reach(tree, values.hits)
        for multiple, share in tree.payouts(reach * ~values.hits).items():
            pays[payout(multiple, bet, chips) / bet] += chance * share
        for number, held in enumerate(tree.hands.holdings):
            (hands,) = np.nonzero((tree.hands.holding == number) & (reach > 0))
            if held.cards >= FIRST_CARDS and held.may_draw and len(hands):
                cells[held, face_up] = _cell(values.stand[hands], values.hit[hands], reach[hands])
    possible = {multiple: pays[multiple] for multiple in sorted(pays) if pays[multiple] > 0}
    return HandOdds(value=value, win_chance=win_chance, pays=possible), cells


def _reach(tree: Tree, hits: NDArray[np.bool_]) -> Floats:
    """The chance of coming to each hand, for a punter who hits on these."""
    reach, next_card = np.zeros(len(hits)), tree.next_card()
    reach[0] = 1
    for level in tree.hands.levels[:-1]:
        onward = next_card[:, level] * (reach[level] * hits[level])
        reach += np.bincount(tree.hands.after[:, level].ravel(), onward.ravel(), len(reach))
    return reach


def _cell(stand: Floats, hit: Floats, reach: Floats) -> Cell:
    mean_stand, mean_hit = (float(np.average(each, weights=reach)) for each in (stand, hit))
    hits = mean_hit > mean_stand + TIE
    regret = stand - hit if hits else hit - stand
    best = Action.HIT if hits else Action.STAND
    return Cell(stand=mean_stand, hit=mean_hit, best=best, depends=bool((regret > TIE).any()))
