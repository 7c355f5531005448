"""The hall of fame."""

from baccarat_tui.engine.macao.rules import RULE_SETS
from baccarat_tui.storage.fame import growth, hall_of_fame
from baccarat_tui.text.wording.numbers import percent
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.drawing.columns import Row, draw_columns, draw_heading
from baccarat_tui.tui.page import BACK, LongPage

PLACES_OF_HONOUR = 8


class FameScreen(LongPage):
    TITLE = "Hall of fame"
    ABOUT = (
        "The best results of finished games, by final chips over starting chips. Fewer hands "
        "break a tie. Each rule set has its own list.",
        "Lifetime hands and wins count every game under that name, finished or not.",
        "Seeded and stacked games are practice, and count for nothing here.",
    )
    BINDINGS = [BACK, *LongPage.SCROLLING]

    def __init__(self) -> None:
        super().__init__()
        self.sub_title = "final chips over starting chips"
        self.reload()

    def reload(self) -> None:
        self._halls = {
            name: hall_of_fame(self.app.database, rules, PLACES_OF_HONOUR)
            for name, rules in RULE_SETS.items()
        }

    def draw(self, canvas: Canvas) -> None:
        look, y = canvas.look, 0
        headings = (">", "Punter", ">Result", ">Hands", ">Lifetime hands", ">Wins", ">Final chips")
        for name, hall in self._halls.items():
            y = draw_heading(canvas, y, name.capitalize())
            rows: list[Row] = []
            for rank, (seat, lifetime) in enumerate(hall, start=1):
                style, times = look.accent if rank == 1 else look.strong, float(growth(seat))
                result = f"×{times:,.{2 if times < 1000 else 0}f}", look.gain(seat.net)
                record = f"{seat.hands:,}", f"{lifetime.whole:,}", percent(lifetime)
                rows.append(
                    [(f"{rank}.", style), (seat.name, style), result, *record, f"{seat.chips:,}"]
                )
            if rows:
                y = draw_columns(canvas, y, headings, rows) + 1
            else:
                canvas.put(
                    2,
                    y,
                    (
                        f"Nobody yet. Finish a {name} game that is not seeded or stacked.",
                        look.quiet,
                    ),
                )
                y += 2
