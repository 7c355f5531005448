import asyncio
import io
import sys
from contextlib import asynccontextmanager
from itertools import count
from types import SimpleNamespace

import pytest
from rich.cells import cell_len
from textual import events
from textual._context import visible_screen_stack
from textual.keys import _character_to_key, key_to_character
from textual.widgets import DataTable, Static

from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.engine.setup import Setup
from baccarat_tui.play.session import Session
from baccarat_tui.tui.app import BaccaratApp
from baccarat_tui.tui.destinations import Lab, Place, Table
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.seats import SeatTile
from baccarat_tui.tui.table.slip_bar import SlipBar
from baccarat_tui.tui.table.talk import Talk
from tests.terminal import PATIENCE


@pytest.fixture(autouse=True)
def event_times(monkeypatch):
    """Events are a microsecond apart on any machine. For a pause, add to an event's `time`."""
    ticks = count(10**9)
    clock = SimpleNamespace(get_time=lambda: next(ticks) / 10**6)
    monkeypatch.setattr("textual.message._time", clock)


def key(name):
    """The event that a terminal's key makes, from its name or its character."""
    if name == "\r":
        return key("enter")
    if len(name) == 1:
        return events.Key(name if name.isalnum() else _character_to_key(name), name)
    return events.Key(name, key_to_character(name))


def mouse(kind, x, y):
    return kind(None, x, y, 0, 0, 1, False, False, False, screen_x=x, screen_y=y)


class Player:
    """Someone at the app. Input is posted as a driver posts it, with no pause between keys."""

    def __init__(self, pilot):
        self.pilot, self.app = pilot, pilot.app
        self._clicks = 0

    @property
    def strips(self):
        """As a repaint makes them. A dialog drawn without the stack keeps a blank backdrop."""
        visible_screen_stack.set(self.app._background_screens)
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def scores(self):
        """The punter's or Player's, and the banker's, as far as their cards can be seen."""
        return tuple(
            self.app.screen.query_one(f"#{side}-score").subject.face_up.score
            for side in ("player", "banker")
        )

    @property
    def view(self):
        return self.app.lobby.session.view

    @property
    def clipped(self):
        """Text that has fallen off a picture, a label or a table."""
        screen, lost = self.app.screen, []
        assert self.text
        for widget in screen.query():
            if not widget.region or not widget.display or not widget.visible:
                continue
            if isinstance(widget, Picture) and widget.canvas:
                lost += widget.canvas.clipped
            elif isinstance(widget, SeatTile):
                chips = f" {widget.seat.chips:,} "
                rows = (widget.render_line(y).text for y in range(min(widget.size.height, 2)))
                lost += [chips] * (not any(row.endswith(chips) for row in rows))
            elif isinstance(widget, Talk):
                first = next((line.text for line in widget.lines if line.text), "")
                lost += [first] * (first.split(" →")[0] not in widget.render().plain)
            elif isinstance(widget, SlipBar):
                inside = (child.region in widget.region for child in widget.displayed_children)
                lost += ["slip"] * (not all(inside))
            elif isinstance(widget, DataTable):
                last = "".join(column.label.plain for column in widget.ordered_columns[-1:])
                too_wide = widget.virtual_size.width > widget.size.width
                lost += [last] * (too_wide or last not in widget.render_line(0).text)
            elif isinstance(widget, Static) and hasattr(content := widget.render(), "plain"):
                rows = content.rstrip().get_height(widget.styles, widget.size.width)
                lost += [content.plain] * (rows > widget.size.height)
        return lost

    @property
    def is_still(self):
        """Whether nothing is about to move. Textual scrolls only after the next repaint."""
        screen = self.app.screen
        return not screen._callbacks and not any(
            widget.message_queue_size
            or widget._layout_required
            or widget._scroll_required
            or self.app.animator.is_being_animated(widget, "scroll_y")
            for widget in screen.walk_children(with_self=True)
        )

    async def press(self, keys):
        await self.send(*map(key, keys.split()))

    async def press_slowly(self, keys):
        """Each once the screen is still. A list scrolled earlier may misplace its scrollbar."""
        for name in keys.split():
            await self.until(lambda: self.is_still)
            await self.press(name)

    async def type(self, text):
        await self.send(*map(key, text))

    async def send(self, *messages):
        for message in messages:
            self.app.post_message(message)
        posted = asyncio.Event()
        self.app.call_later(posted.set)
        async with asyncio.timeout(PATIENCE):
            await posted.wait()
            await self.app.inputs.join()
            await self.app.screen.wait_for_refresh()
            await self.app.inputs.settle()

    def find(self, text):
        """The column and row of the text's last appearance."""
        y = max(y for y, line in enumerate(self.lines) if text in line)
        return cell_len(self.lines[y].rpartition(text)[0]), y

    async def click(self, text, times=1, apart=0.1):
        """Clicks so many seconds apart, and long after any before them."""
        await self.see(text)
        await self.until(lambda: self.is_still and text in self.text)
        place, self._clicks = self.find(text), self._clicks + 1
        for time in range(times):
            both = [mouse(kind, *place) for kind in (events.MouseDown, events.MouseUp)]
            for event in both:
                event.time += 100 * self._clicks + time * apart
            await self.send(*both)

    async def show(self, frame):
        """One frame of an animation, and the cells that it makes."""
        self.app.screen.frame = frame
        await self.send()
        assert self.clipped == []
        return [list(strip) for strip in self.strips]

    async def resize(self, *size):
        await self.pilot.resize_terminal(*size)
        await self.send()
        await self.until(lambda: self.app.screen.size == size)

    async def until(self, condition):
        deadline = asyncio.get_running_loop().time() + PATIENCE
        while not condition():
            assert asyncio.get_running_loop().time() < deadline, self.text
            await self.pilot.pause()

    async def see(self, *texts):
        """Wait for the texts; whenever we look, nothing may be cut off."""
        await self.until(lambda: all(text in self.text for text in texts))
        await self.send()
        await self.until(lambda: not self.clipped)  # new text is laid out a moment after it is set


@pytest.fixture
def at(lobby, monkeypatch):
    monkeypatch.setattr(sys, "__stderr__", io.TextIOWrapper(io.BytesIO(), "utf-8"))

    @asynccontextmanager
    async def app(opening=None, size=(80, 24), pace="none"):
        lobby._session, first = None, Place.WELCOME
        if isinstance(opening, Session):
            lobby._session, first = opening, Table(opening)
        elif isinstance(opening, Walkthrough):
            first = Lab(opening)
        elif isinstance(opening, Setup):
            lobby.choose(opening)
        if pace:
            lobby.settings.choose("pace", pace)
        async with BaccaratApp(lobby, first).run_test(size=size, notifications=True) as pilot:
            player = Player(pilot)
            await player.send()
            yield player
            pilot.app.workers.cancel_all()  # as a real exit does

    return app
