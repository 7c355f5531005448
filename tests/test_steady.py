"""No test is left to chance or to the time of day, and nor is any process that it starts."""

import json
import os
import random
import sys
from datetime import date, datetime
from pathlib import Path

import pytest

from baccarat_tui.engine import Baccarat
from tests.helpers import NATURAL_9, python, run, run_json, run_process
from tests.steady.sitecustomize import seed_randomness
from tests.terminal import Terminal

DRAWS = """
import datetime, json, random, time
import numpy as np
from baccarat_tui.engine import Baccarat

def draws():
    return [
        str(Baccarat().snapshot().shoe),
        random.SystemRandom().random(),
        random.Random().random(),
        random.random(),
        np.random.default_rng(None).random(),
    ]
"""
TESTS = f"""{DRAWS}
import os, subprocess, sys
import pytest

ON_IMPORT = draws()

def note(name, values):
    with open(name, "w") as file:
        json.dump(values, file)

def test_another():
    note("another", draws())

@pytest.mark.parametrize(
    "name", ["seeded", pytest.param("system", marks=pytest.mark.system_randomness)]
)
def test_draws(name):
    code = {DRAWS!r} + "print(json.dumps(draws()))"
    note(name, draws() + json.loads(subprocess.check_output([sys.executable, "-c", code])))
    note("import", ON_IMPORT)
"""


def have_nothing_in_common(these, those):
    return all(this != that for this, that in zip(these, those, strict=True))


def test_what_a_test_draws_depends_only_on_its_name_and_the_base_seed(tmp_path):
    def drawn(*flags):
        command = (sys.executable, "-m", "pytest", "-p", "tests.conftest", "--rootdir", ".")
        done = run_process(*flags, command=command, cwd=tmp_path, env=env)
        assert done.returncode == 0, done.stdout
        names = ("seeded", "import", "system")
        return [json.loads((tmp_path / name).read_text()) for name in names]

    env = {**os.environ, "PYTHONPATH": str(Path(__file__).parent.parent)}
    (tmp_path / "test_draws.py").write_text(TESTS)
    *second_of_two, system = drawn()
    *alone_in_a_worker, system_again = drawn("-n1", "-k", "not another")
    *with_another_seed, _ = drawn("--base-seed", "1", "-k", "seeded")
    assert alone_in_a_worker == second_of_two
    assert all(map(have_nothing_in_common, with_another_seed, second_of_two))
    assert have_nothing_in_common(system, system_again)


def test_what_another_module_draws_changes_no_deal():
    seed_randomness("one")
    shoe = Baccarat().snapshot().shoe
    seed_randomness("one")
    random.SystemRandom().random()
    assert Baccarat().snapshot().shoe == shoe


def test_two_games_or_two_children_are_not_dealt_the_same_shoe():
    """Or a test that something repeats would pass whether it did or not."""
    code = "from baccarat_tui.engine import Baccarat; print(Baccarat().snapshot().shoe)"
    first, second = (run_process(command=(sys.executable, "-c", code)).stdout for _ in "ab")
    assert first != second
    assert Baccarat().snapshot().shoe != Baccarat().snapshot().shoe


def test_it_is_always_noon_on_the_same_day():
    assert (f"{datetime.now():%F %H:%M}", str(date.today())) == ("2025-06-15 12:00", "2025-06-15")
    for play in (run, run_process):
        play("play", "--player", "Ann", "--stack", NATURAL_9, typed="1\n")
    started = [hand["started"][:16] for hand in run_json("history", "--format", "json")]
    assert started == ["2025-06-15T12:00"] * 2


def test_so_it_is_in_a_terminal():
    with Terminal(*python("import datetime; print(datetime.datetime.now())", "--version")) as child:
        assert child.wait_for_exit() == 0
        assert child.text.startswith("2025-06-15 12:00")


@pytest.mark.system_randomness
def test_a_game_with_no_seed_is_shuffled_by_the_system(monkeypatch):
    assert random._urandom is os.urandom
    monkeypatch.setattr(random, "_urandom", bytes)
    assert Baccarat().snapshot().shoe == Baccarat().snapshot().shoe
