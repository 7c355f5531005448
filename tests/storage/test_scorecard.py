import multiprocessing
import sys

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.sides import SIDE_OF_LETTER
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.scorecard import Scorecard
from tests.helpers import run, run_json, run_process, unexpected


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("BPTnu<", max_size=14))
def test_the_file_holds_every_key(home, keys):
    Scorecard(home, unexpected).path.unlink(missing_ok=True)
    typed = ""
    for key in keys:
        card, is_just_begun = Scorecard(home, unexpected), typed[-1:] in "n"
        if key == "<":
            card.take_back()
            typed = typed if is_just_begun else typed[:-1]
        elif key == "u":
            card.reopen_the_last_shoe()
            typed = typed.removesuffix("n")
        elif key == "n":
            card.begin_a_shoe()
            typed += "n" * (not is_just_begun)
        else:
            card.add(SIDE_OF_LETTER[key])
            typed += key
        shoes = typed.split("n")
        assert card.open_shoe() == (len(shoes), shoes[-1])
        assert card.recorded() == [shoe for shoe in shoes if shoe]


@pytest.mark.parametrize(
    ("text", "shoes"),
    [
        ("BBP\nPT\n", ["BBP", "PTT"]),
        ("BBP\r\nPT\r\n\r\n", ["BBP", "PT", "T"]),
        ("B\n\nP\nP\n\nB\n", ["B", "PP", "BT"]),
        ("BBP\nB\n", ["BBP", "BT"]),
        ("B\n\n", ["B", "T"]),
    ],
)
def test_the_scorecards_of_earlier_releases_go_on(lobby, home, text, shoes):
    lobby.scorecard.path.write_bytes(text.encode())
    lobby.scorecard.add(Side.TIE)
    assert lobby.scorecard.recorded() == shoes
    assert list(home.glob("*edited*")) == []


def keep_score(home, side, together):
    together.wait()
    for _ in range(150):
        Scorecard(home, unexpected).add(side)


def test_two_terminals_lose_none_of_each_others_keys(home):
    spawn = multiprocessing.get_context("spawn")
    together = spawn.Barrier(2)
    sides = Side.BANKER, Side.PLAYER
    both = [spawn.Process(target=keep_score, args=(home, side, together)) for side in sides]
    for process in both:
        process.start()
    for process in both:
        process.join()
    assert sorted(*Scorecard(home, unexpected).recorded()) == ["B"] * 150 + ["P"] * 150


def test_a_key_touches_only_the_end_of_the_file(lobby):
    earlier = b"\xff not even text\n" * 5000
    lobby.scorecard.path.write_bytes(earlier + b"Shoe 9: BP\n")
    lobby.scorecard.add(Side.TIE)
    assert lobby.scorecard.open_shoe() == (9, "BPT")
    assert lobby.scorecard.path.read_bytes() == earlier + b"Shoe 9: BPT\n"


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on the size of files")
@pytest.mark.parametrize(
    ("text", "room"), [("Shoe 1: BP\n\n", 15), ("Result\nB\n", 4), ("7: BP", 8)]
)
def test_a_full_disk_changes_nothing_and_leaves_no_litter(lobby, home, text, room):
    lobby.scorecard.path.write_text(text)
    code = f"""
import resource, pathlib, pytest
from baccarat_tui.storage.scorecard import Scorecard, Side, StorageError
resource.setrlimit(resource.RLIMIT_FSIZE, ({room}, {room}))
for _ in range(3):
    with pytest.raises(StorageError, match="not counted"):
        Scorecard(pathlib.Path({str(home)!r}), len).add(Side.TIE)
"""
    assert run_process(command=(sys.executable, "-B", "-c", code)).returncode == 0
    files = [file for file in home.iterdir() if file.suffix in (".txt", ".tmp")]
    assert {file.read_text() for file in files} == {text}
    assert len(files) == 1 + (len(text) <= room and not text.startswith("Shoe"))


def test_the_commands_read_it(lobby):
    assert "scorecard is empty" in run("roads").stdout
    for step in (Side.BANKER, None, Side.PLAYER, None):
        lobby.scorecard.add(step) if step else lobby.scorecard.begin_a_shoe()
    assert [shoe["outcomes"] for shoe in run_json("roads", "--json")] == ["B", "P"]
    (result,) = run_json("simulate", "--shoes", str(lobby.scorecard.path), "--json")
    assert result["final_chips"] == [1010, 990]


def test_a_file_that_cannot_be_read_is_left_as_it_is(lobby):
    lobby.scorecard.path.write_text("BBP\nBXP\n")
    with pytest.raises(StorageError, match=r"left as it is\. Line 2 cannot be read"):
        lobby.scorecard.add(Side.TIE)
    assert lobby.scorecard.path.read_text() == "BBP\nBXP\n"
    done = run("roads")
    assert done.returncode == 1
    assert "'BXP' is not an outcome." in done.stderr


def test_what_was_added_by_hand_is_not_lost(lobby, home, told):
    for number, text in enumerate(["Round,Result,Note\n1,B,lucky\n2,P,\n", "7: b p\n"], start=1):
        lobby.scorecard.path.write_text(text)
        lobby.scorecard.add(Side.TIE)
        assert lobby.scorecard.recorded() == ["BPT"]
        assert (home / f"scorecard-edited-{number}.txt").read_text() == text
        assert f"scorecard-edited-{number}.txt" in told[-1]


def test_a_key_that_cannot_be_saved_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="That key was not counted"):
        Scorecard(tmp_path / "file", unexpected).add(Side.TIE)
