"""The game's name between four cards, over a few lines of text."""

from baccarat_tui.engine import Card
from baccarat_tui.tui.widgets.canvas import Canvas
from baccarat_tui.tui.widgets.card_row import draw_row
from baccarat_tui.tui.widgets.picture import Picture

_LOGO = (
    "█▄ ▄█  ▄▀▀▀▄  ▄▀▀▀▀  ▄▀▀▀▄  ▄▀▀▀▄",
    "█ ▀ █  █▄▄▄█  █      █▄▄▄█  █   █",
    "█   █  █   █  ▀▄▄▄▄  █   █  ▀▄▄▄▀",
)
_ASCII_LOGO = ("M   A   C   A   O",)
_SHOWN = tuple(map(Card.parse, ("9H", "KS", "8C", "10D")))


class Banner(Picture[tuple[str, ...]]):
    def draw(self, canvas: Canvas, lines: tuple[str, ...]) -> None:
        logo = _ASCII_LOGO if canvas.look.ascii else _LOGO
        rows = draw_row(canvas, _SHOWN, spare_rows=len(lines) + 1, gap=len(_LOGO[0]) + 6)
        for y, line in enumerate(logo, start=rows.start + (len(rows) - len(logo)) // 2):
            canvas.centre(y, (line, canvas.look.accent))
        for y, line in enumerate(lines, start=rows.stop + 1):
            canvas.centre(y, line)
