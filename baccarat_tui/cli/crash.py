"""What is said and kept when something unforeseen goes wrong."""

import errno
import sys
import traceback
from datetime import datetime

from baccarat_tui import __version__
from baccarat_tui.storage.home import home


def report(error: Exception) -> str:
    """Log a crash and return what to say. Locals are left out, as they hold the hidden card."""
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EIO, errno.EFBIG):
        return f"The output could not be written: {error.strerror}."
    summary = f"Sorry, baccarat-tui has crashed ({type(error).__name__})."
    summary = " ".join([summary, *getattr(error, "__notes__", ())])
    try:
        home().mkdir(parents=True, exist_ok=True)
        with (home() / "crash.log").open("a", encoding="utf-8", errors="replace") as log:
            print(f"{datetime.now():%F %T} version {__version__}, Python {sys.version}", file=log)
            traceback.print_exception(error, file=log)
    except OSError as problem:
        return f"{summary}\nNo log could be written: {problem.strerror}."
    return f"{summary}\nThe details are in {log.name}"
