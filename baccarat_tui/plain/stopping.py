"""The ways in which a run is ended from outside."""

import errno
import os
import signal
import stat
import sys
from collections.abc import Iterator
from contextlib import contextmanager

_NAMES = ("SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGBREAK")
_SIGNALS = [getattr(signal, name) for name in _NAMES if hasattr(signal, name)]


def stop_as_ctrl_c_does() -> None:
    """Make stop signals act as Ctrl+C does, so the save file is closed. Ignored ones stay so."""
    for number in _SIGNALS:
        if signal.getsignal(number) is signal.SIG_DFL:
            signal.signal(number, signal.default_int_handler)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Hold back Ctrl+C and its like until the block is done."""
    caught: list[int] = []
    usual = {
        number: signal.signal(number, lambda number, _: caught.append(number))
        for number in _SIGNALS
    }
    try:
        yield
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        for interruption in caught:
            signal.raise_signal(interruption)


def nobody_is_reading(error: BaseException) -> bool:
    """Whether output failed because `head` has seen enough, or the terminal has gone."""
    if not isinstance(error, OSError) or error.filename:
        return False
    if sys.platform == "win32":
        return error.errno in (errno.EPIPE, errno.EINVAL)
    return error.errno == errno.EPIPE or (error.errno == errno.EIO and _is_device())


def _is_device() -> bool:
    return stat.S_ISCHR(os.fstat(sys.stdout.fileno()).st_mode)
