"""`--codes`: a file's own spellings of the outcomes."""

import pytest

from tests.helpers import run
from tests.text.test_shoe_files import lines
from tests.text.test_shoe_sheets import refusal, shoes

NUMBERS, THAI = "1=B,2=P,0=T", "เจ้ามือ=B,ผู้เล่น=P,เสมอ=T"


@pytest.mark.parametrize(
    ("text", "codes", "read"),
    [
        ("Round,Result / 1,1 / 2,2 / 3,0 / 1,2", NUMBERS, "BPT P"),
        ("Shoe;Result / 1;1 / 1;1 / 2;0", NUMBERS, "BB T"),
        ("Hand,Shoe 1,Shoe 2 / 1,1,2 / 2,0,", NUMBERS, "BT P"),
        ("1,2,0,1 / 2,2 / 1", NUMBERS, "BPTB PP B"),
        ("My trip / Shoe 1;1;2 / Shoe 2;0", NUMBERS, "BP T"),
        ("1 / 2 /  / 0", "1 = banker, 2 = player, 0 = tie", "BP T"),
        ("Round;Result / 1;1.0 / 2;2,00 / 3;00", NUMBERS, "BPT"),
        ("H001,1 / H002,2", NUMBERS, "BP"),
        ("Round,Result / 1,เจ้ามือ / 2,ผู้เล่น / 3,เสมอ", THAI, "BPT"),
        ("1,เจ้ามือ / 2,ผู้เล่น / 1,เสมอ", THAI, "BP T"),
        ("Result / Red wins / BLUE  WINS ", "red wins=B,Blue wins=P", "BP"),
        ("Result / B / R / G", "R=B,B=P,G=T", "PBT"),
    ],
)
def test_each_form_is_read_in_codes(text, codes, read):
    assert shoes(lines(text), "--codes", codes) == read.split()


@pytest.mark.parametrize(
    ("text", "codes"),
    [
        ("Round,Result / 1,1 / 2,2 / 3,0", NUMBERS),
        ("Shoe 1,Shoe 2 / 1,2 / 2,0", NUMBERS),
        ("Round,Result / 1,เจ้ามือ / 2,ผู้เล่น", THAI),
        ("เจ้ามือ / ผู้เล่น", THAI),
    ],
)
def test_without_them_the_refusal_names_the_flag(text, codes):
    assert "--codes" in refusal(lines(text))
    assert shoes(lines(text), "--codes", codes)


@pytest.mark.parametrize(
    ("text", "line", "cell"),
    [
        ("Round,Result / 1,1 / 2,3", 3, "3"),
        ("Round,Result / 1,1 / 2,B", 3, "B"),
        ("1,2,0 / 120", 2, "120"),
        ("12012 / 1,2,0 / 2,2", 1, "12012"),
        ("1 2 0 / 1,2", 1, "1 2 0"),
        ("1,1 / 2,2 / 3,0", 3, "3"),
    ],
)
def test_a_cell_that_they_do_not_cover_is_refused_with_its_line(text, line, cell):
    said = refusal(lines(text), "--codes", NUMBERS)
    assert f'Line {line} cannot be read: --codes does not cover "{cell}". Add it there' in said
    assert shoes(lines(text), "--codes", NUMBERS, "--codes", f"{cell}=T")


def test_short_shoes_in_codes_are_read_once_they_are_columns():
    assert "turn the rows into such columns" in refusal("1,2\n" * 6, "--codes", NUMBERS)
    columns = ",".join(f"Shoe {n}" for n in range(6)) + "\n1,1,1,1,1,1\n2,2,2,2,2,2"
    assert shoes(columns, "--codes", NUMBERS) == ["BP"] * 6


@pytest.mark.parametrize("command", ["roads", "simulate"])
@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--shoes - --codes 1=B,1=P", 'The code "1" is given twice'),
        ("--shoes - --codes r=B --codes R=B", 'The code "r" is given twice'),
        ("--shoes - --codes B=1", '"B=1" is not a code, = and then B, P or T'),
        ("--shoes - --codes =B", "is not a code"),
        ("--shoes - --codes=", "is not a code"),
        ("--codes 1=B", "--codes says how to read a file, so it needs --shoes"),
        ("--sheet March", "--sheet says how to read a file, so it needs --shoes"),
    ],
)
def test_a_wrong_call(command, flags, cause):
    done = run(command, *flags.split(), typed="1")
    assert done.returncode == 2
    assert cause in done.stderr


def test_simulate_plays_them():
    def played(text, *flags):
        return run("simulate", "--shoes", "-", "--seed", "1", *flags, typed=text).stdout

    assert played("1,1,2,0", "--codes", NUMBERS) == played("BBPT") != ""
