"""Opening the saved games and starting the right front end on them.

Imports wait until they are needed, so that `--help` and plain mode never pay for Textual.
"""

from __future__ import annotations

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, redirect_stdout
from functools import partial
from io import TextIOWrapper
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

import click

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.setup import Setup
from baccarat_tui.text.invocation import COMMAND
from baccarat_tui.text.parsing import BadInputError, safe_to_show
from baccarat_tui.tui.destinations import Champion, Destination, Place, Table, TourRoute

if TYPE_CHECKING:
    from baccarat_tui.plain.answers import Answers
    from baccarat_tui.plain.game import PlainGame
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
    with opened_lobby() as lobby:
        champion = lobby.finish_a_won_tour()
        full_screen(lobby, Champion(champion) if champion else Place.WELCOME)


def screen_game(setup: Setup, *, ask: bool) -> None:
    with opened_lobby() as lobby:
        if ask:
            lobby.choose(setup)
            full_screen(lobby, Place.WELCOME)
        else:
            full_screen(lobby, Table(lobby.start_with_other_terms(setup)))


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
    with opened_lobby() as lobby:
        lobby.notices.send_to(print)
        _play_plainly(lobby.start(setup), answers, words=words)


def resume(*, plain: bool, words: bool) -> None:
    with opened_lobby(must_read=True) as lobby:
        if (game := lobby.last_unfinished()) is None:
            raise click.ClickException(f"There is no game to resume. To start one, run: {COMMAND}")
        session = lobby.resume(game.id)
        if plain:
            from baccarat_tui.plain.answers import Answers
            from baccarat_tui.text.wording.match import progress

            lobby.notices.send_to(print)
            print(f"Game {session.id} goes on, at {progress(session.view)}.")
            _play_plainly(session, Answers(), words=words)
        else:
            full_screen(lobby, Table(session))


def tour(name: str | None, table: int | None, *, plain: bool, words: bool) -> None:
    from baccarat_tui.plain.answers import Answers
    from baccarat_tui.storage.tours import Tours

    with opened_lobby() as lobby:
        name = name or lobby.usual_tourist()
        if plain:
            lobby.notices.send_to(print)
            _play_plainly(lobby.go_on_with_the_tour(name, table), Answers(), words=words)
        elif champion := lobby.finish_a_won_tour():
            full_screen(lobby, Champion(champion))
        elif table is not None or Tours(lobby.database).unfinished_game(name):
            full_screen(lobby, Table(lobby.go_on_with_the_tour(name, table)))
        else:
            full_screen(lobby, TourRoute(name))


def screen(destination: Destination) -> None:
    """Open the full-screen game at a screen that needs no game."""
    with opened_lobby() as lobby:
        full_screen(lobby, destination)


def scorecards_shoes() -> list[str]:
    with opened_lobby() as lobby:
        return lobby.scorecard.recorded()


def history(form: str, game: int | None, output: Path | None) -> None:
    from baccarat_tui.plain import history as printed
    from baccarat_tui.storage.export import count_rows, every_hand

    with opened_lobby(must_read=True, interactive=False) as lobby:
        if game is not None:
            require_game(lobby, game)
        hands = every_hand(lobby.database, lobby.notices.tell, game)
        if output is None:
            printed.FORMATS[form](hands)
        elif form == "excel":
            from baccarat_tui.plain.workbook import MOST_ROWS, write_workbook

            if (rows := count_rows(lobby.database, game)) > MOST_ROWS:
                raise click.ClickException(
                    f"The history has {rows:,} rows, and a sheet holds only {MOST_ROWS:,}. "
                    f"Run: {COMMAND} history --format csv --output hands.csv"
                )
            with _writing(output, but_never=lobby.database.path) as file:
                write_workbook(hands, file)
        else:
            with _writing(output, but_never=lobby.database.path) as file, _printing_to(file):
                printed.FORMATS[form](hands)


def require_game(lobby: Lobby, game: int) -> None:
    from baccarat_tui.storage.history import summary

    if summary(lobby.database, game) is None:
        raise click.ClickException(f"There is no game {game}. To see them, run: {COMMAND} history")


@contextmanager
def _writing(output: Path, but_never: Path) -> Iterator[BinaryIO]:
    from baccarat_tui.storage.whole_files import replacing

    try:
        if output.exists() and but_never.exists() and output.samefile(but_never):
            raise click.UsageError("--output names the file of saved games. Choose another.")
        with replacing(output) as file:
            yield file
    except OSError as error:
        name = safe_to_show(str(output))
        raise click.ClickException(f"{name} could not be written: {error.strerror}.") from None


@contextmanager
def _printing_to(file: BinaryIO) -> Iterator[None]:
    text = TextIOWrapper(file, "utf-8", "backslashreplace", write_through=True)
    try:
        with redirect_stdout(text):
            yield
    finally:
        text.detach()  # or it would close the file


def _play_plainly(session: AnySession, answers: Answers, *, words: bool) -> None:
    from baccarat_tui.plain.macao import PlainMacao
    from baccarat_tui.plain.punto_banco import PlainPuntoBanco

    games: dict[Game, type[PlainGame[Any]]] = {
        MACAO_GAME: PlainMacao,
        PUNTO_BANCO_GAME: PlainPuntoBanco,
    }
    games[session.view.rules.game](session, answers, words=words).run()


@contextmanager
def opened_lobby(*, must_read: bool = False, interactive: bool = True) -> Iterator[Lobby]:
    from baccarat_tui.play.lobby import Lobby
    from baccarat_tui.storage.database import PATIENCE_AT_THE_KEYS
    from baccarat_tui.storage.errors import StorageError
    from baccarat_tui.storage.home import home

    with closing(Lobby(home())) as lobby:
        # A script can wait for a lock; a person should not have to.
        if interactive and (has_screen() or (sys.stdin and sys.stdin.isatty())):
            lobby.database.wait_at_most(PATIENCE_AT_THE_KEYS)
        try:
            if must_read and lobby.database.unreadable:
                raise StorageError(f"{lobby.database.trouble} File: {lobby.database.path}")
            yield lobby
        except (StorageError, BadInputError) as error:
            raise click.ClickException(str(error)) from None
        finally:
            lobby.notices.send_to(partial(print, file=sys.stderr))


def full_screen(lobby: Lobby, first: Destination) -> None:
    # Textual reads these as it is imported. It misreads the kitty keyboard protocol, which we
    # read ourselves, and the sizes that come with pixel mouse reports, which we do not need.
    os.environ.update(TEXTUAL_DISABLE_KITTY_KEY="1", TEXTUAL_SMOOTH_SCROLL="0")
    # Importing makes many objects and no garbage, so collecting meanwhile only costs time.
    gc.disable()
    from baccarat_tui.tui.run import run

    gc.freeze()
    gc.enable()
    run(lobby, first)
