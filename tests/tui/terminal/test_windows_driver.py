"""Keys as Windows Terminal sends them, once Textual's driver has asked for the kitty protocol."""

import sys
from pathlib import Path

import pytest

from tests.helpers import FIVE_AGAINST_SEVEN, run_json
from tests.terminal import Terminal

CONSOLE = Path(__file__).with_name("windows_console.py")
ESC, CTRL_P, CTRL_Q, CTRL_C = "\x1b[27u", "\x1b[112;5u", "\x1b[113;5u", "\x1b[99;133u"
UP_WITH_NUM_LOCK, KEYPAD_ENTER = "\x1b[1;129A", "\x1b[57414;129u"


@pytest.mark.parametrize("way_out", [CTRL_Q, CTRL_C], ids=["Ctrl+Q", "Ctrl+C"])
def test_every_key_works(way_out):
    play = ("play", "--player", "Ann", "--stack", FIVE_AGAINST_SEVEN)
    with Terminal(sys.executable, CONSOLE, *play) as terminal:
        terminal.wait_for("your bet")
        assert b"\x1b[>1u" in terminal.output
        for keys, shown in [
            (CTRL_P, "Hall of fame"),
            (ESC + UP_WITH_NUM_LOCK, "A win pays 20"),
            (KEYPAD_ENTER, "another card?"),
            ("s", "Ann loses 20"),
        ]:
            terminal.send(keys)
            terminal.wait_for(shown)
        terminal.send(way_out)
        assert terminal.wait_for_exit() == 0
    assert [hand["bet"] for hand in run_json("history", "--format", "json")] == [20]
