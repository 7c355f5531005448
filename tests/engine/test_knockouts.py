import random
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from baccarat_tui.engine import (
    CASINO,
    LONG_HAND,
    PUNTO_BANCO,
    Baccarat,
    CoupView,
    Phase,
    PuntoBanco,
    Seat,
)
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.matches import moves as rivals_moves
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.knockouts import Goal, goal_of, going_out, in_danger
from baccarat_tui.engine.table.seats import turns_taken
from baccarat_tui.engine.table.standings import standings
from baccarat_tui.engine.table.terms import Terms, leaders
from baccarat_tui.storage.database import Database
from tests.helpers import random_answer, random_move, resume, start, unexpected

NINE_HANDS = Terms(hands=9, knockout=3)


def seats(*chips, hands=3):
    """Negative chips are those of a punter who has left."""
    return [
        Seat(name=str(at), chips=abs(held), starting_chips=9, hands=hands, has_left=held <= 0)
        for at, held in enumerate(chips)
    ]


@pytest.mark.parametrize(
    ("table", "out"),
    [
        (seats(9, 5, 7, 8), [1]),
        (seats(9, 5, 5, 8), []),
        (seats(9, 7, 5, 8, hands=6), [1, 2]),  # the first cut took nobody, so this takes two
        (seats(9, 5, 7, 0), []),
        (seats(9, 5, 7, -8), []),
        (seats(9, 5, 7, 8, hands=2), []),
        (seats(9, 5, 7, 8, hands=9), []),
        (seats(9, 5, 7, hands=6), [1]),
    ],
)
def test_who_goes_out(table, out):
    assert going_out(table, NINE_HANDS) == out


def test_a_punter_plays_for_the_next_cut_that_can_take_someone():
    assert goal_of(seats(9, 5, 7, 8, hands=1), NINE_HANDS, 1) == Goal(2, 3, 2, -2)
    assert goal_of(seats(9, 5, 7, 0, hands=1), NINE_HANDS, 1) == Goal(5, 2, 2, -2)
    assert goal_of(seats(9, 5, -7, 0, hands=1), NINE_HANDS, 1) == Goal(8, 1, 0, -4)
    assert in_danger(seats(9, 5, 7, 8, hands=1), NINE_HANDS) == [1]


def test_those_who_cannot_win_rank_last_and_the_last_to_go_first():
    table = [*seats(-50, hands=3), *seats(-2, hands=6), *seats(4, 5, hands=7)]
    assert [(rank, at) for rank, at, _ in standings(table, NINE_HANDS)] == [
        (1, 3),
        (2, 2),
        (3, 1),
        (4, 0),
    ]


class Knockouts(RuleBasedStateMachine):
    """A limit of 1 makes many ties, and 3 chips many broke punters."""

    @initialize(
        seed=st.integers(0, 999),
        rules=st.sampled_from([CASINO, LONG_HAND, PUNTO_BANCO]),
        rivals=st.lists(st.sampled_from(list(RIVALS_BY_NAME)), max_size=3, unique=True),
        people=st.integers(1, 4),
        chips=st.sampled_from([3, 1000]),
        limit=st.sampled_from([1, 300]),
        every=st.integers(1, 3),
    )
    def sit_down(self, seed, rules, rivals, people, chips, limit, every):
        self.rng, self.folder = random.Random(seed), tempfile.TemporaryDirectory()
        self.terms = Terms(hands=7, limit=limit, knockout=every, rival_names=tuple(rivals))
        names = tuple("ABCD"[: max(people, 3 - len(rivals))])
        choices = {"names": names, "chips": chips, "rules": rules, "terms": self.terms}
        self.database = Database(Path(self.folder.name), unexpected)
        self.saved = start(self.database, seed=seed, **choices)
        game, chance = PuntoBanco if rules is PUNTO_BANCO else Baccarat, Seeded(seed)
        self.unbroken = game.restore(opening(Setup(**choices), chance), chance)
        self.out, self.gave_up, self.cuts = {}, set(), set()

    def teardown(self):
        if hasattr(self, "database"):
            self.database.close()
            self.folder.cleanup()

    @rule(moves=st.integers(1, 60))
    def play(self, moves):
        for _ in range(moves):
            if (before := self.unbroken.view()).phase is Phase.OVER:
                return self.the_right_punters_won(before)
            move = self.choose(before)
            if before.phase is Phase.FAREWELL and move[0].name == "GO_ON":
                self.gave_up.add(before.turn)
            view = self.unbroken.play(*move)
            if not self.terms.is_rival(before.turn):  # a session moves the rivals itself
                self.saved = resume(self.database, self.saved.id)
                assert self.saved.view == before
                self.saved.play(*move)
            self.the_right_punters_are_out(view)
        return None

    def choose(self, view):
        is_a_coup = isinstance(view, CoupView)
        if self.terms.is_rival(view.turn):
            return rivals_moves.rivals_move(view)
        return (random_answer if is_a_coup else random_move)(view, self.rng, leaving=0.05)

    def field(self, view):
        gone = self.gave_up | set(self.out)
        return {at: seat for at, seat in enumerate(view.seats) if seat.chips and at not in gone}

    def the_right_punters_are_out(self, view):
        field, every = self.field(view), self.terms.knockout
        played = min(map(turns_taken, field.values()), default=0)
        is_due = 0 < played < 7 and played % every == 0 and played not in self.cuts
        if is_due and view.phase in (Phase.BETTING, Phase.OVER):
            self.cuts.add(played)
            room = max(len(view.seats) - played // every, 2)
            for at, seat in field.items():
                if sum(other.chips > seat.chips for other in field.values()) >= room:
                    self.out[at] = (seat.chips, turns_taken(seat))
        assert self.out == {
            at: (seat.chips, turns_taken(seat))
            for at, seat in enumerate(view.seats)
            if seat.knocked_out
        }
        assert view.phase is not Phase.BETTING or view.turn not in self.out

    def the_right_punters_won(self, view):
        assert resume(self.database, self.saved.id).view == view
        field = self.field(view)
        most = max((seat.chips for seat in field.values()), default=0)
        best = [at for at, seat in field.items() if seat.chips == most]
        assert leaders(view.seats, self.terms) == best
        has_a_person = any(not self.terms.is_rival(at) for at in field)
        if has_a_person and len(field) > 1:
            assert {turns_taken(seat) for seat in field.values()} == {7}


TestKnockouts = Knockouts.TestCase
TestKnockouts.settings = settings(max_examples=40, stateful_step_count=8)
