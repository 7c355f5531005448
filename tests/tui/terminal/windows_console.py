"""The game under Textual's real Windows driver, with a stand-in for the console beneath it.

Run as a script in a Unix terminal, whose keys it hands over as Windows's input records.
"""

import ctypes
import os
import select
import sys
import tty
from types import SimpleNamespace
from unittest import mock

from baccarat_tui.cli import launch, main

KEY_EVENT, TIMED_OUT = 1, 0x102


def wait_for_input(count, handles, for_all, timeout):
    return 0 if select.select([0], [], [], timeout.value / 1000)[0] else TIMED_OUT


def read_input(handle, records, most, count):
    text = os.read(0, most).decode()
    for record, character in zip(records._obj, text, strict=False):
        record.EventType, key = KEY_EVENT, record.Event.KeyEvent
        key.bKeyDown, key.uChar.UnicodeChar = True, character
    count._obj.value = len(text)


def as_on_windows():
    """Called once the game has imported Textual in its own way."""
    from textual import app

    from baccarat_tui.tui import run

    run.sys = SimpleNamespace(**vars(sys) | {"platform": "win32"})
    app.WINDOWS = True
    kernel = mock.Mock(WaitForMultipleObjects=wait_for_input, ReadConsoleInputW=read_input)
    kernel.GetStdHandle.return_value = 0
    ctypes.WinDLL = lambda *_, **__: kernel
    sys.modules["msvcrt"] = mock.Mock()


if __name__ == "__main__":
    tty.setraw(0)
    with mock.patch.object(launch.gc, "disable", as_on_windows):
        main()
