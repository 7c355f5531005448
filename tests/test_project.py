"""The manual is held to the program."""

import doctest
import random
import re
import runpy
import shlex
import shutil
import subprocess
from functools import partial
from importlib.util import find_spec
from pathlib import Path

import pytest

from baccarat_tui import engine
from baccarat_tui.cli.commands import macao
from baccarat_tui.engine import Action, Baccarat, Phase
from tests.helpers import COMMAND, play_hands, start
from tests.test_api import public_api

ROOT = Path(__file__).parent.parent
PAGES = {
    page: page.read_text(encoding="utf-8")
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
}
SHORT_GAME = ROOT / "docs" / "macao.py"
A_COMMAND = re.compile(r"^(?:baccarat-tui (.*)|\$ baccarat-tui (.*)\n([^`]*))", re.MULTILINE)


def pages_with(pattern):
    found = [page for page, text in PAGES.items() if re.search(pattern, text)]
    return pytest.mark.parametrize("page", found, ids=lambda page: page.name)


@pages_with(">>> ")
def test_the_python_examples_run(page):
    """We do not depend on pandas, so the lines that need it run only where it is installed."""
    text = PAGES[page] if find_spec("pandas") else PAGES[page].partition(">>> import pandas")[0]
    examples = doctest.DocTestParser().get_doctest(text, {}, page.name, str(page), 0)
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    failed, tried = runner.run(examples)
    assert tried
    assert not failed


@pages_with(A_COMMAND)
def test_the_commands_run_and_print_what_is_shown(page, tmp_path, database):
    """A simulation's figures change with NumPy's version, so only its words are compared."""
    play_hands(start(database), 1)
    shutil.copytree(ROOT / "docs", tmp_path / "docs")
    for unshown, arguments, shown in A_COMMAND.findall(PAGES[page]):
        call = [COMMAND, *shlex.split(unshown or arguments, comments=True)]
        run = subprocess.run(call, input="", capture_output=True, encoding="utf-8", cwd=tmp_path)
        assert (run.returncode, run.stderr) == (0, ""), call
        parts = r"[A-Za-z]+" if "simulate" in call else r"\S+"
        printed = " ".join(re.findall(parts, run.stdout))
        for excerpt in shown.split("…"):
            assert " ".join(re.findall(parts, excerpt)) in printed


@pytest.mark.parametrize("seed", range(3))
def test_the_short_game_of_macao_plays_as_the_real_one(seed, monkeypatch, capsys):
    game, choices, answers = Baccarat(rng=random.Random(seed)), random.Random(seed), ["ten", "0"]
    for _ in range(200):
        view = game.play(Action.BET, bet := choices.randint(1, 20))
        answers.append(str(bet))
        while view.phase is Phase.HAND:
            hits = choices.random() < 0.6
            view = game.play(Action.HIT if hits else Action.STAND)
            answers.append("y" if hits else "n")
        game.play(Action.PLAY_AGAIN)
    answers.append("")

    monkeypatch.setattr(engine, "Banker", partial(engine.Banker, rng=random.Random(seed)))
    monkeypatch.setattr("builtins.input", lambda _: answers.pop(0))
    runpy.run_path(str(SHORT_GAME))
    assert capsys.readouterr().out.endswith(f"You leave with {view.punter.chips} chips.\n")
    assert answers == []
    assert SHORT_GAME.read_text(encoding="utf-8") in PAGES[ROOT / "docs" / "classroom.md"]


def code_in(*pages):
    return " ".join(re.findall(r"```.*?```|`[^`]+`", "".join(pages), re.DOTALL))


def test_every_public_name_is_in_a_page():
    paths = [re.match(r"[\w.]+", line)[0].split(".") for line in public_api()]
    names = {name for first, *rest in paths for name in rest[first == "returned" :]}
    pages = (PAGES[ROOT / "docs" / name] for name in ("api.md", "classroom.md"))
    assert "incomplete_hand" in names
    assert names - set(re.findall(r"\w+", code_in(*pages))) == set()


def test_every_command_and_flag_is_in_a_page():
    commands = {name: macao.get_command(None, name) for name in macao.list_commands(None)}
    flags = {flag for each in commands.values() for p in each.params for flag in p.opts}
    wanted = {flag for flag in flags if flag.startswith("--")} | set(commands)
    assert "--stop-loss" in wanted
    assert wanted - set(re.findall(r"[\w-]+", code_in(*PAGES.values()))) == set()


def anchors_in(text):
    headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).replace(" ", "-").lower() for heading in headings}


@pages_with(r"\]\(")
def test_every_link_leads_somewhere(page):
    for file, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)", PAGES[page]):
        assert (target := page.parent / (file or page.name)).exists()
        assert not anchor or anchor in anchors_in(target.read_text(encoding="utf-8")), anchor
