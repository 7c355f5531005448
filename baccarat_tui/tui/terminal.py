"""Running the app in a real terminal, and what is left there afterwards."""

import sys
from contextlib import suppress

from textual.driver import Driver

from baccarat_tui.storage.database import Database
from baccarat_tui.storage.settings import Settings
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
            crash.add_note("The game is saved; to go on, run: baccarat-tui resume")
        raise crash
    if app.session:
        with suppress(OSError):  # the terminal may be gone
            print(*app.session.close(), sep="\n", flush=True)


def _driver() -> type[Driver] | None:
    if sys.platform == "win32":
        return None
    from baccarat_tui.tui.unix import UnixDriver

    return UnixDriver
