import json
import re

import pytest

from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.text.systems import parse_strategy, parse_system
from baccarat_tui.text.wording.numbers import to_its_error
from tests.helpers import python, run, run_json, run_process

FEW = "simulate --rules punto-banco --sessions 5000 --seed 1"


def test_one_result_for_each_strategy_and_system_and_a_seed_repeats_them():
    call = f"{FEW} --strategy player --strategy tie --system flat --system paroli --json".split()
    results = run_json(*call)
    assert [(each["strategy"], each["system"]) for each in results] == [
        (strategy, system) for strategy in ("player", "tie") for system in ("flat", "paroli")
    ]
    flat = results[0]
    assert (flat["sessions"], list(flat["percentiles"])) == (5000, ["5", "25", "50", "75", "95"])
    assert flat["mean_chips"] == pytest.approx(1000 + 1000 * flat["value"])
    assert run_json(*call) == results


def test_the_report_has_one_scale_and_ends_with_the_lesson():
    said = run(*f"{FEW} --system flat --system martingale --limit 300".split()).stdout
    assert max(map(len, said.splitlines())) < 80
    bars = sorted((int(share), len(bar)) for bar, share in re.findall(r"(#+) (\d+)%", said))
    assert len(bars) > 5
    assert all(abs(length - share * bars[-1][1] / bars[-1][0]) < 1 for share, length in bars)
    assert said.count("-1.06") >= 2
    assert said.split("\n\n")[-1].startswith("The lesson: within the error, every 100 chips")


def test_the_lesson_owns_up_where_a_system_does_beat_the_game():
    call = "simulate --rules casino --strategy stand-on-7 --sessions 20000 --seed 1"
    said = " ".join(run(*f"{call} --system flat --system martingale".split()).stdout.split())
    assert re.search(
        r"martingale made [\d.]+ more than the game gives. The gain is in losses", said
    )
    assert "mostly luck" in run("simulate", "--system", "flat", "--sessions", "1").stdout


@pytest.mark.parametrize("seed", "1234")
def test_a_martingale_with_a_deep_purse_is_not_taken_for_a_winner(seed):
    call = f"{FEW} --strategy player --system martingale --chips 1000000000 --seed {seed}"
    assert "The lesson: within the error" in run(*call.split()).stdout


def test_the_lesson_puts_a_gain_on_tiny_banker_stakes_down_to_the_commission():
    said = " ".join(run(*f"{FEW} --system flat --bet 1 --hands 10".split()).stdout.split())
    assert said.endswith(
        "is forgiven when a session ends, which counts for much where so little is staked."
    )


def test_ctrl_c_prints_the_sessions_that_are_finished():
    interrupt = """
import itertools, signal
from baccarat_tui.odds.bettor import Bettor
calls, usual = itertools.count(), Bettor.play
def play(*arguments):
    if next(calls) == 3:
        signal.raise_signal(signal.SIGINT)
    return usual(*arguments)
Bettor.play = play
"""
    call = "simulate --rules punto-banco --system flat --system paroli --json"
    done = run_process(*call.split(), command=python(interrupt))
    assert (done.returncode, done.stderr[:12]) == (0, "Interrupted.")
    assert [each["sessions"] for each in json.loads(done.stdout)] == [8192, 8192]


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--system kelly", "dalembert, 1-3-2-6, labouchere, oscar, or a ladder"),
        ("--system loss:1,0", "A good ladder is"),
        ("--system win:" + "1," * 100 + "1", "at most 100 rungs"),
        ("--rules ez --strategy PP=B,PP=P", "two rules for PP. A good pattern is"),
        ("--rules ez --strategy PX=B", "A good pattern is"),
        ("--rules ez --strategy PT=B", "Ties are left out"),
        (f"--rules ez --strategy {'P' * 13}=B", "12 wins at most"),
        ("--strategy PP=B", "Under the classic rules, a pattern is not a strategy"),
        ("--system flat --stop-loss 1001", "more than the 1,000 chips"),
        ("--stop-loss 50", "--stop-loss is for"),
        ("--shoes - --rules casino", "casino is Macao"),
        ("--shoes - --rules ez", "need the cards"),
        ("--shoes - --rules no-commission", "need the cards"),
        ("--shoes - --hands 5", "--hands does not go with --shoes"),
        ("--shoes - --sessions 5", "--sessions does not go with --shoes"),
        ("--column result", "it needs --shoes"),
        ("--system flat --strategy count", "best, or stand-on-N"),
        ("--system flat --bet 301 --limit 300", "more than the limit of 300"),
        ("--system flat --chips 9", "more than the 9 chips"),
        ("--system flat --target 1000", "above the 1,000 starting chips"),
        ("--system flat --hands 10001 --sessions 1", "1 to 10,000"),
        ("--system flat --sessions 10000001", "1 to 10,000,000"),
        ("--system flat --sessions 10000000 --hands 101", "limit of 1,000,000,000 hands"),
        *((f"--{f} 50", f"--{f} is for") for f in ("sessions", "chips", "bet", "limit", "target")),
    ],
)
def test_a_wrong_run_is_refused_before_numpy_is_even_loaded(flags, cause):
    done = run_process(
        "simulate", *flags.split(), command=python("import sys; sys.modules['numpy'] = None")
    )
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_systems_as_people_write_them():
    ways = ["d'Alembert", "D’ALEMBERT", "d alembert", "1326", "1 3 2 6", "1–3–2–6", " Martingale"]
    assert [parse_system(way).name for way in ways] == [
        *["dalembert"] * 3,
        *["1-3-2-6"] * 3,
        "martingale",
    ]
    ladders = ["loss:1,2,4", "Loss: 1, 2, 4", "loss 1-2-4", "ＬＯＳＳ：１，２，４"]
    assert {parse_system(way).name for way in ladders} == {"loss:1,2,4"}
    patterns = ["pp=b,bbb=p", "PP = B, BBB = P", "PP=banker; BBB=player", "PP=B BBB=P,"]
    assert {parse_strategy(way, PUNTO_BANCO).name for way in patterns} == {"PP=B,BBB=P"}


@pytest.mark.parametrize(
    ("figure", "error", "said"),
    [
        (963.24, 1.7, "963"),
        (963.24, 0.3, "963.2"),
        (1163.2, 40, "1,160"),
        (-0.004, 0.03, "0.00"),
        (990, 0, "990"),
    ],
)
def test_no_more_digits_than_the_run_supports(figure, error, said):
    assert to_its_error(figure, error) == said


def test_the_next_hands_worth():
    full, no_nines = (
        run_json("odds", "--json"),
        run_json("odds", "--json", "--seen", "9C 9D 9H 9S " * 2),
    )
    assert (list(full["pays"]), round(full["pays"]["-1"], 4)) == (["-1", "1", "2", "3"], 0.2982)
    assert no_nines["pays"]["3"] < 0.7 * full["pays"]["3"]
    low = " ".join(f"{rank}{suit}" for rank in "A23456789K" for suit in "CDHS" * 2)
    assert run_json("odds", "--json", "--seen", low) == full | {"will_rebuild": True}
    assert "from a new, full one" in run("odds", "--seen", low).stdout


def test_a_target_gets_its_own_figure():
    call = f"{FEW} --strategy player --system flat --hands 1 --target 1010".split()
    (result,) = run_json(*call, "--json")
    assert 0.4 < result["reached_target"] == result["ahead"] < 0.5
    assert "At target" in run(*call).stdout


def test_the_report_tells_of_the_stop_loss_the_coups_staked_and_the_largest_stake():
    call = f"{FEW} --strategy PP=B --system loss:1,2,4 --stop-loss 50".split()
    (result,) = run_json(*call, "--json")
    assert 0.2 < result["reached_stop_loss"] < 0.8
    assert 5 < result["mean_hands_staked"] < 25
    assert result["largest_stake"] == 40
    assert re.search("At stop-loss +Coups staked +Top stake", run(*call).stdout)


def test_a_run_that_is_too_short_says_so():
    call = [
        "simulate",
        "--rules",
        "punto-banco",
        "--strategy",
        "tie",
        "--hands",
        "3",
        "--seed",
        "1",
    ]
    assert "too short to judge tie" in run(*call).stdout
    assert run_json(*call, "--json")[0]["standard_error"] > 1
