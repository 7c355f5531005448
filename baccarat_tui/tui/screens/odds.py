"""The game's value, and a chart of when to hit."""

from __future__ import annotations

from typing import TYPE_CHECKING

from textual import work
from textual.binding import Binding

from baccarat_tui.engine import Action, Phase, Rules
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.limits import DECKS
from baccarat_tui.engine.macao.rules import CHOICE_SIZES, RULE_SETS, Holding
from baccarat_tui.play import coach
from baccarat_tui.text.parsing import parse_decks
from baccarat_tui.text.wording import odds
from baccarat_tui.tui.asking_page import AskingPage
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.cycling import cycled
from baccarat_tui.tui.page import BACK

if TYPE_CHECKING:
    from baccarat_tui.odds.chart import Chart

_COLUMNS = [(face_up, cards) for face_up in POINTS for cards in CHOICE_SIZES]
_LABELS = 14


class OddsScreen(AskingPage):
    TITLE = "Odds"
    ABOUT = (
        "The figures are exact, for the first hand of a full shoe. Find your score, then the "
        "points of the banker's card, then how many cards you hold.",
        "One cell stands for many hands: 2 and 3, or 5 and a king. Its values are their "
        "average, by how often best play meets each. A small letter means that the other choice "
        "is better for some of them. The coach at the table knows your very cards.",
    )
    BINDINGS = [
        Binding("r", "rules", "Rules", tooltip="the other rule set"),
        Binding("d", "decks", "Decks", tooltip="how many"),
        Binding("right", "move(0, 1)", "Next cell", key_display="→"),
        Binding("down", "move(1, 0)", "Next score", key_display="↓"),
        Binding("left", "move(0, -1)", "Previous cell", key_display="←", show=False),
        Binding("up", "move(-1, 0)", "Previous score", key_display="↑", show=False),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self._rules, self._decks = self.app.table_in_view()
        self.chart: Chart | None = None
        self._score, self._column = 5, 0
        session = self.app.pages[0].session
        if session and session.view.phase is Phase.HAND:
            held, face_up = Holding.of(session.view.punter_cards), session.view.banker_cards[0]
            self.action_point(held.score, _COLUMNS.index((face_up.points, held.cards)))

    def on_mount(self) -> None:
        self._ask_for(self._rules, self._decks)

    def action_rules(self) -> None:
        self._ask_for(cycled(RULE_SETS.values(), self._rules, 1), self._decks)

    def action_decks(self) -> None:
        label = f"Decks, {DECKS[0]} to {DECKS[-1]}:"
        self.ask(label, self._decks, parse_decks, lambda decks: self._ask_for(self._rules, decks))

    def action_move(self, down: int, across: int) -> None:
        self.action_point(self._score + down, self._column + across)

    def action_point(self, score: int, column: int) -> None:
        self._score, self._column = score % len(POINTS), column % len(_COLUMNS)

    def _ask_for(self, rules: Rules, decks: int) -> None:
        self._rules, self._decks, self.chart = rules, decks, None
        self.sub_title = odds.table_of(rules, decks)
        self._work_out(rules, decks)

    @work(exclusive=True)
    async def _work_out(self, rules: Rules, decks: int) -> None:
        self.chart = await self.app.in_background(lambda: coach.chart(rules, decks))
        self.redraw()

    def draw(self, canvas: Canvas) -> None:
        look, chart = canvas.look, self.chart
        if chart is None:
            canvas.centre(canvas.height // 2, ("Going through every hand…", look.quiet))
            return
        size = max(1, min(3, (canvas.width - _LABELS - 24) // len(_COLUMNS)))
        group, spacing = size * len(CHOICE_SIZES) + 2, 1 + (canvas.height >= 32)
        left = (canvas.width - _LABELS - group * len(POINTS) + 2) // 2
        top = (canvas.height - 10 - spacing * len(POINTS)) // 2 + 1
        canvas.centre(top, (odds.game_value(chart), look.strong))
        canvas.put(left, top + 2, ("Banker shows", look.quiet))
        canvas.put(left, top + 3, ("Cards held", look.quiet))

        hit = look.badge(look.palette.good)
        for column, (face_up, cards) in enumerate(_COLUMNS):
            x = left + _LABELS + face_up * group + CHOICE_SIZES.index(cards) * size
            if cards == CHOICE_SIZES[0]:
                canvas.put(x, top + 2, (f"{face_up:^{group - 2}}", look.bar + look.accent))
            style = look.accent if column == self._column else look.quiet
            canvas.put(x, top + 3, (f"{cards:^{size}}", style))
            for score in POINTS:
                cell = chart.cells.get((Holding(score, cards), face_up))
                style = hit if cell and cell.best is Action.HIT else look.bar
                if (score, column) == (self._score, self._column):
                    style = look.cursor
                letter = f"{odds.cell_letter(cell):^{size}}"
                canvas.put(
                    x, top + 4 + score * spacing, (letter, style, f"point({score}, {column})")
                )
        for score in POINTS:
            here = score == self._score
            label = f"{'▶' if here else ' '} Score {score}"
            canvas.put(left, top + 4 + score * spacing, (label, look.accent if here else look.page))

        y, (face_up, cards) = top + 5 + (len(POINTS) - 1) * spacing, _COLUMNS[self._column]
        held = Holding(self._score, cards)
        choice, values = odds.cell(held, face_up, chart.cells.get((held, face_up)))
        canvas.centre(y + 1, (choice, look.accent))
        canvas.centre(y + 2, values)
        for row, line in enumerate(odds.CELL_LEGEND, start=y + 4):
            canvas.centre(row, (line, look.quiet))
