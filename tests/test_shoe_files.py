import io

import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.shoes import reading
from baccarat_tui.text.shoes.reading import read_shoes

SPELLINGS = {
    "B": ["B", "b", "Banker", "BANCO", "banker win", "莊", "庄"],
    "P": ["P", "p", "Player", "punto", "Player Win", "閒", "闲"],
    "T": ["T", "t", "TIE", "égalité", "Egalite", "和"],
}


def read(text, column=None):
    return read_shoes(io.BytesIO(text.encode() if isinstance(text, str) else text), column)


def a_shoe_on_each_line(shoes, gap):
    return [gap.join(shoe) for shoe in shoes]


def labelled_and_padded(shoes, gap):
    widest = max(map(len, shoes))
    return [gap.join([str(n), *shoe, *[""] * (widest - len(shoe))]) for n, shoe in enumerate(shoes)]


def a_coup_on_each_line(shoes, gap):
    return [line for shoe in shoes for line in (*shoe, "")]


def numbered_coups(shoes, gap):
    numbered = [[f"{n}{gap}{coup}" for n, coup in enumerate(shoe, 1)] for shoe in shoes]
    return a_coup_on_each_line(numbered, gap)


def a_table(shoes, gap):
    rows = [[str(n), "7", "3", coup] for n, shoe in enumerate(shoes) for coup in shoe]
    return map(gap.join, [["shoe number", "player total", "banker total", "outcome"], *rows])


def a_table_with_bets(shoes, gap):
    rows = [
        [chr(ord("A") + n), str(hand), "B" if hand > 1 else "none", coup]
        for n, shoe in enumerate(shoes)
        for hand, coup in enumerate(shoe, 1)
    ]
    return map(gap.join, [["Shoe", "Hand", "My side", "Winner"], *rows])


def a_table_under_a_title(shoes, gap):
    return ["Saturday at the club", "", *a_table(shoes, gap)]


FORMS = [
    a_shoe_on_each_line,
    labelled_and_padded,
    a_coup_on_each_line,
    numbered_coups,
    a_table,
    a_table_with_bets,
    a_table_under_a_title,
]


@given(
    st.lists(st.text("BPT", min_size=2, max_size=12), min_size=1, max_size=5),
    st.sampled_from(FORMS),
    st.sampled_from([",", ";", "\t", ", "]),
    st.sampled_from(["\n", "\r\n", "\r"]),
    st.sampled_from(["utf-8", "utf-8-sig"]),
    st.randoms(use_true_random=False),
)
def test_any_shoes_in_any_form_are_read_back_the_same(shoes, form, gap, newline, encoding, rng):
    spelt = [[rng.choice(SPELLINGS[coup]) for coup in shoe] for shoe in shoes]
    text = newline.join(form(spelt, gap)) + rng.choice(["", newline])
    assert read(text.encode(encoding)) == shoes


@given(st.lists(st.text("BPT", min_size=1, max_size=3), max_size=6))
def test_so_is_whatever_we_write_ourselves(shoes):
    assert read("".join(f"Shoe {n}: {shoe}\n" for n, shoe in enumerate(shoes, 1))) == shoes


@pytest.mark.parametrize(
    "text",
    [
        "BBPTP",
        "b b p t p",
        "庄庄闲和闲",
        '"B","B","P","T","P"',
        "7: BBPTP",
        "Shoe 7,B,B,P,T,P",
        "\n" * 300 + "Round,Result\n1,B\n2,B\n\n3,P\n4,T\n5,P",
        "Winner,Result\nB,Win\nB,Win\nP,Lose\nT,\nP,Win",
        "Hand,Result\n7,B\n1,B\n1,P\n9,T\n1,P",
        "Shoe,Result\n1,B\n01,B\n1.0,P\n１,T\n,P",
        "Round,Result\n1,B\n2,B\n3,P\n4,T\n5,P",
        "Winner\nBanker\nBanker\nPlayer\nTie\nPlayer",
        "Player,Banker,Won\n1,2,B\n1,2,B\n3,2,P\n2,2,T\n9,0,P",
    ],
)
def test_other_ways_to_write_one_shoe(text):
    assert read(text) == ["BBPTP"]


@pytest.mark.parametrize(
    "text",
    [
        "Shoe,Result\nA,B\nA,P\nB,B\nB,T",
        "Result\nB\nP\n\n\nB\nT",
        "Round,Result\n1,B\n2,P\n1,B\n2,T",
        "Date,Shoe,Hand no.,Winner\nFri,1,1,B\nFri,1,2,P\nSat,1,1,B\nSat,1,2,T",
    ],
)
def test_other_ways_to_mark_a_new_shoe(text):
    assert read(text) == ["BP", "BT"]


def test_a_column_is_chosen_by_its_name():
    assert read("Bet,Result\nB,P\nP,T", column="result") == ["PT"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BBPTP\nBBXP", 'Line 2: "BBXP" is not an outcome'),
        ("B\nP\nB\nBP\nT", "Line 4 has several outcomes"),
        ("B,P,,B", "Line 1 has an empty cell"),
        ("1,B\n2,\n3,P", "Line 2"),
        ("Round,Result\n1,B\n2,Bnaker\n3,P", 'Line 3: "Bnaker" is not an outcome'),
        ("Round,Result\n1,Bnaker\n2,B\n3,P", 'Line 2: "Bnaker" is not an outcome'),
        ("Round,Result\n1,B\n2,\n3,P", "Line 3 has no outcome"),
        ("Bnaker\nB\nP", "Line 1"),
        ("B\nP\nB\nBP\nT\nPP", "Line 4 has several outcomes"),
        ("Round,Bet,Result\n1,B,P7\n2,P,B9", 'Line 2: "P7" is not an outcome.*--column'),
        ("Round,Result\n1,P7\n2,B9", 'Line 2: "P7" is not an outcome'),
        ("Round,Result", "no coups follow it"),
        ("Date,Result\nFri,B\n\nFri,P", "Line 4 follows a blank row"),
        ("R1,Bankr\nR2,Banker\nR3,Player", 'Line 1: "Bankr" is not an outcome'),
        ("Round,Result\n1,B6\nRound,Result\n1,B\n2,P", 'Line 2: "B6" is not an outcome'),
        ("Friday: BBPTPPB\nRound,Result\n1,B", "Line 1 seems to hold outcomes"),
        ("Shoe 1,Shoe 2\nB,P\nB,B\nP,\nB,\nB,\nT,", "a column for each shoe"),
        ("My shoes\n1;B;P\n2;P;P", 'Line 1: "My shoes" is not an outcome'),
        ("Bet,Result\nB,P\nP,T", "Choose one with --column"),
        ("game,player,bet,punter_cards\n1,Ann,5,9H", "a row for each stake"),
        ("BBP".encode("utf-16"), "UTF-8"),
        ("B\nP\négalité".encode("cp1252"), "Line 3 is not UTF-8"),
        ("B" * 10_001, "the limit is 10,000"),
    ],
    ids=lambda value: repr(value)[:24],
)
def test_nothing_is_skipped_or_guessed(text, cause):
    with pytest.raises(BadInputError, match=cause):
        read(text)


def test_a_file_past_the_limit_is_not_even_read_to_its_end(monkeypatch):
    monkeypatch.setattr(reading, "MOST_BYTES", 10)
    with pytest.raises(BadInputError, match="larger than the limit"):
        read_shoes(file := io.BytesIO(b"BP\n" * 100))
    assert file.tell() == 11
