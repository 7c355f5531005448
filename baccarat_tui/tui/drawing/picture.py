"""The base of every widget that is drawn by hand."""

from typing import Generic, Self, TypeVar

from rich.style import Style
from textual.geometry import Region
from textual.reactive import var
from textual.strip import Strip

from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.fixed import FixedWidget
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.sizes import fits

Subject = TypeVar("Subject")
FRAME = 1 / 80
"""Seconds to rest between the frames of an animation."""


def eased(progress: float) -> float:
    return 1 - (1 - progress) ** 2


class Picture(FixedWidget, Generic[Subject]):
    """Draws its `subject` through Textual's line API, and repaints only the rows that change."""

    subject: var[Subject | None] = var(None, init=False)
    canvas: Canvas | None = None
    _ground = Style()

    def draw(self, canvas: Canvas, subject: Subject) -> None:
        raise NotImplementedError

    def showing(self, subject: Subject) -> Self:
        """Set the subject and return the picture, for use in `compose`."""
        self.subject = subject
        return self

    def watch_subject(self) -> None:
        if not self.display:
            self.canvas = None
            self.refresh()
        if (before := self.canvas) is None:
            return
        self.canvas = after = self._drawn(before.width, before.height)
        changed = [y for y in range(after.height) if after.row(y) != before.row(y)]
        if changed:
            self.refresh(*(Region(0, y, after.width, 1) for y in changed))

    def notify_style_update(self) -> None:
        super().notify_style_update()
        self.canvas = None
        self.refresh()

    def render_lines(self, crop: Region) -> list[Strip]:
        if not fits(self.screen.outer_size):  # so no picture has to cope with less
            return [Strip.blank(crop.width)] * crop.height
        if self.canvas is None or (self.canvas.width, self.canvas.height) != self.size:
            self._ground = self.rich_style
            self.canvas = self._drawn(*self.size)
        return super().render_lines(crop)

    def render_line(self, y: int) -> Strip:
        return self.canvas.strip(y) if self.canvas else Strip.blank(self.size.width)

    def _drawn(self, width: int, height: int) -> Canvas:
        canvas = Canvas(width, height, look_of(self.app), self._ground)
        if self.subject is not None and width > 0 and height > 0:
            self.draw(canvas, self.subject)
        return canvas
