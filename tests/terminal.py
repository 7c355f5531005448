"""A command in a real pseudo-terminal, read through pyte. The benchmark uses it too."""

import os
import re
import select
import struct
import subprocess
import sys
import time
from unittest import SkipTest

import pyte

if sys.platform != "win32":
    import fcntl
    import termios

PATIENCE = 30
# pyte would print the last letter of the keyboard-protocol sequences.
_UNKNOWN_TO_PYTE = re.compile(rb"\x1b\[[<>]\d*u")


class Terminal:
    def __init__(self, *command, size=(80, 24), env=None, own_terminal=True):
        if sys.platform == "win32":
            raise SkipTest("needs a Unix terminal")
        self.screen = pyte.Screen(*size)
        self._stream = pyte.ByteStream(self.screen)
        self.output = bytearray()
        self._fed = 0
        self.master, self._slave = os.openpty()
        self.resize(*size)
        self._settings_before = termios.tcgetattr(self._slave)
        self.process = subprocess.Popen(
            command,
            stdin=self._slave,
            stdout=self._slave,
            stderr=self._slave,
            env={**os.environ, **(env or {})},
            start_new_session=True,
            preexec_fn=(lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0)) if own_terminal else None,
        )
        os.set_blocking(self.master, False)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        self.hang_up()

    @property
    def text(self):
        self._stream.feed(_UNKNOWN_TO_PYTE.sub(b"", self.output[self._fed :]))
        self._fed = len(self.output)
        return "\n".join(self.screen.display)

    @property
    def unread_input(self):
        return struct.unpack("i", fcntl.ioctl(self._slave, termios.FIONREAD, bytes(4)))[0]

    def send(self, keys):
        data = memoryview(keys.encode() if isinstance(keys, str) else keys)
        while data:
            try:
                data = data[os.write(self.master, data) :]
            except BlockingIOError:
                select.select([self.master], [self.master], [], PATIENCE)
                self.read(0)

    def read(self, timeout):
        """Take in whatever has been written; False if nothing was."""
        if self.master is None or not select.select([self.master], [], [], timeout)[0]:
            return False
        self.output += os.read(self.master, 1 << 16)
        return True

    def wait_until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, f"Gave up waiting. The screen:\n{self.text}"
            self.read(0.02)

    def wait_for(self, text):
        self.wait_until(lambda: text in self.text)

    def wait_for_exit(self):
        self.wait_until(lambda: self.process.poll() is not None)
        while self.read(0):
            pass
        return self.process.returncode

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        fcntl.ioctl(self.master, termios.TIOCSWINSZ, struct.pack("HHHH", rows, columns, 0, 0))

    def hang_up(self):
        if self.master is not None:
            os.close(self.master)
            os.close(self._slave)
            self.master = None

    @property
    def scrollback(self):
        """What was printed after the full screen was left."""
        return self.output.rpartition(b"\x1b[?1049l")[2].decode().replace("\r\n", "\n")

    @property
    def modes_left_on(self):
        """Private modes that differ from a shell's: other screen, mouse, no cursor, and so on."""
        modes = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.output))
        usual = {b"25": b"h", b"7": b"h"}
        return {int(mode) for mode, state in modes.items() if state != usual.get(mode, b"l")}

    @property
    def is_as_it_was(self):
        return not self.modes_left_on and termios.tcgetattr(self._slave) == self._settings_before
