"""A connection to the saved games that always opens, whatever becomes of their file."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from baccarat_tui.storage import save_file
from baccarat_tui.storage.checkpoints import Checkpointer
from baccarat_tui.storage.errors import (
    FAILURES,
    SetAsideError,
    StorageError,
    cause_of,
    code_of,
    is_damage,
)
from baccarat_tui.storage.migrations import format_of
from baccarat_tui.storage.save_file import companion, connect, identity, open_for_writing
from baccarat_tui.text.notices import Tell

FILE_NAME = "games.sqlite3"


class Database:
    """Where the file cannot be used, the games are kept in memory and `trouble` says why.

    So nothing above has to work in two ways.
    """

    def __init__(self, folder: Path, tell: Tell) -> None:
        self.path = folder / FILE_NAME
        self.trouble = ""
        self.unreadable = False
        self._tell = tell
        self._identity: int | None = None
        self._checkpointer: Checkpointer | None = None
        self._was_read_only = False
        self._open()

    def close(self) -> None:
        # In this order, the last connection to close is one that waits for the disk.
        self._connection.close()
        if self._checkpointer:
            self._checkpointer.close()
            self._checkpointer = None

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Connection]:
        """All of it happens or none. Any failure of SQLite's comes out as a `StorageError`."""
        # Writes to a file that has been moved or deleted would be lost.
        replaced = self._identity != identity(self.path)
        if not self.trouble and (replaced or (write and self._was_read_only)):
            self.close()
            self._open()
        try:
            with self._connection as connection:
                connection.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield connection
        except FAILURES as error:
            raise self._failure(error) from error
        if write and self._checkpointer:
            self._checkpointer.committed()

    def _failure(self, error: Exception) -> StorageError:
        if is_damage(error) and not self.trouble:
            self.close()
            self._open(damaged=True)
            return SetAsideError("The file of saved games was damaged.")
        if code_of(error) == sqlite3.SQLITE_BUSY:
            # Having waited once in vain, do not hold up every later key as well.
            self._connection.execute("PRAGMA busy_timeout = 100")
        self._was_read_only = code_of(error) == sqlite3.SQLITE_READONLY
        return StorageError(self._cause(error))

    def _cause(self, error: Exception) -> str:
        if file := save_file.read_only_companion(self.path):
            return f"The file {file.name} in the data folder is read-only."
        return cause_of(error)

    def _open(self, damaged: bool = False) -> None:
        self._was_read_only = False
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with save_file.one_at_a_time(self.path):
                if damaged and identity(self.path) == self._identity:
                    self._set_aside()
                self._connection = self._open_file()
            self._identity = identity(self.path)
            second = connect(self.path)
            format_of(second)  # reading opens the log, which could not be found after a move
            self._checkpointer = Checkpointer(second, companion(self.path.resolve(), "-wal"))
        except (OSError, *FAILURES) as error:
            self.trouble = self._cause(error)
            self._connection, readable = save_file.copy_in_memory(self.path)
            self.unreadable = not readable and identity(self.path) is not None

    def _open_file(self) -> sqlite3.Connection:
        if identity(self.path) is None:
            # They belong to a file that was moved away, which another terminal may still
            # have open. Sharing them, it would write our pages into that file.
            for file in save_file.companions(self.path):
                file.unlink(missing_ok=True)
        try:
            return open_for_writing(self.path)
        except FAILURES as error:
            if not is_damage(error):
                raise
        self._set_aside()
        return open_for_writing(self.path)

    def _set_aside(self) -> None:
        aside = save_file.set_aside(self.path)
        self._tell(f"The file of saved games was damaged or not ours. It is now {aside}")
