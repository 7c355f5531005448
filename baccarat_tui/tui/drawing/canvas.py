"""A rectangle to put styled text on. Text is never markup here, so any name is safe."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import groupby
from operator import itemgetter

from rich.cells import cell_len, set_cell_size
from rich.segment import Segment
from rich.style import Style
from textual.color import Color
from textual.strip import Strip

from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Sprite

Span = str | tuple[str, Style] | tuple[str, Style, str]
"""Text; with a style; with a style and the action that a click on it runs."""
_TextRun = tuple[int, int, str, Style]


class Canvas:
    """A widget's cells. Text that falls outside, or on other text, is listed in `clipped`."""

    def __init__(self, width: int, height: int, look: Look, ground: Style) -> None:
        self.width, self.height, self.look, self.ground = width, height, look, ground
        self.rows: defaultdict[int, list[_TextRun]] = defaultdict(list)
        self.clipped: list[str] = []
        self.backdrop: list[list[Segment]] = []
        """What shows where there is no text, cell by cell; with none, the ground does."""

    def put(self, x: int, y: int, *spans: Span) -> int:
        """Write the spans one after another, and return the column after the last."""
        for span in spans:
            text, style = _styled(span, self.ground)
            if width := cell_len(text):
                if not 0 <= y < self.height:
                    self.clipped.append(text)
                self.rows[y].append((x, width, text, style))
                x += width
        return x

    def centre(self, y: int, *spans: Span) -> None:
        self.put(max(0, (self.width - width_of(*spans)) // 2), y, *spans)

    def right(self, end: int, y: int, *spans: Span) -> int:
        """Write the spans so that they stop at column `end`, and return where they start."""
        start = end - width_of(*spans)
        self.put(start, y, *spans)
        return start

    @property
    def ground_colour(self) -> str:
        """The background's colour, for the half of a cell that pixels leave bare."""
        return self.ground.bgcolor.get_truecolor().hex if self.ground.bgcolor else "default"

    @property
    def trim_colour(self) -> str:
        """A colour for faint lines, which suits a felt of any colour."""
        ground = Color.parse(self.ground_colour)
        return ground.blend(Color.parse(self.look.colours["text"]), 0.25).hex

    @property
    def trim(self) -> Style:
        """The style of faint lines and bars."""
        return Style(color=self.trim_colour) if self.look.full_colour else self.look.trim

    def paint(self, x: int, y: int, sprite: Sprite) -> None:
        """Paint a sprite behind any text. What falls outside the canvas is left out."""
        if not self.backdrop:
            bare = Segment(" ", self.ground)
            self.backdrop = [[bare] * self.width for _ in range(self.height)]
        for row, cells in zip(self.backdrop[max(y, 0) :], sprite[max(-y, 0) :], strict=False):
            cells = cells[max(-x, 0) : max(len(row) - x, 0)]
            start, stop = max(x, 0), max(x, 0) + len(cells)
            pairs = zip(cells, row[start:stop], strict=True)
            row[start:stop] = [old if new is None else new for new, old in pairs]

    def paint_centred(self, y: int, sprite: Sprite) -> None:
        self.paint((self.width - len(sprite[0])) // 2, y, sprite)

    def strip(self, y: int) -> Strip:
        segments: list[Segment] = []
        column = 0
        for x, width, text, style in sorted(self.rows.get(y, ()), key=itemgetter(0)):
            if x < column or x + width > self.width:
                self.clipped.append(text)
                continue
            if x > column:
                segments += self._behind(y, column, x)
            segments.append(Segment(text, style))
            column = x + width
        if column < self.width:
            segments += self._behind(y, column, self.width)
        return Strip(segments, self.width)

    def row(self, y: int) -> object:
        """A value that is equal for any two rows that look alike."""
        return self.ground, self.rows.get(y), self.backdrop and self.backdrop[y]

    def _behind(self, y: int, start: int, stop: int) -> list[Segment]:
        if not self.backdrop:
            return [Segment(" " * (stop - start), self.ground)]
        runs = (list(run) for _, run in groupby(self.backdrop[y][start:stop], id))
        return [
            Segment(run[0].text * len(run), run[0].style) if run[1:] else run[0] for run in runs
        ]


def width_of(*spans: Span) -> int:
    return sum(cell_len(span if isinstance(span, str) else span[0]) for span in spans)


def spans_of(cells: Iterable[tuple[str, Style]]) -> list[Span]:
    """Single characters, joined wherever neighbours share a style."""
    runs = groupby(cells, itemgetter(1))
    return [("".join(glyph for glyph, _ in run), style) for style, run in runs]


def fitting(width: int, *ways: str) -> str:
    """The first way of saying something that fits, or else the last."""
    return next((way for way in ways if cell_len(way) <= width), ways[-1])


def shortened(text: str, width: int) -> str:
    """The text, ended with … if it is too wide. Never use it on a number."""
    return text if cell_len(text) <= width else set_cell_size(text, width - 1) + "…"


def _styled(span: Span, ground: Style) -> tuple[str, Style]:
    if isinstance(span, str):
        return span, ground
    if len(span) == 2:
        return span[0], ground + span[1]
    return span[0], ground + span[1] + _link(span[2])


@lru_cache(maxsize=1024)
def _link(action: str) -> Style:
    return Style(meta={"@click": action})
