"""Keeping the one save file whole, so that it can be copied.

A commit goes to SQLite's log, beside the file. A checkpoint moves it into the file itself and
waits for the disk, so that is done on a thread of its own, where it holds up no key.
"""

import os
import sqlite3
import threading
from contextlib import suppress
from pathlib import Path

from baccarat_tui.storage.errors import FAILURES

DELAY = 0.5
"""Seconds from a commit to its checkpoint."""
MANY_COMMITS = 200
"""So many are not left waiting, or piped play would make the log grow without end."""


class Checkpointer:
    def __init__(self, connection: sqlite3.Connection, log: Path) -> None:
        """The connection becomes this object's own."""
        self._connection, self._log = connection, log
        # Waiting for another program's reader would keep our own writer waiting too.
        connection.execute("PRAGMA busy_timeout = 20")
        self._change = threading.Condition()
        self._commits, self._closing = 0, False
        self._thread = threading.Thread(target=self._run, name="checkpoints", daemon=True)
        self._thread.start()

    def committed(self) -> None:
        with self._change:
            self._commits += 1
            if self._commits in (1, MANY_COMMITS):
                self._change.notify()

    def close(self) -> None:
        """Make the file whole, even if another terminal has it open or it has been moved."""
        with self._change:
            self._closing = True
            self._change.notify()
        self._thread.join()
        self._connection.execute("PRAGMA busy_timeout = 500")
        self._checkpoint("TRUNCATE")
        self._connection.close()

    def _run(self) -> None:
        behind = False
        while True:
            with self._change:
                if not behind:
                    self._change.wait_for(lambda: self._commits or self._closing)
                self._change.wait_for(lambda: self._commits >= MANY_COMMITS or self._closing, DELAY)
                if self._closing:
                    return
                hurried, self._commits = self._commits >= MANY_COMMITS, 0
            # The first kind lets play go on meanwhile. The second, which empties the log,
            # does not, but by then it has nothing left to wait for.
            behind = not self._checkpoint("PASSIVE")
            if hurried or not (behind or self._commits):
                behind = not self._checkpoint("TRUNCATE")
                self._sync_log()

    def _checkpoint(self, kind: str) -> bool:
        """Whether all of the log is now in the file."""
        with suppress(*FAILURES):
            busy, logged, moved = self._connection.execute(
                f"PRAGMA wal_checkpoint({kind})"
            ).fetchone()
            return not busy and logged == moved
        return False

    def _sync_log(self) -> None:
        """So that a power cut cannot bring back half of the old log."""
        with suppress(OSError), self._log.open("rb+") as log:
            os.fsync(log.fileno())
