"""A person's chance to win, hand by hand, with mistakes and luck told apart."""

from collections.abc import Sequence
from typing import NamedTuple

from rich.style import Style

from baccarat_tui.engine.decisions import Step
from baccarat_tui.text.wording.numbers import chance_in_percent
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture

_LABELS = 9
"""The columns for the name of each row."""
_ROWS_OF_WORDS = 4
_WIDEST = 9
_UNDERLINED = Style(underline=True)


class Steps(NamedTuple):
    steps: Sequence[Step]
    marked_hand: int
    deal: str


class Journey(Picture[Steps]):
    """A bar for the chance at each hand, beside a thin one, to the same scale, for its mistakes."""

    def draw(self, canvas: Canvas, shown: Steps) -> None:
        look, rows = canvas.look, canvas.height - _ROWS_OF_WORDS
        pitch = min((canvas.width - _LABELS - 1) // len(shown.steps), _WIDEST)
        left = (canvas.width - _LABELS - pitch * len(shown.steps)) // 2
        for y, label in enumerate((shown.deal, "at best", "mistakes", "luck"), start=rows):
            canvas.put(left, y, (label, look.quiet))
        highest = max(max(step.chance, step.cost) for step in shown.steps) or 1
        for x, step in zip(range(left + _LABELS, canvas.width, pitch), shown.steps, strict=False):
            link = Style(meta={"@click": f"screen.go_to({step.hand})"})
            is_marked = step.hand == shown.marked_hand
            bars = [(step.chance / highest, (look.accent if is_marked else look.quiet) + link)]
            mistakes = [(step.cost / highest, look.bad + link)] if step.cost else []
            draw_bars(canvas, x, 0, rows, bars * (pitch - 1 - len(mistakes)) + mistakes)
            luck = "" if step.luck is None else f"{100 * step.luck:+z.0f}"
            figures = (
                (f"{step.hand:,}", look.accent + _UNDERLINED if is_marked else look.strong),
                (chance_in_percent(step.chance), look.text),
                (f"-{step.points}" if step.points else "", look.bad),
                (luck, look.good if (step.luck or 0) > 0 else look.text),
            )
            for y, (figure, ink) in enumerate(figures, start=rows):
                canvas.put(x + (pitch - len(figure)) // 2, y, (figure, ink + link))
