"""The public API: what it offers, and that it cannot be misused in silence."""

import copy
import importlib
import inspect
import math
import pickle
import random
from collections import Counter
from decimal import Decimal
from enum import Enum
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from baccarat_tui import deck36
from baccarat_tui.engine import (
    CASINO,
    Action,
    Baccarat,
    Banker,
    Card,
    Deck,
    Hand,
    Punter,
    Rank,
    Rules,
    Shoe,
    Suit,
)
from baccarat_tui.engine.punto_banco.roads import Mark, Roads
from baccarat_tui.engine.punto_banco.stakes import Payout, Settlement
from baccarat_tui.engine.standings import Standing
from baccarat_tui.odds import advise
from tests.helpers import FIVE_AGAINST_SEVEN, cards, stacked

PACKAGES = ("engine", "deck36", "odds")
RETURNED = (Standing, Settlement, Payout, Roads, Mark)
"""Programs read these, though they have no need to import them."""
SIGNATURES = Path(__file__).with_name("public_api.txt")
REFUSALS = (TypeError, ValueError, IndexError)


def signature(function):
    """Without annotations, which may be reworded."""
    found = inspect.signature(function)
    bare = [each.replace(annotation=each.empty) for each in found.parameters.values()]
    return str(found.replace(parameters=bare, return_annotation=found.empty))


def public_things():
    for package in PACKAGES:
        module = importlib.import_module(f"baccarat_tui.{package}")
        yield from ((f"{package}.{name}", getattr(module, name)) for name in module.__all__)
    yield from ((f"returned.{record.__name__}", record) for record in RETURNED)


def public_api():
    for path, thing in public_things():
        if isinstance(thing, type) and issubclass(thing, Exception):
            yield f"{path}: {thing.__base__.__name__}"
        elif isinstance(thing, type) and issubclass(thing, Enum):
            yield from (f"{path}.{each.name} = {each.value!r}" for each in thing)
        elif callable(thing):
            yield f"{path}{signature(thing)}"
            for part, value in inspect.getmembers(thing) if isinstance(thing, type) else ():
                if not part.startswith("_") and not hasattr(tuple, part):
                    yield f"{path}.{part}{signature(value) if callable(value) else ''}"
        else:
            yield f"{path} = {thing!r}"


def test_the_public_names_and_their_signatures():
    """A promise: lines may be added to the file, and arguments with defaults to a line."""
    assert list(public_api()) == SIGNATURES.read_text(encoding="utf-8").splitlines()


def mid_hand(**choices):
    game = stacked(FIVE_AGAINST_SEVEN, **choices)
    game.play(Action.BET, 100)
    return game


@pytest.mark.parametrize("rng", [None, random.Random(1), random.SystemRandom()])
@pytest.mark.parametrize("way", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_of_a_game_is_independent(way, rng):
    game = mid_hand(rng=rng)
    before, twin = game.snapshot(), way(game)
    assert twin.play(Action.STAND).punter.chips == 900
    assert game.snapshot() == before
    assert game.play(Action.STAND) == twin.view()


def test_copies_of_a_seeded_game_deal_the_same_shoes_to_come():
    def next_hands(game):
        for _ in range(60):
            game.play(Action.BET, 1).result or game.play(Action.STAND)
            game.play(Action.PLAY_AGAIN)
        return game.snapshot()

    game = Baccarat(rng=random.Random(1))
    assert next_hands(copy.copy(game)) == next_hands(game)


def test_so_is_a_copy_of_any_part():
    deck, punter = Deck(), Punter(5)
    copy.copy(deck).draw()
    copy.copy(punter).add_card(Card.parse("AS"))
    assert (len(deck), len(punter.hand)) == (52, 0)


def test_numpy_integers_are_whole_numbers():
    game = Baccarat(decks=np.int8(3), chips=np.uint8(250), stack=cards("9H KD 4C 2S"))
    result = game.play(Action.BET, np.uint8(200)).result
    assert (result.chips, type(result.bet), game.view().shoe_size) == (850, int, 156)
    assert deck36.card_value(np.int64(15)) == 7
    view = mid_hand().view()
    asked = view.punter_cards, view.banker_cards[0], view.unseen, CASINO
    assert advise(*asked, bet=100, chips=np.uint32(150)) == advise(*asked, bet=100, chips=150)


VIEW = mid_hand().view()
HELD = VIEW.punter_cards, VIEW.banker_cards[0]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Baccarat(stack=["9H", "KD"]), "Card.parse"),
        (lambda: Baccarat(rules="casino"), "such as CASINO"),
        (lambda: Baccarat(rng=np.random.default_rng()), "randrange"),
        (lambda: Deck(random.Random(1)), "True or False"),
        (lambda: advise(*HELD, VIEW.unseen.keys()), "counts"),
        (lambda: advise(*HELD, dict.fromkeys(VIEW.unseen, math.nan)), "whole"),
        (lambda: advise(*HELD, dict.fromkeys(VIEW.unseen, 1.5)), "whole"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


def test_what_gave_a_right_answer_is_still_accepted():
    usual = advise(*HELD, VIEW.unseen)
    assert advise(*HELD, {card: float(n) for card, n in VIEW.unseen.items()}, chips=9.0) == usual
    assert advise(iter(HELD[0]), HELD[1], Counter(VIEW.unseen).elements(), chips=math.inf) == usual
    assert (Punter(100.0).chips, len(Deck(1)), len(Deck(None))) == (100, 52, 52)


def test_each_repr_is_useful_and_tells_no_secret():
    game, banker = mid_hand(), Banker()
    banker.hand = Hand(cards("4C 3S"))
    assert list(map(repr, [game, game.snapshot(), banker, Punter(5), Deck(), Shoe(), Hand()])) == [
        "<Baccarat classic, hand 1, hand: Ann 1,000>",
        "<Snapshot of a classic game, hand>",
        "<Banker with 104 cards in the shoe, holding 4C ??>",
        "<Punter with 5 chips, holding no cards>",
        "<Deck of 52 cards>",
        "<Shoe of 0 cards>",
        "<Hand of no cards>",
    ]


ACE = Card.parse("AS")
NUMBERS = [0, 1, 2, -1, 7, 36, 100, 2.0, 2.5, math.nan, math.inf, True, 2j, Decimal(3)]
NUMBERS += [np.int8(2), np.uint32(100), np.float64(2), np.bool_(True)]
OTHERS = [None, "", "9H", "casino", b"AS", [], ["9H", "KD"], [None], {}, {ACE: -1}, {ACE: 10**400}]
OTHERS += [ACE, [ACE], [ACE] * 7, Suit.CLUBS, Action.HIT, CASINO, Card, object(), random.Random]
OTHERS += [tuple(range(36)), set(range(36)), dict.fromkeys(range(36), 0), [0.5] * 36, "x" * 36]


def plain(value):
    """The ordinary value that an odd one stands for, if a call accepts it."""
    is_number = isinstance(value, float | Decimal | np.number)
    return int(value) if is_number and math.isfinite(value) and value == int(value) else value


class World:
    """Something of each kind to call, and each public call with arguments that are right."""

    def __init__(self):
        self.rng = rng = random.Random(1)
        self.game, self.hand, self.shoe = Baccarat(rng=rng), Hand([ACE]), Shoe(rng)
        self.punter, self.banker, self.deck = Punter(10), Banker(2, rng), list(range(36))
        game = {"decks": 2, "chips": 9, "rules": CASINO, "rng": rng, "stack": [ACE]}
        asked = dict(zip(("hand", "banker_card"), HELD, strict=True), unseen=VIEW.unseen)
        rules = {"banker_draws_below": 7, "banker_naturals_multiply": True}
        self.calls = [
            (Card, {"suit": Suit.CLUBS, "rank": Rank.ACE}),
            (Card.parse, {"text": "AS"}),
            (Hand, {"cards": [ACE]}),
            (self.hand.add_card, {"card": ACE}),
            (self.hand.__getitem__, {"index": 0}),
            (Deck, {"shuffled": True, "rng": rng}),
            (Shoe, {"rng": rng}),
            (self.shoe.add_deck, {"deck": Deck()}),
            (Punter, {"chips": 5}),
            (self.punter.adjust_chips, {"n": 5}),
            (self.punter.add_card, {"card": ACE}),
            (lambda hand: setattr(self.punter, "hand", hand), {"hand": Hand()}),
            (Banker, {"decks": 2, "rng": rng}),
            (lambda **each: Baccarat(rules=Rules(name="mine", **each), rng=rng), rules),
            (Baccarat, {"names": ["Ann"], **game}),
            (Baccarat.restore, {"snapshot": self.game.snapshot(), "rng": rng}),
            (self.game.play, {"action": Action.BET, "amount": 5}),
            (advise, {**asked, "rules": CASINO, "bet": 1, "chips": 2}),
            *((f, {"card": 3}) for f in (deck36.card_value, deck36.card_suit, deck36.display_card)),
            *((f, {"deck": self.deck}) for f in (deck36.init_deck, deck36.display_deck)),
            (deck36.cut_deck, {"deck": self.deck, "rng": rng}),
            (deck36.cut_deck, {"deck": self.deck, "rng": rng, "cut": 6}),
            (deck36.shuffle_deck, {"deck": self.deck, "n": 2, "rng": rng}),
            (deck36.shuffle_deck, {"deck": self.deck, "n": 2, "rng": rng, "cuts": [6, 7]}),
        ]

    def state(self):
        parts = self.hand, self.shoe, self.punter, self.punter.score, self.banker, self.deck
        return self.game.snapshot(), repr(parts), self.rng.getstate()


def outcome(number, changes):
    """What a call gives, and what the world is like afterwards. A refusal changes nothing."""
    world = World()
    before, (call, arguments) = world.state(), world.calls[number]
    try:
        result = call(**arguments | changes)
    except REFUSALS:
        assert world.state() == before
        return None
    if isinstance(result, Baccarat):  # it must be fit to play
        result.play(Action.BET, 1).result or result.play(Action.STAND)
        assert type(result.view().punter.chips) is int
        result = None
    assert "nan" not in repr(result)
    return repr(result), None if "rng" in changes else world.state()


@settings(max_examples=1200)
@given(st.data())
def test_any_call_gives_the_right_answer_or_is_refused_and_changes_nothing(data):
    calls = World().calls
    number = data.draw(st.sampled_from(range(len(calls))))
    odd = st.sampled_from([*NUMBERS, *OTHERS])
    names = st.sampled_from(list(calls[number][1]))
    changes = data.draw(st.dictionaries(names, odd, min_size=1, max_size=2))
    if (found := outcome(number, copy.deepcopy(changes))) is not None:
        assert found == outcome(number, {name: plain(value) for name, value in changes.items()})
