"""Running the app, and what is left in the terminal afterwards."""

import asyncio
import os
import sys
from collections.abc import Callable
from functools import partial
from importlib import import_module

from textual.driver import Driver
from textual.worker import WorkerFailed

from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage.locks import PATIENCE
from baccarat_tui.text.notices import HOW_TO_GO_ON
from baccarat_tui.tui.app import BaccaratApp
from baccarat_tui.tui.destinations import Destination
from baccarat_tui.tui.terminal.keyboard import Keyboard


def run(lobby: Lobby, first: Destination) -> None:
    # At Python's usual 5 ms, a key would wait that long for the coach's thread to let go.
    sys.setswitchinterval(0.0005)
    app = BaccaratApp(lobby, first, _driver())
    # Textual would print every local variable of a crash, the hidden card among them.
    app.error_console.quiet = True
    asyncio.run(app.run_async())

    lobby.notices.send_to(lambda notice: print(notice, file=sys.stderr))
    if app.return_code:
        raise _crash(app, lobby)
    try:
        for notice in app.notices_shown:
            lobby.notices.tell(notice)
        if lobby.session:
            from baccarat_tui.play.closing import close

            ending = close(lobby.session)
            if not app.is_web:
                print(*ending, sep="\n", flush=True)
    except OSError:  # the terminal has gone, and that is no failure of ours
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _crash(app: BaccaratApp, lobby: Lobby) -> BaseException:
    error = app._exception or RuntimeError("Textual stopped with an error")
    crash = error.error if isinstance(error, WorkerFailed) else error
    if lobby.session:
        lobby.database.wait_at_most(PATIENCE)
        lobby.session.flush()
        if lobby.session.id and not (lobby.trouble or lobby.session.is_over):
            crash.add_note(HOW_TO_GO_ON)
    return crash


def _driver() -> type[Driver] | None:
    """Choose our driver for a Unix terminal; elsewhere give Textual's own our key parser."""
    if named := os.environ.get("TEXTUAL_DRIVER"):
        _patch_key_parser(Keyboard, to=named.partition(":")[0])
        return None
    for stale in ("COLUMNS", "LINES"):  # exported once, they would outlast every resize
        os.environ.pop(stale, None)
    if sys.platform == "win32":
        _patch_key_parser(partial(Keyboard, pastes_are_marked=False), to="textual.drivers.win32")
        return None
    else:  # noqa: RET505 - mypy needs the branch to leave it out for Windows
        from baccarat_tui.tui.terminal.unix import UnixDriver

        return UnixDriver


def _patch_key_parser(keyboard: Callable[..., Keyboard], to: str) -> None:
    # A driver makes its parser by this name, and offers no other way to change it.
    vars(import_module(to))["XTermParser"] = keyboard
