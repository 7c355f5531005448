"""The lines of a shuffle, with the one that has just run lit, as a debugger would show them."""

from itertools import count

from baccarat_tui.deck36.listing import LISTINGS, lines_of, trace
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.lab.piles import ShownStep

_COLUMN = 40


class Algorithm(Picture[ShownStep]):
    """Shows the lines beside their values. With too few rows, the lines take two columns."""

    def draw(self, canvas: Canvas, shown: ShownStep) -> None:
        look, lines = canvas.look, lines_of(shown.method)
        lit, values = trace(shown.step, shown.cut)
        columns = [lines] if len(lines) <= canvas.height else LISTINGS[shown.method]
        numbers = count(1)
        for x, column in zip(count(0, _COLUMN), columns, strict=False):
            for y, line in enumerate(column):
                number = f" {next(numbers)} "
                if line == lit:
                    canvas.put(x, y, (f"{number}{line} ", look.chosen))
                else:
                    canvas.put(x, y, (number, look.quiet), line)

        x = 1
        for y, (name, value) in enumerate(values.items()):
            said = f"{name} = ", (f"{value}", look.accent)
            if len(columns) == 1:
                canvas.put(_COLUMN + 4, y, *said)
            else:
                x = canvas.put(x, canvas.height - 1, ", " if y else "", *said)
