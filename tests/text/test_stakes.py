import pytest
from hypothesis import given
from hypothesis import strategies as st

from baccarat_tui.engine import EZ, PUNTO_BANCO, Stakes
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.stakes import parse_stakes


@pytest.mark.parametrize(
    ("ways", "stakes"),
    [
        (
            "banker 1,000|1000 banker|B1000|1 000 on Banker|b: 1_000|ｂ　１０００| b\t+1000 ",
            Stakes(banker=1000),
        ),
        (
            "p 50 t 10|t 10 p 50|p50t10|p 50, t 10|p 50,t 10|50 player and 10 tie|50p, 10t",
            Stakes(player=50, tie=10),
        ),
        ("b all|all on banker|B ALL", Stakes(banker=2000)),
        ("banco 5|Banker 5.", Stakes(banker=5)),
        ("punto 5|5 on Punto", Stakes(player=5)),
        ("b all t 5|t 5 b all", Stakes(banker=1995, tie=5)),
        ("pass|PASS|Pass.|0|b 0|p 0 t 0", Stakes()),
    ],
)
def test_stakes_as_people_write_them(ways, stakes):
    assert {parse_stakes(way, 2000) for way in ways.split("|")} == {stakes}


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        ("x 100", '"x" is not a side'),
        ("lucky 5", '"lucky" is not a side'),
        ("b 100 pass", '"pass" is not a side'),
        ("b", "Banker has no amount"),
        ("b 10 t", "Tie has no amount"),
        ("100", "has no side"),
        ("100 b 10", "has no side"),
        ("b 10 banker 20", "Banker is named twice"),
        ("b 200 t 101", "come to 301. The table limit is 300"),
        ("b 301", "from 0 to 300. The table limit is 300"),
        ("b 12.50", "not a whole number"),
        ("b 12,50", "not a whole number"),
        ("b ,5", "not a whole number"),
        ("b 1e2", "not a number"),
        ("b 10²", "not a number"),
        ("b -5", "negative"),
        ("b 10 20", "not grouped"),
        ("b all p all", "Only one side"),
        ("b 1" + "0" * 1000, "too long"),
    ],
)
def test_a_refusal_names_its_cause(typed, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_stakes(typed, 300, 300)


def test_stakes_past_the_chips_say_so():
    with pytest.raises(BadInputError, match="You have only 70"):
        parse_stakes("p 50 t 50", 70, 300)


@given(st.text("pbt al0159,.-+e²½", max_size=12))
def test_anything_is_refused_or_keeps_every_digit(typed):
    try:
        stakes = parse_stakes(typed, 10**9)
    except BadInputError:
        return
    digits = "".join(map(str, stakes.by_side.values()))
    assert "all" in typed or sorted(digits.replace("0", "")) == sorted(
        c for c in typed if c in "159"
    )
    assert not set(typed) & set(".-e²½")


@pytest.mark.parametrize(
    ("typed", "stakes"),
    [
        ("p10", Stakes(player=10)),
        ("pp10", Stakes(player_pair=10)),
        ("PASS", Stakes()),
        ("panda10", Stakes(panda_8=10)),
        ("b100 pp10 dragon 5", Stakes(banker=100, player_pair=10, dragon_7=5)),
        ("p5pp6panda7bp8", Stakes(player=5, player_pair=6, panda_8=7, banker_pair=8)),
        ("Player Pair 10, player 20", Stakes(player=20, player_pair=10)),
        ("10 on banker pair and 5 on Dragon 7", Stakes(banker_pair=10, dragon_7=5)),
        ("Dragon 7: 25", Stakes(dragon_7=25)),
        ("dragon_7 25", Stakes(dragon_7=25)),
        ("panda 8 8", Stakes(panda_8=8)),
        ("100 dragon 7", Stakes(dragon_7=100)),
        ("5 dragon7, 10 panda 8", Stakes(dragon_7=5, panda_8=10)),
        ("dragon 75", Stakes(dragon_7=75)),
        ("dragon 7", Stakes(dragon_7=7)),
        ("b 900 dragon all", Stakes(banker=900, dragon_7=100)),
    ],
)
def test_side_bets_as_people_write_them(typed, stakes):
    assert parse_stakes(typed, 1000, bets=EZ.bets) == stakes


@pytest.mark.parametrize(
    ("typed", "rules", "cause"),
    [
        ("b100 dragon 5", PUNTO_BANCO, "Dragon 7 is not offered here. .* under the ez rules"),
        ("pan 5", EZ, '"pan" is not a side. Choose player, banker, tie, pp, bp, dragon or panda'),
        ("ppp 5", EZ, '"ppp" is not a side'),
        ("pass 5", EZ, '"pass" is not a side'),
        ("10 panda 8 tie", EZ, "Tie has no amount"),
        ("p p 5", EZ, "Player has no amount"),
        ("b100 pp", EZ, "Player Pair has no amount"),
        ("pp 5 player pair 5", EZ, "Player Pair is named twice"),
        ("b 1000 pp 1", EZ, "The stakes come to 1,001"),
    ],
)
def test_a_bad_side_bet_spoils_the_whole_line(typed, rules, cause):
    with pytest.raises(BadInputError, match=cause):
        parse_stakes(typed, 1000, bets=rules.bets)
