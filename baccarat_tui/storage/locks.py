"""Making terminals take turns at a file."""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from baccarat_tui.storage.errors import StorageError, code_of

PATIENCE = 5.0
"""Seconds to wait while another program holds a file."""


class LockedError(StorageError):
    """Another terminal has held the lock for longer than we would wait."""


@contextmanager
def one_at_a_time(path: Path, patience: float = PATIENCE) -> Iterator[None]:
    """Hold the lock that goes with a file, waiting first for any other terminal that has it."""
    with ExitStack() as held:
        try:
            # An empty database is a lock that works everywhere and dies with its process.
            lock = sqlite3.connect(
                path.with_suffix(".lock"), timeout=patience, isolation_level=None
            )
            held.enter_context(closing(lock))
            lock.execute("PRAGMA journal_mode = OFF")
            lock.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            # A lock that cannot be made, as in a read-only folder, keeps nobody from their games.
            if code_of(error) == sqlite3.SQLITE_BUSY:
                raise LockedError(f"Another program is holding {path.name}.") from error
        yield
