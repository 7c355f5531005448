import random
import shutil
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from baccarat_tui.engine import CoupAction, Phase, PuntoBanco, Side, Stakes
from baccarat_tui.engine.machines import opening
from baccarat_tui.engine.matches.rivals import usual_rivals
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.punto_banco import bets
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO, CoupRules
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.rule_sets import RULE_SETS
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.odds import next_coup
from baccarat_tui.play.games import session_of
from baccarat_tui.play.session import OvertakenError
from baccarat_tui.storage import history, punto_banco, saves
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.fame import HallOfFame
from baccarat_tui.storage.records import InvalidGameError
from tests.helpers import (
    BANKER_WINS,
    PLAYER_WINS,
    TIE,
    every_hand,
    play_coups,
    play_hands,
    play_until_killed,
    random_answer,
    resume,
    sql,
    start,
    start_coups,
    unexpected,
)


@pytest.mark.parametrize(
    "terms", [Terms(), Terms(hands=40, limit=300, rival_names=usual_rivals(3))]
)
def test_saving_and_loading_at_every_step_changes_nothing(database, terms):
    choices = {"names": ["Ann", "李"], "decks": 2, "chips": 5000, "terms": terms, "seed": 1}
    straight, game = start_coups(database, **choices), start_coups(database, **choices).id
    rng, coups = random.Random(1), []
    while not straight.is_over and len(coups) < 45:
        resumed, move = resume(database, game), random_answer(straight.view, rng, leaving=0.005)
        assert (resumed.view, resumed.recent_coups) == (straight.view, straight.recent_coups)
        view = straight.play(*move)
        assert resumed.play(*move) == view
        coups += filter(None, [view.result])
    assert coups[-1].shoe_number > 2
    assert [coup for at, coup in every_hand(database) if at == game] == coups


def test_the_roads_survive_a_resume_with_the_coups_that_everyone_passed(database):
    play_coups(start_coups(database, f"{TIE} {BANKER_WINS} {PLAYER_WINS}"), 3, Stakes())
    shoe = (Side.TIE, Side.BANKER, Side.PLAYER)
    assert resume(database, 1).view.outcomes == punto_banco.outcomes_of_shoe(database, 1, 1) == shoe


@pytest.mark.long
def test_killed_at_any_instant(home, request, monkeypatch):
    """Every answer is legal, so each question printed shows how many have been acted on."""
    rng = random.Random(1)
    for kill in range(request.config.getoption("kills")):
        monkeypatch.setenv("BACCARAT_TUI_HOME", str(home / str(kill)))
        game = PuntoBanco(["Ann", "Bob"], decks=2, rng=Seeded(kill))
        states, answers, coups = [game.snapshot()], [], []
        for _ in range(600):
            banker, tie = rng.randrange(4), rng.randrange(2)
            answers.append(f"b {banker} t {tie}\n")
            if coup := game.play(CoupAction.STAKE, Stakes(banker=banker, tie=tie)).result:
                coups.append(coup)
                states.append(game.snapshot())
                game.play(CoupAction.GO_ON)
            states.append(game.snapshot())
        asked_at = [place for place, state in enumerate(states) if state.phase is Phase.BETTING]

        flags = f"--rules punto-banco --decks 2 --player Ann --player Bob --seed {kill}"
        shown = play_until_killed(flags, answers, rng, 200)

        with closing(Database(home / str(kill), unexpected)) as database:
            saved = saves.load(database, 1)[0].snapshot
            assert saved in states[asked_at[shown] : asked_at[shown] + 3]
            assert [coup for _, coup in every_hand(database)] == coups[: saved.coups_dealt]


def test_the_history_keeps_one_order_across_both_games(database):
    hands, coups = start(database), start_coups(database)
    for _ in range(2):
        play_coups(coups, 2)
        play_hands(hands, 1)
    assert [game for game, _ in every_hand(database)] == [2, 2, 1, 2, 2, 1]
    history.delete(database, 2)
    assert [game for game, _ in every_hand(database)] == [1, 1]


def test_a_terminal_that_is_behind_stakes_nothing(database):
    ahead, behind = start_coups(database, BANKER_WINS), resume(database, 1)
    play_coups(ahead, 1)
    with pytest.raises(OvertakenError):
        behind.play(CoupAction.STAKE, Stakes(banker=1000))
    assert (behind.view, len(every_hand(database))) == (ahead.view, 1)


def test_a_chip_trail_stays_level_over_a_pass(database):
    session = start_coups(database, f"{PLAYER_WINS} " * 4)
    for stake in (0, 5, 0, 7):
        play_coups(session, 1, Stakes(player=stake))
    assert history.chip_trails(database, 1, session.view.seats) == [[1000, 1000, 1005, 1005, 1012]]


def test_the_hall_of_fame_has_standard_matches_even_with_every_coup_passed(database):
    setup = replace(Setup(names=("Ann",)).as_punto_banco(), terms=STANDARD_MATCH)
    for each in (setup, replace(setup, decks=2)):
        saved = saves.SavedGame(opening(each, rng := Seeded(1)), rng, False)
        play_coups(session := session_of(database, saved, None, unexpected), 12, Stakes())
        session.flush()
    (record,) = HallOfFame(database).matches(PUNTO_BANCO, 9)
    assert (record.wins.whole, record.best.finished, record.best.game) == (1, True, 1)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE games SET state = json_set(state, '$.outcomes', 'BX')",
        "UPDATE games SET state = json_set(state, '$.accounts[0][3]', 100)",
        "UPDATE games SET state = json_set(state, '$.accounts[0][0].tie', 5000)",
        "UPDATE games SET state = json_set(state, '$.accounts', json('[]'))",
        "UPDATE games SET state = json_set(state, '$.cards_left', 3)",
        "UPDATE games SET state = json_set(state, '$.phase', 'hand')",
        "UPDATE games SET state = json_set(state, '$.phase', 'result')",
        "UPDATE seats SET passes = 9 WHERE seat = 1",
        "UPDATE coups SET number = 7",
        "UPDATE stakes SET side = 'dragon'",
        "UPDATE stakes SET side = 'dragon_7'",
    ],
)
def test_a_game_that_makes_no_sense_is_named(database, home, damage):
    play_coups(session := start_coups(database, names=["Ann", "Bob"]), 1)
    session.play(CoupAction.GO_ON)
    session.play(CoupAction.STAKE, Stakes(tie=5))
    sql(home, damage)
    with pytest.raises(InvalidGameError, match="Saved game 1 is invalid"):
        resume(database, 1)


def test_a_file_in_format_3_opens_whole(home):
    home.mkdir()
    shutil.copy(Path(__file__).parent.parent / "fixtures/format-3.sqlite3", home / "games.sqlite3")
    with closing(Database(home, unexpected)) as database:
        view = resume(database, 1).view
        assert (view.terms, len(view.outcomes), len(every_hand(database))) == (STANDARD_MATCH, 3, 3)
        assert (view.punter.name, view.stakes[3]) == ("Bob", Stakes(player=5, tie=1))
        assert [seat.chips for seat in view.seats[3:]] == [1045, 1010]
        assert (view.commission_owed[3:], view.seats[4].passes) == ((50, 50), 2)


def test_another_rule_set_is_one_value_that_the_table_the_saves_and_the_odds_all_read(
    database, monkeypatch
):
    banker = bets.BANKER._replace(wins=(bets.Win(1, Side.BANKER, held_back=4),))
    tie = bets.TIE._replace(wins=(bets.Win(9, Side.TIE),))
    generous = CoupRules("generous", (bets.PLAYER, banker, tie))
    monkeypatch.setitem(RULE_SETS, generous.name, generous)
    session = start(database, f"{TIE} {BANKER_WINS}", rules=generous)
    play_coups(session, 1, Stakes(tie=10))
    play_coups(session := resume(database, session.id), 1, Stakes(banker=100))
    assert (session.view.rules, session.view.punter.net) == (generous, 90 + 96)
    tie = next_coup(session.view)[Side.TIE]
    assert tie.value == pytest.approx(10 * tie.chance - 1)
