from collections import Counter
from fractions import Fraction
from itertools import islice, permutations
from math import factorial, sqrt

import pytest

from baccarat_tui.deck36.chances import riffled_deck_distances
from baccarat_tui.deck36.methods import METHODS, Method, draw_luck, steps_of
from baccarat_tui.deck36.mixing import ROUNDS_TO_REACH_EVERY_ORDER, Measure, mixing
from baccarat_tui.deck36.steps import deck_at_end
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.text.wording.mixing import caption, distance


class Scripted:
    """Gives the answers that it has, then 0, and notes each question."""

    def __init__(self, answers):
        self.answers, self.stops = list(answers), []

    def randrange(self, stop):
        self.stops.append(stop)
        self.answers += [0] * (len(self.answers) < len(self.stops))
        return self.answers[len(self.stops) - 1]


def every_round(method, size):
    """The chance of each order after the lab's own steps, by trying every answer of the rng."""
    ways, answers = Counter(), []
    while True:
        rng = Scripted(answers)
        ways[deck_at_end(steps_of(method, tuple(range(size)), draw_luck(method, size, rng)))] += 1
        answers = rng.answers
        while answers and answers[-1] == rng.stops[len(answers) - 1] - 1:
            answers.pop()
        if not answers:  # the questions never depend on the answers, so all runs are as likely
            return {order: Fraction(count, ways.total()) for order, count in ways.items()}
        answers[-1] += 1


def from_even(chances, outcomes):
    return float(sum(abs(chances[each] - Fraction(1, len(outcomes))) for each in outcomes) / 2)


@pytest.mark.parametrize("method", Method)
def test_the_figures_are_what_every_possible_outcome_gives(method):
    size = 6 if method.interleaves else 5
    places, figures, one_round = range(size), mixing(method, size), every_round(method, size)
    decks = Counter({tuple(places): Fraction(1)})
    for rounds in range(4):
        cards, pair = [Counter() for _ in places], Counter()
        for deck, chance in decks.items():
            pair[deck.index(0), deck.index(1)] += chance
            for place, card in enumerate(deck):
                cards[card][place] += chance
        for row in places:
            found = (list(figures.chances(each, rounds)[row]) for each in list(Measure)[:2])
            assert next(found) == pytest.approx([cards[row][place] for place in places])
            assert next(found) == pytest.approx([pair[row, place] for place in places])

        card, neighbours, whole = (figures.distance(measure, rounds) for measure in Measure)
        assert card == pytest.approx(max(from_even(each, places) for each in cards))
        assert neighbours == pytest.approx(from_even(pair, list(permutations(places, 2))))
        assert (whole is None) == (rounds > 0 and method in (Method.CUT, Method.NAIVE))
        assert whole in (None, pytest.approx(from_even(decks, list(permutations(places)))))

        before, decks = decks, Counter()
        for deck, chance in before.items():
            for order, next_chance in one_round.items():
                decks[tuple(deck[place] for place in order)] += chance * next_chance


@pytest.mark.parametrize(
    ("method", "rounds", "distances"),
    [
        ("cut", 0, (0.972222, 0.999206, 1)),
        ("cut", 1, (0.472222, 0.984921, None)),
        ("cut", 2, (0.045783, 0.956349, None)),
        ("cut", 3, (0.003349, 0.901214, None)),
        ("cut", 7, (0, 0.506393, None)),
        ("cut", 20, (0, 0.014021, None)),
        ("cut", 10_000, (0, 0, None)),
        ("no-cut", 10_000, (0.972222, 0.999206, 1)),
        ("riffle", 1, (0.829861, 0.953544, 1)),
        ("riffle", 4, (0.272571, 0.357844, 0.968996)),
        ("riffle", 7, (0.036104, 0.046939, 0.1925)),
        ("fisher-yates", 1, (0, 0, 0)),
        ("naive", 1, (0.074127, 0.009724, None)),
    ],
)
def test_distances(method, rounds, distances):
    found = tuple(mixing(Method(method)).distance(measure, rounds) for measure in Measure)
    assert found == pytest.approx(distances, abs=5e-7)


def test_the_riffle_gives_bayer_and_diaconiss_table_for_52_cards():
    found = [round(each, 3) for each in islice(riffled_deck_distances(52), 4, 11)]
    assert found == [1, 0.924, 0.614, 0.334, 0.167, 0.085, 0.043]


def test_the_counting_bound():
    assert ROUNDS_TO_REACH_EVERY_ORDER == 33
    bounds = [mixing(Method.CUT).at_least(Measure.DECK, rounds) for rounds in (20, 32, 33)]
    assert bounds == pytest.approx([1, 1 - 19**32 / factorial(36), None])


@pytest.mark.parametrize("method", METHODS)
def test_the_steps_on_show_agree_with_the_exact_chances(method):
    runs, walk, seen = 1500, Walkthrough(2, Seeded(1), method=method), Counter()
    for _ in range(runs):
        walk.reset()
        walk.to_end()
        seen.update(enumerate(walk.step.woven or walk.step.piles[0]))
    expected = [
        (seen[place, card], chance * runs)
        for card, row in enumerate(mixing(method).chances(Measure.CARD, 2))
        for place, chance in enumerate(row)
    ]
    common = [(found - due) ** 2 / due for found, due in expected if due >= 5]
    assert abs(sum(common) - len(common) * 35 / 36) < 5 * sqrt(2 * len(common))
    assert not any(found for found, due in expected if due == 0)


@pytest.mark.parametrize("method", Method)
def test_only_fisher_yates_is_ever_called_perfect(method):
    for measure in Measure:
        for rounds in range(35):
            assert "mixed" not in caption(mixing(method), measure, rounds)
        for rounds in (1, 34, 10_000):
            said = distance(mixing(method), measure, rounds)
            assert (set(said) <= set("0.")) == (method is Method.FISHER_YATES)


@pytest.mark.parametrize(
    ("method", "fair", "card", "pair", "deck"),
    [
        (Method.CUT, False, (3, False), (22, False), (33, True)),
        (Method.RIFFLE, False, (9, False), (10, False), (12, False)),
        (Method.FISHER_YATES, True, (1, False), (1, False), (1, False)),
        (Method.NAIVE, False, (2, False), (1, False), (2, True)),
        (Method.NO_CUT, False, None, None, None),
    ],
)
def test_the_verdict_is_the_first_round_that_may_be_below_the_threshold(
    method, fair, card, pair, deck
):
    figures = mixing(method)
    assert figures.is_fair == fair
    assert [figures.rounds_to_mix(measure) for measure in Measure] == [card, pair, deck]
    for measure, needed in zip(Measure, (card, pair, deck), strict=True):
        if needed and not needed[1]:
            before, then = (figures.distance(measure, needed[0] + n) for n in (-1, 0))
            assert before >= 0.01 > then
