"""The saved games, as transactions that survive whatever becomes of their file."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from baccarat_tui.storage import save_file
from baccarat_tui.storage.errors import (
    FAILURES,
    SetAsideError,
    StorageError,
    cause_of,
    code_of,
    is_damage,
)
from baccarat_tui.storage.locks import PATIENCE, LockedError, one_at_a_time
from baccarat_tui.storage.save_file import identity
from baccarat_tui.text.notices import Tell

FILE_NAME = "games.sqlite3"

# Seconds to wait while another program holds the file.
PATIENCE_AT_THE_KEYS = 0.25
PATIENCE_AFTER_WAITING_IN_VAIN = 0.01


class Database:
    """The connection to the save file, which falls back on a copy in memory for reading.

    While the file cannot be opened, `trouble` says why, and every write tries it again.
    """

    def __init__(self, folder: Path, tell: Tell) -> None:
        self.path = folder / FILE_NAME
        self.trouble = ""
        self.unreadable = False
        self._tell = tell
        self._usual_patience = self._patience = PATIENCE
        self._identity: int | None = None
        self._was_read_only = False
        self._connection = self._open_file() or self._open_copy()

    def close(self) -> None:
        self._connection.close()

    def wait_at_most(self, seconds: float) -> None:
        self._usual_patience = self._patience = seconds

    @contextmanager
    def transaction(self, *, write: bool = False) -> Iterator[sqlite3.Cursor]:
        """Run the block as one transaction. Any failure of SQLite's becomes a `StorageError`."""
        if self._needs_reopening(write):
            self._reopen()
        if write and self.trouble:
            raise StorageError(self.trouble)
        try:
            # Closing the cursor ends any half-read query, which would keep others from saving.
            with self._connection, closing(self._connection.cursor()) as cursor:
                cursor.execute(f"PRAGMA busy_timeout = {self._patience * 1000:.0f}")
                cursor.execute("BEGIN IMMEDIATE" if write else "BEGIN")
                yield cursor
        except FAILURES as error:
            if is_damage(error) and not self.trouble:
                self._reopen(damaged=True)
                raise SetAsideError("The file of saved games was damaged.") from error
            raise StorageError(self._note_failure(error)) from error
        if write:
            self._patience = self._usual_patience

    def _needs_reopening(self, write: bool) -> bool:
        if self.trouble:
            return write or self.unreadable
        was_moved = self._identity != identity(self.path)
        return was_moved or (write and self._was_read_only)

    def _reopen(self, damaged: bool = False) -> None:
        has_a_copy = bool(self.trouble) and not self.unreadable  # it is kept while no file opens
        if not has_a_copy:
            self.close()
        if file := self._open_file(damaged):
            self.close()
            self._connection = file
        elif not has_a_copy:
            self._connection = self._open_copy()

    def _open_file(self, damaged: bool = False) -> sqlite3.Connection | None:
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with one_at_a_time(self.path, self._patience):
                if damaged and identity(self.path) == self._identity:
                    self._set_aside()
                connection = self._open_or_start_afresh()
        except (OSError, LockedError, *FAILURES) as error:
            self.trouble = self._note_failure(error)
            return None
        self._identity = identity(self.path)
        self.trouble, self.unreadable, self._was_read_only = "", False, False
        return connection

    def _open_or_start_afresh(self) -> sqlite3.Connection:
        try:
            return save_file.open_for_writing(self.path, self._patience)
        except FAILURES as error:
            if not is_damage(error):
                raise
        self._set_aside()
        return save_file.open_for_writing(self.path, self._patience)

    def _open_copy(self) -> sqlite3.Connection:
        copy = save_file.copy_in_memory(self.path)
        self.unreadable = copy is None and identity(self.path) is not None
        return copy or save_file.no_games()

    def _note_failure(self, error: Exception) -> str:
        """Prepare for the next try, and give the cause in words."""
        if isinstance(error, LockedError) or code_of(error) == sqlite3.SQLITE_BUSY:
            self._patience = PATIENCE_AFTER_WAITING_IN_VAIN
        self._was_read_only = code_of(error) == sqlite3.SQLITE_READONLY
        return cause_of(error)

    def _set_aside(self) -> None:
        aside = save_file.set_aside(self.path)
        self._tell(f"The file of saved games was damaged or not ours. It is now {aside}")
