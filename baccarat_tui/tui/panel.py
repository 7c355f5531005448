"""The one widget that the screens are made of."""

from collections.abc import Callable

from textual import events
from textual.geometry import Region, Size
from textual.message import Message
from textual.strip import Strip
from textual.widget import Widget

from baccarat_tui.tui.canvas import Canvas

Painter = Callable[[Size], Canvas]


class Panel(Widget):
    """Shows a canvas through Textual's line API, and repaints only the rows that change.

    That keeps a key's repaint to a few milliseconds, where updating a tree of `Static`s
    takes over ten.
    """

    class Clicked(Message):
        def __init__(self, panel: "Panel", action: str, repeat: bool) -> None:
            super().__init__()
            self.panel, self.action, self.repeat = panel, action, repeat

    def __init__(self, paint: Painter, *, id: str) -> None:
        super().__init__(id=id)
        self._paint = paint
        self.canvas: Canvas | None = None
        self.top = 0
        """The canvas row shown first."""
        self._strips: list[Strip] = []
        self._painted_size = Size(0, 0)

    @property
    def hidden_rows(self) -> int:
        """How much taller the canvas is than the panel."""
        rows = max(self.canvas.rows, default=0) + 1 if self.canvas else 0
        return max(0, rows - self._painted_size.height)

    def redraw(self) -> None:
        old = self._strips
        self._draw()
        if len(old) != len(self._strips):
            self.refresh()
        elif rows := [y for y, strip in enumerate(self._strips) if strip is not old[y]]:
            self.refresh(*(Region(0, y, self._painted_size.width, 1) for y in rows))

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._painted_size != self.size:
            self._draw()
        # Panels have no border or padding, so Textual's cache of those would be pure cost.
        return [self.render_line(y).crop(*crop.column_span) for y in crop.line_range]

    def render_line(self, y: int) -> Strip:
        return self._strips[y] if y < len(self._strips) else Strip.blank(self.size.width)

    def on_click(self, event: events.Click) -> None:
        if event.button == 1 and (action := event.style.meta.get("action")):
            self.app.post_message(self.Clicked(self, action, repeat=event.chain > 1))

    def _draw(self) -> None:
        self._painted_size = size = self.size
        before, self.canvas = self.canvas, self._paint(size)
        self.top = min(self.top, self.hidden_rows)
        self._strips = [self.canvas.strip(self.top + y, before) for y in range(size.height)]
