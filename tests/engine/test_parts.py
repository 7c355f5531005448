import random
from collections import Counter
from itertools import permutations, product

import pytest

from baccarat_tui.engine import Banker, Card, Deck, Hand, OutOfCardsError, Punter, Rank, Shoe, Suit
from baccarat_tui.engine.randomness import Seeded, fisher_yates
from tests.helpers import cards


class Scripted:
    def __init__(self, choices):
        self.choices, self.asked = iter(choices), []

    def randrange(self, stop):
        self.asked.append(stop)
        return next(self.choices)


@pytest.mark.parametrize(
    ("hand", "score"), [("5H 5D 7D", 7), ("JD KD", 0), ("AD AS 10H 2S", 4), ("9H KD", 9), ("", 0)]
)
def test_a_hand_scores_the_last_digit_of_its_sum(hand, score):
    assert Hand(cards(hand)).score == score
    assert str(Hand(cards(hand))) == hand


def test_every_rank_has_its_points():
    suit = cards("AS 2S 3S 4S 5S 6S 7S 8S 9S 10S JS QS KS")
    assert [card.points for card in suit] == [1, 2, 3, 4, 5, 6, 7, 8, 9, 0, 0, 0, 0]


def test_a_card_is_an_immutable_value():
    card = Card(Suit.HEARTS, Rank.TEN)
    assert {card, Card.parse("10H")} == {card}
    with pytest.raises(AttributeError):
        card.rank = Rank.ACE
    with pytest.raises(TypeError, match="Suit, then a Rank"):
        Card(Rank.TEN, Suit.HEARTS)


def test_a_hand_is_a_sequence_that_grows():
    hand = Hand()
    for card in cards("7D JS 4C"):
        hand.add_card(card)
    assert (len(hand), str(hand[1]), tuple(hand)) == (3, "JS", cards("7D JS 4C"))


def test_a_deck_draws_its_52_cards_in_the_order_it_shows():
    deck = Deck(shuffled=True, rng=random.Random(1))
    shown = str(deck).split()
    assert shown != str(Deck()).split()
    assert [str(deck.draw()) for _ in range(52)] == shown
    assert len(set(shown)) == 52
    assert deck.is_empty
    with pytest.raises(OutOfCardsError, match="deck is empty"):
        deck.draw()


def test_a_shoe_needs_a_shuffle_at_25_of_104_and_not_26():
    shoe = Shoe()
    with pytest.raises(OutOfCardsError, match="shoe is empty"):
        shoe.deal()
    shoe.add_deck(Deck())
    shoe.add_deck(Deck())
    while len(shoe) > 26:
        shoe.deal()
    assert not shoe.needs_shuffle
    shoe.deal()
    assert shoe.needs_shuffle


def test_a_punters_chips_go_up_and_down_but_not_below_zero():
    punter = Punter(100)
    punter.adjust_chips(50)
    punter.adjust_chips(-150)
    with pytest.raises(ValueError, match="below zero"):
        punter.adjust_chips(-1)
    punter.hand = Hand(cards("5H"))
    punter.add_card(Card.parse("7D"))
    assert (punter.chips, punter.score) == (0, 2)


def test_a_banker_hides_all_but_the_first_card():
    banker = Banker()
    banker.hand = Hand(cards("4C 9D"))
    assert (banker.incomplete_hand, banker.score) == ("4C ??", 3)


def test_a_banker_shuffles_what_is_left_and_rebuilds_from_new_decks():
    banker = Banker(rng=random.Random(2))
    dealt = [card for _ in range(40) for card in banker.deal_initial_hand()]
    assert dealt[:52] != list(Deck())
    assert not banker.has_usable_shoe
    banker.shuffle()
    dealt += [banker.deal_card() for _ in range(24)]
    assert set(Counter(dealt).values()) == {2}
    banker.rebuild_shoe()
    assert Counter(banker.deal_card() for _ in range(104)) == Counter(dealt)


def test_fisher_yates_gives_each_order_for_exactly_one_sequence_of_choices():
    orders = Counter()
    for choices in product(range(5), range(4), range(3), range(2)):
        items, rng = list("abcde"), Scripted(choices)
        fisher_yates(items, rng)
        assert rng.asked == [5, 4, 3, 2]
        orders[tuple(items)] += 1
    assert orders == dict.fromkeys(permutations("abcde"), 1)


def test_a_seed_gives_these_choices_on_every_python():
    chance = Seeded(42)
    assert [chance.randrange(100) for _ in range(6)] == [81, 14, 3, 94, 35, 31]


def test_the_global_generator_is_left_alone():
    before = random.getstate()
    assert str(Deck(shuffled=True)) != str(Deck(shuffled=True))
    assert random.getstate() == before
