"""The public API: what it offers, and that it cannot be misused in silence."""

import copy
import importlib
import inspect
import pickle
import random
from enum import Enum
from pathlib import Path

import numpy as np
import pytest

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
from baccarat_tui.engine.table.standings import Standing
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
        (lambda: advise(*HELD, dict.fromkeys(VIEW.unseen, 1.5)), "whole"),
    ],
)
def test_a_wrong_call_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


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


@pytest.mark.parametrize(
    "call",
    [
        lambda game, deck: game.play(Action.BET, 12.5),
        lambda game, deck: game.play(Action.BET, "100"),
        lambda game, deck: game.play(Action.BET, 1001),
        lambda game, deck: game.play("bet", 100),
        lambda game, deck: game.play(Action.HIT),
        lambda game, deck: Punter(10).adjust_chips(-11),
        lambda game, deck: Punter(10.5),
        lambda game, deck: Hand(["9H"]),
        lambda game, deck: Card(Rank.ACE, Suit.CLUBS),
        lambda game, deck: Shoe().deal(),
        lambda game, deck: Banker(1),
        lambda game, deck: Baccarat("Ann"),
        lambda game, deck: Rules(name="mine", banker_draws_below="7"),
        lambda game, deck: deck36.card_value(36),
        lambda game, deck: deck36.cut_deck(deck, cut=5),
        lambda game, deck: deck36.shuffle_deck(deck, -1),
        lambda game, deck: deck36.shuffle_deck(deck, 2, cuts=[6, 25]),
        lambda game, deck: deck36.shuffle_deck(tuple(deck), 1),
    ],
)
def test_an_ordinary_mistake_is_refused_and_changes_nothing(call):
    game, deck = Baccarat(), list(range(36))
    before = game.snapshot()
    with pytest.raises(REFUSALS):
        call(game, deck)
    assert (game.snapshot(), deck) == (before, list(range(36)))
