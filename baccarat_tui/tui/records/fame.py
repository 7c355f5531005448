"""The hall of fame."""

from collections.abc import Callable
from typing import TypeVar

from textual import events, getters, on
from textual.app import ComposeResult
from textual.containers import Vertical, VerticalScroll
from textual.widget import Widget
from textual.widgets import DataTable, Static

from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import RULE_SETS, AnyRules
from baccarat_tui.storage.database import Database
from baccarat_tui.storage.fame import Entry, HallOfFame, MatchRecord, growth
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.wording.numbers import count, ordinal, percent
from baccarat_tui.text.wording.tour import stars
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.widgets.tables import FittedTable, Row

T = TypeVar("T")

PLACES_OF_HONOUR = 10
_HOW_TO_ENTER = (
    "Nobody is here yet.\n\nLeave a table with more chips than you brought, play a quick match, "
    "or finish the tour."
)
_WHO = ("Rules", ">", "Punter")


ABOUT_FAME = (
    "In the hall of fame, a finished tour scores its stars. Fewer matches break a tie.",
    "A standard match is 12 hands with 1,000 chips, a limit of 300, three rivals and the "
    "usual decks. It counts as played from your first answer, even if you never finish it.",
    "Other games are listed if you finished ahead, by final chips over starting chips. Fewer "
    "hands break a tie. Each rule set has its own ranks, and practice games count for nothing.",
)


class FamePanel(Vertical):
    """The finished tours, the standard matches and the other games, each best first."""

    tours = getters.query_one("#tours", FittedTable)
    matches = getters.query_one("#matches", FittedTable)
    results = getters.query_one("#results", FittedTable)
    lifetime = getters.query_one("#lifetime", Static)

    def __init__(self, database: Database) -> None:
        super().__init__()
        self._database = database
        self._hall: HallOfFame | None = None
        self._entries: dict[Widget | None, list[Entry]] = {}

    def compose(self) -> ComposeResult:
        with VerticalScroll(id="halls", can_focus=False):
            yield FittedTable(
                ">",
                "Punter",
                ">Stars",
                ">Matches",
                *(f">{t.city}" for t in TABLES),
                names=1,
                id="tours",
            )
            yield FittedTable(*_WHO, ">Won", ">Played", "Best finish", names=2, id="matches")
            yield FittedTable(*_WHO, ">Result", ">Final chips", "After", names=2, id="results")
        yield Static(id="lifetime", markup=False)
        yield Static(_HOW_TO_ENTER, classes="nothing")

    def on_mount(self) -> None:
        self.tours.border_title = "Tours, by most stars and then fewest matches "
        self.matches.border_title = "Standard matches "
        self.results.border_title = "Other games: final chips over starting chips "

    def reload(self) -> None:
        self._show_tours()
        self._hall = hall = HallOfFame(self._database)
        records, results = _ranked(hall.matches), _ranked(hall.results)
        self.matches.show([[*self._who(rank, each.best), *_record(each)] for rank, each in records])
        self.results.show([[*self._who(rank, each), *self._result(each)] for rank, each in results])
        self.matches.styles.height, self.results.styles.height = len(records) + 2, len(results) + 2
        self._entries = {
            self.matches: [each.best for _, each in records],
            self.results: [each for _, each in results],
        }
        self.matches.display = self.matches.can_focus = bool(records)
        self.results.display = self.results.can_focus = bool(results)
        if not self._entries.get(self.screen.focused):
            self.screen.set_focus(self.matches if records else self.results)
        self.set_class(not (records or results or self.tours.display), "-empty")

    @on(DataTable.RowHighlighted)
    @on(events.DescendantFocus)
    def _show_selected(self) -> None:
        table = self.screen.focused
        if not (self._hall and isinstance(table, FittedTable) and self._entries.get(table)):
            return
        entry = self._entries[table][table.cursor_row]
        won = self._hall.lifetime(entry.seat.name)
        self.lifetime.update(
            f"In all games, {entry.seat.name} has won {won.part:,} of "
            f"{count(won.whole, 'deal')}: {percent(won)}."
        )

    def _show_tours(self) -> None:
        finished = Tours(self._database).finished()[:PLACES_OF_HONOUR]
        rows: list[Row] = []
        for name, tour in finished:
            rank = 1 + sum(other.merit > tour.merit for _, other in finished)
            style = look_of(self.app).accent if rank == 1 else look_of(self.app).strong
            counts = str(sum(tour.stars)), f"{tour.matches:,}", *map(stars, tour.stars)
            rows.append([(f"{rank}.", style), (name, style), *counts])
        self.tours.show(rows)
        self.tours.display, self.tours.styles.height = bool(rows), len(rows) + 2

    def _who(self, rank: int, entry: Entry) -> Row:
        style = look_of(self.app).accent if rank == 1 else look_of(self.app).strong
        return [entry.rules if rank == 1 else "", (f"{rank}.", style), (entry.seat.name, style)]

    def _result(self, entry: Entry) -> Row:
        seat, times = entry.seat, float(growth(entry.seat))
        result = f"×{times:,.{2 if times < 1000 else 0}f}", look_of(self.app).gain(seat.net)
        return [result, f"{seat.chips:,}", count(seat.hands, RULE_SETS[entry.rules].game.deal)]


def _ranked(best: Callable[[AnyRules, int], list[T]]) -> list[tuple[int, T]]:
    """The best under each rule set in turn, with their ranks."""
    halls = (best(rules, PLACES_OF_HONOUR) for rules in RULE_SETS.values())
    return [ranked for hall in halls for ranked in enumerate(hall, start=1)]


def _record(record: MatchRecord) -> Row:
    best = record.best
    finish = f"{ordinal(best.rank)}, {best.seat.chips:,} chips" if best.finished else "none yet"
    return [f"{record.wins.part:,}", f"{record.wins.whole:,}", finish]
