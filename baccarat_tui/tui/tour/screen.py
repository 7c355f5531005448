"""Where one person's tour has got to, and what waits at the next table."""

from dataclasses import replace

from textual import getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import HorizontalGroup, Vertical
from textual.widgets import Label

from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.table.terms import RIVALS
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage.tours import Tours
from baccarat_tui.text.names import parse_tourist
from baccarat_tui.text.wording import games, tour
from baccarat_tui.tui.destinations import Place, Table
from baccarat_tui.tui.dialogs import Ask
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.stars import catch_up_on_stars
from baccarat_tui.tui.tour.route import RivalCard, Route
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class TourScreen(Page):
    CSS_PATH = "tour.tcss"
    TITLE = "The tour"
    ABOUT = (
        f"{tour.HOW_MANY.capitalize()}, each a knockout match against rivals. Every few hands "
        "the punter with the fewest chips goes out. Of the last two, the richer one wins.",
        "Play them in any order, and win or share all five. Until then, you may play a won table "
        "again for more stars. A table counts as a try once it is begun.",
        f"{tour.HOW_TO_EARN_STARS} The hall of fame ranks tours by stars, then by fewest tries.",
        "Each name has its own tour, which is saved as you play.",
    )
    BINDINGS = [
        Binding("enter", "play", "Sit down", tooltip="at the chosen table"),
        Binding("right,tab", "choose(1)", "Other city", tooltip="or click it"),
        Binding("left,shift+tab", "choose(-1)", "The city before", show=False),
        Binding("n", "rename", "Name", tooltip="whose tour this is"),
        Binding("f", "fame", "Hall of fame", show=False),
        BACK,
    ]

    route = getters.query_one(Route)

    def __init__(self, lobby: Lobby, tourist: str) -> None:
        super().__init__(lobby)
        self._tourist, self._table = tourist, 0
        self._has_chosen = False

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Vertical(id="journey"):
            yield Route()
            yield Label(id="heading")
            yield Label(id="special")
            yield Label(id="terms")
            with HorizontalGroup(id="rivals"):
                yield from (RivalCard() for _ in range(RIVALS[-1]))
            yield Label(tour.HOW_TO_EARN_STARS, classes="hint")
        yield KeyHints()

    def on_mount(self) -> None:
        self.run_worker(catch_up_on_stars(self))

    def reload(self) -> None:
        name, tours = self._tourist, Tours(self.lobby.database)
        *finished, so_far = tours.of(name)
        waiting = tours.unfinished_table(name)
        if not self._has_chosen:
            self._table = so_far.still_to_win[0] if waiting is None else waiting
        self.route.subject = so_far, self._table
        best = f"best: {tour.score(max(finished, key=lambda each: each.merit))}" if finished else ""
        self.sub_title = f"{name} · {best}"

        _, rules, terms, special = TABLES[self._table]
        heading = tour.heading(self._table)
        if waiting == self._table:
            heading += ", where your seat is waiting"
        elif waiting is not None:
            heading += f". But first, your seat in {TABLES[waiting].city} is waiting"
        self.query_one("#heading", Label).update(heading)
        self.query_one("#special", Label).update(special)
        details = games.terms_in_brief(replace(terms, rival_names=()), rules)
        self.query_one("#terms", Label).update(" · ".join(details))
        for seat_index, card in enumerate(self.query(RivalCard)):
            card.display = seat_index < terms.rivals
            if card.display:
                rival = RIVALS_BY_NAME[terms.rival_names[seat_index]]
                card.about = rival.name, rival.habit

    def table_in_view(self) -> tuple[AnyRules, int]:
        rules = TABLES[self._table].rules
        return rules, rules.game.usual_decks

    def action_fame(self) -> None:
        self.visit(Place.FAME)

    def action_choose(self, step: int) -> None:
        self._table, self._has_chosen = (self._table + step) % len(TABLES), True
        with self.lobby.telling_failures():
            self.reload()

    def on_route_clicked(self, clicked: Route.Clicked) -> None:
        self.action_choose(clicked.table - self._table)

    def action_play(self) -> None:
        with self.lobby.telling_failures():
            self.visit(
                Table(self.lobby.go_on_with_the_tour(self._tourist, self._table)), afresh=True
            )

    def action_rename(self) -> None:
        def answered(name: str | None) -> None:
            self._tourist, self._has_chosen = name or self._tourist, False

        self.app.push_screen(Ask("Whose tour?", self._tourist, parse_tourist), answered)
