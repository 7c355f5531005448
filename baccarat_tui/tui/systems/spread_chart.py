"""How often each result came, as bars over an axis of chips."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture

if TYPE_CHECKING:
    from baccarat_tui.odds.spread import Spread


class Marked(NamedTuple):
    spread: Spread
    start: int | None
    """The chips at the start of a session, if the bars are to be read as final chips."""


class SpreadChart(Picture[Marked]):
    def draw(self, canvas: Canvas, marked: Marked) -> None:
        look, ((low, step, shares, mark), start) = canvas.look, marked
        across, axis, tallest = min(canvas.width // len(shares), 12), canvas.height - 1, max(shares)
        left, width = (canvas.width - across * len(shares)) // 2, across * len(shares)
        bars = [
            (share / tallest, look.gain(low + number * step + 0.5) if share else look.trim)
            for number, share in enumerate(shares)
            for _ in range(across)
        ]
        draw_bars(canvas, left, 0, axis, bars)

        def said(won: int) -> str:
            return signed(won) if start is None else f"{max(start + won, 0):,}"

        label = f"yours: {said(mark)}" if start is None else f"start: {said(mark)}"
        x = (
            left
            + (mark - 1 - low) // step * across
            + (across // 2 if start is None else across - 1)
        )
        if x + len(label) + 2 <= canvas.width:
            first, last = x, canvas.put(x, axis, (f"▲ {label}", look.accent))
        else:
            first, last = canvas.right(x + 1, axis, (f"{label} ▲", look.accent)), x + 1
        least, most = said(low + step), said(low + step * len(shares))
        if left + len(least) < first:
            canvas.put(left, axis, (least, look.quiet))
        if left + width - len(most) > last:
            canvas.right(left + width, axis, (most, look.quiet))
