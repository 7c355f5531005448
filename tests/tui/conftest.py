import asyncio
from contextlib import asynccontextmanager

import pytest
from textual import events

from baccarat_tui.play.settings import Settings
from baccarat_tui.tui.app import MacaoApp
from baccarat_tui.tui.panel import Panel
from tests.terminal import PATIENCE


class Player:
    """Someone at the app, by way of Textual's pilot."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app

    @property
    def lines(self):
        return [strip.text for strip in self.app.screen._compositor.render_strips()]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def view(self):
        return self.app.session.view

    @property
    def clipped(self):
        return [text for p in self.app.screen.query(Panel) if p.canvas for text in p.canvas.clipped]

    async def press(self, keys):
        await self.pilot.press(*keys.split())
        await self.pilot.pause()

    async def type(self, text):
        await self.send(*(events.Key("space" if c == " " else c, c) for c in text))

    async def send(self, *messages):
        """Post events as the driver does, with no pause between them."""
        for message in messages:
            self.app.post_message(message)
        taken = asyncio.Event()
        self.app.call_later(taken.set)
        await asyncio.wait_for(taken.wait(), PATIENCE)
        await self.pilot.pause()

    async def click(self, text, times=1):
        await self.see(text)
        y = max(y for y, line in enumerate(self.lines) if text in line)
        await self.pilot.click(offset=(self.lines[y].index(text), y), times=times)
        await self.send()

    async def until(self, condition):
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not condition():
            assert asyncio.get_running_loop().time() < deadline, self.text
            await self.pilot.pause()

    async def see(self, *texts):
        """Wait for the texts; whenever we look, nothing may be cut off."""
        await self.until(lambda: all(text in self.text for text in texts))
        assert self.clipped == [], self.text


@pytest.fixture
def at(database, home):
    @asynccontextmanager
    async def app(opening=None, size=(80, 24), pace="none"):
        settings = Settings(home)
        if pace:
            settings.choose("pace", pace)
        async with MacaoApp(database, settings, opening).run_test(size=size) as pilot:
            await pilot.pause()
            yield Player(pilot)

    return app
