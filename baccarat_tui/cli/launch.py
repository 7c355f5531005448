"""Opening the saved games and starting the right front end on them.

Imports wait until they are needed, so that `--help` and plain mode never pay for Textual.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING

import click

from baccarat_tui.play.setup import Setup
from baccarat_tui.text.invocation import COMMAND

if TYPE_CHECKING:
    from baccarat_tui.deck36.walkthrough import Walkthrough
    from baccarat_tui.plain.answers import Answers
    from baccarat_tui.play.games import AnySession
    from baccarat_tui.play.lobby import Lobby


def has_screen() -> bool:
    """Whether there is a terminal, or a browser, that can show the full-screen game."""
    if os.environ.get("TEXTUAL_DRIVER"):
        return True
    streams = (sys.stdin, sys.stdout, sys.stderr)  # Textual draws on the last
    term = os.environ.get("TERM", "windows" if sys.platform == "win32" else "")
    capable = term not in ("", "dumb", "unknown")
    return capable and all(stream is not None and stream.isatty() for stream in streams)


def welcome(*, plain: bool) -> None:
    if plain:
        plain_game(Setup(), ask_punters=True, ask_decks=True, words=False)
        return
    with _lobby() as lobby:
        _full_screen(lobby, "welcome")


def screen_game(setup: Setup, *, ask: bool) -> None:
    with _lobby() as lobby:
        if ask:
            lobby.setup, lobby.offers_continue = setup, False
        else:
            lobby.start(setup)
        _full_screen(lobby, "welcome" if ask else "table")


def plain_game(setup: Setup, *, ask_punters: bool, ask_decks: bool, words: bool) -> None:
    from baccarat_tui.plain import game
    from baccarat_tui.plain.answers import Answers

    answers = Answers()
    try:
        game.welcome(setup.rules)
        if ask_punters:
            setup = game.ask_setup(answers, setup, ask_decks=ask_decks)
    except (EOFError, KeyboardInterrupt):
        print("\nNo game was started. Goodbye.")
        return
    with _lobby() as lobby:
        lobby.notices.send_to(print)
        _play_plainly(lobby.start(setup), answers, words=words)


def resume(*, plain: bool, words: bool) -> None:
    with _lobby(must_read=True) as lobby:
        if (game := lobby.last_unfinished(practice=True)) is None:
            raise click.ClickException(f"There is no game to resume. To start one, run: {COMMAND}")
        session = lobby.resume(game.id)
        if plain:
            from baccarat_tui.plain.answers import Answers
            from baccarat_tui.text.wording.match import progress

            lobby.notices.send_to(print)
            print(f"Game {session.id} goes on, at {progress(session.view)}.")
            _play_plainly(session, Answers(), words=words)
        else:
            _full_screen(lobby, "table")


def lab(walk: Walkthrough) -> None:
    with _lobby() as lobby:
        lobby.walk = walk
        _full_screen(lobby, "lab")


def history(form: str, game: int | None) -> None:
    from baccarat_tui.plain import history as printed
    from baccarat_tui.storage.export import every_hand
    from baccarat_tui.storage.history import summary

    with _lobby(must_read=True) as lobby:
        if game is not None and summary(lobby.database, game) is None:
            raise click.ClickException(
                f"There is no game {game}. To see them, run: {COMMAND} history"
            )
        printed.FORMATS[form](every_hand(lobby.database, lobby.notices.tell, game))


def _play_plainly(session: AnySession, answers: Answers, *, words: bool) -> None:
    from baccarat_tui.plain.macao import PlainMacao
    from baccarat_tui.plain.punto_banco import PlainPuntoBanco
    from baccarat_tui.play.macao import MacaoSession

    if isinstance(session, MacaoSession):
        PlainMacao(session, answers, words=words).run()
    else:
        PlainPuntoBanco(session, answers, words=words).run()


@contextmanager
def _lobby(*, must_read: bool = False) -> Iterator[Lobby]:
    from baccarat_tui.play.lobby import Lobby
    from baccarat_tui.storage.errors import StorageError
    from baccarat_tui.storage.home import home

    with closing(Lobby(home())) as lobby:
        try:
            if must_read and lobby.database.unreadable:
                raise StorageError(f"{lobby.database.trouble} File: {lobby.database.path}")
            yield lobby
        except StorageError as error:
            raise click.ClickException(str(error)) from None
        finally:
            lobby.notices.send_to(partial(print, file=sys.stderr))


def _full_screen(lobby: Lobby, place: str) -> None:
    # Textual reads these as it is imported. A card game needs neither the kitty keyboard
    # protocol nor pixel mouse reports, and both send keys and sizes that it misreads.
    os.environ.update(TEXTUAL_DISABLE_KITTY_KEY="1", TEXTUAL_SMOOTH_SCROLL="0")
    # Importing makes many objects and no garbage, so collecting meanwhile only costs time.
    gc.disable()
    from baccarat_tui.tui.terminal.run import run

    gc.freeze()
    gc.enable()
    run(lobby, place)
