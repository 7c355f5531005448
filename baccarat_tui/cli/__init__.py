"""The `baccarat-tui` command."""

import io
import os
import sys
from contextlib import suppress
from typing import NoReturn

import click

from baccarat_tui.cli.commands import macao
from baccarat_tui.plain.stopping import nobody_is_reading, stop_as_ctrl_c_does
from baccarat_tui.text.invocation import COMMAND


def main() -> NoReturn:
    """Run a command. Misuse exits with 2, other failures with 1, and neither shows a traceback."""
    # A stream that was closed before we started is None.
    sys.stdout, sys.stderr = sys.stdout or io.StringIO(), sys.stderr or io.StringIO()
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    # Nothing here multiplies matrices, so NumPy need not start a pool of threads.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    # Where lxml happens to be installed, openpyxl would not report a full disk as an OSError.
    os.environ.setdefault("OPENPYXL_LXML", "False")
    stop_as_ctrl_c_does()

    try:
        macao.main(prog_name=COMMAND, standalone_mode=False, windows_expand_args=False)
        sys.stdout.flush()
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else COMMAND
        _fail(f"{error.format_message()}\nFor help, run: {command} --help", status=2)
    except click.ClickException as error:
        _fail(error.format_message())
    except (click.Abort, KeyboardInterrupt):
        _fail("Interrupted.")
    except Exception as error:
        from baccarat_tui.cli.crash import report

        if not nobody_is_reading(error):
            _fail(report(error))
    _exit(0)


def _fail(message: str, status: int = 1) -> NoReturn:
    with suppress(OSError):
        print(message, file=sys.stderr)
    _exit(status)


def _exit(status: int) -> NoReturn:
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Nobody is reading. Without this, Python would try again at exit, and complain.
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    sys.exit(status)
