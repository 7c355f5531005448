"""The edges of the window: clicks beyond them, and sizes at which nothing fits."""

import pytest
from textual import events

from baccarat_tui.deck36.walkthrough import Walkthrough
from tests.helpers import FIVE_AGAINST_SEVEN, start
from tests.tui.conftest import mouse


def click_outside():
    return [mouse(kind, 39, 24) for kind in (events.MouseDown, events.MouseUp)]


async def test_a_click_outside_the_window_does_nothing(at, database):
    async with at(start(database, FIVE_AGAINST_SEVEN)) as player:
        await player.send(*click_outside())
        await player.press("2 5 0 enter f1")
        assert player.view.bet == 250
        await player.send(*click_outside())
        await player.press("x escape")
        await player.see("another card?")


@pytest.mark.parametrize("keys", ["n", "f2", "m f2", "f2 o d", "f2 s f2", "ctrl+p"])
async def test_a_dialog_survives_any_size(at, keys):
    async with at(Walkthrough(7)) as player:
        await player.press(keys)
        await player.until(lambda: sum(worker.is_running for worker in player.app.workers) == 1)
        await player.send()
        before = player.text
        for size in ((3, 20), (1, 1), (100, 2)):
            await player.resize(*size)
            await player.resize(80, 24)
            await player.until(lambda: player.text == before)


@pytest.mark.parametrize("keys", ["2", "A", "2 enter", "enter", "4 n"])
async def test_the_terminals_cursor_is_in_the_field_that_has_the_focus(at, keys):
    """An input method shows its pop-up there."""
    async with at() as player:
        await player.press(keys)
        for size in ((80, 24), (120, 40)):
            await player.resize(*size)
            await player.until(lambda: player.app.cursor_position in player.app.focused.region)
