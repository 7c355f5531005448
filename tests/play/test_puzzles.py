"""A name's way through the puzzles, and the `puzzles` command."""

import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from baccarat_tui.engine import Stakes
from baccarat_tui.engine.puzzles.principles import Principle
from baccarat_tui.engine.puzzles.progress import Tally
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage.puzzles import tallies_of
from baccarat_tui.storage.tours import Tours
from tests.helpers import play_coups, run, run_json, start_coups

OWN = "puzzles", "--against", "1170 b150", "--minimum=50", "--limit=300"


def answer(course, *rights):
    for is_right in rights:
        course.next_puzzle()
        course.count(is_right=is_right)


def test_the_principles_come_in_order_and_then_a_run_of_mixed_puzzles(lobby):
    course, topics = lobby.course_of("Ann"), []
    for _ in range(8):
        course.next_puzzle()
        topics.append(course.topic)
        answer(course, True, True, True)
    answer(course, True, False, True)
    assert topics == [*Principle, None]
    assert lobby.course_of("ANN").progress == "run 1, best 4"
    assert lobby.course_of("Bob").topic is Principle.FOLLOW


def test_a_puzzle_waits_for_its_answer_wherever_one_goes(lobby):
    course = lobby.course_of("Ann")
    waiting = course.next_puzzle()
    course.choose(Principle.COVER)
    answer(course, True)
    course.choose(Principle.FOLLOW)
    assert course.next_puzzle() == lobby.course_of("Ann").next_puzzle() == waiting
    course.count(is_right=False)
    assert lobby.course_of("Ann").next_puzzle() != waiting


def test_an_answer_learnt_in_one_terminal_does_not_count_in_another(lobby, told):
    first, second = lobby.course_of("Ann"), lobby.course_of("Ann")
    assert first.next_puzzle() == second.next_puzzle()
    first.count(is_right=False)
    second.count(is_right=True)
    assert second.tallies[Principle.FOLLOW] == Tally(answered=1)
    assert told == ["That puzzle was answered in another terminal, and counts only there."]


def test_an_answer_that_cannot_be_saved_is_told_and_saved_later(lobby, home, told):
    course = lobby.course_of("Ann")
    lobby.database.wait_at_most(0)
    with closing(sqlite3.connect(home / "games.sqlite3")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        answer(course, True)
    assert told == ["Not being saved. Another program is holding the save file."]
    answer(course, True)
    assert tallies_of(lobby.database, "Ann")[Principle.FOLLOW] == Tally(2, 2, 2)


@pytest.mark.parametrize("then", [Lobby.retry_a_failed_save, Lobby.close])
def test_an_unsaved_answer_cannot_be_dodged_by_leaving(home, database, then):
    lobby = Lobby(home)
    waiting = (course := lobby.course_of("Ann")).next_puzzle()
    lobby.database.wait_at_most(0)
    with closing(sqlite3.connect(home / "games.sqlite3")) as other_program:
        other_program.execute("BEGIN EXCLUSIVE")
        course.count(is_right=False)
        assert lobby.warning.startswith("Not being saved.")
        assert lobby.course_of("Ann").next_puzzle() != waiting
    then(lobby)
    assert not lobby.warning
    lobby.close()
    assert tallies_of(database, "Ann")[Principle.FOLLOW] == Tally(answered=1)


def test_a_right_answer_is_shown_its_own_range_and_a_hopeless_one_is_not_praised():
    said = run(*OWN, typed="p100 t30\n").stdout
    assert "Staking 50 to 270 on Player, with 30 on Tie, gives 54%." in said
    said = run("puzzles", "--against", "20000 b1", typed="p1\n").stdout
    assert "No stakes can win from here." in said
    assert "Right" not in said


def test_plain_mode_counts_only_the_first_answer_that_can_be_read(database):
    said = run("puzzles", "--player=Ann", typed="x\np1\np999\nbest\nt100\nt101\nbest\n").stdout
    for refusal in (
        '"x" is not a side.',
        "The stakes come to 1.",
        "too large",
        "Give an answer first.",
    ):
        assert refusal in said
    assert (said.count("Not the best"), said.count("Right")) == (2, 0)
    assert tallies_of(database, "Ann")[Principle.FOLLOW] == Tally(answered=1)


def test_a_teachers_set_has_the_answers_to_what_the_seed_asks(database):
    puzzles = run_json("puzzles", "--json", "--seed=5", "--count=8")
    typed = "".join(
        " ".join(f"{s} {n}" for s, n in each["best"].items()) + "\n" for each in puzzles
    )
    said = run("puzzles", "--seed=5", "--player=Ann", typed=typed).stdout
    assert (said.count("Right!"), said.count("Not the best")) == (8, 0)
    assert {*tallies_of(database, "Ann").values()} == {Tally()}
    assert len(run_json("puzzles", "--json")) == 10


def test_a_position_of_ones_own():
    assert run_json(*OWN, "--json") == [
        {
            "chips": 1000,
            "minimum": 50,
            "limit": 300,
            "against": [{"chips": 1170, "stakes": {"banker": 150}}],
            "principle": None,
            "best": {"player": 43, "tie": 22},
            "best_chance": pytest.approx(0.5414, abs=1e-4),
        }
    ]
    said = run(*OWN, typed="p300\np50 t22\n").stdout
    assert said.index("Not the best") < said.index("Right!") < said.index("42 to 278 on Player")


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("1,170 banker 150", {"banker": 150}),
        ("1 170: P 50, T 10", {"player": 50, "tie": 10}),
        ("1170 b all", {"banker": 1170}),
        ("1170 pass", {}),
    ],
)
def test_the_others_as_people_type_them(typed, stakes):
    (puzzle,) = run_json("puzzles", "--against", typed, "--json")
    assert puzzle["against"] == [{"chips": 1170, "stakes": stakes}]


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--against", "1170"], '"1170 b150"'),
        (["--against", "170 150 on banker"], '"1170 b150"'),
        (["--against", "b150"], '"1170 b150"'),
        (["--against", "100 b150"], "from 0 to 100"),
        (["--against", "11.70 b1"], "not a whole number"),
        (["--against=9 b1"] * 12, "at most 11"),
        (["--against=9 b1", "--minimum=9", "--limit=5"], "within the limit"),
        (["--against=9 b1", "--seed=1"], "takes no --seed"),
        (["--limit=5"], "only with --against"),
        (["--count=5"], "only with --json"),
        (["--json", "--count=1001"], "from 1 to 1,000"),
        (["--principle=luck"], "follow, oppose, commission, cover, choose, long-shot, both"),
    ],
)
def test_a_wrong_call_names_its_cause(flags, said):
    done = run("puzzles", *flags)
    assert (done.returncode, said in done.stderr) == (2, True)


def lose_for_want_of_a_tie(database):
    """Ann trails Steady's 1,143 on the last coup, and stakes against him but not on Tie."""
    terms = Terms(hands=2, minimum=50, limit=300, rival_names=("Steady",))
    session = start_coups(database, "2H 8C 3D KS 7H 3C QD 4S", terms=terms)
    play_coups(session, 1, Stakes(player=50))
    play_coups(session, 1, Stakes(player=300))
    session.go_on()
    return session


def test_the_review_names_the_principle_of_a_mistake(database):
    lose_for_want_of_a_tie(database)
    said = run("review").stdout
    assert (
        "The lesson: cover the tie. To practise it, run: baccarat-tui puzzles --principle cover"
        in said
    )


def test_a_file_in_format_6_opens_whole(home):
    home.mkdir()
    shutil.copy(
        Path(__file__).parent.parent / "fixtures" / "format-6.sqlite3", home / "games.sqlite3"
    )
    with closing(Lobby(home)) as lobby:
        tallies = tallies_of(lobby.database, "Ann")
        assert (tallies[Principle.FOLLOW], tallies[None]) == (Tally(4, 3, 3), Tally(3, 0, 2))
        assert Tours(lobby.database).of("Ann")[-1].still_to_win == [0, 1, 2, 4]
