import itertools
import random

import pytest

from baccarat_tui import deck36

FRESH = list(range(36))


class Cutting:
    def __init__(self, *cuts):
        self.cuts = list(cuts)

    def randrange(self, stop):
        assert stop == 19
        return self.cuts.pop(0) - 6


def test_all_values_and_suits():
    assert [deck36.card_value(card) for card in FRESH] == [1, 2, 3, 4, 5, 6, 7, 8, 9] * 4
    suits = ["Club"] * 9 + ["Spade"] * 9 + ["Heart"] * 9 + ["Diamond"] * 9
    assert [deck36.card_suit(card) for card in FRESH] == suits


def test_display(capsys):
    deck36.display_card(15)
    deck36.display_deck(FRESH[::-1])
    lines = capsys.readouterr().out.splitlines()
    assert lines[:2] == ["7 of Spades", "place  0: card 35, 9 of Diamonds"]
    assert len(lines) == 37


def test_init_works_in_place():
    deck = [None] * 36
    deck36.init_deck(deck)
    assert deck == FRESH


@pytest.mark.parametrize("cut", range(6, 25))
def test_each_cut(cut):
    deck = FRESH[::-1]
    deck36.cut_deck(deck, Cutting(cut))
    assert deck == FRESH[::-1][cut:] + FRESH[::-1][:cut]


def test_cuts_reach_6_and_24_and_nothing_outside():
    rng, cuts = random.Random(1), set()
    for _ in range(500):
        deck = FRESH.copy()
        deck36.cut_deck(deck, rng)
        cuts.add(deck[0])
    assert cuts == set(range(6, 25))


def test_one_round_with_a_cut_of_6():
    deck = FRESH.copy()
    deck36.shuffle_deck(deck, 1, Cutting(6))
    assert deck[0::2] == list(range(6, 24))
    assert deck[1::2] == [*range(24, 36), 0, 1, 2, 3, 4, 5]


@pytest.mark.parametrize("rounds", [0, 1, 2, 7, 19])
def test_n_rounds_take_exactly_n_cuts_and_keep_every_card(rounds):
    deck, rng = FRESH.copy(), Cutting(*range(6, 6 + rounds))
    deck36.shuffle_deck(deck, rounds, rng)
    assert rng.cuts == []
    assert sorted(deck) == FRESH
    assert (deck == FRESH) == (rounds == 0)


@pytest.mark.parametrize(
    ("call", "says"),
    [
        (lambda: deck36.card_value(36), "0 to 35"),
        (lambda: deck36.card_suit(-1), "0 to 35"),
        (lambda: deck36.display_card(1.5), "0 to 35"),
        (lambda: deck36.display_deck([99] * 36), "0 to 35"),
        (lambda: deck36.init_deck([0] * 35), "36 cards, not 35"),
        (lambda: deck36.cut_deck([]), "36 cards, not 0"),
        (lambda: deck36.shuffle_deck(FRESH.copy(), -1), "negative"),
    ],
)
def test_bad_arguments_say_what_is_wrong(call, says):
    with pytest.raises(ValueError, match=says):
        call()


def test_cuts_can_be_given_and_then_no_luck_is_used():
    given, drawn, no_luck = FRESH.copy(), FRESH.copy(), Cutting()
    deck36.cut_deck(given, no_luck, cut=24)
    assert given == [*range(24, 36), *range(24)]
    deck36.shuffle_deck(given, 3, no_luck, cuts=iter([6, 24, 13]))
    deck36.cut_deck(drawn, Cutting(24))
    deck36.shuffle_deck(drawn, 3, Cutting(6, 24, 13))
    assert given == drawn


@pytest.mark.parametrize(
    ("cuts", "says"),
    [
        ([6], "each round: 2, not 1"),
        (itertools.repeat(6), "each round: 2, not more"),
        ([6, 25], "from 6 to 24"),
        ([6, 6.5], "from 6 to 24"),
        ("67", "from 6 to 24"),
        (6, "not iterable"),
    ],
)
def test_wrong_cuts_leave_the_deck_as_it_was(cuts, says):
    deck = FRESH.copy()
    with pytest.raises((ValueError, TypeError), match=says):
        deck36.shuffle_deck(deck, 2, cuts=cuts)
    with pytest.raises(ValueError, match="from 6 to 24"):
        deck36.cut_deck(deck, cut=0)
    assert deck == FRESH
