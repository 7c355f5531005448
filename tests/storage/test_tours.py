import multiprocessing
import shutil
from contextlib import closing
from pathlib import Path

from baccarat_tui.engine import Action
from baccarat_tui.engine.matches.tour import TABLES, Tour, Try, tours_of
from baccarat_tui.engine.terms import Terms
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.tours import Tours
from tests.helpers import leave_all, play_out, resume, run, unexpected, win_table


def test_a_whole_tour_is_counted_and_the_next_begins(database):
    tries = tuple(len(win_table(database, table)) for table in range(len(TABLES)))
    assert Tours(database).of("ANN") == [Tour(tries, (1,) * 5), Tour()]
    assert Tours(database).finished() == [("Ann", Tour(tries, (1,) * 5))]
    assert Tours(database).of("Bob") == [Tour()]


def test_a_table_won_twice_in_two_terminals_opens_only_the_next():
    assert tours_of([Try(0, 2), Try(0, 3)]) == [Tour((2, 0, 0, 0, 0), (2,))]


def test_tidying_the_history_loses_no_progress(lobby, database):
    sessions = win_table(database, 0)
    sessions.append(lobby.go_on_with_the_tour("Ann"))
    for session in sessions:
        history.delete(database, session.id)
    assert lobby.go_on_with_the_tour("Ann").tour_table == 1
    assert Tours(database).of("Ann") == [Tour((len(sessions) - 1, 2, 0, 0, 0), (1,))]


def test_a_table_that_was_put_down_is_taken_up_and_one_given_up_is_tried_again(lobby, database):
    view = lobby.go_on_with_the_tour("Ann").play(Action.BET, 50)
    assert lobby.go_on_with_the_tour("Ann").view == view
    if view.result is None:
        lobby.session.play(Action.STAND)
    leave_all(lobby.session)
    assert lobby.go_on_with_the_tour("Ann").view.punter.hands == 0
    assert Tours(database).of("Ann") == [Tour((2, 0, 0, 0, 0))]


def test_plain_mode_plays_the_next_table_of_that_name(database):
    win_table(database, 0)
    said = run("tour", "--player", "ann", typed="leave\n").stdout
    assert ("Table 2 of 5: Vienna." in said, "Vienna is still to be won." in said) == (True, True)
    assert "Table 1 of 5" in run("tour", "--player", "Bob").stdout


def anns_tour_in(home, fixture):
    home.mkdir()
    shutil.copy(Path(__file__).parent.parent / "fixtures" / fixture, home / "games.sqlite3")
    with closing(Database(home, unexpected)) as database:
        tours = Tours(database)
        return tours, resume(database, tours.unfinished_game("Ann"))


def test_a_file_in_format_4_opens_whole(home):
    tours, session = anns_tour_in(home, "format-4.sqlite3")
    assert (tours.of("Ann"), session.tour_table) == ([Tour((2, 1, 1, 0, 0), (1, 1))], 2)
    rivals = "Countess", "Echo", "Shark"
    assert session.view.terms == Terms(hands=9, limit=300, knockout=3, rival_names=rivals)
    assert [(seat.name, seat.chips, seat.knocked_out) for seat in session.view.seats] == [
        ("Countess", 900, True),
        ("Echo", 1100, False),
        ("Shark", 1150, False),
        ("Ann", 900, False),
    ]


def test_a_file_in_format_5_opens_whole(home):
    tours, session = anns_tour_in(home, "format-5.sqlite3")
    assert tours.of("Ann") == [Tour(tries=(2, 1, 0, 0, 0), stars=(3,))]
    assert (session.view.terms.minimum, session.was_coached) == (50, True)
    assert [seat.chips for seat in session.view.seats] == [1150, 1150, 1050, 1300]


def sit_down(home, together):
    with closing(Lobby(home)) as lobby:
        together.wait()
        lobby.go_on_with_the_tour("Ann")


def test_two_terminals_that_sit_down_at_once_share_one_try(home, database):
    spawn = multiprocessing.get_context("spawn")
    together = spawn.Barrier(3)
    terminals = [spawn.Process(target=sit_down, args=(home, together)) for _ in range(3)]
    for process in terminals:
        process.start()
    for process in terminals:
        process.join()
        assert process.exitcode == 0
    assert Tours(database).of("Ann")[-1].matches == 1


def test_a_live_table_that_is_deleted_elsewhere_keeps_its_one_try(lobby, told):
    session = lobby.go_on_with_the_tour("Ann")
    history.delete(lobby.database, session.id)
    session.play(Action.BET, 50)
    tours = Tours(lobby.database)
    assert (tours.of("Ann")[-1].matches, tours.unfinished_game("Ann")) == (1, session.id)


def test_a_table_that_the_tour_has_left_behind_goes_on_as_an_ordinary_match(lobby, told):
    session = lobby.go_on_with_the_tour("Ann")
    history.delete(lobby.database, session.id)
    tries = len(win_table(lobby.database, 0))
    play_out(session, bet=300)
    assert (session.tour_table, resume(lobby.database, session.id).tour_table) == (None, None)
    assert Tours(lobby.database).of("Ann") == [Tour((1 + tries, 0, 0, 0, 0), (1,))]
    assert any("no longer counts" in notice for notice in told)
