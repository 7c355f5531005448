"""Signals, handled on the event loop however fast they come.

`loop.add_signal_handler` queues each one in a socket. A flood of resizes fills that, which
can deadlock Python, and loses any other signal that comes meanwhile.
"""

import asyncio
import signal
import socket
from collections.abc import Callable, Mapping
from contextlib import suppress


class Signals:
    """Hands signals to the event loop. One that repeats before it is handled counts once."""

    def __init__(self, handlers: Mapping[signal.Signals, Callable[[], object]]) -> None:
        self._handlers, self._loop = handlers, asyncio.get_running_loop()
        self._caught: dict[int, object] = {}
        # Here the socket only wakes the loop, so it does no harm when it is full.
        self._bell, self._rope = socket.socketpair()
        self._bell.setblocking(False)
        self._rope.setblocking(False)
        signal.set_wakeup_fd(self._rope.fileno(), warn_on_full_buffer=False)
        self._loop.add_reader(self._bell, self._handle)
        # A handler gets a number and a frame, so `setdefault` notes the number. One written in
        # Python could be interrupted by itself, over and over.
        self._usual = {each: signal.signal(each, self._caught.setdefault) for each in handlers}

    def close(self) -> None:
        for number, handler in self._usual.items():
            signal.signal(number, handler)
        signal.set_wakeup_fd(-1)
        self._loop.remove_reader(self._bell)
        self._bell.close()
        self._rope.close()

    def _handle(self) -> None:
        with suppress(BlockingIOError):
            self._bell.recv(1 << 16)
        for number, handler in self._handlers.items():
            if number in self._caught:
                del self._caught[number]
                handler()
