import json

import pytest

from tests.helpers import run, run_json


def test_a_typed_shoe_as_json():
    (shoe,) = run_json("roads", "Banker,", "b", "PTP", "--json")
    assert list(shoe) == ["outcomes", "bead", "big", "big_eye", "small", "cockroach"]
    assert shoe["outcomes"] == "BBPTP"
    assert shoe["big"][2] == {"column": 1, "row": 0, "colour": "blue", "ties": 1}


def test_as_text_with_its_counts_and_longest_streaks():
    said = run("roads", "BBPTPP").stdout
    assert "6 coups: Banker 2, Player 3, Tie 1." in said
    assert "longest streaks: Banker 2, Player 3, Tie 1." in said
    assert "Big road\nB P1\nB P\n. P\n" in said
    assert "predict nothing" in said


def test_a_wide_road_goes_on_below_and_loses_no_mark():
    said = run("roads", "BP" * 50).stdout
    big_road = said.partition("Big road\n")[2].partition("Big eye")[0]
    assert "".join(big_road.split()) == "BP" * 50
    assert max(map(len, said.splitlines())) < 80


def test_each_shoe_of_standard_input():
    done = run("roads", "--shoes", "-", "--json", typed="BP\nPT\n")
    assert [shoe["outcomes"] for shoe in json.loads(done.stdout)] == ["BP", "PT"]


@pytest.mark.parametrize(
    ("call", "typed", "status", "cause"),
    [
        ("BXP", "", 2, "'BXP' is not an outcome"),
        ("BP --shoes -", "B", 2, "not both"),
        ("--shoes -", "\n", 1, "Standard input is empty"),
        ("--shoes -", "BP\nB?", 1, "Line 2"),
        ("--shoes missing.txt", "", 1, "missing.txt could not be read"),
    ],
)
def test_what_is_refused(call, typed, status, cause):
    done = run("roads", *call.split(), typed=typed)
    assert (done.returncode, done.stdout) == (status, "")
    assert cause in done.stderr
