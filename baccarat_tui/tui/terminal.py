"""Running the app in a real terminal, and what is left there afterwards."""

import os
import sys

from textual.driver import Driver

from baccarat_tui.play.session import HOW_TO_GO_ON
from baccarat_tui.play.settings import Settings
from baccarat_tui.storage.database import Database
from baccarat_tui.tui.app import MacaoApp, Opening


def run(database: Database, opening: Opening) -> None:
    # A key passes through three threads. At Python's usual 5 ms, each would wait that long
    # for the coach to let go of the interpreter.
    sys.setswitchinterval(0.0005)
    app = MacaoApp(database, Settings(database.path.parent), opening, _driver())
    app.run()

    for notice in app.storage_notices:
        database.notify(notice)
    if app.crash or app.return_code:
        crash = app.crash or RuntimeError("Textual stopped with an error")
        if app.session and not app.session.trouble:
            crash.add_note(HOW_TO_GO_ON)
        raise crash
    if app.session:
        try:
            print(*app.session.close(), sep="\n", flush=True)
        except OSError:  # the terminal has gone, and that is no failure of ours
            os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _driver() -> type[Driver] | None:
    if sys.platform != "win32":
        from baccarat_tui.tui.unix import UnixDriver

        return UnixDriver
    return None
