"""run.py, in an awkward folder. It builds on decoys, never on a real interpreter."""

import os
import runpy
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import NATURAL_9, run_json, run_process

ROOT = Path(__file__).parent.parent
STEADY = ROOT / "tests" / "steady"


@pytest.fixture
def launcher(tmp_path):
    (folder := tmp_path / "My games [é]").mkdir()
    shutil.copy(ROOT / "pyproject.toml", folder)
    return Path(shutil.copy(ROOT / "run.py", folder))


def launched(launcher, install="pass"):
    """With this environment standing in for the one that it would install.

    The launcher drops PYTHONPATH, so the folder that gives the game its seed is put back.
    """
    code = f"""
import os, runpy, sys
main = runpy.run_path({str(launcher)!r})["main"]
def install(extras):
    {install}
    left = os.environ.get("PYTHONPATH", "").split(os.pathsep)
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [{str(STEADY)!r}, *left]))
main.__globals__.update(PYTHON=sys.executable, install=install)
sys.argv[0] = {str(launcher)!r}
main()
"""
    return (sys.executable, "-P", "-c", code)


def test_it_starts_beside_the_users_own_random_py_and_gives_a_hint_to_paste(launcher, tmp_path):
    for name in ("random.py", "click.py"):  # in a test, the real `random` is imported early
        (tmp_path / name).write_text("raise SystemExit('my homework')")
    done = run_process(
        "play", "--player", "Ann", command=launched(launcher), cwd=tmp_path, typed="1\n"
    )
    hint = done.stdout.partition("To go on, run: ")[2].splitlines()[0]
    if sys.platform == "win32":
        assert hint == subprocess.list2cmdline(["python", str(launcher), "resume"])
    else:
        assert shlex.split(hint) == ["python3", str(launcher), "resume"]


def test_the_game_that_it_starts_has_the_tests_clock(launcher):
    game = ("play", "--player", "Ann", "--stack", NATURAL_9)
    run_process(*game, command=launched(launcher), typed="1\n")
    assert run_json("history", "--format", "json")[0]["started"].startswith("2025-06-15T12:00")


def test_ctrl_c_while_it_installs_is_one_line(launcher):
    done = run_process(command=launched(launcher, install="raise KeyboardInterrupt"))
    assert (done.returncode, done.stderr.split()[0]) == (1, "Stopped.")


class Machine:
    """Decoy Pythons to launch with, and a pip that only notes what it is asked for."""

    def __init__(self, launcher, monkeypatch):
        self.checkout, self._launcher, self._monkeypatch = launcher.parent, launcher, monkeypatch
        self.linked = self.checkout / ".launcher/venv/bin/python"
        self.installed = []
        monkeypatch.setattr(subprocess, "check_output", lambda *_, **__: b"")
        monkeypatch.setattr(subprocess, "run", lambda pip, **_: self.installed.append(pip[-1]))

    def python(self, version):
        decoy = self.checkout.parent / version / "bin" / "python3"
        decoy.parent.mkdir(parents=True)
        decoy.write_text(version)
        decoy.chmod(0o755)
        return decoy

    def launch(self, decoy, extras=""):
        with self._monkeypatch.context() as patch:
            patch.setattr(sys, "_base_executable", str(decoy))
            patch.setattr(sys, "base_prefix", str(decoy.parent.parent))
            patch.setattr(sys, "version", f"{sys.version} {decoy.read_text()}")
            runpy.run_path(str(self._launcher))["install"](extras)


@pytest.fixture
def machine(launcher, monkeypatch):
    if sys.platform == "win32":
        pytest.skip("an environment on Windows has no links")
    return Machine(launcher, monkeypatch)


def test_it_leaves_a_developers_environment_and_its_python_alone(machine):
    old, new = machine.python("3.12"), machine.python("3.13")
    (theirs := machine.checkout / ".venv/bin").mkdir(parents=True)
    (theirs / "python").symlink_to(old)
    machine.launch(new)
    assert (old.read_text(), new.read_text()) == ("3.12", "3.13")
    assert [file.readlink() for file in theirs.iterdir()] == [old]
    assert machine.linked.resolve() == new


def test_it_installs_once_and_adds_the_tests_needs_to_the_same_environment(machine):
    python = machine.python("3.12")
    machine.launch(python)
    (witness := machine.linked.with_name("witness")).touch()
    for extras in ("", "[test]", "[test]", ""):
        machine.launch(python, extras)
    assert (machine.installed, witness.exists()) == ([".", ".[test]"], True)


@pytest.mark.parametrize("change", ["another", "upgraded", "removed"])
def test_it_builds_again_from_nothing_when_its_python_changes(machine, change):
    old = machine.python("3.12")
    machine.launch(old)
    (witness := machine.linked.with_name("witness")).touch()
    new = old if change == "upgraded" else machine.python("3.13")
    new.write_text("3.13")
    if change == "removed":
        old.unlink()
    machine.launch(new)
    assert (machine.installed, witness.exists()) == ([".", "."], False)
    assert machine.linked.resolve() == new
    assert change != "another" or old.read_text() == "3.12"


def test_a_folder_of_the_same_name_that_it_did_not_make_is_refused(machine):
    machine.linked.parent.mkdir(parents=True)
    machine.linked.write_text("precious")
    with pytest.raises(SystemExit, match="left alone"):
        machine.launch(machine.python("3.12"))
    assert machine.linked.read_text() == "precious"


def test_a_package_on_pythonpath_is_seen_by_neither_pip_nor_the_game(launcher, tmp_path):
    (tmp_path / "click.py").write_text("raise SystemExit('an old click')")
    command = launched(launcher, install="assert 'PYTHONPATH' not in os.environ")
    done = run_process("--version", command=command, env=os.environ | {"PYTHONPATH": str(tmp_path)})
    assert (done.returncode, done.stdout.split()[0]) == (0, "baccarat-tui")


def test_of_two_first_runs_at_once_the_second_waits(launcher):
    code = f"""
import runpy, sys
install = runpy.run_path({str(launcher)!r})["install"]
done = install.__globals__["FOLDER"] / "done"
def run_pip(extras):
    print("installing", flush=True)
    input()
    done.touch()
install.__globals__.update(run_pip=run_pip, is_installed=lambda extras: done.exists())
install("")
"""
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as first:
        assert first.stdout.readline() == "installing\n"
        with subprocess.Popen([sys.executable, "-c", code], text=True, **pipes) as second:
            assert second.stderr.readline().startswith("Waiting for another run")
            assert first.communicate("\n") == second.communicate() == ("", "")
    assert (first.returncode, second.returncode) == (0, 0)
