import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.outcomes import SIDE_OF_LETTER
from baccarat_tui.play.scorecard import Scorecard
from baccarat_tui.storage.errors import StorageError
from tests.helpers import run, run_json, unexpected


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.text("BPTn<", max_size=14))
def test_the_file_holds_every_key(home, keys):
    Scorecard(home, unexpected).path.unlink(missing_ok=True)
    typed = ""
    for key in keys:
        card = Scorecard(home, unexpected)
        if key == "<":
            card.take_back()
            typed = typed[:-1]
        elif key == "n":
            card.begin_a_shoe()
            typed += "n" * (typed[-1:] not in "n")
        else:
            card.add(SIDE_OF_LETTER[key])
            typed += key
        assert Scorecard(home, unexpected).shoes() == typed.split("n")


def test_the_commands_read_it(lobby):
    assert "scorecard is empty" in run("roads").stdout
    for step in (Side.BANKER, None, Side.PLAYER, None):
        lobby.scorecard.add(step) if step else lobby.scorecard.begin_a_shoe()
    assert [shoe["outcomes"] for shoe in run_json("roads", "--json")] == ["B", "P"]
    (result,) = run_json("simulate", "--shoes", str(lobby.scorecard.path), "--json")
    assert result["final_chips"] == [1010, 990]


def test_a_file_that_cannot_be_read_is_left_as_it_is(lobby):
    lobby.scorecard.path.write_text("BBP\nBXP\n")
    with pytest.raises(StorageError, match=r'left as it is\. Line 2: "BXP"'):
        lobby.scorecard.add(Side.TIE)
    assert lobby.scorecard.path.read_text() == "BBP\nBXP\n"
    done = run("roads")
    assert done.returncode == 1
    assert 'Line 2: "BXP" is not an outcome. Mend scorecard.txt' in done.stderr


def test_what_was_added_by_hand_is_not_lost(lobby, home, told):
    for number, text in enumerate(["Result,Note\nB,lucky\nP,\n", "7: b p\n"], start=1):
        lobby.scorecard.path.write_text(text)
        lobby.scorecard.add(Side.TIE)
        assert lobby.scorecard.shoes() == ["BPT"]
        assert (home / f"scorecard-edited-{number}.txt").read_text() == text
        assert f"scorecard-edited-{number}.txt" in told[-1]


def test_a_key_that_cannot_be_saved_is_refused(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="That key was not counted"):
        Scorecard(tmp_path / "file", unexpected).add(Side.TIE)
