"""run.py, in an awkward folder, with this environment standing in for the one it installs."""

import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.helpers import run

ROOT = Path(__file__).parent.parent


@pytest.fixture
def launcher(tmp_path):
    (folder := tmp_path / "My games [é]").mkdir()
    return Path(shutil.copy(ROOT / "run.py", folder))


def launched(launcher, install="pass"):
    code = f"""
import runpy, sys
main = runpy.run_path({str(launcher)!r})["main"]
def install(extras):
    {install}
main.__globals__.update(PYTHON=sys.executable, install=install)
sys.argv[0] = {str(launcher)!r}
main()
"""
    return (sys.executable, "-P", "-c", code)


def test_it_starts_beside_the_users_own_random_py_and_gives_a_hint_to_paste(launcher, tmp_path):
    (tmp_path / "random.py").write_text("raise SystemExit('my homework')")
    done = run("play", "--player", "Ann", command=launched(launcher), cwd=tmp_path)
    hint = done.stdout.partition("To go on, run: ")[2].splitlines()[0]
    if sys.platform == "win32":
        assert hint == subprocess.list2cmdline(["python", str(launcher), "resume"])
    else:
        assert shlex.split(hint) == ["python3", str(launcher), "resume"]


def test_ctrl_c_while_it_installs_is_one_line(launcher):
    done = run(command=launched(launcher, install="raise KeyboardInterrupt"))
    assert (done.returncode, done.stderr.split()[0]) == (1, "Stopped.")
