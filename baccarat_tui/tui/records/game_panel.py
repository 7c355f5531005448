"""One saved game at a glance, beside or beneath a list."""

from textual.app import ComposeResult
from textual.containers import Vertical
from textual.content import Content

from baccarat_tui.storage.history import GameSummary
from baccarat_tui.tui.records.chips_chart import ChipsChart, ChipTrails
from baccarat_tui.tui.records.standings import Standings


class GamePanel(Vertical):
    def compose(self) -> ComposeResult:
        yield Standings()
        yield ChipsChart()

    def show(self, game: GameSummary, trails: list[list[int]]) -> None:
        standings = self.query_one(Standings)
        standings.border_title = Content(f"Game {game.id} · {game.kind} ")
        standings.show_seats(game.seats, game.terms, game.rules)
        self.query_one(ChipsChart).subject = ChipTrails(
            game.seats, trails, game.terms, game.rules.game.deal
        )
