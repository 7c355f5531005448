"""One past game: each punter's chips over it, and every hand."""

from textual.binding import Binding

from baccarat_tui.engine import Result
from baccarat_tui.storage import history
from baccarat_tui.storage.history import GameSummary
from baccarat_tui.text.wording import table
from baccarat_tui.text.wording.numbers import count, signed, when
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.drawing import cards, felt, trails
from baccarat_tui.tui.drawing.columns import Row, draw_columns, draw_heading
from baccarat_tui.tui.list_page import ListPage
from baccarat_tui.tui.page import BACK

_DETAIL_ROWS = 3


class HandsScreen(ListPage):
    TITLE = "History"
    ABOUT = (
        "All the charts are drawn to one scale.",
        "The selected hand is told in full beneath the list.",
    )
    BINDINGS = [
        BACK,
        Binding("down", "move(1)", "Next hand", key_display="↓"),
        Binding("up", "move(-1)", "Previous", key_display="↑"),
        *ListPage.MOVING[2:],
    ]

    def __init__(self, game: GameSummary) -> None:
        super().__init__()
        self._game, self.total = game, game.hands
        self.sub_title = f"game {game.id} · {game.kind} · {when(game.updated)}"
        self._hands: list[Result] = []
        self._trails = [
            history.chip_trail(self.app.database, game.id, place, seat, trails.POINTS)
            for place, seat in enumerate(game.seats)
        ]
        self.reload()

    @property
    def _chart_height(self) -> int:
        height = self.app.size.height // 3 // len(self._game.seats)
        return min(height, 8) if height >= trails.ROWS_FOR_A_LINE else 1

    def rows_on_show(self) -> int:
        return self.app.size.height - 6 - _DETAIL_ROWS - self._chart_height * len(self._game.seats)

    def fetch(self, first: int, most: int) -> None:
        self._hands = history.hands_of_game(self.app.database, self._game.id, first + 1, most)

    def draw(self, canvas: Canvas) -> None:
        look = canvas.look
        y = trails.draw_trails(canvas, 0, self._chart_height, self._game.seats, self._trails)
        y = draw_heading(canvas, y, count(self.total, "hand"))
        hands = self._hands[: max(0, canvas.height - y - 2 - _DETAIL_ROWS)]
        rows: list[Row] = []
        for row, hand in enumerate(hands, start=y + 1):
            here, click = hand.number == self.cursor + 1, f"move({hand.number - 1 - self.cursor})"
            style = look.accent if here else look.page
            held = cards.inline(hand.punter_cards), cards.inline(hand.banker_cards)
            cells = (f"{hand.number:,}", hand.name, f"{hand.bet:,}", *held, f"{hand.chips:,}")
            spans = [(cell, style, click) for cell in (*cells, table.in_brief(hand))]
            rows.append([*spans[:3], (signed(hand.net), look.gain(hand.net), click), *spans[3:]])
            if here:
                canvas.put(0, row, ("▶", look.accent))
                self._draw_detail(canvas, hand, *held)
        if rows:
            headings = (">Hand", "Punter", ">Bet", ">Net", "Cards", "Banker", ">Chips", "Result")
            draw_columns(canvas, y, headings, rows)

    def _draw_detail(self, canvas: Canvas, hand: Result, mine: str, banks: str) -> None:
        y = canvas.height - _DETAIL_ROWS
        canvas.put(1, y, f"{mine} against the banker's {banks}")
        canvas.put(1, y + 1, table.verdict(hand))
        canvas.put(1, y + 2, (felt.settlement(canvas, hand), canvas.look.gain(hand.net)))
