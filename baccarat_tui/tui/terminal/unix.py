"""A driver for Unix terminals that only listens on a thread, and does the rest on the event loop.

Textual's own has two threads, and signal handlers that can interrupt themselves. It dies of
a storm of resizes or one bad byte, leaves the terminal raw on SIGTERM, and spins when the
terminal goes away.
"""

import asyncio
import codecs
import os
import select
import signal
import sys
import termios
import tty
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from typing import Any

from textual import events
from textual.app import App
from textual.driver import Driver
from textual.geometry import Size
from textual.message import Message

from baccarat_tui.text.parsing import LONGEST_LINE
from baccarat_tui.tui.terminal.columns import anchored
from baccarat_tui.tui.terminal.keyboard import FLOOD, Keyboard
from baccarat_tui.tui.terminal.listener import Listener
from baccarat_tui.tui.terminal.signals import Signals

assert sys.platform != "win32"

_INPUT, _OUTPUT = 0, 2
_MODES_ON = (1049, 1000, 1003, 1006, 2004)  # the other screen, the mouse, marked pastes
_MODES_OFF = (25, 7)  # the cursor, line wrap
_ASK_FOR_WHOLE_FRAMES = "\x1b[?2026$p"
_END_OF_FLOOD = 0.3
"""Seconds of silence that end a long burst, so that its size can be judged."""


class UnixDriver(Driver):
    def __init__(self, app: App[Any], **options: Any) -> None:
        super().__init__(app, **options)
        self.app, self.loop = app, asyncio.get_running_loop()
        self._usual_settings: list[Any] | None = None
        self._keyboard = Keyboard()
        self._encoding = sys.stderr.encoding
        typed_in = "utf-8" if sys.stdin.encoding == "ascii" else sys.stdin.encoding
        self._decode = codecs.getincrementaldecoder(typed_in)(errors="replace").decode
        self._listener: Listener | None = None
        self._burst, self._heard_at = "", 0.0
        self._timer: asyncio.TimerHandle | None = None
        with suppress(termios.error):
            termios.tcdrain(_INPUT)  # started with &, the process stops here until `fg`
        endings = (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT, signal.SIGHUP)
        self._signals = Signals(
            {
                **dict.fromkeys(endings, app.exit),
                signal.SIGWINCH: self._report_size,
                signal.SIGTSTP: self._suspend,
                signal.SIGCONT: self._resume_soon,
            }
        )

    @property
    def can_suspend(self) -> bool:
        return True

    def write(self, data: str) -> None:
        if self._usual_settings is not None:
            rest = memoryview(anchored(data).encode(self._encoding, "replace"))
            with suppress(OSError):  # the terminal has gone, as reading it is about to find
                while rest and select.select([], [_OUTPUT], [])[1]:
                    rest = rest[os.write(_OUTPUT, rest) :]

    def start_application_mode(self) -> None:
        self._usual_settings, raw = termios.tcgetattr(_INPUT), termios.tcgetattr(_INPUT)
        raw[tty.LFLAG] &= ~(termios.ECHO | termios.ICANON | termios.IEXTEN | termios.ISIG)
        raw[tty.IFLAG] &= ~(termios.IXON | termios.IXOFF | termios.ICRNL | termios.INLCR)
        raw[tty.CC][termios.VMIN] = 1
        termios.tcsetattr(_INPUT, termios.TCSANOW, raw)
        self.write(_switch(_MODES_ON, "h") + _switch(_MODES_OFF, "l"))
        if os.environ.get("TERM_PROGRAM") != "Apple_Terminal":  # which would print the question
            self.write(_ASK_FOR_WHOLE_FRAMES)
        self._report_size()
        self._listener = Listener(_INPUT, self._pass_to_the_loop)

    def disable_input(self) -> None:
        if self._listener:
            self._listener.close()
            self._listener = None
        self._wait(None, self._take_burst)

    def stop_application_mode(self) -> None:
        if self._usual_settings is not None:
            self.disable_input()
            self.write(_switch(_MODES_OFF, "h") + _switch(reversed(_MODES_ON), "l"))
            with suppress(termios.error):
                termios.tcflush(_INPUT, termios.TCIFLUSH)
                termios.tcsetattr(_INPUT, termios.TCSANOW, self._usual_settings)
            self._usual_settings = None

    def close(self) -> None:
        self.stop_application_mode()  # Textual leaves that out if the start has failed
        self._signals.close()

    def _report_size(self) -> None:
        with suppress(OSError):
            columns, rows = os.get_terminal_size(_OUTPUT)
            size = Size(columns or 80, rows or 24)
            self.app.post_message(events.Resize(size, size))

    def _suspend(self) -> None:
        """Stop as Ctrl+Z usually does. The system ignores that if no shell could start us again."""
        self.stop_application_mode()
        ours = signal.signal(signal.SIGTSTP, signal.SIG_DFL)
        # The whole job is stopped, since the shell may be waiting on a launcher.
        os.kill(0 if _foreground_job() == os.getpgrp() else os.getpid(), signal.SIGTSTP)
        signal.signal(signal.SIGTSTP, ours)
        self._resume_soon()

    def _resume_soon(self) -> None:
        """Resume a moment later, so that a SIGTERM sent along with SIGCONT is seen first."""
        self.loop.call_later(0.02, self._guarded, self._resume)

    def _resume(self) -> None:
        if self._usual_settings is not None or self.app.return_code is not None:
            return
        if _foreground_job() in (os.getpgrp(), None):
            self.start_application_mode()
            self.app.post_message(self.SignalResume())
        else:  # `bg`: there is nothing to do without the terminal
            self._suspend()

    def _pass_to_the_loop(self, data: bytes, time: float) -> None:
        self.loop.call_soon_threadsafe(self._guarded, partial(self._hear, data, time))

    def _hear(self, data: bytes, time: float) -> None:
        self._heard_at = time
        if not data:
            self.disable_input()
            self.app.exit()
            return
        self._burst += self._decode(data)
        if len(self._burst) > 2 * FLOOD:  # its ends say whether it is a marked paste
            self._burst = self._burst[:FLOOD] + self._burst[-FLOOD:]
        if len(self._burst) > LONGEST_LINE:
            self._wait(_END_OF_FLOOD, self._take_burst)
        else:
            self._take_burst()

    def _take_burst(self) -> None:
        burst, self._burst = self._burst, ""
        self._post(self._keyboard.feed(burst, self._heard_at))
        self._wait(self._keyboard.patience, lambda: self._post(self._keyboard.give_up()))

    def _post(self, messages: Iterable[Message]) -> None:
        for message in messages:
            self.app.post_message(message.set_sender(self.app))

    def _wait(self, seconds: float | None, then: Callable[[], None]) -> None:
        if self._timer:
            self._timer.cancel()
        self._timer = (
            None if seconds is None else self.loop.call_later(seconds, self._guarded, then)
        )

    def _guarded(self, step: Callable[[], None]) -> None:
        """Run a callback, and raise its failure in the app. The event loop would only log it."""
        try:
            step()
        except Exception as error:
            self.app.call_later(_raise, error)


def _raise(error: Exception) -> None:
    raise error


def _switch(modes: Iterable[int], state: str) -> str:
    return "".join(f"\x1b[?{mode}{state}" for mode in modes)


def _foreground_job() -> int | None:
    try:
        return os.tcgetpgrp(_INPUT)
    except OSError:
        return None
