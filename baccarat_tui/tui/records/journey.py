"""A person's chance to win, hand by hand, with mistakes and luck told apart."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine.review import BetDecision, Step
from baccarat_tui.text.wording.numbers import chance_in_percent
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture

_LABELS = 9
"""The columns for the name of each row."""
_ROWS_OF_WORDS = 4
_WIDEST = 9


class Steps(NamedTuple):
    steps: Sequence[Step]
    marked_hand: int
    deal: str
    has_misplayed: bool
    """Whether a hit or a stand was wrong, so that what the cards did was not all luck."""


class Journey(Picture[Steps]):
    """A bar for the chance after each bet. What the bet gave away is a hatched cap on top."""

    def draw(self, canvas: Canvas, shown: Steps) -> None:
        look, rows = canvas.look, canvas.height - _ROWS_OF_WORDS
        pitch = min((canvas.width - _LABELS - 1) // len(shown.steps), _WIDEST)
        left = (canvas.width - _LABELS - pitch * len(shown.steps)) // 2
        luck_label = "cards" if shown.has_misplayed else "luck"
        for y, label in enumerate((shown.deal, "chance", "bad bet", luck_label), start=rows):
            canvas.put(left, y, (label, look.quiet))
        highest = max(step.bet.best_chance for step in shown.steps) or 1
        columns = range(left + _LABELS, canvas.width, pitch)
        for x, (bet, luck) in zip(columns, shown.steps, strict=False):
            _draw_bar(canvas, range(x, x + pitch - 1), rows, bet, highest)
            figures = (
                (f"{bet.hand:,}", look.chosen if bet.hand == shown.marked_hand else look.strong),
                (chance_in_percent(bet.chance), look.text),
                (str(-bet.points) if bet.cost else "", look.bad),
                (
                    "" if luck is None else f"{100 * luck:+z.0f}",
                    look.good if (luck or 0) > 0 else look.text,
                ),
            )
            for y, (figure, ink) in enumerate(figures, start=rows):
                canvas.put(x, y, (figure.center(pitch - 1), ink))


def _draw_bar(canvas: Canvas, columns: range, rows: int, bet: BetDecision, highest: float) -> None:
    """A bar with a cap is drawn in whole rows, so that even a small mistake shows."""
    look, height = canvas.look, bet.chance / highest
    if not bet.cost:
        draw_bars(canvas, columns[0], 0, rows, [(height, look.quiet)] * len(columns))
        return
    kept = min(round(rows * height), rows - 1)
    for y in range(max(round(rows * bet.best_chance / highest), kept + 1)):
        glyph, ink = ("█", look.quiet) if y < kept else ("▒", look.bad)
        canvas.put(columns[0], rows - 1 - y, (glyph * len(columns), ink))
