"""Opening the saved games and starting the right front end on them.

Imports wait until they are needed, so that `--help` and plain mode never pay for Textual.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import TYPE_CHECKING

import click

from baccarat_tui.play.setup import Setup
from baccarat_tui.text.invocation import COMMAND

if TYPE_CHECKING:
    from baccarat_tui.deck36.walkthrough import Walkthrough
    from baccarat_tui.play.session import Session
    from baccarat_tui.storage.database import Database
    from baccarat_tui.tui.app import Opening


def has_screen() -> bool:
    """Whether there is a terminal that can show the full-screen game."""
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on the last
    term = os.environ.get("TERM", "windows" if sys.platform == "win32" else "")
    capable = term not in ("", "dumb", "unknown")
    return capable and all(stream is not None and stream.isatty() for stream in streams)


def welcome(*, plain: bool) -> None:
    if plain:
        plain_game(Setup(), ask_punters=True, ask_decks=True, words=False)
        return
    with _saved_games() as database:
        _full_screen(database, None)


def screen_game(setup: Setup, *, ask: bool) -> None:
    from baccarat_tui.play.session import Session

    with _saved_games() as database:
        _full_screen(database, setup if ask else Session.start(database, setup))


def plain_game(setup: Setup, *, ask_punters: bool, ask_decks: bool, words: bool) -> None:
    from baccarat_tui.plain import game
    from baccarat_tui.plain.answers import Answers
    from baccarat_tui.play.session import Session

    answers = Answers()
    try:
        game.welcome()
        if ask_punters:
            setup = game.ask_setup(answers, setup, ask_decks=ask_decks)
    except (EOFError, KeyboardInterrupt):
        print("\nNo game was started. Goodbye.")
        return
    with _saved_games() as database:
        game.PlainGame(Session.start(database, setup), answers, words=words).run()


def resume(*, plain: bool, words: bool) -> None:
    with _saved_games(must_read=True) as database:
        session = _last_session(database)
        if plain:
            from baccarat_tui.plain.answers import Answers
            from baccarat_tui.plain.game import PlainGame

            print(f"Game {session.id} goes on, at hand {session.view.hand_number:,}.")
            PlainGame(session, Answers(), words=words).run()
        else:
            _full_screen(database, session)


def lab(walk: Walkthrough) -> None:
    with _saved_games() as database:
        _full_screen(database, walk)


def history(form: str) -> None:
    from baccarat_tui.plain import history as printed
    from baccarat_tui.storage.history import every_hand

    write = {"table": printed.print_table, "csv": printed.print_csv, "json": printed.print_json}
    with _saved_games(must_read=True) as database, closing(every_hand(database)) as hands:
        write[form](hands)


def _last_session(database: Database) -> Session:
    from baccarat_tui.play.session import last_unfinished

    if found := last_unfinished(database, practice=True):
        return found[1]
    raise click.ClickException(f"There is no game to resume. To start one, run: {COMMAND}")


@contextmanager
def _saved_games(*, must_read: bool = False) -> Iterator[Database]:
    from baccarat_tui.storage.database import Database, StorageError
    from baccarat_tui.storage.home import home

    with closing(Database(home())) as database:
        try:
            if must_read and database.unreadable:
                raise StorageError(f"{database.trouble} File: {database.path}")
            yield database
        except StorageError as error:
            raise click.ClickException(str(error)) from None
        finally:
            for notice in database.take_notices():
                print(notice, file=sys.stderr)


def _full_screen(database: Database, opening: Opening) -> None:
    # Importing makes many objects and no garbage, so collecting meanwhile only costs time.
    gc.disable()
    from baccarat_tui.tui.terminal import run

    gc.freeze()
    gc.enable()
    run(database, opening)
