import copy
import pickle
import random
from collections import Counter
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule

from baccarat_tui.engine import (
    Action,
    CoupAction,
    IllegalActionError,
    Phase,
    PuntoBanco,
    Side,
    Stakes,
)
from baccarat_tui.engine.cards import FRESH_DECK
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.standings import banker_share
from baccarat_tui.engine.table.terms import Terms, leaders
from tests.helpers import BANKER_WINS, PLAYER_WINS, TIE, cards, random_answer

STAKE, GO_ON, LEAVE = CoupAction.STAKE, CoupAction.GO_ON, CoupAction.LEAVE
RANKS = ["10", "A", *"23456789"]

# D draws and S stands. A row for each of Banker's scores: first if Player stood, and then
# against a third card that counts 0, 1, and so on.
BANKER = """
0  D  DDDDDDDDDD
1  D  DDDDDDDDDD
2  D  DDDDDDDDDD
3  D  DDDDDDDDSD
4  D  SSDDDDDDSS
5  D  SSSSDDDDSS
6  S  SSSSSSDDSS
7  S  SSSSSSSSSS
"""
PLAYER = "DDDDDDSS"


def table(stack, names=("Ann",), **choices):
    return PuntoBanco(names, stack=cards(stack), **choices)


def coup_of(stack):
    return table(stack).play(STAKE, Stakes()).result


def test_every_cell_of_the_drawing_table():
    rows = [line.split() for line in BANKER.strip().splitlines()]
    for player, banker, fifth in product(range(10), repeat=3):
        coup = coup_of(f"KC KD {RANKS[player]}C {RANKS[banker]}D {RANKS[fifth]}H QS")
        did = ["SD"[len(hand) - 2] for hand in (coup.player_cards, coup.banker_cards)]
        if max(player, banker) >= 8:
            assert did == ["S", "S"]
        else:
            _, stood, drew = rows[banker]
            assert did == [PLAYER[player], drew[fifth] if PLAYER[player] == "D" else stood]


def test_cards_go_to_player_banker_player_banker_and_then_in_turn():
    coup = coup_of("AC 2D 3H KS 5C 6D")
    assert (coup.player_cards, coup.banker_cards) == (cards("AC 3H 5C"), cards("2D KS 6D"))
    assert coup_of("AC 2D 5H KS 4C").banker_cards == cards("2D KS 4C")


@pytest.mark.parametrize("ten", ["10H", "JH", "QH", "KH"])
def test_a_ten_as_players_third_card_is_not_taken_for_no_card(ten):
    assert len(coup_of(f"AC 5D AH KS {ten} 2C").banker_cards) == 2
    assert len(coup_of(f"AC 3D AH KS {ten} 2C").banker_cards) == 3


def test_banker_goes_by_players_third_card_and_not_by_its_own():
    assert coup_of("AC 6D AH KS 7H 2C").banker_cards == cards("6D KS 2C")
    assert coup_of("AC 6D AH KS 2C 7H").banker_cards == cards("6D KS")


def test_equal_scores_tie_whatever_the_number_of_cards():
    assert coup_of("AC 7D AH KS 5H").winner is Side.TIE


@pytest.mark.parametrize(
    ("stack", "nets"),
    [(PLAYER_WINS, [20, -100, -5]), (BANKER_WINS, [-20, 95, -5]), (TIE, [0, 0, 40])],
)
def test_what_each_side_pays_and_that_a_tie_returns_stakes(stack, nets):
    view = table(stack).play(STAKE, Stakes(player=20, banker=100, tie=5))
    assert [payout.net for payout in view.result.settlements[0].payouts] == nets
    assert view.punter.chips == 1000 + sum(nets)


def test_commission_is_carried_for_each_punter_and_forgiven_on_leaving():
    game, paid = table(f"{BANKER_WINS} " * 5, ["Ann", "Bob"]), []
    for _ in range(5):
        game.play(STAKE, Stakes(banker=10))
        paid.append([each.net for each in game.play(STAKE, Stakes(banker=7)).result.settlements])
        game.play(GO_ON)
    assert paid == [[10, 7], [9, 7], [10, 6], [9, 7], [10, 7]]
    game.play(LEAVE)
    view = game.play(GO_ON)
    assert (view.seats[0].chips, view.commission_owed) == (1048, (0, 75))


def test_hands_wins_and_the_houses_share():
    game = table(f"{PLAYER_WINS} {TIE} {BANKER_WINS} {BANKER_WINS}")
    for stakes in (Stakes(player=5), Stakes(player=5), Stakes(), Stakes(player=5, banker=1)):
        seats = game.play(STAKE, stakes).seats
        game.play(GO_ON)
    assert (seats[0].hands, seats[0].wins, banker_share(seats)) == (3, 1, (1, 3))


def test_a_broke_punter_gets_a_farewell_and_the_table_plays_on():
    game = table(f"{BANKER_WINS} {TIE}", ["Ann", "Bob"])
    game.play(STAKE, Stakes(banker=20))
    game.play(STAKE, Stakes(player=1000))
    view = game.play(GO_ON)
    assert (view.phase, view.punter.name, view.legal) == (Phase.FAREWELL, "Bob", {GO_ON})
    assert game.play(GO_ON).punter.name == "Ann"
    assert game.play(STAKE, Stakes(tie=1)).punter.chips == 1027


def test_the_coup_is_dealt_when_the_last_leaves_unless_nobody_is_seated():
    game = table(PLAYER_WINS, ["Ann", "Bob"])
    game.play(STAKE, Stakes(player=5))
    game.play(LEAVE)
    assert game.play(GO_ON).seats[0].chips == 1005
    game.play(GO_ON)
    game.play(LEAVE)
    view = game.play(GO_ON)
    assert (view.phase, view.cards_left) == (Phase.OVER, 412)


def test_the_burn_shows_one_card_and_hides_as_many_as_it_counts():
    burnt = {}
    for seed in range(60):
        view = PuntoBanco(decks=2, rng=random.Random(seed)).view()
        burnt[str(view.burn_card.rank)] = 103 - view.cards_left
        assert (sum(view.unseen.values()), view.unseen[view.burn_card]) == (103, 1)
    assert burnt == {"A": 1, **{n: int(n) for n in "23456789"}, **dict.fromkeys([*"JQK", "10"], 10)}
    assert (table(TIE).view().burn_card, table(TIE).view().cards_left) == (None, 416)


@pytest.mark.parametrize(("left", "is_last"), [(17, False), (16, True)])
def test_a_coup_that_begins_with_16_cards_is_the_last(left, is_last):
    start = table(TIE).snapshot()
    game = PuntoBanco.restore(replace(start, shoe=start.shoe[:left]))
    assert game.view().is_last_coup is game.play(STAKE, Stakes()).is_last_coup is is_last
    view = game.play(GO_ON)
    assert (view.shoe_number, view.outcomes) == ((2, ()) if is_last else (1, (Side.TIE,)))


@pytest.mark.parametrize(
    "move",
    [
        (STAKE, Stakes(player=600, tie=401)),
        (STAKE, 10),
        (STAKE, {Side.TIE: 1}),
        (STAKE,),
        (GO_ON,),
        (LEAVE, Stakes()),
        (Action.LEAVE,),
        ("stake", Stakes()),
    ],
)
def test_a_refused_move_changes_nothing(move):
    game = table(TIE)
    before = game.snapshot()
    with pytest.raises(IllegalActionError):
        game.play(*move)
    assert game.snapshot() == before


@pytest.mark.parametrize("amount", [-1, 1.5, "5", True, None, 10**9 + 1])
def test_a_stake_is_a_whole_number(amount):
    with pytest.raises(ValueError, match="stake on tie"):
        Stakes(tie=amount)


@pytest.mark.parametrize("way", [copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))])
def test_a_copy_is_independent(way):
    game = PuntoBanco(rng=random.Random(1))
    before, twin = game.view(), way(game)
    dealt = twin.play(STAKE, Stakes(tie=5))
    assert game.view() == before
    assert game.play(STAKE, Stakes(tie=5)) == dealt


def test_the_view_tells_nothing_of_the_burnt_cards_or_of_the_order():
    game = PuntoBanco(rng=random.Random(3)).snapshot()
    hidden = [*game.burnt[1:], *game.shoe][::-1]
    burn = len(game.burnt) - 1
    other = replace(game, burnt=(game.burnt[0], *hidden[:burn]), shoe=tuple(hidden[burn:]))
    views = [PuntoBanco.restore(each).view() for each in (game, other)]
    assert views[0] == views[1]
    assert list(views[0].unseen) == list(views[1].unseen)


class WholeGames(RuleBasedStateMachine):
    @initialize(
        seed=st.integers(0, 999),
        people=st.integers(1, 4),
        chips=st.sampled_from([3, 90, 100_000]),
        terms=st.sampled_from(
            [
                Terms(),
                Terms(limit=37),
                Terms(hands=3, rival_names=usual_rivals(1)),
                Terms(hands=60, limit=300, rival_names=usual_rivals(3)),
            ]
        ),
    )
    def sit_down(self, seed, people, chips, terms):
        self.rng, self.terms, self.start = random.Random(seed), terms, chips
        setup = Setup(names=tuple("ABCD"[:people]), chips=chips, rules=PUNTO_BANCO, terms=terms)
        self.game = PuntoBanco.restore(opening(setup, self.rng), self.rng)
        self.dealt, self.gave_up = Counter(), set()
        self.before_commission, self.won_on_banker, self.taken = Counter(), Counter(), Counter()

    @rule(moves=st.integers(1, 80))
    def play(self, moves):
        for _ in range(moves):
            if (before := self.game.view()).phase is Phase.OVER:
                return self.the_right_punters_won(before)
            is_rival = self.terms.is_rival(before.turn)
            move = rivals_move(before) if is_rival else random_answer(before, self.rng)
            if before.phase is Phase.FAREWELL and move[0] is GO_ON:
                self.gave_up.add(before.turn)
            view = self.game.play(*move)
            if view.shoe_number != before.shoe_number:
                assert before.is_last_coup
                self.dealt.clear()
            if view.result:
                self.count(view)
            self.nothing_appears_or_vanishes(view)
            self.game = PuntoBanco.restore(self.game.snapshot(), self.rng)
            assert self.game.view() == view
        return None

    def count(self, view):
        coup = view.result
        self.dealt.update(coup.player_cards + coup.banker_cards)
        for place, stakes in enumerate(view.stakes):
            assert stakes is None or stakes.total <= (self.terms.limit or 10**9)
            self.before_commission[place] += (stakes and {
                Side.PLAYER: stakes.player - stakes.banker - stakes.tie,
                Side.BANKER: stakes.banker - stakes.player - stakes.tie,
                Side.TIE: 8 * stakes.tie,
            }[coup.winner]) or 0  # fmt: skip
            for stake, (first, second, *_) in (
                (stakes and stakes.player_pair, coup.player_cards),
                (stakes and stakes.banker_pair, coup.banker_cards),
            ):
                self.before_commission[place] += (stake or 0) * (
                    11 if first.rank is second.rank else -1
                )
            self.won_on_banker[place] += (
                stakes.banker if stakes and coup.winner is Side.BANKER else 0
            )
        for each in coup.settlements:
            self.taken[each.seat] += sum(payout.commission for payout in each.payouts)

    def nothing_appears_or_vanishes(self, view):
        game = self.game.snapshot()
        assert Counter(game.shoe + game.burnt) + self.dealt == Counter(FRESH_DECK * 2)
        assert Counter(view.unseen) == Counter(game.shoe + game.burnt[1:])
        assert view.cards_left >= (5 if view.result or view.phase is Phase.OVER else 11)
        for place, seat in enumerate(view.seats):
            assert self.taken[place] == self.won_on_banker[place] * 5 // 100
            assert 0 <= seat.chips == self.start + self.before_commission[place] - self.taken[place]

    def the_right_punters_won(self, view):
        people = set(range(self.terms.rivals, len(view.seats)))
        assert people <= self.gave_up or view.coup_number == self.terms.hands + 1
        if self.terms.is_match:
            chips = [0 if at in self.gave_up else seat.chips for at, seat in enumerate(view.seats)]
            best = [at for at, held in enumerate(chips) if held == max(chips) > 0]
            assert leaders(view.seats, self.terms) == best


TestWholeGames = WholeGames.TestCase
TestWholeGames.settings = settings(max_examples=40, stateful_step_count=8)
