import random
from collections import Counter

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from baccarat_tui.engine import (
    CASINO,
    CLASSIC,
    Action,
    Baccarat,
    Deck,
    IllegalActionError,
    Phase,
)
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, cards, random_move, stacked


def settle(game, bet, hits=0):
    view = game.play(Action.BET, bet)
    for _ in range(hits):
        view = game.play(Action.HIT)
    return view.result or game.play(Action.STAND).result


@pytest.mark.parametrize(
    ("stack", "hits", "classic", "casino"),
    [
        ("9H KD 4C 3S", 0, 300, 300),
        ("8H KD 4C 3S", 0, 200, 200),
        ("2H 3D 4C 3S 4H", 1, 100, 100),
        ("2H 3D 4C 4S 4H", 1, 100, 100),
        ("8H KD 4C 4S", 0, -100, -200),
        ("8H KD 4C 5S", 0, -100, -300),
        ("9H KD 4C 5S", 0, -100, -300),
        ("7H KD 4C 3S", 0, -100, -100),
        ("2H 3D 4C 3S 2S", 1, -100, -100),
        ("7H KD 4C 2S 3D", 0, 100, -100),
        ("7H KD 4C 2S AD", 0, 100, 100),
    ],
)
def test_what_a_bet_of_100_pays(stack, hits, classic, casino):
    assert settle(stacked(stack), 100, hits).net == classic
    assert settle(stacked(stack, rules=CASINO), 100, hits).net == casino


def test_the_banker_cannot_take_more_than_the_punter_has():
    game = stacked("2H 3D 4C 5S", rules=CASINO, chips=250)
    assert (settle(game, 100).net, game.view().legal) == (-250, {Action.LEAVE})
    assert game.play(Action.LEAVE).legal == {Action.GO_ON}


def test_the_banker_stops_at_six_cards_and_does_not_draw_against_a_natural():
    assert len(settle(stacked("2H 3D KC KS QC QS JC JS", rules=CASINO), 1).banker_cards) == 6
    assert len(settle(stacked("8H KD KC KS", rules=CASINO), 1).banker_cards) == 2


def test_the_sixth_card_ends_the_hand():
    game = stacked(f"{FIVE_AGAINST_SEVEN} 10S 7C KD 5H")
    game.play(Action.BET, 1)
    phases = [game.play(Action.HIT).phase for _ in range(4)]
    assert phases == [Phase.HAND] * 3 + [Phase.RESULT]


def test_turns_go_round_the_seats_still_taken():
    game = stacked(f"{NATURAL_9} {NATURAL_9}", names=("Ann", "Bob", "Cy"))
    settle(game, 5)
    assert game.play(Action.PLAY_AGAIN).punter.name == "Bob"
    game.play(Action.LEAVE)
    assert game.play(Action.KEEP_SEAT).punter.name == "Bob"
    game.play(Action.LEAVE)
    assert game.play(Action.GO_ON).punter.name == "Cy"
    settle(game, 7)
    game.play(Action.LEAVE)
    view = game.play(Action.KEEP_SEAT)
    assert (view.punter.name, view.phase, view.suggested_bet) == ("Ann", Phase.BETTING, 5)


def test_winnings_may_pass_the_limit_but_a_bet_may_not():
    game = stacked(NATURAL_9, chips=10**9)
    assert settle(game, 10**9).chips == 4 * 10**9
    assert game.play(Action.PLAY_AGAIN).max_bet == 10**9
    with pytest.raises(IllegalActionError, match="1 to 1,000,000,000"):
        game.play(Action.BET, 10**9 + 1)


def test_two_games_that_differ_only_in_secrets_have_equal_views():
    one = stacked("2H 3D 4C 9S", rng=random.Random(1)).play(Action.BET, 5)
    other = stacked("2H 3D 4C AD", rng=random.Random(2)).play(Action.BET, 5)
    assert one == other
    assert list(one.unseen.items()) == list(other.unseen.items())


@pytest.mark.parametrize(
    "choices",
    [
        {"names": []},
        {"names": list("abcdefghijklm")},
        {"names": [""]},
        {"decks": 1},
        {"decks": 101},
        {"chips": 0},
        {"chips": 10**9 + 1},
        {"chips": 1.5},
        {"stack": cards("AS AS AS")},
    ],
)
def test_a_game_outside_the_limits_is_refused(choices):
    with pytest.raises(ValueError, match=r"from \d|name|hold only"):
        Baccarat(**choices)


class WholeGames(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 999),
        punters=st.integers(1, 3),
        chips=st.sampled_from([3, 1000, 10**9]),
        rules=st.sampled_from([CLASSIC, CASINO]),
    )
    def sit_down(self, seed, punters, chips, rules):
        self.rng = random.Random(seed)
        self.game = Baccarat(list("ABC"[:punters]), chips=chips, rules=rules, rng=self.rng)
        self.discards, self.chips = Counter(), [chips] * punters

    @rule(moves=st.integers(1, 25))
    def play_legally(self, moves):
        for _ in range(moves):
            if (before := self.game.view()).phase is Phase.OVER:
                return
            action, amount = random_move(before, self.rng)
            after = self.game.play(action, amount)
            if action is Action.BET:
                assert after.shoe_rebuilt == (before.cards_left <= 25)
                if after.shoe_rebuilt:
                    self.discards.clear()
            else:
                assert after.cards_left <= before.cards_left
            if before.result and not after.result:
                self.discards.update(before.punter_cards + before.banker_cards)
            if after.result and not before.result:
                had, bet = self.chips[after.turn], after.bet
                losses = [1] if after.rules is CLASSIC else [1, 2, 3]
                assert after.result.net in [
                    bet,
                    2 * bet,
                    3 * bet,
                    *(-min(n * bet, had) for n in losses),
                ]
                self.chips[after.turn] += after.result.net
            self.all_is_accounted_for()

    @rule(action=st.sampled_from(Action), amount=st.sampled_from([0, -1, 1.0, True, "5", 10**10]))
    def play_illegally(self, action, amount):
        before, chance = self.game.snapshot(), self.rng.getstate()
        with pytest.raises(IllegalActionError):
            self.game.play(action, amount if action in self.game.view().legal else None)
        assert (self.game.snapshot(), self.rng.getstate()) == (before, chance)

    @rule()
    def save_and_restore(self):
        before = self.game.view()
        self.game = Baccarat.restore(self.game.snapshot(), self.rng)
        assert self.game.view() == before

    @invariant()
    def all_is_accounted_for(self):
        view, truth = self.game.view(), self.game.snapshot()
        everything = Counter([*Deck(), *Deck()])
        assert (
            self.discards + Counter(truth.shoe + truth.punter_cards + truth.banker_cards)
            == everything
        )
        assert [seat.chips for seat in view.seats] == self.chips
        assert min(self.chips) >= 0
        shown = self.discards + Counter(view.punter_cards + view.banker_cards)
        assert +Counter(view.unseen) == everything - shown
        if view.phase is Phase.HAND:
            assert view.banker_cards == truth.banker_cards[:1]
            assert view.cards_left >= 10 - len(view.punter_cards)


TestWholeGames = WholeGames.TestCase
TestWholeGames.settings = settings(max_examples=30, stateful_step_count=30)
