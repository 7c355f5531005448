import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_tui.engine import Side, roads
from baccarat_tui.engine.punto_banco.roads import next_mark, sides_from

DERIVED = {"big_eye": 1, "small": 2, "cockroach": 3}
SHOES = st.lists(st.tuples(st.sampled_from("BPT"), st.integers(1, 9)), max_size=20).map(
    lambda streaks: "".join(letter * length for letter, length in streaks)
)


def places(road):
    return [(mark.column, mark.row) for mark in road]


def colours(road):
    return "".join(mark.colour[0] for mark in road)


def test_the_bead_plate_has_every_coup_down_each_column():
    bead = roads("BPTBBPT").bead
    assert places(bead) == [*((0, row) for row in range(6)), (1, 0)]
    assert [mark.colour for mark in bead[:3]] == ["red", "blue", "green"]


def test_ties_before_the_first_win_are_shown_and_then_counted_on_it():
    assert [(m.column, m.row, m.colour, m.ties) for m in roads("TT").big] == [(0, 0, "green", 2)]
    big = roads("TTBTP").big
    assert (places(big), colours(big), [m.ties for m in big]) == ([(0, 0), (1, 0)], "rb", [3, 0])


def test_a_change_of_side_just_after_a_tie_starts_a_column_and_the_same_side_does_not():
    assert places(roads("BTP").big) == [(0, 0), (1, 0)]
    assert places(roads("BTB").big) == [(0, 0), (0, 1)]


@pytest.mark.parametrize(
    ("coups", "marks"),
    [
        ("BBBB", ("", "", "")),
        ("BP", ("", "", "")),
        ("BPP", ("b", "", "")),
        ("BPPP", ("br", "", "")),
        ("BPB", ("r", "", "")),
        ("BBPB", ("b", "", "")),
        ("BPBB", ("rb", "b", "")),
        ("BPBP", ("rr", "r", "")),
        ("BPBPP", ("rrb", "rb", "b")),
        ("BPBPB", ("rrr", "rr", "r")),
    ],
)
def test_where_each_derived_road_begins(coups, marks):
    assert tuple(colours(getattr(roads(coups), road)) for road in DERIVED) == marks


def test_tails_that_collide():
    both = roads("B" * 7 + "P" * 7)
    assert places(both.big)[5:] == [(0, 5), (1, 5), *((1, row) for row in range(5)), (2, 4), (3, 4)]
    assert colours(both.big_eye) == "r" * 6


def test_a_tail_stays_on_its_row_when_the_one_beneath_ends():
    assert places(roads("B" * 7 + "P" * 9).big)[-4:] == [(2, 4), (3, 4), (4, 4), (5, 4)]


def test_after_a_tail_along_the_top_row_the_next_streak_starts_beyond_it():
    big = places(roads("B" * 15 + "P" * 12 + "B" * 10 + "P" * 8 + "B" * 6 + "P" * 3 + "B").big)
    assert big[-4:] == [(5, 0), (6, 0), (7, 0), (8, 0)]


def by_looking_at_the_board(coups, back):
    """As a dealer does it: on a big road with no bottom, by which cells are filled."""
    filled, column, row, last, marks = set(), -1, 0, "", ""
    for winner in coups.replace("T", ""):
        if winner == last:
            row += 1
            asked, changes_side = (column, row), False
        else:
            asked, changes_side = (column, row + 1), True
            column, row = column + 1, 0
        filled.add((column, row))
        last, (x, y) = winner, asked
        if x >= back:
            alike = ((x - back, y) in filled) == ((x - back, y - 1) in filled)
            marks += "r" if alike != changes_side else "b"
    return marks


@given(SHOES)
def test_the_derived_roads_agree_with_the_dealers_way(coups):
    for road, back in DERIVED.items():
        assert colours(getattr(roads(coups), road)) == by_looking_at_the_board(coups, back)


@given(SHOES, st.sampled_from([Side.BANKER, Side.PLAYER]))
def test_no_mark_covers_another_or_moves_and_the_next_is_foretold(coups, winner):
    now, then = roads(coups), roads([*sides_from(coups), winner])
    assert len(then.big) == len(coups.replace("T", "")) + 1
    assert sum(mark.ties for mark in then.big) == coups.count("T")
    for road in ("bead", "big", *DERIVED):
        old, new = getattr(now, road), getattr(then, road)
        assert places(new)[: len(old)] == places(old)
        assert len(set(places(new))) == len(new)
        assert all(0 <= mark.row < 6 for mark in new)
        if road in DERIVED:
            added = new[-1].colour if len(new) > len(old) else None
            assert next_mark(sides_from(coups), winner, road) == added


def test_outcomes_as_people_write_them():
    assert roads("b b, p\nT") == roads(["B", "B", Side.PLAYER, "t"]) == roads("BBPT")
    assert roads("").big == ()
    with pytest.raises(ValueError, match="'BX' is not an outcome"):
        roads("BX")
