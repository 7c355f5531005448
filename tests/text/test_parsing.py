import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_tui.text import parsing
from baccarat_tui.text.names import parse_name, parse_names
from baccarat_tui.text.parsing import BadInputError


@pytest.mark.parametrize(
    "text",
    [
        "1000",
        "1,000",
        "1 000",
        "1_000",
        "+1000",
        "0001000",
        "１０００",
        "１，０００",
        " 1000\t",
        "1\u202f000",
    ],
)
def test_numbers_as_people_write_them(text):
    assert parsing.parse_bet(text, 5000) == 1000


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("12.50", "not a whole number"),
        ("12,50", "not a whole number"),
        ("0,100", "not a whole number"),
        ("1.000", "ambiguous"),
        ("1e2", "plain digits"),
        ("1²", "plain digits"),
        ("1 0", "threes"),
        ("1,000 000", "threes"),
        ("-5", "negative"),
        ("0", "from 1 to 5,000"),
        ("5001", "from 1 to 5,000"),
        ("9" * 1000, "from 1 to 5,000"),
        ("0" * 1000 + "1", "too long"),
        ("", "missing"),
        ("1\udcff", "bytes"),
    ],
)
def test_a_refused_number_names_its_cause(text, cause):
    with pytest.raises(BadInputError, match=cause):
        parsing.parse_bet(text, 5000)


@given(st.text(max_size=12) | st.text("0123456789,._ +-e", max_size=9))
def test_any_text_is_read_with_all_its_digits_or_safely_refused(text):
    try:
        number = parsing.parse_chips(text)
    except BadInputError as error:
        refusal = str(error)
    else:
        refusal = ""
        assert number == int("".join(filter(str.isdecimal, text)))
        assert "." not in text
    assert parsing.is_plain_text(refusal)


def test_cards_as_people_write_them():
    found = parsing.parse_cards(" 10H,10h , TH th\t10♥ 10♥️ １０Ｈ")
    assert [str(card) for card in found] == ["10H"] * 7


@pytest.mark.parametrize("text", ["1H", "11H", "10", "H10", "10X", "AS KDQD", "\x1b[2J"])
def test_unknown_cards(text):
    with pytest.raises(BadInputError, match="is not a card"):
        parsing.parse_cards(text)


@pytest.mark.parametrize(
    "name",
    ["Chloé", "Chloe\u0301", "[/]", "[b]Ann", "李" * 10, "x" * 20, "👩‍👩‍👧", "علي", "O'Neil"],
)
def test_a_name_is_kept_exactly(name):
    assert parse_name(f" {name} ") == name


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        ([" "], "empty"),
        (["\u200b"], "empty"),
        (["x" * 21], "1 to 20 columns"),
        (["李" * 11], "1 to 20 columns"),
        (["A\x1b[31m"], "control"),
        (["A\nB"], "control"),
        (["A\u202eB"], "text-direction"),
        (["BANKER"], "computer"),
        (["Ann", "ANN"], "taken"),
        (["Chloé", "Chloe\u0301"], "taken"),
        (["Ann", "Ａｎｎ"], "taken"),
        (list("abcdefghijklm"), "1 to 12"),
    ],
)
def test_a_refused_name_names_its_cause(names, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_names(names)
