"""The game's name between four cards, over its rules in brief."""

from collections.abc import Sequence

from baccarat_tui.engine import Card, Rules
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.wording import coup_rules, rules
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.lobby.card_row import draw_row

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
_SHOWN = tuple(map(Card.parse, ("9H", "KS", "8C", "10D")))


class Banner(Picture[AnyRules]):
    def draw(self, canvas: Canvas, rule_set: AnyRules) -> None:
        logo: Sequence[str]
        if isinstance(rule_set, Rules):
            logo, name, lines = _MACAO, "M   A   C   A   O", rules.IN_THREE_LINES
        else:
            logo, name, lines = _PUNTO_BANCO, "P U N T O   B A N C O", coup_rules.IN_THREE_LINES
        logo = [name] if canvas.look.ascii else logo
        rows = draw_row(canvas, _SHOWN, spare_rows=len(lines) + 1, gap=len(_MACAO[0]) + 6)
        for y, line in enumerate(logo, start=rows.start + (len(rows) - len(logo)) // 2):
            canvas.centre(y, (line, canvas.look.accent))
        for y, line in enumerate(lines, start=rows.stop + 1):
            canvas.centre(y, line)
