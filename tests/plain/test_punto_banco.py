import csv
import io
from datetime import datetime

import pytest

from tests.helpers import BANKER_WINS, DRAGON, NATURAL_9, PANDA, PLAYER_WINS, TIE, run, run_json

RULES = ("--rules", "punto-banco")


def play(stack, typed, *flags, players=("Ann",)):
    seated = (f"--player={name}" for name in players)
    done = run("play", *RULES, "--stack", stack, *seated, *flags, typed=typed)
    assert (done.returncode, done.stderr) == (0, "")
    return done.stdout


def test_one_line_for_each_punter_and_coup_and_nothing_else():
    typed = "b 100\np 50 t 10\n100 banker\npass\nleave\nleave\n"
    said = play(f"{BANKER_WINS} {TIE}", typed, players=("Ann", "Bob"))
    assert said.count("?") == 6
    assert "Ann wins 95 on Banker (100 less 5 commission): 1,000 to 1,095 chips." in said
    assert "Ann gets 100 back from Banker" in said
    assert said.splitlines()[-3:] == [
        "1. Ann - 1,095 chips - 1/2 = 50% wins",
        "2. Bob - 940 chips - 0/1 = 0% wins",
        "House - 1/3 = 33% wins",
    ]


def test_each_draw_is_explained_in_words():
    said = play("KS AD 2H 3S 3C 3H", "pass\n", "--words")
    assert "Player draws on 2. The card is the three of clubs, which makes 5." in said
    assert "Banker draws on 4, as Player's third card counts 3. The card is the three of" in said
    assert "Banker wins, 7 over 5." in said


def test_a_bad_answer_stakes_nothing():
    said = play(PLAYER_WINS, "x 5\np\np 1 p 2\np 999 t 2\np 12.50\np 7\n")
    assert said.count("Ann has 1,000 chips. What") == 6
    assert [row["bet"] for row in run_json("history", "--format", "json")] == [7]


def test_the_burn_the_last_coup_and_the_new_shoe_are_announced():
    said = run("play", *RULES, "--decks", "2", "--seed", "1", typed="1\n" + "pass\n" * 22).stdout
    assert "Punter 1 has 1,000 chips" in said
    first, last, second = (
        said.find("A new shoe"),
        said.find("last coup of"),
        said.rfind("A new shoe"),
    )
    assert 0 < first < last < second
    assert said.count("burnt unseen") == 2


def test_the_coach_the_roads_and_the_help():
    said = play(f"{BANKER_WINS} {PLAYER_WINS} {PLAYER_WINS}", "c\n" + "pass\n" * 3 + "roads\n?\n")
    assert "Player 44.62%, Banker 45.86%, Tie 9.52%" in said
    assert "Big eye road: blue 1. Banker would add blue, Player red." in said
    assert "on 3, Banker draws unless it counts 8" in said
    assert said.count("predict nothing") == 2


def test_a_quit_names_the_stakes_that_are_waiting_and_a_resume_keeps_them():
    assert "Stakes of 60 are waiting" in play(TIE, "p 50 t 10\n", players=("Ann", "Bob"))
    said = run("resume", typed="pass\n").stdout
    assert "Ann stakes 50 on Player and 10 on Tie." in said
    assert "1. Ann - 1,080 chips" in said


def test_a_match_counts_coups_passed_or_not():
    said = play(f"{PLAYER_WINS} {PLAYER_WINS}", "pass\np 300\n", "--match", "--hands", "2")
    assert "Coup 2 of 2." in said
    assert "Last coup! You are 3rd" in said
    assert said.splitlines()[-6:-4] == [
        "Ann wins the match.",
        "1. Ann - 1,300 chips - 1/1 = 100% wins",
    ]


def test_the_history_has_a_row_for_each_stake_and_the_new_columns_after_the_old():
    run("play", "--player", "Cy", "--stack", NATURAL_9, typed="100\n")
    play(f"{TIE} {BANKER_WINS}", "pass\nt 5 b 100 p 20\n", "--hands", "2", "--rivals", "1")
    rows = run_json("history", "--format", "json")
    assert all(datetime.fromisoformat(row["started"]).tzinfo for row in rows)
    assert " ".join(rows[0]) == (
        "game player bet punter_cards banker_cards net chips rules hand side punter_score "
        "banker_score reason practice rival started"
    )
    assert [" ".join(map(str, list(row.values())[:-1])) for row in rows] == [
        "1 Cy 100 9H KD 4C 2S 300 1300 classic 1 None 9 6 natural True False",
        "2 Steady 150 7H QD 3C 4S 0 1000 punto-banco 1 banker 7 7 tie True True",
        "2 Steady 150 2H 3D 8C KS 143 1143 punto-banco 2 banker 5 8 banker True True",
        "2 Ann 20 2H 3D 8C KS -20 1070 punto-banco 2 player 5 8 banker True False",
        "2 Ann 100 2H 3D 8C KS 95 1070 punto-banco 2 banker 5 8 banker True False",
        "2 Ann 5 2H 3D 8C KS -5 1070 punto-banco 2 tie 5 8 banker True False",
    ]
    (row,) = csv.DictReader(io.StringIO(run("history", "--format", "csv", "--game", "1").stdout))
    assert (list(row), row["side"], row["practice"], row["rival"]) == (
        list(rows[0]),
        "",
        "true",
        "false",
    )
    assert run_json("history", "--format", "json", "--game", "2") == rows[1:]
    missing = run("history", "--game", "3")
    assert (missing.returncode, missing.stderr[:19]) == (1, "There is no game 3.")


def test_odds_and_simulate():
    full, short = (
        run_json("odds", *RULES, "--json"),
        run_json("odds", *RULES, "--json", "--seen", "4C " * 8),
    )
    assert full["player"] == pytest.approx({"chance": 0.446247, "value": -0.012351}, abs=1e-6)
    assert short["banker"]["value"] > full["banker"]["value"]
    assert run_json("odds", *RULES, "--json", *["--seen", "4C " * 4] * 2) == short
    assert "Banker loses least: 1.06" in run("odds", "--rules", "Punto Banco").stdout
    (result,) = run_json("simulate", *RULES, "--seed", "1", "--json")
    assert (result["strategy"], result["hands"]) == ("banker", 1_000_000)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("odds --rules punto-banco --hand 2H,3D --banker 4C", "--hand is for Macao"),
        ("odds --rules punto-banco --banker 4C", "--banker is for Macao"),
        ("simulate --rules punto-banco --strategy best", "punto-banco rules, best is not a"),
        ("simulate --strategy tie", "Under the classic rules, tie is not a strategy"),
        ("simulate --rules punto-banco --strategy dragon", "banker, player, tie, follow"),
        ("play --rules punto-banco --player HOUSE", "House is the computer's name"),
    ],
)
def test_what_belongs_to_the_other_game_is_refused_by_name(call, cause):
    done = run(*call.split())
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


BANKER_ON_SIX, BANKER_ON_THREE_CARD_SEVEN = "2H 6D 3C KS KH", "2H AD 3C 2S KH 4D"


def test_half_a_chip_is_carried_through_a_save():
    stack = f"{BANKER_ON_SIX} {BANKER_ON_SIX}"
    assert "1. Ann - 1,003 chips" in play(stack, "b 5\n", "--rules=no-commission")
    assert "1. Ann - 1,005 chips" in run("resume", typed="b 5\n").stdout


@pytest.mark.parametrize(
    ("rules", "stack", "chips"),
    [
        ("ez", BANKER_ON_THREE_CARD_SEVEN, "900"),
        ("ez", BANKER_ON_SIX, "1,001"),
        ("no-commission", BANKER_ON_THREE_CARD_SEVEN, "1,001"),
        ("no-commission", BANKER_ON_SIX, "951"),
    ],
)
def test_a_match_pays_a_special_banker_win_by_its_rules(rules, stack, chips):
    flags = f"--rules={rules}", "--hands=2", "--rival=Doubler", "--limit=300"
    said = play(f"{PLAYER_WINS} {stack}", "b 100\nb 101\n", *flags)
    assert f"Ann - {chips} chips" in said


def test_side_bets_are_explained_kept_and_exported():
    flags = "--rules=ez", "--player=Ann", "--stack", f"{DRAGON} {PANDA}"
    said = run("play", *flags, typed="b 100 dragon 5 panda 2 pp 1\n").stdout
    said += run("resume", typed="bp 3 panda 4\n").stdout
    for sentence in (
        "The side bets are pp for Player Pair,",
        "Dragon 7 pays 40 to 1: Banker won with a three-card 7.",
        "Player Pair pays 11 to 1: Player began with K and K.",
        "No Panda 8: Banker won.",
        "No Banker Pair: Banker began with K and 7.",
    ):
        assert sentence in said
    rows = [*csv.DictReader(io.StringIO(run("history", "--format=csv").stdout))]
    assert [(row["side"], row["net"]) for row in rows] == [
        ("banker", "0"),
        ("player_pair", "11"),
        ("dragon_7", "200"),
        ("panda_8", "-2"),
        ("banker_pair", "-3"),
        ("panda_8", "100"),
    ]


def test_a_match_neither_offers_nor_takes_a_side_bet():
    said = play(BANKER_WINS, "b 100 pp 5\n", "--match")
    assert "Player Pair is not offered here. You can stake on it outside a match." in said
    assert "The side bets are" not in said
    assert run_json("history", "--format=json") == []
