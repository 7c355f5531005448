"""Check an installed command by playing a game with it, far from the checkout.

python -m scripts.play_a_hand PATH/TO/baccarat-tui
"""

import contextlib
import sys
import tempfile
from pathlib import Path

from tests.terminal import Terminal


def main(command: Path) -> None:
    with tempfile.TemporaryDirectory() as home, contextlib.chdir(home):
        env = {"BACCARAT_TUI_HOME": home, "TERM": "xterm-256color"}
        with Terminal(command, "play", "--stack", "2H 3D 4C 3S 4H", env=env) as terminal:
            terminal.wait_for("Welcome")
            terminal.send("\r100\rc")
            terminal.wait_for("Hit +37.7 chips, best")
            terminal.send("hsl ")
            terminal.wait_for("Leaderboard")
            terminal.send("q")
            assert terminal.wait_for_exit() == 0
            assert "1. Player 1 - 1,100 chips" in terminal.scrollback
    print("The installed command played a game to its leaderboard.")


if __name__ == "__main__":
    main(Path(sys.argv[1]).absolute())
