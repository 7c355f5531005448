"""The SQLite file, and all that can go wrong with it."""

import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path

from baccarat_tui.text.notices import Tell

FILE_NAME = "games.sqlite3"
APPLICATION_ID = int.from_bytes(b"MACA")
FORMAT_VERSION = 1
PATIENCE = 5.0
"""Seconds to wait for another terminal's write."""

_TABLES = {"games", "shoes", "seats", "hands"}


class StorageError(Exception):
    """Saved games could not be read or written. The message is for the player."""


class SetAsideError(StorageError):
    """The file proved to be damaged, and a new one has taken its place."""


class _NewerError(Exception):
    pass


class _NotOursError(Exception):
    pass


class Database:
    """A connection that always opens.

    Where the file cannot be used, the database is kept in memory instead and `trouble`
    says why, so that nothing above has to work in two ways.
    """

    def __init__(self, folder: Path, tell: Tell) -> None:
        self.path = folder / FILE_NAME
        self.trouble = ""
        self.unreadable = False
        self._tell = tell
        self._identity: int | None = None
        self._open()

    def close(self) -> None:
        self._connection.close()

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All of it happens or none. Any failure of SQLite's comes out as a `StorageError`."""
        if not self.trouble and self._identity != _identity(self.path):
            # Deleted, or set aside by another terminal: writes to the old one would be lost.
            self.close()
            self._open()
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield connection
        except sqlite3.Error as error:
            if _is_damage(error) and not self.trouble:
                self.close()
                self._open(damaged=True)
                raise SetAsideError("The file of saved games was damaged.") from error
            if _code(error) == sqlite3.SQLITE_BUSY:
                # Having waited once in vain, do not hold up every later key as well.
                self._connection.execute("PRAGMA busy_timeout = 100")
            raise StorageError(f"{_cause(error)}.") from error

    def _open(self, damaged: bool = False) -> None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            self._connection = self._replace_file(self._identity) if damaged else self._open_file()
            self._identity = _identity(self.path)
        except _NewerError:
            self._fall_back("The save file is from a newer version, and was left untouched")
        except (OSError, sqlite3.Error, _NotOursError) as error:
            self._fall_back(_cause(error))

    def _open_file(self) -> sqlite3.Connection:
        seen = _identity(self.path)
        try:
            return _open_for_writing(self.path)
        except (_NotOursError, sqlite3.Error) as error:
            if not _is_damage(error) and _identity(self.path) == seen:
                raise
        return self._replace_file(seen)

    def _replace_file(self, damaged: int | None) -> sqlite3.Connection:
        """Set the file aside, unless another terminal already has, and open the new one."""
        # An empty database is a lock that works everywhere and dies with its process.
        with closing(_connect(self.path.with_suffix(".lock").absolute().as_uri())) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            if damaged is not None and _identity(self.path) == damaged:
                names = (self.path.with_stem(f"games-set-aside-{number}") for number in count(1))
                aside = next(name for name in names if not name.exists())
                for suffix in ("-wal", "-shm", "-journal", ""):
                    with suppress(FileNotFoundError):
                        Path(f"{self.path}{suffix}").rename(f"{aside}{suffix}")
                self._tell(f"The file of saved games was damaged or not ours. It is now {aside}")
            return _open_for_writing(self.path)

    def _fall_back(self, cause: str) -> None:
        """Go on in memory, with a copy of the saved games if they can at least be read."""
        self.trouble = f"{cause}."
        self._connection = _connect(":memory:")
        # A read-only folder cannot take the index file that the first way needs.
        for way in ("mode=ro", "mode=ro&immutable=1"):
            with (
                suppress(sqlite3.Error, _NewerError, _NotOursError),
                closing(_connect(f"{self.path.absolute().as_uri()}?{way}")) as source,
            ):
                if _has_schema(source):
                    source.backup(self._connection)
                    return
        self.unreadable = _identity(self.path) is not None
        _create_schema(self._connection)


def _connect(target: str) -> sqlite3.Connection:
    connection = sqlite3.connect(target, timeout=PATIENCE, isolation_level=None, uri=True)
    connection.row_factory = sqlite3.Row
    # Bad bytes should spoil one game, not every query that passes over them.
    connection.text_factory = lambda data: data.decode(errors="replace")
    connection.execute("PRAGMA foreign_keys = ON")
    return connection


def _open_for_writing(path: Path) -> sqlite3.Connection:
    connection = _connect(path.absolute().as_uri())
    try:
        ready = _has_schema(connection)  # before any write: a stranger's file stays as it is
        _use_write_ahead_log(connection)
        if not ready:
            _create_schema(connection)
    except BaseException:
        connection.close()
        raise
    return connection


def _has_schema(connection: sqlite3.Connection) -> bool:
    """True for our file, False for an empty one, and an error for any other."""
    owner, version, names = connection.execute(
        "SELECT application_id, user_version, (SELECT group_concat(name) FROM sqlite_master)"
        " FROM pragma_application_id, pragma_user_version"
    ).fetchone()
    if not (owner or version or names):
        return False
    if owner == APPLICATION_ID and version > FORMAT_VERSION:
        raise _NewerError
    if owner != APPLICATION_ID or not _TABLES.issubset(str(names).split(",")):
        raise _NotOursError("the file is not ours")
    return True


def _use_write_ahead_log(connection: sqlite3.Connection) -> None:
    # SQLite does not wait for this lock, and two terminals may be making the file together.
    deadline = time.monotonic() + PATIENCE
    while True:
        try:
            connection.execute("PRAGMA journal_mode = WAL")
            break
        except sqlite3.OperationalError as error:
            if _code(error) != sqlite3.SQLITE_BUSY or time.monotonic() > deadline:
                raise
            time.sleep(0.01)
    # A commit outlives a killed process without waiting for the disk: see docs/saves.md.
    connection.execute("PRAGMA synchronous = NORMAL")
    connection.execute("PRAGMA cache_size = -256")  # KiB; the system caches the file anyway


def _create_schema(connection: sqlite3.Connection) -> None:
    schema = Path(__file__).with_name("schema.sql").read_text(encoding="utf-8")
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        if not _has_schema(connection):
            for statement in schema.split(";\n"):
                connection.execute(statement)
            connection.execute(f"PRAGMA application_id = {APPLICATION_ID}")
            connection.execute(f"PRAGMA user_version = {FORMAT_VERSION}")


def _identity(path: Path) -> int | None:
    try:
        return path.stat().st_ino
    except OSError:
        return None


def _code(error: Exception) -> int:
    """SQLite's primary result code, or 0 for an error from elsewhere."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


def _is_damage(error: Exception) -> bool:
    damage = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
    return isinstance(error, _NotOursError) or _code(error) in damage


def _cause(error: Exception) -> str:
    if isinstance(error, OSError):
        return f"The data folder cannot be used: {error.strerror}"
    return {
        sqlite3.SQLITE_FULL: "The disk is full",
        sqlite3.SQLITE_IOERR: "The disk is full or failing",
        sqlite3.SQLITE_READONLY: "The data folder or its file is read-only",
        sqlite3.SQLITE_CANTOPEN: "The save file cannot be opened for writing",
        sqlite3.SQLITE_BUSY: "Another program is holding the save file",
    }.get(_code(error), f"The save file cannot be used: {error}")
