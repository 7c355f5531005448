"""Keys, pastes and clicks, taken strictly one at a time.

Textual passes a key from widget to widget as a message, so a later key can overtake it, and
keys typed ahead of a change of screen reach the old one. Here each waits until the one before
has had its whole effect. A burst of keys then means what the same keys mean typed slowly.
"""

import asyncio
from collections.abc import AsyncIterator
from typing import Any, NamedTuple

from textual import events
from textual.app import App
from textual.command import CommandPalette
from textual.errors import NoWidget
from textual.geometry import Offset
from textual.message_pump import MessagePump
from textual.widget import Widget
from textual.widgets import Input

HELD_KEY = 1.0
"""Seconds within which the same key again counts as doubled or held."""
_PAGE_KEYS = ("pageup", "pagedown")


class _Target(NamedTuple):
    """What is under the pointer: a widget, and the link, option or row within it."""

    widget: Widget | None
    part: tuple[object, ...] = ()
    counts_each_click: bool = False
    """True of chips and steppers, and of fields and tables, where a double click has a meaning."""


class _Click(NamedTuple):
    target: _Target
    position: Offset
    time: float
    is_spent: bool = False
    """Whether more clicks in the same place are only the rest of this one."""


class InputQueue:
    def __init__(self, app: App[Any]) -> None:
        self._app = app
        self._waiting: asyncio.Queue[events.Event] = asyncio.Queue()
        self._released: events.Event | None = None
        self._pressed: _Target | None = None
        self._last_click: _Click | None = None
        self._last_key, self._last_key_time = "", 0.0
        self._stale_key, self._stale_until = "", 0.0

    def hold(self, event: events.Event) -> bool:
        """Put input in the queue. False for any other event, and for input whose turn it is."""
        is_input = isinstance(event, events.InputEvent | events.Paste) and not event.is_forwarded
        if not is_input or isinstance(event, events.MouseMove) or event is self._released:
            return False
        self.put(event)
        return True

    def put(self, event: events.Event) -> None:
        self._waiting.put_nowait(event)

    def drop_typed_ahead(self) -> None:
        """Forget the input so far, and the last key for as long as it is held down."""
        self._stale_until = events.Event().time
        self.ignore_the_key_again()

    def ignore_the_key_again(self) -> None:
        self._stale_key = self._last_key

    async def __aiter__(self) -> AsyncIterator[events.Event]:
        """Each event in turn, less those that nobody can have meant."""
        while self._app.return_code is None:
            event = await self._waiting.get()
            await self.settle()
            if await self._is_meant(event):
                yield event
            self._waiting.task_done()

    async def join(self) -> None:
        """Wait until all the input so far has been taken."""
        await self._waiting.join()

    async def release(self, event: events.Event) -> None:
        """Let Textual handle an event in its usual way, and wait for all that follows from it."""
        app, key = self._app, getattr(event, "key", "")
        if CommandPalette.is_open(app) and key in ("enter", "up", "down", *_PAGE_KEYS):
            searches = [worker for worker in app.workers if worker.node is app.screen]
            await asyncio.gather(*(each.wait() for each in searches), return_exceptions=True)
        if key in _PAGE_KEYS:  # a list that is not yet laid out does not know how far a page is
            await self.settle()
            await app.screen.wait_for_refresh()
        self._released = event
        app.post_message(event)
        await self.settle()

    async def settle(self) -> None:
        """Wait until no widget on the screen has a message left to handle."""
        while True:
            await _turn_of(self._app)
            nodes = (*reversed(self._app.screen.walk_children(Widget, with_self=True)), self._app)
            if not (busy := [node for node in nodes if node.message_queue_size]):
                return
            for node in busy:
                await _turn_of(node)

    async def _is_meant(self, event: events.Event) -> bool:
        if isinstance(event, events.Key):
            held = event.key == self._stale_key and event.time - self._last_key_time < HELD_KEY
            self._last_key_time = event.time
            if event.key != "ctrl+q" and (held or event.time < self._stale_until):
                return False
            self._last_key, self._stale_key, self._last_click = event.key, "", None
        elif isinstance(event, events.MouseEvent):
            await self._app.screen.wait_for_refresh()
            if self._target_at(event.screen_offset).widget is None:
                # Textual would take the focus away. But a drag may end outside the window.
                self._pressed = None
                return isinstance(event, events.MouseUp) and self._app.mouse_captured is not None
            if isinstance(event, events.MouseDown | events.MouseUp):
                self._check_click(event)
        return True

    def _check_click(self, event: events.MouseEvent) -> None:
        """A click begins and ends on one thing, and a double or triple one has one effect."""
        click = _Click(self._target_at(event.screen_offset), event.screen_offset, event.time)
        if isinstance(event, events.MouseDown):
            self._pressed = click.target
            return
        last = self._last_click
        is_the_same_gesture = (
            last is not None
            and click.time - last.time < self._app.CLICK_CHAIN_TIME_THRESHOLD
            and click.position.y == last.position.y
            and abs(click.position.x - last.position.x) <= 1
            and (last.is_spent or click.target != last.target or not click.target.counts_each_click)
        )
        is_spent = is_the_same_gesture or click.target != self._pressed
        self._last_click = click._replace(is_spent=is_spent)
        if is_spent or event.button != 1:
            self._app.screen.suppress_click()

    def _target_at(self, position: Offset) -> _Target:
        try:
            widget, _ = self._app.screen.get_widget_at(*position)
        except NoWidget:
            return _Target(None)
        meta = self._app.screen.get_style_at(*position).meta
        steps = (
            "steps" in meta
            or widget.has_class("steps")
            or isinstance(widget, Input)
            or "row" in meta
        )
        return _Target(widget, tuple(map(meta.get, ("@click", "option", "row"))), steps)


async def _turn_of(node: MessagePump) -> None:
    """Wait until a node has handled the messages that it has now."""
    done = asyncio.Event()
    if node.call_later(done.set):
        await done.wait()
