"""A table's stars, whatever a second terminal or the save file does."""

import asyncio
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from baccarat_tui.engine import Phase
from baccarat_tui.engine.matches.tour import tour_setup
from baccarat_tui.play import coach, games
from baccarat_tui.play.closing import close
from baccarat_tui.play.judging import award_stars, review
from baccarat_tui.play.session import OvertakenError
from baccarat_tui.storage import tours
from tests.helpers import play_hands, play_out, resume, sql, start, unexpected, win_table


def sit_down_to_win(database):
    """A new try at the first table, with cards on which betting 300 and standing wins."""
    seed = len(win_table(database, 0, "Someone else")) - 1
    return games.start(database, replace(tour_setup("Ann", 0), seed=seed), unexpected)


def was_coached(database, session):
    with database.transaction() as cursor:
        return tours.was_coached(cursor, session.id)


def test_the_coach_is_silent_until_its_call_is_saved_and_a_quit_saves_it(database, home):
    session = sit_down_to_win(database)
    database.wait_at_most(0)
    with closing(sqlite3.connect(home / "games.sqlite3")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        session.call_the_coach()
        assert session.trouble == "Another program is holding the save file."
        assert "only while the game is being saved" in session.advice_on(session.view).lines[0]
    close(session)
    assert resume(database, session.id).was_coached


def test_a_second_terminal_cannot_change_a_finished_table(database):
    session = sit_down_to_win(database)
    other = resume(database, session.id)
    play_out(session, bet=300)
    with pytest.raises(OvertakenError):
        other.call_the_coach()
    assert (other.view.phase, other.was_coached) == (Phase.OVER, False)
    assert not was_coached(database, session)


def test_the_first_terminal_learns_that_the_second_asked_the_coach(database):
    session = sit_down_to_win(database)
    resume(database, session.id).call_the_coach()
    with pytest.raises(OvertakenError):
        play_out(session, bet=300)
    play_out(session, bet=300)
    assert session.has_a_person_won
    assert session.was_coached


def test_a_damaged_table_keeps_no_later_one_from_its_stars(database, home):
    damaged = win_table(database, 0)[-1]
    win_table(database, 1)
    sql(home, f"UPDATE hands SET punter_cards = 'x' WHERE game = {damaged.id}")
    assert asyncio.run(award_stars(database)) == 2
    assert tours.awaiting_stars(database) == []


def test_a_bug_in_the_coach_is_not_blamed_on_the_save(database, monkeypatch):
    play_hands(session := start(database, "2H 3D 4C 3S"), 1)
    monkeypatch.setattr(coach, "judge_a_hand", lambda *_, **__: None + 1)
    with pytest.raises(TypeError):
        asyncio.run(review(database, session.id))
