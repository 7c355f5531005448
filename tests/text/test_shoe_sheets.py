"""Which sheets of a workbook are read, and what only a workbook can have."""

import io
import json
import zipfile
from xml.etree.ElementTree import ParseError

import pytest
from openpyxl import Workbook

from tests.helpers import run

GOOD = [["Round", "Result"], [1, "B"], [2, "P"]]
TOTALS = [["Result", "Percent"], ["Player", 44.6], ["Banker", 45.9], ["Tie", 9.5]]
FIRST_SHEET = "xl/worksheets/sheet1.xml"


def workbook(states=(), **sheets):
    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = dict(states).get(name, "visible")
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


def edited(data, part, old, new):
    """As another program would have written it. With `new` as None, the part is missing."""
    with (
        zipfile.ZipFile(io.BytesIO(data)) as before,
        zipfile.ZipFile(file := io.BytesIO(), "w") as after,
    ):
        assert old in before.read(part)
        for name in before.namelist():
            if name != part:
                after.writestr(name, before.read(name))
            elif new is not None:
                after.writestr(name, before.read(name).replace(old, new))
    return file.getvalue()


def with_cell(xml):
    """A column of B, this cell and P."""
    data = workbook(Coups=[["Result"], ["B"], [7], ["P"]])
    return edited(data, FIRST_SHEET, b'<c r="A3" t="n"><v>7</v></c>', xml.encode())


def shoes(data, *flags):
    done = run("roads", "--shoes", "-", "--json", *flags, typed=data)
    assert done.returncode == 0, done.stderr
    return [shoe["outcomes"] for shoe in json.loads(done.stdout)]


def refusal(data, *flags):
    done = run("roads", "--shoes", "-", *flags, typed=data)
    assert (done.returncode, done.stdout) == (1, "")
    assert len(done.stderr.splitlines()) <= 2
    return done.stderr


@pytest.mark.parametrize("state", ["hidden", "veryHidden"])
def test_a_hidden_sheet_is_read_only_if_it_is_named(state):
    data = workbook({"List": state}, Coups=GOOD, List=[["T"], ["P"], ["B"]])
    assert shoes(data) == ["BP"]
    assert shoes(data, "--sheet", "list") == ["TPB"]
    assert shoes(data, "--sheet", "List", "--sheet", "Coups", "--sheet", "List") == ["BP", "TPB"]


@pytest.mark.parametrize("command", [["roads"], ["simulate", "--seed", "1"]])
def test_the_report_names_each_sheet_that_was_left_out(command):
    data = workbook(
        {"List": "hidden"}, Notes=[["A good night", 3]], Coups=GOOD, Next=GOOD[:1], List=[["B"]]
    )
    how = "1 shoe of 2 coups, from the column Result."
    left = 'Left out: the sheets "Notes" (no outcome), "Next" (no outcome) and "List" (hidden).'
    assert run(*command, "--shoes", "-", typed=data).stdout.splitlines()[0] == f"{how} {left}"
    assert run(*command, "--shoes", "-", "--json", typed=data).stderr == f"{left}\n"
    named = run(*command, "--shoes", "-", "--sheet", "Coups", typed=data)
    assert '"Notes" (not named), "Next" (not named) and "List" (not named).' in named.stdout


@pytest.mark.parametrize(
    ("other", "cause"),
    [
        (TOTALS, "Line 1 seems to head totals"),
        ([["It began BBPTP, I think"]], "Line 1 cannot be read"),
        ([["Notes"]] * 300 + [["Bp"]], "Line 1 cannot be read"),
        ([["Sum"], ["=1+1"]], "Line 2 has a formula"),
    ],
)
def test_a_sheet_that_may_hold_outcomes_is_refused_by_name_and_can_be_left_out(other, cause):
    said = refusal(data := workbook(Coups=GOOD, Other=other))
    assert f'Sheet "Other": {cause}' in said
    assert "--sheet" in said
    assert shoes(data, "--sheet", "Coups") == ["BP"]


def test_a_sheet_that_is_not_there_is_refused_with_those_that_are():
    data = workbook({"List": "hidden"}, March=GOOD, List=[["B"]])
    assert 'no worksheet called "May". Give --sheet "March" or "List".' in refusal(
        data, "--sheet", "March", "--sheet", "May"
    )


def test_text_has_no_sheets():
    assert "not a workbook, so it has no sheets. Leave out" in refusal("BP", "--sheet", "March")


def test_a_workbook_whose_coups_are_all_hidden_says_so():
    data = workbook({"Coups": "hidden"}, Cover=[], Coups=GOOD)
    assert '"Coups" (hidden). A hidden sheet is read if you name it with --sheet' in refusal(data)
    assert shoes(data, "--sheet", "Coups") == ["BP"]


@pytest.mark.parametrize("others", [{}, {"Notes": [["A good night"]]}])
def test_a_workbook_in_codes_is_pointed_to_the_flag(others):
    data = workbook(Coups=[["Round", "Result"], [1, 1], [2, 2], [3, 0]], **others)
    data = edited(data, FIRST_SHEET, b"<v>2</v>", b"<v>2.0</v>")
    assert shoes(data, *refusal(data).split()[-2:]) == ["BPT"]


def test_the_only_sheet_is_told_what_it_lacks():
    assert "Line 1 is a header with no coups" in refusal(workbook(Coups=GOOD[:1], Sheet2=[]))


@pytest.mark.parametrize(
    "cell",
    [
        '<c r="A3"><f>A2</f><v/></c>',
        '<c r="A3"><f>A2</f></c>',
        '<c r="A3" t="str"><f>A2</f></c>',
        '<c r="A3"><f t="shared" si="0"/></c>',
    ],
)
def test_a_formula_with_no_stored_value_is_refused(cell):
    assert "Line 3 has a formula whose value was never stored" in refusal(with_cell(cell))


@pytest.mark.parametrize(("value", "read"), [("B", ["BBP"]), ("", ["B", "P"])])
def test_a_formula_that_a_spreadsheet_has_saved_is_read_by_its_value(value, read):
    assert shoes(with_cell(f'<c r="A3" t="str"><f>A2</f><v>{value}</v></c>')) == read


def test_a_carriage_return_as_excel_writes_it_is_only_spacing():
    rows = [["Shoe_x000D_", "Who_x000D_\nwon"], [1, "B_x000D_"], [1, "B"], [2, "P"]]
    assert shoes(workbook(Coups=rows)) == ["BB", "P"]


def test_strict_open_xml_is_refused_by_name():
    usual = b"http://schemas.openxmlformats.org/spreadsheetml/2006/main"
    strict = b"http://purl.oclc.org/ooxml/spreadsheetml/main"
    said = refusal(edited(workbook(Coups=GOOD), "xl/workbook.xml", usual, strict))
    assert "Strict Open XML" in said
    assert 'Save it with the type "Excel Workbook"' in said


def test_a_sheet_that_is_listed_but_missing_is_not_passed_over():
    assert "damaged" in refusal(edited(workbook(One=GOOD, Two=GOOD), FIRST_SHEET, b"", None))


@pytest.mark.parametrize("way", ["plainly", "in the parser", "behind another error"])
@pytest.mark.parametrize(
    "place", ["reader.excel.ExcelReader.read", "worksheet._reader.WorkSheetParser.parse_row"]
)
def test_want_of_memory_is_not_blamed_on_the_workbook(place, way, monkeypatch):
    def fail(*_):
        in_the_parser, another = ParseError("out of memory"), TypeError()
        in_the_parser.code, another.__context__ = 1, MemoryError()
        raise {"plainly": MemoryError(), "in the parser": in_the_parser}.get(way, another)

    data = workbook(Coups=GOOD)
    monkeypatch.setattr(f"openpyxl.{place}", fail)
    assert "There is not enough memory to read it." in refusal(data)
