import pytest
from textual import events

from baccarat_tui.tui.terminal.columns import anchored
from baccarat_tui.tui.terminal.keyboard import Keyboard

PAUSE = None


@pytest.fixture(autouse=True)
def _no_time_passes(monkeypatch):
    monkeypatch.setattr("baccarat_tui.tui.terminal.keyboard.monotonic", lambda: 1000)


def read(*chunks):
    keyboard, messages = Keyboard(), []
    for chunk in (*chunks, PAUSE):
        messages += keyboard.give_up() if chunk is PAUSE else keyboard.feed(chunk)
    return [
        f"paste {message.text}" if isinstance(message, events.Paste) else message.key
        for message in messages
    ]


@pytest.mark.parametrize(
    ("data", "keys"),
    [
        ("é", ["é"]),
        ("\x1b", ["escape"]),
        ("\x1b\r", ["alt+other"]),
        ("\x1ba\r", ["alt+a", "enter"]),
        ("\x1bl ", ["alt+l", "space"]),
        ("\x1b[hs", ["alt+[", "h", "s"]),
        ("\x1b\x1b[Ah", ["alt+other", "h"]),
        ("\x1b\x1b[200~hs\x1b[201~", ["escape", "paste hs"]),
        ("500\x1b\r5", ["5", "0", "0", "alt+other", "5"]),
        ("\x1b\x11", ["alt+other"]),
        ("\x1b[A\x1bOPh\x1b[[B", ["up", "f1", "h", "f2"]),
        ("\x1b[99;99zs", ["s"]),
        ("\x1b[M H*s", ["s"]),
        ("\x1b[48;24;80;0;0ts", ["s"]),
        ("\x1b[1081;5u\x1b[1089;5u", ["ctrl+q", "ctrl+c"]),
        ("\x1b[200~h\x1b[31m" + "s" * 40 + "\x1b[201~s", ["paste h\x1b[31m" + "s" * 40, "s"]),
        ("\x1b[27u\x1b[27;129u\x1b[113;5u\x1b[99;197u", ["escape", "escape", "ctrl+q", "ctrl+c"]),
        ("\x1b[57400;129u\x1b[57414;129u\x1b[57419u", ["1", "enter", "up"]),
        ("\x1b[1;129A\x1b[6;65~\x1b[1;130D\x1b[Q", ["up", "pagedown", "shift+left", "f2"]),
        ("\x1b[9;2u\x1b[127;129u\x1b[1~", ["shift+tab", "backspace", "home"]),
        ("\x1b[13;3u\x1b[104;3u\x1b[57358;65;65u\x1b[99999999u\x1b[1;0As", ["s"]),
        ("\x1b[200~never ended", ["paste never ended"]),
    ],
)
def test_text_means_the_same_however_it_is_split(data, keys):
    assert read(data) == keys
    assert read(*data) == keys


def test_esc_is_alt_only_with_a_key_that_comes_together_with_it():
    assert read("\x1bb", "\x1bb\x1bb", "\x1b", PAUSE, "b") == ["alt+b"] * 3 + ["escape", "b"]
    assert read("\x1b[", PAUSE, "h", "\x1bO", PAUSE, "S") == ["alt+[", "h", "alt+O", "S"]


@pytest.mark.parametrize("rest", [["[A"], ["OA"], ["[", "H"], ["[1;5A"], ["[<35;1;1M"]])
def test_the_late_rest_of_a_sequence_is_not_typed(rest):
    assert read("\x1b", PAUSE, *rest, "5") == ["escape", "5"]


def test_a_frame_with_no_doubtful_text_is_left_alone():
    frame = "\x1b[1;1H Zoë 李 ♥   1,000 \x1b[0m\n"
    assert anchored(frame) == frame


def test_the_cursor_is_put_back_after_doubtful_text():
    assert (
        anchored("\x1b[1;3Hकिताबवाला 8  won     900") == "\x1b[1;3Hकिताबवाला 8  won     \x1b[20G900"
    )


@pytest.mark.parametrize(
    "chunks", [["100\r"], ["100", "\r"], ["\r100"], ["\x1b5\r"], ["\x1b\r"], ["a\r\n"]]
)
def test_where_pastes_are_not_marked_no_enter_comes_out_of_one(chunks, monkeypatch):
    now = 1000
    monkeypatch.setattr("baccarat_tui.tui.terminal.keyboard.monotonic", lambda: now)
    keyboard = Keyboard(pastes_are_marked=False)
    pasted = [getattr(message, "key", "") for chunk in chunks for message in keyboard.feed(chunk)]
    assert not {"enter", "ctrl+j"} & set(pasted)
    now += 0.1
    assert [message.key for message in keyboard.feed("\r")] == ["enter"]
