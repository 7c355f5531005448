"""Textual's Unix driver, made to survive bad bytes and to stop when its terminal goes."""

import os
import select
import signal
import sys
import threading
from contextlib import suppress
from typing import Any, TextIO, cast

from textual import events
from textual.drivers.linux_driver import LinuxDriver
from textual.geometry import Size

from baccarat_tui.text.parsing import LONGEST_LINE
from baccarat_tui.tui.app import MacaoApp
from baccarat_tui.tui.keyboard import FLOOD, Keyboard

assert sys.platform != "win32"

_BATCH = 256
GRACE = 1.5
"""Seconds allowed for a tidy exit once the terminal has gone."""


class _Forgiving:
    """Output that never fails. If the writer's thread died, the app would wait on it for ever."""

    def __init__(self, file: TextIO) -> None:
        self._file = file

    def write(self, text: str) -> None:
        with suppress(OSError):
            self._file.write(text)

    def flush(self) -> None:
        with suppress(OSError):
            self._file.flush()


class UnixDriver(LinuxDriver):
    def __init__(self, app: MacaoApp, **options: Any) -> None:
        super().__init__(app, **options)
        self._macao = app
        self._file = cast(Any, _Forgiving(cast(TextIO, self._file)))
        self._running = False
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGQUIT):
            signal.signal(number, lambda *_: self._leave())
        signal.signal(signal.SIGHUP, lambda *_: self._hang_up())

    def start_application_mode(self) -> None:
        # Any SIGCONT leads here, and a second start would take raw mode for the usual one.
        if not self._running and not self._macao.leaving:
            writer = self._writer_thread
            super().start_application_mode()  # type: ignore[no-untyped-call]
            self._running = self._writer_thread is not writer
            # Textual's own handler runs inside the signal, and so can interrupt itself.
            self._loop.add_signal_handler(signal.SIGWINCH, self._report_size)

    def _report_size(self) -> None:
        size = Size(*self._get_terminal_size())
        self.send_message(events.Resize(size, size))

    def stop_application_mode(self) -> None:
        if self._running:
            super().stop_application_mode()
            self._running = False

    def disable_input(self) -> None:
        if self._running:
            super().disable_input()

    def write(self, data: str) -> None:
        if self._writer_thread and self._writer_thread.is_alive():
            super().write(data)

    def run_input_thread(self) -> None:
        keyboard = Keyboard("utf-8" if sys.stdin.encoding == "ascii" else sys.stdin.encoding)
        silence = 0.0
        while not self.exit_event.is_set():
            wait = min(keyboard.patience or 0.1, 0.1)
            if self._has_input(wait):
                if not (data := self._read()):
                    self._hang_up()
                    return
                silence, messages = 0.0, keyboard.feed(data)
            elif keyboard.patience and (silence := silence + wait) >= keyboard.patience:
                messages = keyboard.give_up()
            else:
                continue
            for count, message in enumerate(messages, start=1):
                self.process_message(message)
                if count % _BATCH == 0 and not self._app_catches_up():
                    return

    def _read(self) -> bytes:
        """All of a long burst at once, so that its size can be judged; nothing at the end."""
        data = bytearray()
        with suppress(OSError):
            while chunk := os.read(self.fileno, 1 << 16):
                data += chunk
                del data[FLOOD:-FLOOD]
                pause = 0.3 if len(data) > LONGEST_LINE else 0
                if self.exit_event.is_set() or not self._has_input(pause):
                    break
        return bytes(data)

    def _has_input(self, seconds: float) -> bool:
        return bool(select.select([self.fileno], [], [], seconds)[0])

    def _app_catches_up(self) -> bool:
        """Wait, so that a long burst does not pile up in memory. False if we are stopping."""
        caught_up = threading.Event()
        self.send_message(events.Callback(caught_up.set))
        while not caught_up.wait(0.05):
            if self.exit_event.is_set():
                return False
        return True

    def _sigtstp_application(self, *_: object) -> None:
        self.suspend_application_mode()
        self._must_signal_resume = True
        # Stop the whole job, as the terminal would: the shell may be waiting on a launcher.
        with suppress(OSError):
            if os.tcgetpgrp(self.fileno) == os.getpgrp():
                os.killpg(0, signal.SIGSTOP)
                return
        os.kill(os.getpid(), signal.SIGSTOP)

    def _sigcont_application(self, *_: object) -> None:
        # From the event loop, so that a SIGTERM sent along with it is seen first.
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(self.resume_application_mode)

    def _leave(self) -> None:
        self._macao.leaving = True
        with suppress(RuntimeError):  # the loop has already closed
            self._loop.call_soon_threadsafe(self._macao.exit)

    def _hang_up(self) -> None:
        self._leave()
        # Every action is already saved, so nothing is worth lingering for.
        deadline = threading.Timer(GRACE, os._exit, [0])
        deadline.daemon = True
        deadline.start()
