"""The game's name between four cards, over a few lines of text."""

from baccarat_tui.engine import Card
from baccarat_tui.tui.widgets import cards
from baccarat_tui.tui.widgets.canvas import Canvas
from baccarat_tui.tui.widgets.picture import Picture

_LOGO = (
    "█▄ ▄█  ▄▀▀▀▄  ▄▀▀▀▀  ▄▀▀▀▄  ▄▀▀▀▄",
    "█ ▀ █  █▄▄▄█  █      █▄▄▄█  █   █",
    "█   █  █   █  ▀▄▄▄▄  █   █  ▀▄▄▄▀",
)
_ASCII_LOGO = ("", "M   A   C   A   O".center(len(_LOGO[0])), "")
_SHOWN = tuple(map(Card.parse, ("9H", "KS", "8C", "10D")))


class Banner(Picture[tuple[str, ...]]):
    def draw(self, canvas: Canvas, lines: tuple[str, ...]) -> None:
        look = canvas.look
        logo = _ASCII_LOGO if look.ascii else _LOGO
        size = cards.largest(len(_SHOWN), canvas.width - len(_LOGO[0]) - 10, canvas.height - 6)
        with_cards = canvas.height >= size.height + len(lines) + 2
        art = size.height if with_cards else len(logo)
        top = (canvas.height - art - len(lines)) // 2
        left = (canvas.width - len(_LOGO[0])) // 2
        for y, line in enumerate(logo, start=top + (art - len(logo)) // 2):
            canvas.put(left, y, (line, look.accent))
        if with_cards:
            step, right = size.width + 1, left + len(_LOGO[0]) + 4
            places = (left - 3 - 2 * step, left - 3 - step, right, right + step)
            for x, card in zip(places, _SHOWN, strict=True):
                cards.draw_card(canvas, x, top, size, card)
        for y, line in enumerate(lines, start=top + art + 1):
            canvas.centre(y, line)
