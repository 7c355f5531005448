"""The game's name between four cards, over its rules in brief."""

from baccarat_tui.engine import Card
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.wording.games import IN_THREE_LINES
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.widgets.card_row import draw_row

_MACAO = (
    "█▄ ▄█  ▄▀▀▀▄  ▄▀▀▀▀  ▄▀▀▀▄  ▄▀▀▀▄",
    "█ ▀ █  █▄▄▄█  █      █▄▄▄█  █   █",
    "█   █  █   █  ▀▄▄▄▄  █   █  ▀▄▄▄▀",
)
_PUNTO_BANCO = (
    "P    U    N    T    O",
    "█▀▀▀▄  ▄▀▀▀▄  █▄  █  ▄▀▀▀▀  ▄▀▀▀▄",
    "█▀▀▀▄  █▄▄▄█  █ ▀▄█  █      █   █",
    "█▄▄▄▀  █   █  █   █  ▀▄▄▄▄  ▀▄▄▄▀",
)
_LOGOS = {MACAO_GAME: _MACAO, PUNTO_BANCO_GAME: _PUNTO_BANCO}
SHOWN = tuple(map(Card.parse, ("9H", "KS", "8C", "10D")))


class Banner(Picture[AnyRules]):
    def draw(self, canvas: Canvas, rule_set: AnyRules) -> None:
        game, lines = rule_set.game, IN_THREE_LINES[rule_set.game]
        logo = [" ".join(game.name.upper())] if canvas.look.ascii else _LOGOS[game]
        rows = draw_row(canvas, SHOWN, spare_rows=len(lines) + 1, gap=len(_MACAO[0]) + 6)
        for y, line in enumerate(logo, start=rows.start + (len(rows) - len(logo)) // 2):
            canvas.centre(y, (line, canvas.look.accent))
        for y, line in enumerate(lines, start=rows.stop + 1):
            canvas.centre(y, line)
