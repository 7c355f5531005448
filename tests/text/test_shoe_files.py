import csv
import io
import random
import re
import shlex
import zipfile
from contextlib import suppress
from itertools import zip_longest

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from baccarat_tui.engine import roads
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.shoes.headings import Hints
from baccarat_tui.text.shoes.reading import read_shoes
from tests.helpers import run

SPELLINGS = {
    "B": ["B", "b", "Banker", "BANCO", "banker win", "莊", "庄"],
    "P": ["P", "p", "Player", "punto", "Player Win", "閒", "闲"],
    "T": ["T", "t", "TIE", "égalité", "Egalite", "和"],
}
TITLES = ["Saturday at the club", "Results, day one", "Shoe 4; table B2", "Who won\nat last"]
NOTES = ["", "", "won", "lucky, really", "9,50; or so", 'a "good"\nrun', "B"]


def lines(text):
    """With / between the lines, and ⏎ for a line break in a cell."""
    return text.replace(" / ", "\n").replace("⏎", "\n")


def read(text, *names):
    data = lines(text).encode() if isinstance(text, str) else text
    return read_shoes(io.BytesIO(data), Hints(*names)).shoes


def workbook(*sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for sheet_rows in sheets:
        sheet = book.create_sheet()
        for row in sheet_rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def saved(sheet, way, rng):
    if way == "xlsx":
        return workbook(sheet)
    text = io.StringIO()
    quoting = rng.choice([csv.QUOTE_MINIMAL, csv.QUOTE_ALL])
    csv.writer(text, delimiter=way, quoting=quoting, lineterminator="\r\n").writerows(sheet)
    ended = text.getvalue().replace("\r\n", rng.choice(["\n", "\r\n", "\r", "\r\r\n"]))
    return ended.encode(rng.choice(["utf-8", "utf-8-sig"]))


def rounds_of(shoe, rng):
    """From 1, with some skipped."""
    return [1, *sorted(rng.sample(range(2, 2 * len(shoe) + 2), len(shoe) - 1))]


def a_shoe_in_each_row(shoes, rng):
    return shoes


def labelled_and_padded(shoes, rng):
    widest = max(map(len, shoes))
    return [[n, *shoe, *[""] * (widest - len(shoe))] for n, shoe in enumerate(shoes)]


def a_coup_in_each_row(shoes, rng):
    return [row for shoe in shoes for row in (*([coup] for coup in shoe), [])]


def numbered_coups(shoes, rng):
    return [[*row] for shoe in shoes for row in zip(rounds_of(shoe, rng), shoe, strict=True)]


def titled(sheet, rng):
    return (
        [[title] for title in rng.sample(TITLES, rng.randrange(3))]
        + [[]] * rng.randrange(2)
        + sheet
    )


def a_table_by_rounds(shoes, rng):
    header = [rng.choice(["Round", "Hand\nno.", "coup_id", "#", "局数"]), "Note", "Who\nwon"]
    return titled(
        [header] + [[n, rng.choice(NOTES), coup] for n, coup in numbered_coups(shoes, rng)], rng
    )


def a_table_by_shoes(shoes, rng):
    header = [rng.choice(["Shoe", "SHOE\n#", "shoeId", "靴号"]), "Hand in shoe", "Bet", "RESULT"]
    coups = [[n, *row] for n, shoe in enumerate(shoes) for row in numbered_coups([shoe], rng)]
    return titled([header] + [[shoe, n, rng.choice("BP"), coup] for shoe, n, coup in coups], rng)


def a_table_with_no_rounds(shoes, rng):
    coups = [[n, coup] for n, shoe in enumerate(shoes, start=1) for coup in shoe]
    return titled([["Shoe", "Winner"], *coups], rng)


def a_shoe_in_each_column(shoes, rng):
    header = [f"Shoe {n}" for n in range(1, len(shoes) + 1)]
    return titled([header, *zip_longest(*shoes, fillvalue="")], rng)


TABLES = [a_table_by_rounds, a_table_by_shoes, a_table_with_no_rounds]
FORMS = [
    a_shoe_in_each_row,
    labelled_and_padded,
    a_coup_in_each_row,
    numbered_coups,
    a_shoe_in_each_column,
    *TABLES,
]
WAYS = st.sampled_from([",", ";", "\t", "xlsx"])
SEEDS = st.integers(0, 2**32).map(random.Random)


def shoes_of(fewest_coups, fewest_shoes=1):
    shoe = st.text("BPT", min_size=fewest_coups, max_size=fewest_coups + 10)
    return st.lists(shoe, min_size=fewest_shoes, max_size=5)


@settings(max_examples=300)
@given(shoes_of(2), st.sampled_from(FORMS), WAYS, SEEDS)
def test_any_shoes_in_any_form_are_read_back_the_same(shoes, form, way, rng):
    spelt = [[rng.choice(SPELLINGS[coup]) for coup in shoe] for shoe in shoes]
    assert read(saved(form(spelt, rng), way, rng)) == shoes


@settings(max_examples=200)
@given(
    shoes_of(21, fewest_shoes=2), st.sampled_from(["reversed", "mixed", "transposed"]), WAYS, SEEDS
)
def test_a_sheet_in_disorder_is_read_rightly_or_refused(shoes, disorder, way, rng):
    form = rng.choice(FORMS if disorder == "transposed" else [*TABLES, numbered_coups])
    sheet, coups = form([list(shoe) for shoe in shoes], rng), sum(map(len, shoes))
    top, body, first = sheet[:-coups], sheet[-coups:], len(shoes[0])
    if disorder == "reversed":
        sheet = top + body[::-1]
    elif disorder == "mixed":
        sheet = top + [row for two in zip_longest(body[:first], body[first:]) for row in two if row]
    else:
        sheet = list(zip_longest(*sheet, fillvalue=""))
    with suppress(BadInputError):
        assert read(saved(sheet, way, rng)) == shoes


@pytest.mark.parametrize(
    "text",
    [
        "BBPTP",
        "b b p t p",
        "庄庄闲和闲",
        '"B", "B", "P", "T", "P"',
        "B,B;P\tT P",
        "7: BBPTP",
        "Shoe 7,B,B,P,T,P",
        ",B,B,P,T,P,,",
        "\n" * 300 + "Round,Result / 1,B / 2,B /  / 3,P / 4,T / 5,P",
        "Shoe,Result / 1,B / 01,B / 1.0,P / １,T / ,P",
        "Round;Profit;Result / 1,00;9,50;B / 02;0;B / 3;0;P / ;0;T / 9;0;P",
        "Winner / Banker / Banker / Player / Tie / Player",
        "Results / Player,Banker,Won / 1,2,B / 1,2,B / 3,2,P / 2,2,T / 9,0,P",
        "Round,Result / 1,B,a note / 2,B / Round,Result / 3,P / 4,T / 5,P",
        ",winner / 0,B / 1,B / 2,P / 3,T / 4,P",
        "hand_id,winner / H001,B / H002,B / 3,P / R-4,T / #5,P",
        "H001,B / H002,B / H003,P / H004,T / H005,P",
        "My trip / BBPTP",
        "My results / Macau, in March /  / B,B,P,T,P",
        "See http://example.com / Shoe 1: BBPTP",
        "Time,Table,Winner / 1,A,B / 2,a,B / 3,,P / 4,A,T / 5,A,P",
    ],
    ids=lambda text: repr(text.strip())[:30],
)
def test_other_ways_to_write_one_shoe(text):
    assert read(text) == ["BBPTP"]


@pytest.mark.parametrize(
    ("text", "shoes"),
    [
        ('"Shoe⏎#",Result / 1,B / 1,P / 2,T', "BP T"),
        ('Shoe,Hand,"Who⏎won" / 1,1,B', "B"),
        ("靴号,局数,结果 / 1,1,庄 / 1,2,闲 / 2,1,和", "BP T"),
        ("Round,Result / 2,B / 3,P / 1,B / 2,B", "BP BB"),
        ("round,winner / 0,B / 1,P / 2,P / 0,T", "BPP T"),
        ("round,winner / 1.00,B / 2.00,P / 3.00,P / 1.00,T", "BPP T"),
        ("Hand in shoe,Result / 1,B / 2,P / 3,B / 1,P", "BPB P"),
        ("1,B / 2,P / 3,P / 1,T / 2,B", "BPP TB"),
        ("Game,Round,Result / 7,1,B / 7,2,P / 8,1,T", "BP T"),
        ("Shoe,Result / A,B / A,P / B,B / B,T", "BP BT"),
        ("Shoe,Hand,Result / 1,1,B / 2,1,P / 1,1,T / 1,2,T", "B P TT"),
        ("Result / B / P /  /  / B / T", "BP BT"),
        ("Hand,Shoe 1,Shoe 2 / 1,B,P / 2,B, / 3,T,", "BBT P"),
        ("Shoe 1: B / Shoe 2: P / Shoe 3: BT", "B P BT"),
        ("My trip / BBPTP / PPB", "BBPTP PPB"),
        ("Hand,Result / H001,B / H002,P / H001,T", "BP T"),
        ("Shoe,Result / A1,B / C1,P", "B P"),
        ("Shoe_x000D_,Result / 1,B / 1,B / 2,P", "BB P"),
        ("Table,Round,Result / A,1,B / A,2,B / C,1,P", "BB P"),
        (" / ".join(["B,P"] * 5), "BP " * 5),
        (" / ".join(["B,P"] * 5 + ["B," * 21]), "BP " * 5 + "B" * 21),
    ],
)
def test_where_a_new_shoe_begins(text, shoes):
    assert read(text) == shoes.split()


DOWN_70_ROWS = " / ".join(["B,P,T,B,P"] * 70)
BEAD_PLATE = " / ".join(["B,P,T,B,P,P,B,B,P,B,P,B"] * 6)
# ruff: noqa: E501 - each case reads best on one line
REFUSALS = [
    # The file, the cause, and the file once the remedy has been followed.
    ("Round,Result / 3,P / 2,B / 1,B", "Line 3 has round 2 after round 3. Put the oldest", "Round,Result / 1,B / 2,B / 3,P"),
    ("Table,Round,Result / A,1,B / C,1,P / A,2,B / C,2,P", "Line 3 has round 1 after round 1", "Table,Round,Result / A,1,B / A,2,B / C,1,P / C,2,P"),
    ("Shoe,Round,Result / A,1,B / C,1,P / A,2,B", 'Line 4 goes back to shoe "A"', "Shoe,Round,Result / A,1,B / A,2,B / C,1,P"),
    ("Shoe,Result / 2,B / 1,P", 'Line 3 goes back to shoe "1"', "Shoe,Result / 1,P / 2,B"),
    ("Hand,Result / 9H KD,B", 'Line 2 has "9H KD" for a round number', "Round,Cards,Result / 1,9H KD,B"),
    ("Bb P Bp T", "Line 1 .* 'Bb' mixes cases, which may mark a pair", "B P B T"),
    ("Result / B / Bp", "Line 3 .* may mark a pair", "Result / B / B"),
    ("3 B / 2 P / 2 B", "Line 2 has round 2 after round 3", "BBBPPBB"),
    (DOWN_70_ROWS, "Line 1 begins 70 rows .* head them Shoe 1", f"Shoe 1,Shoe 2,Shoe 3,Shoe 4,Shoe 5 / {DOWN_70_ROWS}"),
    (DOWN_70_ROWS, "put it in one cell", DOWN_70_ROWS.replace(",", "")),
    ("bbppbp day one / Result / B", "Line 1 holds outcomes above the header", "Result / B"),
    ('["B","P","T"]', "It is JSON. Save it as", "B,P,T"),
    ("BBPTP / BBXP", "Line 2 .* 'BBXP' is not an outcome", "BBPTP / BBPP"),
    ("B / P / B / BP / T", "Line 4 has several outcomes", "B / P / B / B / P / T"),
    ("B,P,,B", "Line 1 has an empty cell", "B,P,T,B"),
    ("1,B /  / 2,P", "Line 3 follows a blank row, but its round number goes on", "1,B /  / 1,P"),
    ("1,B / 2, / 3,P", "Line 2", "1,B / 3,P"),
    ("Round,Result / 1,Bnaker / 2,B", "Line 2 .* 'Bnaker' is not", "Round,Result / 1,Banker / 2,B"),
    ("Round,Result / 1,B / 2, / 3,P", "Line 3 has no outcome", "Round,Result / 1,B / 3,P"),
    ("Round,Bet,Result / 1,B,P7", "Line 2 .* 'P7' is not", "Round,Bet,Result / 1,B,P"),
    ("Round,Result / 1,B6 / Round,Result / 1,B", "Line 2 .* 'B6' is not", "Round,Result / 1,B"),
    ("Round,Result / 1,B / 2,P,T", "Line 3 has an outcome under no heading", "Round,Result,Bet / 1,B / 2,P,T"),
    ("Round,Result", "Line 1 is a header with no coups", "Round,Result / 1,B"),
    ("Date,Result / Fri,B /  / Fri,B", "Line 4 follows a blank row", "Date,Result / Fri,B / Fri,B"),
    ("Shoe 1,Shoe 2 / B,P / ,B / P,", "Line 4 goes on after a gap in Shoe 1", "Shoe 1,Shoe 2 / B,P / P,B"),
    ('Result,Note / B,"oops / B,', "Line 2 is not CSV", "Result,Note / B,oops / B,"),
    ("game,player,bet,punter_cards / 1,Ann,5,9H", "Line 1 begins our own history", "BBP"),
    ("BBP".encode("utf-16"), "It is UTF-16", "BBP"),
    ("BBP".encode("utf-16-be"), "It is UTF-16", "BBP"),
    ("B\nP\négalité".encode("cp1252"), "Line 3 is in another encoding than UTF-8", "B / P / égalité"),
    (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "an old .xls workbook", workbook([["BBP"]])),
    (workbook([["BBP"]])[:900], "a damaged workbook", workbook([["BBP"]])),
    (workbook([["BBP"]], [["B"], ["X"]]), 'Sheet "Sheet1": Line 2', workbook([["BBP"]], [["B"]])),
    ("Result,Percent / Player,44.6 / Banker,45.9 / Tie,9.5", "Line 1 seems to head totals", "Round,Result,Percent / 1,Player,44.6 / 2,Banker,45.9 / 3,Tie,9.5"),
    ("Count;Winner / 36;庄 / 35;闲", "head totals.* Use the coups themselves", "Winner / 庄 / 闲"),
    ("Time,Table,Winner / 21:00,A,B / 21:00,C,P / 21:01,A,P / 21:02,A,P", 'Line 4 goes back to table "A"', "Time,Table,Winner / 21:00,A,B / 21:01,A,P / 21:02,A,P"),
    ("Table no.,Hand,Winner / 1,1,B / 2,2,P / 01,3,P", 'Line 4 goes back to table "01"', "Table no.,Hand,Winner / 1,1,B / 1,3,P"),
    (BEAD_PLATE, "Line 1 begins 6 rows .* bead plate, put its columns one beneath", " / ".join(coup for coup in "BPTBPPBBPBPB" for _ in range(6))),
    (f"Friday / {BEAD_PLATE}", "Line 2 begins 6 rows .* one cell", f"Friday / {BEAD_PLATE.replace(',', '')}"),
    ("Hand,Player,Banker / 1,7,5", "Line 1 has no heading for a column that holds the winner.* called Winner", "Hand,Player,Banker,Winner / 1,7,5,P"),
    ("Friday / Player,Banker / 7,5 / 1,2", "Line 2 has no heading for a column that holds the winner", "Friday / Player,Banker,Winner / 7,5,P / 3,2,P"),
    ("BBPTP / PPB / Total: Banker won 3", "Line 3 cannot be read.* totals, delete it", "BBPTP / PPB"),
    ("My trip / BBPTP / PPB / Results,,3,4,1", "Line 4 cannot be read.* totals, delete it", "My trip / BBPTP / PPB"),
    ("Shoe,Result / 7,B / 8,P / 2,2", "Line 4 cannot be read.* totals, delete it", "Shoe,Result / 7,B / 8,P"),
    ("BBPTP / Result,Count / Banker,2", "above the header on line 2.* delete the totals", "BBPTP"),
    ("B-P-B-B / BBPTP", "Line 1 ", "BPBB / BBPTP"),
    ("B1 P2 B3 / BBPTP", "Line 1 ", "BPB / BBPTP"),
    ("Trip BBPT / BBPTP", "Line 1 cannot be read.* only a title", "BBPTP"),
    ("banco punto banco, day one / BBPTP", "Line 1 cannot be read", "BBPTP"),
    ("BBXP / BBPTP", "Line 1 .* 'BBXP' is not an outcome", "BBPP / BBPTP"),
    ("bbppxb / BBPTP", "Line 1 .* 'bbppxb' is not an outcome", "bbppb / BBPTP"),
    ("B P X / BBPTP", "Line 1 .* 'X' is not an outcome", "B P T / BBPTP"),
    ("My trip / BBXP / PPB", "Line 2 .* 'BBXP' is not an outcome", "My trip / BBPP / PPB"),
    ("Mon,Tue / B,P / P,P", "Line 1 has no heading", "Shoe 1,Shoe 2 / B,P / P,P"),
    ("Round,Result / 1,BP / 2,PP", 'Line 2 .* "BP" is several outcomes.* delete the header', "1,BP / 2,PP"),
    ("1,Bnaker / 2,B", "Line 1 .* 'Bnaker' is not an outcome", "1,Banker / 2,B"),
    ("B6,P / B7,P", "Line 1 .* 'B6' is not an outcome", "B,P / B,P"),
    ("Hand,Result / H002,B / 2,P", "Line 3 has round 2 after round 2", "Hand,Result / H002,B / 3,P"),
    ("B" * 10_001, "Line 1 takes a shoe past the limit of 10,000", "B" * 10_000),
    ("BP / " + "B" * 200_000 + "x / Result / B", "Line 2 has over 200,000 characters", "BP"),
]  # fmt: skip


@pytest.mark.parametrize(("text", "cause", "mended"), REFUSALS, ids=[row[1] for row in REFUSALS])
def test_nothing_is_dropped_or_guessed_and_the_remedy_works(text, cause, mended):
    with pytest.raises(BadInputError, match=cause):
        read(text)
    assert read(mended)


@pytest.mark.parametrize(
    ("text", "cause", "name", "read_as"),
    [
        ("Hand,Bet,Profit / 1,B,9.5 / 2,B,-10", 'Line 1 has no heading .* "Hand", "Bet" and "Profit"', "bet", "1 shoe of 2 coups, from the column Bet."),
        ("Friday / Side,Streak / B,3 / P,1 / B,2", "Line 2 has no heading", "Side", "1 shoe of 3 coups, from the column Side."),
        ("Winner,Result / B,Win / B,Lose", "several columns of outcomes", "Winner", "1 shoe of 2 coups, from the column Winner."),
        ("Deck,Result / " + " / ".join(f"{n // 80},B" for n in range(150)), "over 104 coups", "Deck", "2 shoes of 70 to 80 coups, from the column Result, parted by the column Deck."),
    ],
    ids=["bets", "streaks", "two columns", "no shoe column"],
)  # fmt: skip
@pytest.mark.parametrize("command", ["roads", "simulate"])
def test_a_refusal_gives_the_command_that_names_the_column(command, text, cause, name, read_as):
    refused = run(command, "--shoes", "-", typed=lines(text))
    assert refused.returncode == 1
    assert re.search(cause, refused.stderr)
    *again, blank = shlex.split(refused.stderr.partition("baccarat-tui ")[2])
    assert blank == "NAME"
    assert run(*again, name, typed=lines(text)).stdout.splitlines()[0] == read_as


@pytest.mark.parametrize("names", [("Side", None), (None, "Deck")])
@pytest.mark.parametrize("text", ["BBP", "Round,Result / 1,B"])
def test_a_column_that_is_named_must_be_there(text, names):
    with pytest.raises(BadInputError, match="Line 1 has no"):
        read(text, *names)


def test_a_workbooks_sheets_are_read_in_order():
    sheets = workbook([["Hand", "Result"], [1.0, "B"], [2, "P"]], [], [[None, "T", "B"]])
    how = "from the column Result and with a shoe in each row, in 2 sheets"
    left_out = 'Left out: the sheet "Sheet1" (no outcome).'
    assert read_shoes(io.BytesIO(sheets)) == (["BP", "TB"], how, left_out)


def test_a_file_past_the_limit_is_not_even_read_to_its_end(monkeypatch):
    monkeypatch.setattr("baccarat_tui.text.shoes.reading.MOST_BYTES", 10)
    with pytest.raises(BadInputError, match="over the limit"):
        read_shoes(file := io.BytesIO(b"BP\n" * 100))
    assert file.tell() == 11


def test_a_workbook_that_would_unpack_past_the_limit_is_not_unpacked(monkeypatch):
    monkeypatch.setattr("baccarat_tui.text.shoes.workbooks.MOST_BYTES", 50_000)
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", " " * 50_001)
    with pytest.raises(BadInputError, match="unpacks to over"):
        read(file.getvalue())


def test_roads_in_python_takes_the_same_spellings():
    assert roads("Shoe 7: Banker, 闲; tie") == roads("BPT")
    with pytest.raises(ValueError, match="may mark a pair"):
        roads("Bp")
