"""When to hit, for every score and every card that the banker may show."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

from baccarat_tui.engine import Action
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.macao.rules import CHOICE_SIZES, Holding
from baccarat_tui.text.wording import odds
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture

if TYPE_CHECKING:
    from baccarat_tui.odds.macao.chart import Chart

COLUMNS = [(face_up, cards) for face_up in POINTS for cards in CHOICE_SIZES]
_LABELS = 14


class Pointed(NamedTuple):
    """A chart, and the cell that is being explained."""

    chart: Chart
    score: int
    column: int


class StrategyChart(Picture[Pointed]):
    def draw(self, canvas: Canvas, pointed: Pointed) -> None:
        look = canvas.look
        size = max(1, min(3, (canvas.width - _LABELS - 24) // len(COLUMNS)))
        group, spacing = size * len(CHOICE_SIZES) + 2, 1 + (canvas.height >= 22)
        left = (canvas.width - _LABELS - group * len(POINTS) + 2) // 2
        top = (canvas.height - 3 - spacing * (len(POINTS) - 1)) // 2
        canvas.put(left, top, ("Banker shows", look.quiet))
        canvas.put(left, top + 1, ("Cards held", look.quiet))

        hit = look.badge("good")
        for column, (face_up, cards) in enumerate(COLUMNS):
            x = left + _LABELS + face_up * group + CHOICE_SIZES.index(cards) * size
            if cards == CHOICE_SIZES[0]:
                canvas.put(
                    x, top, (f"{odds.ranks_worth(face_up):^{group - 2}}", look.bar + look.accent)
                )
            style = look.accent if column == pointed.column else look.quiet
            canvas.put(x, top + 1, (f"{cards:^{size}}", style))
            for score in POINTS:
                cell = pointed.chart.cells.get((Holding(score, cards), face_up))
                style = hit if cell and cell.best is Action.HIT else look.bar
                if (score, column) == (pointed.score, pointed.column):
                    style = look.cursor
                letter, click = (
                    f"{odds.cell_letter(cell):^{size}}",
                    f"screen.point({score}, {column})",
                )
                canvas.put(x, top + 2 + score * spacing, (letter, style, click))
        for score in POINTS:
            here = score == pointed.score
            label = f"{'▶' if here else ' '} Score {score}"
            canvas.put(left, top + 2 + score * spacing, (label, look.accent if here else look.text))
