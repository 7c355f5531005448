"""Reading the terminal on a thread, so that each key is timed as it comes.

Were it read on the event loop, then after any stall Esc and the next key would arrive together,
and that is how a terminal sends Alt with a key.
"""

import os
import select
from collections.abc import Callable
from threading import Thread
from time import monotonic


class Listener:
    """Calls `hear` from its thread with each piece of input and its time; with b"" at the end."""

    def __init__(self, terminal: int, hear: Callable[[bytes, float], object]) -> None:
        self._terminal, self._hear = terminal, hear
        self._stopped, self._stop = os.pipe()
        self._thread = Thread(target=self._listen, daemon=True)
        self._thread.start()

    def close(self) -> None:
        os.close(self._stop)
        self._thread.join()
        os.close(self._stopped)

    def _listen(self) -> None:
        while self._stopped not in select.select([self._terminal, self._stopped], [], [])[0]:
            time = monotonic()
            try:
                data = os.read(self._terminal, 1 << 16)
            except OSError:
                data = b""
            self._hear(data, time)
            if not data:
                return
