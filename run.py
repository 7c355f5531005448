"""Play, or run the tests, with nothing installed but Python.

    python3 run.py [ARGUMENTS]         the same as baccarat-tui [ARGUMENTS]
    python3 run.py test [ARGUMENTS]    the same as pytest [ARGUMENTS]

The first run installs this checkout into .launcher, beside this file. That folder is the
launcher's own: it touches no other environment, such as a developer's .venv.
"""

import hashlib
import os
import shlex
import shutil
import signal
import sqlite3
import subprocess
import sys
import venv
from collections.abc import Iterator
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

ROOT = Path(__file__).resolve().parent
FOLDER = ROOT / ".launcher"
SIGNATURE = FOLDER / "made-by-run.py.txt"
VENV = FOLDER / "venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(extras: str) -> None:
    """Install, unless that has been done for this very Python, folder and pyproject.toml."""
    if is_installed(extras):
        return
    try:
        claim_folder()
        with one_at_a_time():
            if not is_installed(extras):  # another run may have done it while this one waited
                run_pip(extras)
    except (OSError, ValueError, sqlite3.Error, subprocess.CalledProcessError) as error:
        sys.exit(f"The installation failed: {error}")


@contextmanager
def one_at_a_time() -> Iterator[None]:
    """Wait for any other run that is installing. An empty database is the lock, as in the game."""
    with closing(sqlite3.connect(FOLDER / "install.lock", timeout=0.5)) as lock:
        for attempt in count():
            try:
                lock.execute("BEGIN EXCLUSIVE")
                break
            except sqlite3.OperationalError as error:
                if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                    raise
                if not attempt:
                    print("Waiting for another run to finish installing.", file=sys.stderr)
        yield


def run_pip(extras: str) -> None:
    print(f"Installing into {FOLDER}. This happens only once.", file=sys.stderr)
    if not is_installed(""):
        make_environment()
    pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    subprocess.run(
        [*pip, "--editable", f".{extras}"],
        cwd=ROOT,
        stdin=subprocess.DEVNULL,
        stdout=sys.stderr,
        check=True,
    )
    for installed in ("", extras):
        (VENV / f"installed{installed}").write_text(fingerprint())


def is_installed(extras: str) -> bool:
    stamp = VENV / f"installed{extras}"
    return PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint()


def fingerprint() -> str:
    """It changes with the Python that runs this file, and with the one that `PYTHON` links to."""
    facts = (sys.version, sys.base_prefix, PYTHON.resolve(), ROOT)
    return hashlib.sha256(
        ascii(facts).encode() + (ROOT / "pyproject.toml").read_bytes()
    ).hexdigest()


def claim_folder() -> None:
    FOLDER.mkdir(exist_ok=True)
    if (files := list(FOLDER.iterdir())) and SIGNATURE not in files:
        sys.exit(f"{FOLDER} was not made by run.py, so it is left alone. Move it, and try again.")
    SIGNATURE.write_text("run.py made this folder. You may delete it: no game is kept here.\n")


def make_environment() -> None:
    # Always from nothing: built over an old one, it could be written through a link to Python.
    if VENV.exists():
        shutil.rmtree(VENV)
    venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")


def how_to_run_again() -> str:
    """A command that can be pasted into this system's shell."""
    if sys.platform == "win32":
        return subprocess.list2cmdline(["python", sys.argv[0]])
    return shlex.join(["python3", sys.argv[0]])


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run before anything checks
        sys.exit("baccarat-tui needs Python 3.11 or later.")
    # pip would take a package that it finds there for installed, and the game would import it.
    os.environ.pop("PYTHONPATH", None)
    testing = sys.argv[1:2] == ["test"]
    try:
        install("[test]" if testing else "")
    except KeyboardInterrupt:
        sys.exit("\nStopped. The installation will be finished the next time.")
    if testing:
        os.chdir(ROOT)
        command = [str(PYTHON), "-m", "pytest", *sys.argv[2:]]
    else:
        os.environ["BACCARAT_TUI_COMMAND"] = how_to_run_again()
        # -P keeps the current folder, and any random.py in it, off the import path.
        command = [str(PYTHON), "-P", "-m", "baccarat_tui", *sys.argv[1:]]
    if sys.platform == "win32":  # there, exec would hand the console back to the shell
        signal.signal(signal.SIGINT, lambda *_: None)  # the game gets it too, and stops itself
        sys.exit(subprocess.call(command))
    os.execv(PYTHON, command)


if __name__ == "__main__":
    main()
