"""Play, or run the tests, with nothing installed but Python.

    python3 run.py [ARGUMENTS]         the same as baccarat-tui [ARGUMENTS]
    python3 run.py test [ARGUMENTS]    the same as pytest [ARGUMENTS]

The first run installs this checkout into .venv, beside this file.
"""

import hashlib
import os
import shlex
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(extras: str) -> None:
    """Install, unless that has been done for this very folder and pyproject.toml."""
    wanted = (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    digest, stamp = hashlib.sha256(wanted).hexdigest(), VENV / f"installed{extras}"
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == digest:
        return
    print(f"Installing into {VENV}. This happens only once.", file=sys.stderr)
    try:
        venv.create(VENV, with_pip=True, clear=not PYTHON.exists())
        pip = [str(PYTHON), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
        subprocess.run(
            [*pip, "--editable", f".{extras}"],
            cwd=ROOT,
            stdin=subprocess.DEVNULL,
            stdout=sys.stderr,
            check=True,
        )
    except (OSError, ValueError, subprocess.CalledProcessError) as error:
        sys.exit(f"The installation failed: {error}")
    stamp.write_text(digest)


def how_to_run_again() -> str:
    """A command that can be pasted into this system's shell."""
    if sys.platform == "win32":
        return subprocess.list2cmdline(["python", sys.argv[0]])
    return shlex.join(["python3", sys.argv[0]])


def main() -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is run before anything checks
        sys.exit("baccarat-tui needs Python 3.11 or later.")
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
