import json

import pytest

from tests.helpers import COMMAND, python, run, run_json, run_process
from tests.terminal import Terminal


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


def test_a_report_on_a_file_begins_with_how_it_was_read_and_its_totals():
    assert run("roads", "--shoes", "-", typed="BBP\nT\n").stdout.splitlines()[:2] == [
        "2 shoes of 1 to 3 coups, with a shoe in each row.",
        "In all, 4 coups: Banker 2 (50.0%), Player 1 (25.0%), Tie 1 (25.0%).",
    ]


def test_so_does_the_screen(tmp_path):
    (file := tmp_path / "shoes.csv").write_text("Shoe,[b]Result\n1,B\n2,P\n")
    with Terminal(COMMAND, "roads", "--shoes", str(file)) as terminal:
        terminal.wait_for("2 shoes of 1 coup, from the column [b]Result, parted by the column Shoe")
        terminal.wait_for("In all, 2 coups")


def test_the_reader_is_not_imported_until_it_is_needed():
    without = "import sys; sys.modules['openpyxl'] = sys.modules['baccarat_tui.text.shoes'] = None"
    assert run_process("play", "--player", "Ann", command=python(without)).returncode == 0
