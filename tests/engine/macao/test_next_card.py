import pytest

from baccarat_tui.engine import Rank
from baccarat_tui.engine.macao.next_card import next_card
from baccarat_tui.engine.macao.rules import Holding


@pytest.mark.parametrize(
    ("score", "raises", "lowers"),
    [(0, "A 2 3 4 5 6 7 8 9", ""), (5, "A 2 3 4", "5 6 7 8 9"), (9, "", "A 2 3 4 5 6 7 8 9")],
)
def test_ranks_are_sorted_by_what_they_do_to_the_score(score, raises, lowers):
    written = [" ".join(map(str, ranks)) for ranks in next_card(Holding(score, 3))]
    assert written == [raises, "10 J Q K", lowers]


@pytest.mark.parametrize("score", range(10))
def test_every_rank_is_in_one_group(score):
    ranks = sum(next_card(Holding(score, 2)), ())
    assert (len(ranks), set(ranks)) == (13, set(Rank))
