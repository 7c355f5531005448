import random

import pytest

from tests.helpers import run, run_json

SHOE = "PPBTPPPBBPTBPPPPBBBP"
SYSTEMS = ["flat", "martingale", "labouchere", "oscar", "loss:1,2,4", "martingale --stop-loss 50"]
CHANCES = {"B": 0.458597, "P": 0.446247, "T": 0.095156}


@pytest.fixture
def replay(tmp_path):
    def call(shoes, flags=""):
        (file := tmp_path / "shoes.txt").write_text("\n".join(shoes))
        return ["simulate", "--shoes", str(file), "--seed", "1", *flags.split()]

    return call


@pytest.mark.parametrize(
    ("strategy", "final_chips"),
    [
        ("banker", [957, 1044, 846, 940, 914, 938]),
        ("follow", [1009, 1078, 1231, 1029, 1008, 1078]),
        ("PP=B", [999, 1027, 1060, 999, 1027, 1027]),
    ],
)
def test_a_worked_shoe_chip_for_chip(replay, strategy, final_chips):
    calls = (
        replay([SHOE], f"--strategy {strategy} --system {system} --json") for system in SYSTEMS
    )
    assert [run_json(*call)[0]["final_chips"][0] for call in calls] == final_chips


def test_each_shoe_is_a_session_of_its_own_whatever_its_length(replay):
    (result,) = run_json(*replay(["BPP", SHOE, "BBBB", "PB"], "--strategy follow --json"))
    assert result["final_chips"] == [1000, 1009, 1029, 990]
    assert (result["sessions"], result["ahead"]) == (4, 0.5)


def test_the_report_leads_with_the_result_then_luck_then_the_long_run(replay):
    said = run(*replay([SHOE], "--strategy follow")).stdout
    read, _, _, result, luck, long_run = map(str.strip, said.splitlines()[:6])
    assert read == "1 shoe of 20 coups, with a shoe in each row."
    assert result == "It won 9 chips over 1 shoe."
    assert luck.startswith("Random shoes do this well 3")
    assert long_run.startswith("In the long run it loses 1.15 chips in every 100 staked")
    assert "edge" not in said
    assert "flatters" not in said
    assert "flatters" in run(*replay([SHOE], "--system flat --system oscar")).stdout


def test_a_pattern_that_never_fits_says_so(replay):
    assert "nothing was staked" in run(*replay(["BPBP"], "--strategy PPP=B")).stdout


def test_by_chance_is_within_two_points_of_an_exact_count(replay):
    """At flat bets on Player, a run is a walk of steps up, down and level."""
    shoes, chance_of = ["PPBPP", "BPPTPPB"], {0: 1.0}
    for _ in "".join(shoes):
        steps = {1: CHANCES["P"], -1: CHANCES["B"], 0: CHANCES["T"]}
        chance_of = {
            net: sum(chance_of.get(net - step, 0) * chance for step, chance in steps.items())
            for net in range(-12, 13)
        }
    (result,) = run_json(*replay(shoes, "--strategy player --json"))
    assert result["final_chips"] == [1030, 1020]
    assert result["by_chance"] == pytest.approx(sum(chance_of[n] for n in range(5, 13)), abs=0.02)


@pytest.mark.long
@pytest.mark.parametrize("flags", ["--system dalembert", "--strategy PP=B --system labouchere"])
def test_over_random_notebooks_by_chance_falls_evenly(replay, flags):
    rng, found = random.Random(1), []
    for seed in range(150):
        shoes = ["".join(rng.choices("BPT", CHANCES.values(), k=30)) for _ in range(4)]
        found.append(run_json(*replay(shoes, f"{flags} --seed {seed} --json"))[0]["by_chance"])
    gaps = (abs(share - (rank + 0.5) / len(found)) for rank, share in enumerate(sorted(found)))
    assert max(gaps) < 1.63 / len(found) ** 0.5  # Kolmogorov and Smirnov's test, at 1 in 100


@pytest.mark.parametrize(
    ("flags", "is_unlucky"), [("--strategy banker", True), ("--strategy tie --chips 10", False)]
)
def test_only_a_loss_that_is_rare_is_called_unlucky(flags, is_unlucky):
    said = run("simulate", "--shoes", "-", "--seed=1", *flags.split(), typed="P" * 20).stdout
    assert "do this well over 99 times in 100" in said
    assert ("Yours were unlucky." in said) == is_unlucky
