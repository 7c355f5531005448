import random
from dataclasses import replace

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from baccarat_tui.engine import CASINO, CLASSIC, Action, Baccarat, IllegalActionError, Phase, Seat
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms, leaders
from baccarat_tui.odds.matches.chances import rule_of_thumb
from baccarat_tui.text.wording import match
from benchmarks.matches import play, the_least
from tests.helpers import FIVE_AGAINST_SEVEN, NATURAL_9, cards, random_move


def game_of(stack="", rng=None, **choices):
    return Baccarat.restore(opening(Setup(stack=cards(stack), **choices), rng), rng)


def seat(name, chips, hands=2, has_left=True):
    return Seat(name=name, chips=chips, starting_chips=1000, hands=hands, has_left=has_left)


@pytest.mark.parametrize(
    ("seats", "said"),
    [
        ([seat("Ann", 5), seat("Bob", 6)], "Bob wins the match."),
        ([seat("Ann", 5), seat("Bob", 5), seat("Cy", 4)], "Ann and Bob share the match."),
        ([seat("Ann", 5), seat("Bob", 9, hands=1)], "Ann wins the match."),
        ([seat("Steady", 5, 1, has_left=False), seat("Ann", 9, 0)], "Steady wins the match."),
        ([seat("Ann", 0), seat("Bob", 9, hands=1)], "Nobody wins the match."),
    ],
)
def test_who_wins(seats, said):
    assert match.winners(seats, Terms(hands=2)) == said


def test_nobody_is_asked_to_play_again_after_their_last_hand():
    game = game_of(NATURAL_9, terms=Terms(hands=1))
    assert game.play(Action.BET, 5).legal == {Action.GO_ON}
    assert game.play(Action.GO_ON).phase is Phase.OVER


def test_a_limit_holds_in_free_play_too():
    with pytest.raises(IllegalActionError, match="1 to 50"):
        game_of(terms=Terms(limit=50)).play(Action.BET, 51)


def test_the_moments_of_a_hand():
    game = game_of(f"{NATURAL_9} 8H KS 4D 2C {FIVE_AGAINST_SEVEN}", names=("Ann", "Bob"))
    assert moments(game.play(Action.BET, 10)) == {Moment.NATURAL}
    game.play(Action.PLAY_AGAIN)
    assert moments(game.play(Action.BET, 500)) == set(Moment) - {Moment.BROKE, Moment.SIX_CARDS}
    game.play(Action.PLAY_AGAIN)
    game.play(Action.BET, 1030)
    assert moments(game.play(Action.STAND)) == {Moment.BROKE}


@pytest.mark.long
def test_skill_counts():
    """A short, seeded run. The manual's figures are from `python -m benchmarks matches`."""

    def wins(policy):
        return sum("Person" in play(policy, CASINO, STANDARD_MATCH, n).winners for n in range(300))

    assert wins(the_least) < 0.12 * 300 < 0.3 * 300 < wins(rule_of_thumb)


class WholeMatches(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 999),
        people=st.integers(1, 3),
        chips=st.sampled_from([2, 40, 1000]),
        rules=st.sampled_from([CLASSIC, CASINO]),
        terms=st.builds(
            Terms,
            hands=st.integers(1, 6),
            limit=st.sampled_from([None, 1, 300]),
            rival_names=st.integers(0, 3).map(usual_rivals),
        ),
    )
    def sit_down(self, seed, people, chips, rules, terms):
        self.rng, self.terms, self.gave_up = random.Random(seed), terms, set()
        names = tuple("ABC"[:people])
        self.game = game_of(rng=self.rng, names=names, chips=chips, rules=rules, terms=terms)

    @rule(moves=st.integers(1, 40))
    def play(self, moves):
        for _ in range(moves):
            if (view := self.game.view()).phase is Phase.OVER:
                return
            if view.turn < self.terms.rivals:
                move = rivals_move(view)
                assert move == rivals_move(self.with_other_secrets().view())
            else:
                move = random_move(view, self.rng, leaving=0.1)
            if view.phase is Phase.FAREWELL and move[0] is Action.GO_ON:
                self.gave_up.add(view.turn)
            self.game.play(*move)
            self.game = Baccarat.restore(self.game.snapshot(), self.rng)
            self.the_terms_hold()

    def with_other_secrets(self):
        game = self.game.snapshot()
        shown = len(self.game.view().banker_cards)
        secrets = [*game.banker_cards[shown:], *game.shoe]
        self.rng.shuffle(secrets)
        hidden = len(game.banker_cards) - shown
        held = (*game.banker_cards[:shown], *secrets[:hidden])
        return Baccarat.restore(replace(game, banker_cards=held, shoe=tuple(secrets[hidden:])))

    @invariant()
    def the_terms_hold(self):
        view, terms = self.game.view(), self.terms
        assert max(seat.hands for seat in view.seats) <= terms.hands
        assert max(view.bet, view.max_bet) <= (terms.limit or 10**9)
        people = list(enumerate(view.seats))[terms.rivals :]
        if view.phase is Phase.BETTING:
            assert any(s.hands < terms.hands and at not in self.gave_up for at, s in people)
        if view.phase is Phase.OVER:
            assert all(s.hands == terms.hands or at in self.gave_up for at, s in people)
            chips = [0 if at in self.gave_up else s.chips for at, s in enumerate(view.seats)]
            best = [at for at, held in enumerate(chips) if held == max(chips) > 0]
            assert leaders(view.seats, terms) == best


TestWholeMatches = WholeMatches.TestCase
TestWholeMatches.settings = settings(max_examples=60, stateful_step_count=8)
