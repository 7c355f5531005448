import asyncio
import json
import random
from dataclasses import replace

import pytest

from baccarat_tui.engine import CASINO, LONG_HAND, Action, CoupAction, Phase, Stakes
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.matches.tour import stars_for, tour_setup
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.odds.matches.chances import bets_compared
from baccarat_tui.play import games
from baccarat_tui.play.judging import award_stars, review
from baccarat_tui.storage import history
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.wording import mistakes as wording
from baccarat_tui.text.wording.numbers import chance_in_percent
from tests.helpers import (
    NATURAL_9,
    leave_all,
    play_coups,
    play_hands,
    play_out,
    resume,
    run,
    run_json,
    sql,
    start,
    start_coups,
    unexpected,
    win_table,
)

STEADY_WINS_150 = "7H KD 4C 2S"
ONE_HAND = Terms(hands=1, limit=300, rival_names=usual_rivals(1))


def reviewed(database, game=1):
    return asyncio.run(review(database, game))


def best(situation):
    return bets_compared(situation)[0].bet


def lessons(game):
    return [wording.decision(game, each, with_the_answer=True) for each in game.mistakes()]


def play_with(session, choose, *, draws_well=False):
    """Bet as chosen and, unless told otherwise, stand at once, to the end. Returns the bets."""
    bets = []
    while not session.is_over:
        view = session.view
        if view.phase is Phase.BETTING:
            bets.append((situation := session.situation_at(view), choose(situation)))
            session.play(CoupAction.STAKE if situation.stakes else Action.BET, bets[-1][1])
        elif view.phase is Phase.HAND and draws_well:
            session.play(session.advice_on(view).hit_or_stand.best)
        else:
            moves = (Action.STAND, Action.PLAY_AGAIN, Action.GO_ON, CoupAction.GO_ON, Action.LEAVE)
            session.play(next(move for move in moves if move in view.legal))
    return bets


@pytest.mark.parametrize("rules", [CASINO, PUNTO_BANCO])
@pytest.mark.parametrize("seed", range(4))
def test_the_review_gives_the_figures_that_the_coach_would_have(database, rules, seed):
    rng = random.Random(seed)
    terms = Terms(
        hands=4, knockout=1, minimum=seed % 2 * 50 or None, rival_names=("Echo", "Shark", "Doubler")
    )

    def at_random(situation):
        amount = rng.choice([*situation.amounts[::97], situation.amounts[-1]])
        coup = [Stakes(banker=amount), Stakes(player=amount - 1, tie=1), Stakes()][: 3 - seed % 2]
        return rng.choice(coup) if situation.stakes else amount

    session = start(database, names=["Ann", "Bob"], rules=rules, terms=terms, seed=seed)
    live = []
    while not session.is_over:
        view = session.view
        if view.phase is Phase.BETTING:
            own, top, _ = session.advice_on(view, bet := at_random(session.situation_at(view))).bets
            live.append((bet, own.chance, top.bet, top.chance))
            session.play(Action.BET if rules is CASINO else CoupAction.STAKE, bet)
        elif view.phase is Phase.HAND:
            chances, move = (
                session.advice_on(view).hit_or_stand,
                rng.choice([Action.HIT, Action.STAND]),
            )
            live.append((move, chances.of(move), chances.best, chances.of(chances.best)))
            session.play(move)
        else:
            session.play(*rivals_move(view))
    for made, (chose, chance, top, top_chance) in zip(
        reviewed(database).decisions, live, strict=True
    ):
        assert (made.chose, made.worth) == (chose, pytest.approx(chance))
        if made.cost:
            assert (made.best, made.best_worth) == (top, pytest.approx(top_chance))
        else:
            assert made.best == chose


def test_a_right_bet_that_lost_costs_nothing_and_is_called_bad_luck(database):
    session = start(database, f"{STEADY_WINS_150} 7S KH 4D 4H", terms=ONE_HAND)
    play_with(session, lambda situation: 151)
    game = reviewed(database)
    assert [each.cost for each in game.decisions] == [0, 0]
    assert wording.verdict(game, 1) == "Ann made no mistake: that was bad luck."
    assert [round(step.luck, 4) for step in game.steps(1)] == [-0.7018]


def test_a_wrong_bet_is_named_with_its_cost_and_a_card_in_a_lost_match_costs_nothing(database):
    play_with(start(database, f"{STEADY_WINS_150} 2H 3D 4D 3S", terms=ONE_HAND), lambda _: 10)
    assert lessons(reviewed(database)) == [
        "Hand 1: you bet 10, for a chance of 0%. A bet of 151 gave 70%."
    ]
    bet, card = run_json("review", "--json")["decisions"]
    assert bet == {
        "player": "Ann", "hand": 1, "kind": "bet", "chose": 10, "best": 151, "chance": 0,
        "best_chance": pytest.approx(0.7018, abs=1e-4), "cost": bet["best_chance"],
    }  # fmt: skip
    assert card == {
        "player": "Ann", "hand": 1, "kind": "card", "chose": "stand", "best": "stand",
        "chance": 0, "best_chance": 0, "cost": 0,
    }  # fmt: skip
    printed = run("review", "--game", "1").stdout
    assert "Steady 1,150, Ann 1,000. Last hand!" in printed
    assert (
        "If the hand wins (54%), Ann has 1,151, and the one to beat is Steady with 1,150. "
        "Ann wins the match." in printed
    )


def test_a_wrong_stand_costs_points_in_a_match_and_chips_in_free_play(database):
    play_with(start(database, f"{STEADY_WINS_150} 2H 3D 4D 3S", terms=ONE_HAND), lambda _: 200)
    play_hands(start(database, "2H 3D 4C 3S"), 1, bet=100)
    assert lessons(reviewed(database, 1)) == [
        "Hand 1: you stood on 5 against a four, for a chance of 64%. Hitting gave 69%."
    ]
    assert lessons(reviewed(database, 2)) == [
        "Hand 1: you stood on 5 against a four. Hitting was worth 11.0 chips more."
    ]
    (card,) = run_json("review", "--json")["decisions"]
    assert (round(card["cost"], 4), "chance" in card) == (10.996, False)


def test_a_last_hand_that_only_six_cards_can_win_is_hit_on_9(database):
    stack = "8H KD 4C 2S 2H 3D 4D 3S 2C AS AD"
    session = start(database, stack, rules=LONG_HAND, decks=100, terms=ONE_HAND)
    session.play(Action.BET, 100)
    for _ in range(3):
        view = session.play(Action.HIT)
    chances = session.advice_on(view).hit_or_stand
    assert (view.punter_score, chances.best, chances.stand) == (9, Action.HIT, 0)
    session.play(Action.STAND)
    assert lessons(reviewed(database))[0].startswith("Hand 1: you stood on 9")


def test_a_decided_match_has_no_mistakes_and_a_chance_of_exactly_1(database):
    stack = "2H 2D 9C KS KC QC JC 10C AH AD 7S KH"
    play_with(start(database, stack, terms=ONE_HAND), lambda _: 1)
    decisions = run_json("review", "--json")["decisions"]
    assert [(each["chance"], each["cost"]) for each in decisions] == [(1, 0), (1, 0)]


def test_going_broke_in_free_play_is_not_called_faultless(database):
    play_hands(start(database, "7H KD 9C KS"), 1, bet=1000)
    assert wording.verdict(reviewed(database), 0).endswith("Only hits and stands are judged.")


def test_giving_up_is_not_called_bad_luck(database):
    session = start(database, NATURAL_9, ["Ann", "Bob"], terms=Terms(hands=3))
    session.play(Action.BET, best(session.situation_at(session.view)))
    session.play(Action.LEAVE)
    session.play(Action.GO_ON)
    assert wording.verdict(reviewed(database), 0) == "Ann made no mistake."


def test_a_lesson_names_its_person_even_if_their_friends_had_no_decision(database):
    play_hands(session := start(database, "2H 3D 4D 3S", ["Ann", "Bob"]), 1)
    leave_all(session)
    assert lessons(reviewed(database))[0].startswith("Hand 1: Ann stood on 5")


def test_stakes_are_objects_in_json(database):
    play_out(start_coups(database, terms=replace(ONE_HAND, minimum=10), seed=1))
    (bet,) = run_json("review", "--json")["decisions"]
    assert (bet["chose"], len(bet["best"])) == ({"banker": 10}, 1)


def test_only_the_last_twelve_hands_have_a_chance(database):
    play_out(start(database, terms=Terms(hands=14, rival_names=usual_rivals(1)), seed=1))
    assert [bet.hand for bet in reviewed(database).bets(1)] == list(range(3, 15))


def test_a_history_with_a_gap_has_no_bets_judged(database, home):
    play_out(start(database, terms=replace(ONE_HAND, hands=3), seed=1))
    sql(home, "DELETE FROM hands WHERE number = 1")
    assert reviewed(database).bets(1) == []


def test_a_game_that_is_missing_or_has_no_decisions_says_so(database):
    assert "There is no game to review" in run("review").stderr
    play_coups(start_coups(database), 2)
    missing, empty = run("review", "--game", "7"), run("review")
    assert (missing.returncode, "There is no game 7" in missing.stderr) == (1, True)
    assert (empty.returncode, "There are no decisions" in empty.stdout) == (0, True)
    assert json.loads(run("review", "--json").stdout) == {"game": 1, "decisions": []}


def test_plain_mode_has_the_coach_at_a_bet_and_the_lessons_at_the_end():
    flags = "--hands=1", "--limit=300", "--rivals=1", "--stack", f"{STEADY_WINS_150} 2H 3D 4D 3S"
    said = run("play", "--player=Ann", *flags, typed="c\n10\ns\n").stdout
    for sentence in (
        "Coach: a bet of 151 gives you a chance of 70%.",
        "If the hand loses (30%), Ann has 849, and the one to beat is Steady with 1,150. "
        "Ann loses the match.",
        "Ann made 1 mistake, worth 70 points.\nWhat cost most: hand 1.",
    ):
        assert sentence in said


@pytest.mark.parametrize(
    ("given_away", "was_coached", "stars"),
    [
        (0, False, 3),
        (5, False, 3),
        (6, False, 2),
        (15, False, 2),
        (16, False, 1),
        (0, True, 1),
    ],
)
def test_stars(given_away, was_coached, stars):
    assert stars_for(given_away, was_coached=was_coached) == stars


@pytest.mark.parametrize(
    ("asks", "draws_well", "stars"), [(False, True, 3), (True, True, 1), (False, False, 1)]
)
def test_three_stars_need_good_bets_good_draws_and_no_coach(database, asks, draws_well, stars):
    for seed in range(20):
        session = games.start(database, replace(tour_setup("Ann", 0), seed=seed), unexpected)
        if asks:
            session.call_the_coach()
        session = resume(database, session.id)  # quitting must not wipe the slate
        play_with(session, best, draws_well=draws_well)
        if session.has_a_person_won:
            break
    assert (asyncio.run(award_stars(database)), asyncio.run(award_stars(database))) == (1, 0)
    assert Tours(database).of("Ann")[-1].stars[0] == stars


def test_tours_rank_by_stars_and_then_by_matches(database, home):
    for name in ("Ann", "Bob"):
        for table in range(5):
            win_table(database, table, name)
    sql(home, "UPDATE tries SET stars = 1 + (name = 'Bob') WHERE won")
    assert [(name, sum(tour.stars)) for name, tour in Tours(database).finished()] == [
        ("Bob", 10),
        ("Ann", 5),
    ]


@pytest.mark.parametrize(
    ("chance", "said"), [(0, "0%"), (0.004, "<1%"), (1 - 1e-12, ">99%"), (1, "100%")]
)
def test_only_a_certainty_is_shown_as_one(chance, said):
    assert chance_in_percent(chance) == said


@pytest.mark.parametrize(("leaves_at_once", "chance"), [(True, 1), (False, 0)])
def test_a_friend_who_gives_up_counts_only_until_they_do(database, leaves_at_once, chance):
    stack = "8H KD 4C 2S 9H KD 4C 2S 9C KC 4H 3H"
    session = start(database, stack, ["Ann", "Bob"], terms=Terms(hands=2, limit=300), rules=CASINO)
    bobs_move = [(Action.LEAVE,), (Action.GO_ON,)] if leaves_at_once else [(Action.PLAY_AGAIN,)]
    for move in [(Action.BET, 100), (Action.PLAY_AGAIN,), (Action.BET, 300), *bobs_move]:
        session.play(*move)
    session.play(Action.BET, 1)
    session.play(Action.GO_ON)
    leave_all(session)
    assert reviewed(database).bets(0)[-1].worth == pytest.approx(chance, abs=0.001)


def test_hands_that_were_not_judged_are_not_called_faultless(database):
    terms = Terms(hands=13, rival_names=usual_rivals(1))
    play_with(start(database, f"{STEADY_WINS_150} 8H KC 9D KS", terms=terms), lambda _: 1000)
    assert run("review").stdout.endswith("A match is judged only in its last 12 hands.\n")
    play_out(start(database, terms=terms, seed=1))
    assert wording.verdict(reviewed(database, 2), 1).startswith("In the 12 hands judged, Ann")


def test_luck_is_left_out_until_it_is_known(database):
    session = start(database, f"{STEADY_WINS_150} 9H KC 4D 3S", terms=replace(ONE_HAND, hands=2))
    session.play(Action.BET, 1)
    assert wording.verdict(reviewed(database), 1).startswith("Ann made")
    assert [step.luck for step in reviewed(database).steps(1)] == [None]


def venice(database, seed=1):
    return games.start(database, replace(tour_setup("Ann", 0), seed=seed), lambda _: None)


def test_the_coach_costs_no_star_once_the_last_hand_is_played(database):
    play_hands(session := venice(database), 4, bet=300)
    session.call_the_coach()
    assert not session.was_coached


def test_deleting_the_first_hands_of_a_table_earns_no_stars_for_them(database):
    for seed in range(40):
        play_hands(session := venice(database, seed), 1, bet=50)
        history.delete(database, session.id)
        play_with(session, best, draws_well=True)
        if session.has_a_person_won:
            break
    assert asyncio.run(award_stars(database)) == 1
    assert Tours(database).of("Ann")[-1].stars[0] == 1
