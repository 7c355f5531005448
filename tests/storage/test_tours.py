import multiprocessing
import shutil
from contextlib import closing
from pathlib import Path

from baccarat_tui.engine import Action
from baccarat_tui.engine.matches.tour import TABLES, Tour, Try, tours_of
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.tours import Tours
from tests.helpers import leave_all, play_out, resume, run, unexpected, win_table


def test_a_whole_tour_is_counted_and_the_next_begins(database):
    tries = tuple(len(win_table(database, table)) for table in range(len(TABLES)))
    won = Tour(tries, (1,) * 5, awaited=frozenset(range(5)))
    assert Tours(database).of("ANN") == [won, Tour()]
    assert Tours(database).finished() == [("Ann", won)]
    assert Tours(database).of("Bob") == [Tour()]


def test_tables_come_in_any_order_and_keep_their_best_stars_until_the_tour_is_won():
    tries = [Try(3, 1), Try(3, 3), Try(3, 0), Try(3, 2), Try(4, 1), Try(2, 1), Try(1, 1)]
    assert tours_of(tries)[-1].still_to_win == [0]
    assert tours_of([*tries, Try(0, 2), Try(3, 0)]) == [
        Tour((1, 1, 1, 4, 1), (2, 1, 1, 3, 1)),
        Tour((0, 0, 0, 1, 0)),
    ]


def test_whichever_table_is_won_last_wins_the_tour(database):
    won = [win_table(database, table)[-1] for table in (4, 3, 3, 0, 2, 1)]
    assert [session.has_won_the_tour for session in won] == [False] * 5 + [True]


def test_a_city_can_be_named_but_an_unfinished_table_comes_first():
    assert "Table 4 of 5: Havana." in run("tour", "--player=Ann", "--table=havana").stdout
    said = run("tour", "--player=Ann", "--table=London", typed="leave\n").stdout
    assert ("Your seat in Havana is waiting." in said, "Table 4 of 5" in said) == (True, True)
    assert "Table 3 of 5" in run("tour", "--player=Ann", "--table=London").stdout
    refused = run("tour", "--table=Paris")
    assert (refused.returncode, "Venice, Vienna, London, Havana, Macao" in refused.stderr) == (
        2,
        True,
    )


def test_tidying_the_history_loses_no_progress(lobby, database):
    sessions = win_table(database, 0)
    sessions.append(lobby.go_on_with_the_tour("Ann"))
    for session in sessions:
        history.delete(database, session.id)
    assert lobby.go_on_with_the_tour("Ann").tour_table == 1
    assert Tours(database).of("Ann") == [Tour((len(sessions) - 1, 2, 0, 0, 0), (1, 0, 0, 0, 0))]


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
    assert (tours.of("Ann"), session.tour_table) == ([Tour((2, 1, 1, 0, 0), (1, 1, 0, 0, 0))], 2)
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
    assert tours.of("Ann") == [Tour(tries=(2, 1, 0, 0, 0), stars=(3, 0, 0, 0, 0))]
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
    assert Tours(lobby.database).of("Ann") == [
        Tour((1 + tries, 0, 0, 0, 0), (1, 0, 0, 0, 0), frozenset({0}))
    ]
    assert any("no longer counts" in notice for notice in told)
