"""Puzzles, held to a search of every legal split."""

from collections import Counter
from functools import cache

import numpy as np
import pytest

from baccarat_tui.engine import Side, Stakes
from baccarat_tui.engine.puzzles.making import HARDEST, make_puzzle
from baccarat_tui.engine.puzzles.positions import right_amounts
from baccarat_tui.engine.puzzles.principles import Principle, principle_missed
from baccarat_tui.engine.puzzles.progress import Tally
from baccarat_tui.play.puzzles import best_answer, judge
from tests.odds.matches.test_workings import last_coup, stakes

LIKELIHOODS = np.array([2230518282592256, 2292252566437888, 475627426473216]) / 4998398275503360
CHANCES = np.array([LIKELIHOODS[[bool(won & 1 << n) for n in range(3)]].sum() for won in range(8)])


def nets(p, b, t):
    """After a win by Player, one by Banker, and a tie."""
    return p - b - t, b - b // 20 - p - t, 8 * t


@cache
def every_split(minimum, limit):
    p, b = np.indices([limit + 1] * 2, np.int16).reshape(2, -1)
    each = (
        np.stack([p[legal], b[legal], np.full(legal.sum(), t, np.int16)])
        for t in range(limit + 1)
        for legal in [(p + b + t >= minimum) & (p + b + t <= limit)]
    )
    return (splits := np.hstack([*each])), nets(*splits)


def check(puzzle):
    chips, minimum, limit, against = puzzle.position
    after = [[o.chips + n for n in nets(o.stakes.player, o.stakes.banker, 0)] for o in against]
    gaps = [max(each) - chips for each in zip(*after, strict=True)]
    splits, mine = every_split(minimum, limit)
    won = sum(
        (net >= gap).view(np.uint8) << n
        for n, (net, gap) in enumerate(zip(mine, gaps, strict=True))
    )
    best = max(CHANCES[each] for each in range(8) if (won == each).any())
    assert best_answer(puzzle).chance == pytest.approx(best)
    is_right = np.any([won == each for each in range(8) if CHANCES[each] >= best - 0.02], axis=0)
    p, b, t = splits.take(np.flatnonzero(is_right), axis=1)

    richest = max(against, key=lambda each: each.chips)
    leads, (theirs, other) = chips > richest.chips, (p, b) if richest.stakes.player else (b, p)
    on_one_spot = np.maximum(p, b) == p + b + t
    sides = {side for each in against for side in each.stakes.by_side}
    match puzzle.principle:
        case Principle.FOLLOW:
            assert (leads, best, (theirs > other).all()) == (True, pytest.approx(1), True)
            assert minimum < theirs[on_one_spot].min() <= theirs[on_one_spot].max() < limit
        case Principle.OPPOSE:
            assert (leads, (other > theirs).all(), best < 0.5) == (False, True, True)
        case Principle.COMMISSION:
            assert minimum <= gaps[1] < b.min()
        case Principle.COVER:
            assert (leads, t.min() > 0, best > 0.5) == (False, True, True)
            assert (np.maximum(p, b) > t).all()
        case Principle.CHOOSE:
            assert (len(sides), (p > b).all() or (b > p).all(), best < 0.5) == (2, True, True)
        case Principle.LONG_SHOT:
            assert (best, t.min() > 0) == (pytest.approx(LIKELIHOODS[2]), True)
        case Principle.BOTH:
            assert (leads, p.min() > 0, b.min() > 0) == (True, True, True)


@pytest.mark.parametrize("principle", Principle)
def test_every_split_confirms_the_best_chance_and_the_need_for_the_principle(principle):
    for level in range(HARDEST + 1):
        check(make_puzzle(principle, level, seed=level))


@pytest.mark.long
@pytest.mark.parametrize("principle", Principle)
def test_so_it_does_for_a_thousand(principle):
    for seed in range(143):
        check(make_puzzle(principle, seed % 3, seed))


def test_no_fixed_answer_is_right_in_a_third_of_the_mixed_puzzles():
    right, puzzles = Counter(), [make_puzzle(None, 0, seed) for seed in range(140)]
    for puzzle in puzzles:
        _, minimum, limit, _ = puzzle.position
        answers = {
            (side, name): Stakes.on(side, amount)
            for side in Side
            for name, amount in [("least", minimum), ("half", limit // 2), ("most", limit)]
        }
        answers |= {hand: stakes(f"{hand}{limit - 40} t40") for hand in "pb"}
        right.update(name for name, answer in answers.items() if judge(puzzle, answer).is_right)
    assert max(right.values()) <= len(puzzles) / 3
    assert {puzzle.principle for puzzle in puzzles} == {*Principle}


@pytest.mark.parametrize("principle", Principle)
def test_figures_are_round_and_later_puzzles_have_more_opponents(principle):
    gentle, hardest = (
        [make_puzzle(principle, n, seed).position for seed in range(20)] for n in (0, 2)
    )
    for positions, step in ((gentle, 50), (hardest, 10)):
        figures = [n for each in positions for o in each.against for n in (o.chips, o.stakes.total)]
        assert {figure % step for figure in figures} == {0}
    assert sum(len(each.against) for each in hardest) > 15 + sum(
        len(each.against) for each in gentle
    )


@pytest.mark.parametrize(
    ("others", "mistake", "principle"),
    [
        (["930 p175"], "p104", Principle.FOLLOW),
        (["950 b50", "950 b100"], "p100", Principle.FOLLOW),
        (["1400 b125"], "b300", Principle.OPPOSE),
        (["1390 p110"], "b280", Principle.COMMISSION),
        (["1390 p110"], "p300", Principle.OPPOSE),
        (["1170 b150"], "p300", Principle.COVER),
        (["1150 b300", "1100 p190"], "b300", Principle.CHOOSE),
        (["1290 p50", "1145 b225"], "b300", Principle.LONG_SHOT),
        (["715 p300", "765 b225"], "p50", Principle.BOTH),
        (["1000 b290"], "p50", None),
    ],
)
def test_a_mistake_is_known_by_its_principle(others, mistake, principle):
    assert principle_missed(last_coup(*others), stakes(mistake)) is principle


@pytest.mark.parametrize(
    ("other", "best", "side", "first", "last"),
    [("930 p175", "p106", Side.PLAYER, 105, 245), ("1170 b150", "p43 t22", Side.PLAYER, 42, 278)],
)
def test_the_range_of_right_stakes(other, best, side, first, last):
    assert right_amounts(last_coup(other), stakes(best)) == (side, range(first, last + 1))


def test_three_in_a_row_learn_a_principle_for_good():
    tally, learnt = Tally(), []
    for is_right in (True, True, False, True, True, True, False):
        learnt.append((tally := tally.after(is_right=is_right)).is_learnt)
    assert (learnt, tally) == ([False] * 5 + [True] * 2, Tally(7, 0, 3))
