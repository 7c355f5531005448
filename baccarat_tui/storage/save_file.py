"""Opening the SQLite file, copying it, and setting it aside."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from itertools import chain, count
from pathlib import Path

from baccarat_tui.storage.errors import FAILURES, NotOursError, code_of
from baccarat_tui.storage.migrations import FORMAT_VERSION, format_of, migrate

PATIENCE = 5.0
"""Seconds to wait for another terminal's write."""


def connect(target: Path | str) -> sqlite3.Connection:
    uri = target.absolute().as_uri() if isinstance(target, Path) else target
    connection = sqlite3.connect(
        uri, timeout=PATIENCE, isolation_level=None, uri=True, check_same_thread=False
    )
    connection.row_factory = sqlite3.Row
    # Bad bytes should spoil one game, not every query that passes over them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


@contextmanager
def one_at_a_time(path: Path) -> Iterator[None]:
    """No terminal opens the file while another is making it or setting it aside."""
    with ExitStack() as held:
        try:
            # An empty database is a lock that works everywhere and dies with its process.
            lock = held.enter_context(closing(connect(path.with_suffix(".lock"))))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # A lock that cannot be made, as in a read-only folder, keeps nobody from their games.
            if code_of(error) == sqlite3.SQLITE_BUSY:
                raise
        yield


def open_for_writing(path: Path) -> sqlite3.Connection:
    _unlock_companions(path)
    connection = connect(path)
    try:
        version = format_of(connection)  # before any write: a stranger's file stays as it is
        _check_length(connection, path)
        _use_write_ahead_log(connection)
        if version < FORMAT_VERSION:
            migrate(connection, partial(_keep_copy, path))
        # From here a commit never waits for the disk, and checkpoints are left to their thread.
        connection.execute("PRAGMA synchronous = OFF")
        connection.execute("PRAGMA wal_autocheckpoint = 0")
        connection.execute("PRAGMA cache_size = -256")  # KiB; the system caches the file anyway
    except BaseException:
        connection.close()
        raise
    return connection


def copy_in_memory(path: Path) -> tuple[sqlite3.Connection, bool]:
    """The saved games, and True, if they can at least be read; or else no games, and False."""
    # A read-only folder cannot take the index file that the first way needs.
    for way in ("mode=ro", "mode=ro&immutable=1"):
        copy = connect(":memory:")
        with suppress(*FAILURES), closing(connect(f"{path.absolute().as_uri()}?{way}")) as source:
            if format_of(source):
                source.backup(copy)
                migrate(copy, lambda _: None)
                return copy, True
        copy.close()
    empty = connect(":memory:")
    migrate(empty, lambda _: None)
    return empty, False


def set_aside(path: Path) -> Path:
    aside = next(name for name in _numbered(path, "games-set-aside") if not name.exists())
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            companion(path, suffix).rename(companion(aside, suffix))
    return aside


def identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def companion(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps beside a database."""
    return Path(f"{path}{suffix}")


def companions(path: Path) -> list[Path]:
    """The log and its index, where they exist."""
    both = (companion(path.resolve(), suffix) for suffix in ("-wal", "-shm"))
    return [file for file in both if os.path.exists(file)]  # noqa: PTH110 - it never raises


def read_only_companion(path: Path) -> Path | None:
    """One that stands in the way of writing a file which itself could be written."""
    for file in companions(path):
        if os.access(path, os.W_OK) and not os.access(file, os.W_OK):
            return file
    return None


def _unlock_companions(path: Path) -> None:
    """Those made while the file was read-only stay so when it no longer is."""
    with suppress(OSError):
        for _ in range(2):
            if file := read_only_companion(path):
                file.chmod(path.stat().st_mode)


def _check_length(connection: sqlite3.Connection, path: Path) -> None:
    """SQLite takes the missing end of a last page for zeros."""
    log = companion(path.resolve(), "-wal")
    page_size = connection.execute("PRAGMA page_size").fetchone()[0]
    # After a full disk, the log still holds the page that was being written.
    if path.stat().st_size % page_size and not (log.exists() and log.stat().st_size):
        raise NotOursError("the file is cut short")


def _keep_copy(path: Path, version: int) -> None:
    stem, draft = f"games-format-{version}", path.with_suffix(".copy")
    for stale in (draft, companion(draft, "-journal")):
        stale.unlink(missing_ok=True)
    with closing(connect(path)) as source, closing(connect(draft)) as copy:
        source.backup(copy)
    names = chain([path.with_stem(stem)], _numbered(path, f"{stem}-copy"))
    draft.rename(next(name for name in names if not name.exists()))


def _numbered(path: Path, stem: str) -> Iterator[Path]:
    return (path.with_stem(f"{stem}-{number}") for number in count(1))


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock, and two terminals may be making the file together.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if code_of(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
