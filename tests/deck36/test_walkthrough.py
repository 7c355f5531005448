import random

import pytest

from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.steps import Stage
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.randomness import Seeded, fisher_yates

FRESH = tuple(range(36))


def where(walk):
    return walk.round, walk.cut, walk.step


@pytest.mark.parametrize(("method", "steps"), list(zip(Method, (40, 37, 37, 35, 36), strict=True)))
def test_back_undoes_forward_and_neither_passes_an_end(method, steps):
    walk = Walkthrough(3, method=method)
    seen = [where(walk)]
    while not walk.at_end:
        walk.forward()
        seen.append(where(walk))
    assert len(seen) == 1 + 3 * steps
    walk.forward()
    for expected in [*reversed(seen), seen[0]]:
        assert where(walk) == expected
        walk.back()
    walk.to_end()
    assert where(walk) == seen[-1]


def test_stages_skip_the_single_cards_both_ways():
    walk, seen = Walkthrough(1), []
    while not walk.at_end:
        seen.append(where(walk))
        walk.next_stage()
    assert [step.stage for _, _, step in seen] + [walk.step.stage] == list(Stage)[:6]
    for expected in reversed(seen):
        walk.previous_stage()
        assert where(walk) == expected


def test_without_the_cut_only_the_twelfth_round_restores_the_order():
    walk = Walkthrough(7)
    cuts = walk.cuts
    walk.switch_cut()
    assert [walk.deck_after(n) == FRESH for n in range(1, walk.rounds + 1)] == [False] * 11 + [True]
    walk.switch_cut()
    assert walk.cuts == cuts


def test_a_cut_by_hand_replaces_the_next_and_all_that_followed_from_it():
    walk = Walkthrough(3, cuts=[10, 11, 12])
    walk.to_end()
    walk.to_start()
    walk.cut_by_hand(6)
    walk.cut_by_hand(7)
    walk.forward()
    walk.cut_by_hand(24)
    walk.to_end()
    walk.cut_by_hand(9)
    assert walk.cuts == [7, 24, 12, 9]
    assert walk.deck_after(4) == Walkthrough(4, cuts=[7, 24, 12, 9]).deck_after(4)


def test_changing_the_rounds_keeps_the_cuts_and_a_reset_does_not():
    walk = Walkthrough(7, random.Random(1))
    cuts = walk.cuts
    walk.to_end()
    walk.set_rounds(0)
    assert walk.at_end
    assert walk.step.piles == (FRESH,)
    walk.set_rounds(9)
    assert walk.cuts[:7] == cuts
    walk.reset()
    assert walk.cuts[:7] != cuts


def test_fisher_yates_is_the_games_own():
    deck = list(FRESH)
    fisher_yates(deck, Seeded(4))
    assert Walkthrough(1, Seeded(4), method=Method.FISHER_YATES).deck_after(1) == tuple(deck)


def test_each_method_keeps_its_run_while_another_is_on_show():
    walk, seen = Walkthrough(5, Seeded(1)), []
    walk.switch_cut()
    for _ in range(8):
        walk.next_method()
        seen.append((walk.method, walk.rounds, walk.deck_after(5)))
    assert seen[:4] == seen[4:]
    assert seen[3][2] == Walkthrough(5, Seeded(1)).deck_after(5)
    assert [each[:2] for each in seen[:4]] == [
        (method, 5) for method in ("riffle", "fisher-yates", "naive", "cut")
    ]
