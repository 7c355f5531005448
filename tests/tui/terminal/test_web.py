"""The game as `textual serve` runs it: on pipes, with Textual's web driver."""

import os
import subprocess
import threading

import pyte

from tests.helpers import COMMAND, FIVE_AGAINST_SEVEN, run_json
from tests.terminal import PATIENCE


def test_a_hand_is_played_through_the_web_driver():
    env = {**os.environ, "TEXTUAL_DRIVER": "textual.drivers.web_driver:WebDriver"}
    command = [COMMAND, "play", "--player", "Ann", "--stack", f"{FIVE_AGAINST_SEVEN} 4H"]
    screen = pyte.Screen(80, 24)
    stream = pyte.ByteStream(screen)
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=env) as app:
        watchdog = threading.Timer(PATIENCE, app.kill)
        watchdog.start()
        assert app.stdout.readline() == b"__GANGLION__\n"
        for keys, shown in [(b"", "your bet"), (b"5\x1b\r0\r50\r", "another"), (b"hs", "wins 50")]:
            app.stdin.write(b"D" + len(keys).to_bytes(4) + keys if keys else b"")
            app.stdin.flush()
            while not any(shown in line for line in screen.display):
                kind, size = app.stdout.read(1), int.from_bytes(app.stdout.read(4))
                assert kind, screen.display
                packet = app.stdout.read(size)
                stream.feed(packet if kind == b"D" else b"")
        app.communicate(b"D" + (1).to_bytes(4) + b"\x11")
        watchdog.cancel()
    assert app.returncode == 0
    assert [hand["net"] for hand in run_json("history", "--format", "json")] == [50]
