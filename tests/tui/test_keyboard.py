import pytest
from textual import events

from baccarat_tui.tui.keyboard import Keyboard


def read(*chunks):
    keyboard = Keyboard("utf-8")
    messages = [message for chunk in chunks for message in keyboard.feed(chunk)]
    return [
        f"paste {message.text}" if isinstance(message, events.Paste) else message.key
        for message in (*messages, *keyboard.give_up())
    ]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        (b"1\xff2", ["1", "replacement_character", "2"]),
        (b"\x1b[0;;12383:12394:12363:12383:12429:12358u", list("たなかたろう")),
        ("é".encode(), ["é"]),
        (b"\x1b", ["escape"]),
        (b"\x1b \x1b\x1b5\r", ["escape", "space", "escape", "escape", "5", "enter"]),
        (b"\x1b[A\x1bOPh\x1b[[B", ["up", "f1", "h", "f2"]),
        (b"\x1b[104;;104u", ["h"]),
        (b"\x1b[99;99zs", ["s"]),
        (b"\x1b[200~h\x1b[31m" + b"s" * 40 + b"\x1b[201~s", ["paste h\x1b[31m" + "s" * 40, "s"]),
        (b"\x1b[200~never ended", ["paste never ended"]),
    ],
)
def test_bytes_mean_the_same_however_they_are_split(data, keys):
    assert read(data) == keys
    assert read(*(data[at : at + 1] for at in range(len(data)))) == keys
