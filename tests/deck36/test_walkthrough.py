import random

from baccarat_tui.deck36.shuffle import Stage
from baccarat_tui.deck36.walkthrough import Walkthrough

FRESH = tuple(range(36))


def where(walk):
    return walk.round, walk.cut, walk.step


def test_back_undoes_forward_and_neither_passes_an_end():
    walk = Walkthrough(3)
    seen = [where(walk)]
    while not walk.at_end:
        walk.forward()
        seen.append(where(walk))
    assert len(seen) == 1 + 3 * 40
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
    assert [step.stage for _, _, step in seen] + [walk.step.stage] == list(Stage)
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
