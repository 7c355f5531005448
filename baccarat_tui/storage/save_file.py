"""Opening the SQLite file, copying it, and setting it aside."""

import filecmp
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import chain, count
from pathlib import Path
from urllib.parse import quote

from baccarat_tui.storage.errors import FAILURES, NotOursError, code_of
from baccarat_tui.storage.migrations import FORMAT_VERSION, format_of, migrate


def connect(target: Path | str, patience: float = 0) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=patience, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    # Bad bytes should spoil one game, not every query that passes over them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def open_for_writing(path: Path, patience: float) -> sqlite3.Connection:
    # Earlier releases kept a write-ahead log, and could leave its files read-only.
    for suffix in ("-wal", "-shm"):
        with suppress(OSError):
            shutil.copymode(path, _companion(path.resolve(), suffix))
    connection = connect(path, patience)
    try:
        version = format_of(connection)  # before any write: a stranger's file stays as it is
        connection.execute("PRAGMA journal_mode = DELETE")  # this takes in any such log
        # FULL would not sync the journal's deletion, so a power cut could undo the last commit.
        connection.execute("PRAGMA synchronous = EXTRA")
        connection.execute("PRAGMA fullfsync = ON")  # or macOS would stop short of the disk
        connection.execute("PRAGMA cache_size = -256")  # KiB; the system caches the file anyway
        _check_length(connection, path)
        if version < FORMAT_VERSION:
            migrate(connection, partial(_keep_copy, path))
    except BaseException:
        connection.close()
        raise
    return connection


def copy_in_memory(path: Path) -> sqlite3.Connection | None:
    """Copy the saved games into memory, if they can at least be read."""
    # The first way fails if the file is an earlier release's, and its log cannot be made.
    for way in ["mode=ro"] if _has_a_log(path) else ["mode=ro", "immutable=1"]:
        copy = connect(":memory:")
        try:
            with closing(connect(uri_of(path, way))) as source:
                source.execute("BEGIN")
                if format_of(source):
                    source.backup(copy)
                migrate(copy, lambda _: None)
                return copy
        except FAILURES as error:
            copy.close()
            if code_of(error) == sqlite3.SQLITE_BUSY:
                break
    return None


def no_games() -> sqlite3.Connection:
    empty = connect(":memory:")
    migrate(empty, lambda _: None)
    return empty


def uri_of(path: os.PathLike[str], query: str) -> str:
    """The file's URI. Slashes are escaped too, or SQLite would refuse a Windows share's host."""
    return f"file:{quote(os.fsencode(path), safe='')}?{query}"


def set_aside(path: Path) -> Path:
    aside = next(name for name in _numbered(path, "games-set-aside") if not name.exists())
    for suffix in ("-wal", "-shm", "-journal", ""):
        with suppress(FileNotFoundError):
            _companion(path, suffix).rename(_companion(aside, suffix))
    return aside


def identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _companion(path: Path, suffix: str) -> Path:
    """One of the files that SQLite keeps beside a database."""
    return Path(f"{path}{suffix}")


def _has_a_log(path: Path) -> bool:
    """Whether a log or journal lies beside the file, which cannot be trusted without it."""
    for suffix in ("-wal", "-journal"):
        with suppress(OSError):
            if _companion(path.resolve(), suffix).stat().st_size:
                return True
    return False


def _check_length(connection: sqlite3.Connection, path: Path) -> None:
    """Refuse a truncated file. SQLite would take the missing end of its last page for zeros."""
    with connection:  # so that nobody is in the middle of writing that page
        connection.execute("BEGIN")
        connection.execute("PRAGMA page_count").fetchall()
        if path.stat().st_size % connection.execute("PRAGMA page_size").fetchone()[0]:
            raise NotOursError("the file is cut short")


def _keep_copy(path: Path, version: int) -> None:
    """Back up the file before a migration. An identical copy from a failed one is reused."""
    stem, draft = f"games-format-{version}", path.with_suffix(".copy")
    for stale in (draft, _companion(draft, "-journal")):
        stale.unlink(missing_ok=True)
    try:
        with closing(connect(path)) as source, closing(connect(draft)) as copy:
            source.backup(copy)
        names = chain([path.with_stem(stem)], _numbered(path, f"{stem}-copy"))
        free = (name for name in names if not name.exists() or filecmp.cmp(name, draft, False))
        draft.replace(next(free))
    finally:
        draft.unlink(missing_ok=True)


def _numbered(path: Path, stem: str) -> Iterator[Path]:
    return (path.with_stem(f"{stem}-{number}") for number in count(1))
