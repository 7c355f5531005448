"""What every screen shares: a header, key hints, notices, and keys taken strictly in order."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, ClassVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.geometry import Size
from textual.screen import Screen

from baccarat_tui.engine import Rules
from baccarat_tui.play.session import Session
from baccarat_tui.tui.canvas import Canvas, shortened
from baccarat_tui.tui.drawing import chrome
from baccarat_tui.tui.panel import Panel

if TYPE_CHECKING:
    from baccarat_tui.tui.app import MacaoApp

BACK = Binding("escape", "app.back", "Back", key_display="Esc", tooltip="to where you came from")


class Page(Screen[None], inherit_bindings=False):
    """A screen keeps its state in plain attributes, and draws all of itself from them.

    Its `BINDINGS` and `check_action` are the one source of what keys do, of the hints and
    of the help.
    """

    if TYPE_CHECKING:
        app: MacaoApp

    AUTO_FOCUS = ""
    ABOUT: ClassVar[tuple[str, ...]] = ()
    """Paragraphs for this screen's help. With none, the help gives the rules."""

    session: Session | None = None
    """The game that this screen shows, if any."""

    def __init__(self) -> None:
        super().__init__()
        self.remark = ""
        """One line above the hints, until the next key."""
        self._nudged = False
        self._stale = False
        self._panels: list[Panel] = []
        self._notice = Panel(self._paint_notice, id="notice")

    def compose(self) -> ComposeResult:
        yield self.panel(self.draw_header, "header", ground="bar")
        yield from self.compose_body()
        yield self.panel(self.draw_footer, "footer", ground="page")
        self.set_sizes()
        self._size_notice()
        yield self._notice

    def compose_body(self) -> ComposeResult:
        yield self.panel(self.draw, "body")

    def panel(
        self, draw: Callable[[Canvas], None], id: str, ground: str = "page", endless: bool = False
    ) -> Panel:
        """A panel that `draw` fills, on one of the look's grounds."""

        def paint(size: Size) -> Canvas:
            look = self.app.look
            canvas = Canvas(*size, look, getattr(look, ground), endless=endless)
            if size and chrome.fits(self.outer_size):
                draw(canvas)
            return canvas

        self._panels.append(Panel(paint, id=id))
        return self._panels[-1]

    # Input. The app calls these from its own queue, one event after another.

    async def press(self, key: str, character: str | None = None) -> None:
        if active := self.active_bindings.get(key):
            await self.app.run_action(active.binding.action, active.node)
        elif not self.take_text(key, character):
            self._nudged = True

    async def action_press(self, key: str) -> None:
        """A click on a hint is a press of its key."""
        await self.press(key)

    def take_text(self, key: str, character: str | None) -> bool:
        """Take a key with no binding, or a paste, as typing; False if nothing is being typed."""
        return False

    def before_input(self) -> None:
        self.remark, self._nudged = "", False

    async def action_visit(self, place: str) -> None:
        await self.app.visit(place)

    def offers(self, action: str) -> bool:
        """Whether the app's "menu" or "help" can be opened from here."""
        return True

    def table_in_view(self) -> tuple[Rules, int] | None:
        return (self.session.view.rules, self.session.view.decks) if self.session else None

    def reload(self) -> None:
        """Read again whatever may have changed while another screen was on top."""

    # Drawing.

    def redraw(self) -> None:
        """Catch up with the state, once, however many keys have changed it meanwhile."""
        if not self._stale:
            self._stale = True
            self.call_later(self._redraw_now)

    def set_sizes(self) -> None:
        """Set any sizes that depend on the state."""

    def draw(self, canvas: Canvas) -> None:
        """Fill the body, on a screen that has only one panel there."""

    def draw_header(self, canvas: Canvas) -> None:
        chrome.title(canvas, self.TITLE or "", self.sub_title or "")

    def draw_footer(self, canvas: Canvas) -> None:
        own, shared = self._hints()
        look = canvas.look
        trouble, remark, style = self.trouble(), self.remark or self.standing_remark(), look.accent
        if self._nudged and not remark:
            remark, style = chrome.nudge(own or shared), look.quiet
        x = 1
        if trouble:
            warning = shortened(" Not being saved " if remark else f" {trouble} ", canvas.width - 2)
            x = canvas.put(x, 0, (warning, look.badge(look.palette.bad))) + 1
        if remark:
            canvas.put(x, 0, (shortened(remark, canvas.width - x - 1), style))
        chrome.hints(canvas, own, shared, lit=self._nudged)

    def standing_remark(self) -> str:
        """A line above the hints for as long as it is true."""
        return ""

    def trouble(self) -> str:
        return self.session.trouble if self.session else ""

    def on_resize(self) -> None:
        self.redraw()

    def _hints(self) -> tuple[list[Binding], list[Binding]]:
        """The screen's keys and the app's: one for each action that is allowed now."""
        own: dict[str, Binding] = {}
        shared: dict[str, Binding] = {}
        for node, binding, _, _ in self.active_bindings.values():
            if binding.show:
                (own if node is self else shared).setdefault(binding.action, binding)
        return list(own.values()), list(shared.values())

    def _redraw_now(self) -> None:
        self._stale = False
        if self.is_current:
            self.set_sizes()
            self._size_notice()
            for panel in (*self._panels, self._notice):
                panel.redraw()

    def _size_notice(self) -> None:
        size = self.app.size
        rows = len(chrome.notice_lines(self.app.notices, size.width))
        self._notice.styles.height = min(rows, size.height) if chrome.fits(size) else "100%"

    def _paint_notice(self, size: Size) -> Canvas:
        look = self.app.look
        if chrome.fits(self.app.size):
            canvas = Canvas(*size, look, look.chosen, endless=True)
            for y, line in enumerate(chrome.notice_lines(self.app.notices, size.width)):
                canvas.put(1, y, line)
        else:
            canvas = Canvas(*size, look, look.page, endless=True)
            chrome.too_small(canvas, self.app.size)
        return canvas


class LongPage(Page):
    """A page whose body may be taller than the screen."""

    SCROLLING = [
        Binding("down", "scroll(1)", "More", key_display="↓", tooltip="scroll down"),
        Binding("up", "scroll(-1)", "Up", key_display="↑", tooltip="scroll up"),
        Binding("pagedown", "scroll(15)", "Page down", key_display="PgDn", show=False),
        Binding("pageup", "scroll(-15)", "Page up", key_display="PgUp", show=False),
    ]

    def __init__(self) -> None:
        super().__init__()
        self._body = self.panel(self.draw, "body", endless=True)

    def compose_body(self) -> ComposeResult:
        yield self._body

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "scroll" or self._body.hidden_rows > 0

    def action_scroll(self, rows: int) -> None:
        self._body.top = min(max(self._body.top + rows, 0), self._body.hidden_rows)
