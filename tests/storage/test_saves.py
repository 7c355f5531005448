import random
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from baccarat_tui.engine import CASINO, CLASSIC, Action, Baccarat, Phase
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play.closing import close
from baccarat_tui.play.games import session_of
from baccarat_tui.storage import history, saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.fame import HallOfFame
from tests.helpers import (
    NATURAL_9,
    cards,
    every_hand,
    leave_all,
    play_hands,
    play_out,
    random_move,
    resume,
    start,
    unexpected,
)

FIXTURES = Path(__file__).parent.parent / "fixtures"


@pytest.mark.parametrize("seed", range(4))
def test_saving_and_loading_at_every_step_changes_nothing(database, home, seed):
    names, rules, rng = ("Ann", "Bob", "李"), [CLASSIC, CASINO][seed % 2], random.Random(seed)
    straight = Baccarat(names, rules=rules, rng=Seeded(seed), stack=cards(NATURAL_9))
    game, results = start(database, NATURAL_9, names, rules=rules, seed=seed).id, []
    for _ in range(250):
        if (view := straight.view()).phase is Phase.OVER:
            break
        move = random_move(view, rng, leaving=0.01)
        with closing(Database(home, unexpected)) as reopened:
            resumed = resume(reopened, game)
            assert resumed.view == view
            view = straight.play(*move)
            assert resumed.play(*move) == view
        results += [view.result] * (view.phase is Phase.RESULT)
    assert straight.snapshot().shoe_number > 2
    assert [hand for _, hand in every_hand(database)] == results


def test_a_file_in_format_1_still_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "format-1.sqlite3", home / "games.sqlite3")
    with closing(Database(home, unexpected)) as database:
        assert database.trouble == ""
        games = history.games(database, 0, 9, unfinished_only=False)
        assert [(g.rules.name, g.practice, g.finished, g.hands) for g in games] == [
            ("casino", True, False, 1),
            ("classic", False, False, 1),
            ("classic", False, True, 4),
        ]
        assert [hand.net for _, hand in every_hand(database)] == [
            -100,
            100,
            -100,
            -100,
            -25,
            300,
        ]
        assert HallOfFame(database).lifetime("=1+1").whole > 0

        session = resume(database, games[0].id)
        assert session.view.punter_cards == cards("2H 3D")
        assert session.play(Action.STAND).banker_cards == cards("4C 3S")
        play_hands(session, 40)
        assert [seat.chips for seat in session.view.seats] == [1240, 940]


def test_the_game_to_go_on_with_is_the_one_played_last_even_if_it_is_practice(lobby, database):
    real, practice = start(database), start(database, seed=1)
    assert lobby.last_unfinished().id == practice.id
    real.play(Action.BET, 1)
    assert lobby.last_unfinished().id == real.id


def test_deleting_a_game_takes_its_hands_and_no_others(database):
    for _ in range(2):
        play_hands(start(database), 2)
    history.delete(database, 2)
    assert [game for game, _ in every_hand(database)] == [1, 1]
    assert start(database).id == 3


def test_a_chip_trail_is_every_hand_or_an_even_sample(database):
    session = start(database, seed=1)
    assert history.chip_trail(database, 1, 0, session.view.punter, 5) == [1000]
    play_hands(session, 20)
    chips = [1000, *(hand.chips for _, hand in every_hand(database))]
    assert history.chip_trail(database, 1, 0, session.view.punter, 48) == chips
    assert history.chip_trail(database, 1, 0, session.view.punter, 5) == chips[::5]


def test_the_hall_of_fame(database):
    def record(name, chips, naturals, bet, *, practice=False, finish=True, rules=CLASSIC):
        game = Baccarat([name], chips=chips, rules=rules, stack=cards(f"{NATURAL_9} " * naturals))
        session = session_of(
            database, saves.SavedGame(game.snapshot(), None, practice), None, unexpected
        )
        play_hands(session, naturals, bet)
        if finish:
            leave_all(session)

    record("Slow", 600, 2, 100)
    record("Rich", 10_000, 1, 1000)
    record("Quick", 300, 1, 100)
    record("QUICK", 1, 2, 1, finish=False)
    record("Quick", 1, 1, 1, practice=True)
    record("Idle", 1, 0, 1)
    record("Quick", 100, 1, 100, rules=CASINO)
    classic = HallOfFame(database).results(CLASSIC, 9)
    assert [each.seat.name for each in classic] == ["Quick", "Slow", "Rich"]
    assert HallOfFame(database).lifetime("quick") == (4, 4)
    assert [each.seat.chips for each in HallOfFame(database).results(CASINO, 9)] == [400]


def test_a_broke_punter_gets_no_place_in_the_hall_of_fame(database):
    game = Baccarat(["Ann"], stack=cards("2H 3D 4C 3S"))
    session = session_of(database, saves.SavedGame(game.snapshot(), None, False), None, unexpected)
    play_hands(session, 1, bet=1000)
    leave_all(session)
    assert HallOfFame(database).results(CLASSIC, 9) == []


def test_games_are_listed_in_the_order_they_were_last_played(database):
    first, _ = start(database), start(database)
    play_hands(first, 1)
    assert [game.id for game in history.games(database, 0, 9, unfinished_only=False)] == [1, 2]


@pytest.mark.parametrize("seed", range(3))
def test_saving_and_loading_at_every_step_gives_the_same_match(database, seed):
    choices = {"names": ["Ann", "Bob"], "rules": CASINO, "terms": STANDARD_MATCH, "seed": seed}
    straight, game, rng = (
        start(database, **choices),
        start(database, **choices).id,
        random.Random(seed),
    )
    while not straight.is_over:
        move = random_move(straight.view, rng)
        assert resume(database, game).play(*move) == straight.play(*move)
    hands = every_hand(database)
    assert [hand for at, hand in hands if at == game] == [hand for at, hand in hands if at != game]
    assert {hand.name for _, hand in hands} >= {"Steady", "Doubler", "Shark", "Ann"}


def test_the_hall_of_fame_counts_a_standard_match_from_the_first_answer(database):
    def match(name, seed, **changes):
        setup = replace(Setup(names=(name,), rules=CASINO, terms=STANDARD_MATCH), **changes)
        saved = saves.SavedGame(opening(setup, rng := Seeded(seed)), rng, False)
        return session_of(database, saved, None, unexpected)

    ends = []
    for seed in range(10, 22):
        play_out(session := match("Ann", seed), bet=300)
        ends.append([seat.chips for seat in session.view.seats])
    match("ANN", 7).play(Action.BET, 300)
    match("Never answered", 8).flush()
    others = [match("Other terms", seed, chips=999) for seed in range(10, 16)]
    for session in others:
        play_out(session, bet=100)

    (ann,) = HallOfFame(database).matches(CASINO, 9)
    won = [chips[-1] for chips in ends if chips[-1] == max(chips)]
    assert (ann.wins, ann.best.rank, ann.best.seat.chips) == ((len(won), 13), 1, max(won))
    finals = sorted((session.view.seats[-1].chips for session in others), reverse=True)
    ahead = [chips for chips in finals if chips > 999]
    assert [each.seat.chips for each in HallOfFame(database).results(CASINO, 9)] == ahead
    assert 0 < len(ahead) < len(finals)


def test_a_file_in_format_2_opens_whole(home):
    home.mkdir()
    shutil.copy(FIXTURES / "format-2.sqlite3", home / "games.sqlite3")
    with closing(Database(home, unexpected)) as database:
        session = resume(database, 1)
        assert (session.view.terms, len(every_hand(database))) == (STANDARD_MATCH, 11)
        assert [seat.name for seat in session.view.seats] == ["Steady", "Doubler", "Shark", "Zoë"]
        assert session.view.phase is Phase.BETTING


def test_quitting_at_the_last_result_ends_the_match(database):
    session = start(database, NATURAL_9, terms=replace(STANDARD_MATCH, hands=1, rival_names=()))
    session.play(Action.BET, 10)
    assert "Ann wins the match." in close(session)
    assert history.summary(database, 1).finished
