"""The ending, and the scores so far: the standings, the best hand, luck and the chart."""

from collections.abc import Sequence

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalScroll
from textual.widgets import Label, ProgressBar

from baccarat_tui.engine.rule_sets import AnyRules, deals_played
from baccarat_tui.engine.standings import Share
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.bests import best_hand
from baccarat_tui.storage.records import Skill
from baccarat_tui.text.wording import farewells, match, odds, remarks, tour
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.navigation import Visit
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.records.chips_chart import ChipsChart, ChipTrails
from baccarat_tui.tui.records.farewell import Farewell
from baccarat_tui.tui.records.standings import Standings
from baccarat_tui.tui.widgets.card_row import CardRow
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_MOST_FAREWELLS_ON_TOP = 3


class LeaderboardScreen(Page):
    CSS_PATH = "records.tcss"
    TITLE = "Leaderboard"
    ignores_stakes = True
    ABOUT = (
        "Punters are ranked by chips. A bet on the table is not yet deducted. In a match, those "
        "who can no longer win come after the rest, with the last to go first.",
        "Your play deserves what the same bets win on average with best play from a full shoe, "
        "less the average cost of each wrong hit or stand. Luck is the rest of your result.",
        "In Punto Banco nobody chooses a card, so stakes deserve just what they win on average "
        "from a full shoe. A punter's hands are the coups that they staked on.",
    )
    # None is Space, Enter or the start of a stake, which would be typed here out of habit.
    BINDINGS = [
        Binding("escape,tab", "to_the_table", "Back", tooltip="or Tab"),
        Binding("c", "next_table", "Continue", tooltip="with the next table of the tour"),
        Binding("r", "try_again", "Try again", tooltip="at this table of the tour"),
        Binding("r", "rematch", "Rematch"),
        Binding("n", "new_game", "New game"),
        Binding("q", "quit", "Quit"),
        Binding("f", "app.visit('fame')", "Hall of fame"),
    ]

    backlog = getters.query_one(ProgressBar)

    def __init__(self, lobby: Lobby, session: AnySession) -> None:
        super().__init__(lobby)
        self.session = session
        view = session.view
        self._over = session.is_over
        deal = view.rules.game.deal
        played = f"after {count(deals_played(view.seats, view.rules), deal)}"
        if view.terms.hands:
            played = match.length_of(view.terms, view.rules)
        if self._over:
            played = f"final, {played}"
        self.sub_title = f"{view.rules.name} · {played}"
        self._skills: dict[int, Skill] = {}

    def compose(self) -> ComposeResult:
        view = self.session.view
        to_judge = sum(seat.hands for seat in view.seats[view.terms.rivals :])
        words = self._last_words() if self._over else []
        # A long row of farewells must not push the standings out of sight.
        above, below = (words, []) if len(words) <= _MOST_FAREWELLS_ON_TOP else ([], words)
        with TitleBar():
            yield ProgressBar(max(to_judge, 1), show_eta=False)
        with VerticalScroll():
            if self._over:
                yield self._farewell([sentence for each in above for sentence in each])
            with Container(id="figures"):
                with Vertical(id="account"):
                    yield Standings()
                    yield Label(id="luck", markup=False)
                    yield Label(id="best-hand", markup=False)
                    yield CardRow()
                yield ChipsChart()
            if below:
                yield Label("\n".join(map(" ".join, below)), id="farewells", markup=False)
        yield KeyHints()

    def on_mount(self) -> None:
        self._judge_hands()

    def reload(self) -> None:
        session, seats = self.session, self.session.view.seats
        self.query_one(Standings).show_seats(seats, session.view.terms, session.view.rules)
        self._show_skills()
        self.query_one(ChipsChart).display = not session.has_unsaved_hands
        self._show_best_hand()
        trails = history.chip_trails(session.database, session.id, seats)
        self.query_one(ChipsChart).subject = ChipTrails(
            seats, trails, session.view.terms, session.view.rules.game.deal
        )

    def table_in_view(self) -> tuple[AnyRules, int]:
        return self.session.view.rules, self.session.view.decks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        on_tour, won = self.session.tour_table is not None, self.session.has_a_person_won
        match action:
            case "to_the_table":
                return not self._over or self.session.has_won_the_tour
            case "rematch":
                return self._over and self.session.view.terms.is_match and not on_tour
            case "next_table":
                return on_tour and won and not self.session.has_won_the_tour
            case "try_again":
                return on_tour and self._over and not won
        return self._over or action not in ("new_game", "quit")

    async def action_to_the_table(self) -> None:
        await self.app.run_action("back")

    def action_rematch(self) -> None:
        self.post_message(Visit.to_the_table(self.lobby.start(self.session.setup)))

    def action_next_table(self) -> None:
        self.post_message(Visit("tour", self.session.view.seats[-1].name, afresh=True))

    def action_try_again(self) -> None:
        with self.lobby.telling_failures():
            name = self.session.view.seats[-1].name
            self.post_message(Visit.to_the_table(self.lobby.go_on_with_the_tour(name)))

    def action_new_game(self) -> None:
        self.post_message(Visit("welcome", afresh=True))

    def action_quit(self) -> None:
        self.app.exit()

    @work
    async def _judge_hands(self) -> None:
        with self.lobby.telling_failures():
            async for known in self.session.skills():
                self._skills = known
                self.backlog.progress = sum(skill.hands for skill in self._skills.values())
        self.backlog.display = False
        self._show_skills()

    def _farewell(self, words: list[str]) -> Farewell:
        """Who came first, over the `words`. A lone punter in free play gets just their farewell."""
        view, seat = self.session.view, self.session.first_person
        if headline := match.headline(view):
            return Farewell(self.session.parting, seat, headline, words)
        fortune, goodbye = farewells.farewell(view, 0)
        best = "\nThat is your best yet!" * self.session.has_set_a_best
        return Farewell(self.session.parting, seat, goodbye, [fortune + best])

    def _last_words(self) -> list[Sequence[str]]:
        """The sentences of each farewell, and then any others one by one."""
        session, view = self.session, self.session.view
        people = [at for at in session.just_left if not view.terms.is_rival(at)]
        more = remarks.on_winning(view)
        if session.tour_table is None:
            more += filter(None, [match.cut_short(view)])
        elif not session.has_won_the_tour:
            more.append(tour.what_next(session.tour_table, session.has_a_person_won))
        return [
            *(farewells.farewell(view, at) for at in people),
            *match.last_farewells(view),
            *([sentence] for sentence in more),
        ]

    def _show_best_hand(self) -> None:
        session, label, row = (
            self.session,
            self.query_one("#best-hand", Label),
            self.query_one(CardRow),
        )
        best = best_hand(session.database, session.id, session.view.terms.rivals)
        label.display = row.visible = best is not None and not session.has_unsaved_hands
        if best:
            deal, row.subject = session.view.rules.game.deal, best.cards
            won = f"{best.name} won {best.won:,}"
            label.update(f"Best {deal}: {won} with {inline(best.cards)}.")

    def _show_skills(self) -> None:
        view, said = self.session.view, []
        for _, index, seat in view.standings:
            skill = self._skills.get(index, Skill())
            if view.terms.is_rival(index) or not seat.hands:
                continue
            if skill.hands == seat.hands:
                best_choices = Share(skill.best_choices, skill.choices)
                said.append(odds.luck_and_skill(seat, best_choices, skill.deserved))
            elif self.backlog.display:
                said.append(f"The coach is going over {seat.name}'s play…")
        self.query_one("#luck", Label).update("\n".join(said))
