"""The ending, and the scores so far: the farewell, the standings, and one picture."""

from itertools import chain

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical, VerticalScroll
from textual.content import Content
from textual.widget import Widget
from textual.widgets import Label, ProgressBar, Static

from baccarat_tui.engine.decisions import Review
from baccarat_tui.engine.rule_sets import AnyRules, deals_played
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.judging import review, stars_of
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.text.wording import farewells, match, mistakes, remarks, tour
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.destinations import GameReview, Place, Table, TourRoute
from baccarat_tui.tui.records.chips_chart import ChipsChart, ChipTrails
from baccarat_tui.tui.records.farewell import Farewell
from baccarat_tui.tui.records.journey import Journey, Steps
from baccarat_tui.tui.records.standings import Standings
from baccarat_tui.tui.table.after_a_result import AfterAResult
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_MOST_FAREWELLS_ON_TOP = 3
_MOST_UNDER_A_TALL_FAREWELL = 6
_TO_THE_REVIEW = "Press v for the review."


class _Room(Container):
    """The rows that are left over. They show a picture whole, or not at all."""

    def __init__(self, picture: Widget, least_rows: int) -> None:
        super().__init__(picture, id="room")
        self._least_rows = least_rows

    def on_resize(self) -> None:
        self.set_class(self.size.height >= self._least_rows, "-enough")


class LeaderboardScreen(AfterAResult):
    CSS_PATH = "records.tcss"
    TITLE = "Leaderboard"
    ABOUT = (
        "Punters are ranked by chips. A bet on the table is not yet deducted. In a match, those "
        "who can no longer win come after the rest, with the last to go first.",
        "Change is the chips won or lost since the start. 5/10 = 50% means five hands won out of "
        "ten played. In Punto Banco, only the coups that a punter staked on are counted.",
        "Where there is room, free play has a chart of the chips. A match that one person has "
        "finished has their chance to win at each hand, which the review explains.",
    )
    # None is Space, Enter or the start of a stake, which would be typed here out of habit.
    BINDINGS = [
        Binding("escape,tab", "to_the_table", "Back", tooltip="or Tab"),
        Binding("c", "next_table", "Continue", tooltip="to the route of the tour"),
        Binding("r", "try_again", "Try again", tooltip="at this table of the tour"),
        Binding("r", "rematch", "Rematch"),
        Binding("v", "review", "Review", tooltip="every decision, and what it cost"),
        Binding("n", "new_game", "New game"),
        Binding("q", "quit", "Quit"),
        Binding("f", "fame", "Hall of fame", show=False),
    ]

    backlog = getters.query_one(ProgressBar)

    def __init__(self, lobby: Lobby, session: AnySession) -> None:
        super().__init__(lobby, session)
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
        self._has_a_journey = self._over and len(view.seats) - view.terms.rivals == 1
        self.set_class(len(view.seats) > _MOST_UNDER_A_TALL_FAREWELL, "-crowded")
        self.set_class(view.terms.is_match and not self._has_a_journey, "-no-picture")

    def compose(self) -> ComposeResult:
        view = self.session.view
        to_judge = sum(seat.hands for seat in view.seats[view.terms.rivals :])
        above, below = self._last_words() if self._over else ([], [])
        with TitleBar():
            yield ProgressBar(max(to_judge, 1), show_eta=False)
        with VerticalScroll():
            if self._over:
                yield self._farewell(above)
            with Container(id="figures"):
                yield Standings()
                with Vertical(id="words"):
                    if below:
                        yield Label("\n".join(below), id="farewells", markup=False)
                    if self._over:
                        yield Static(id="lessons")
                    elif view.terms.is_match:
                        terms = match.terms_in_full(view.terms, view.rules)
                        yield Label("\n".join(terms), id="match-terms", markup=False)
            if not view.terms.is_match:
                yield _Room(ChipsChart(), least_rows=7 if len(view.seats) == 1 else 9)
            elif self._has_a_journey:
                yield _Room(Journey(), least_rows=7)
        yield KeyHints()

    def on_mount(self) -> None:
        self._judge_hands()

    def reload(self) -> None:
        session, view = self.session, self.session.view
        self.query_one(Standings).show_seats(view.seats, view.terms, view.rules)
        for chart in self.query(ChipsChart):
            is_saved = not session.has_unsaved_hands
            trails = (
                history.chip_trails(session.database, session.id, view.seats) if is_saved else []
            )
            chart.subject = ChipTrails(view.seats, trails, view.terms, view.rules.game.deal)

    def table_in_view(self) -> tuple[AnyRules, int]:
        return self.session.view.rules, self.session.view.decks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        on_tour = self.session.tour_table is not None
        match action:
            case "to_the_table":
                return not self._over or self.session.has_won_the_tour
            case "review":
                return self.session.can_be_reviewed
            case "rematch":
                return self._over and self.session.view.terms.is_match and not on_tour
            case "next_table" | "try_again":
                return on_tour and self._over and not self.session.has_won_the_tour
        return self._over or action not in ("new_game", "quit")

    async def action_to_the_table(self) -> None:
        await self.app.run_action("back")

    def action_fame(self) -> None:
        self.visit(Place.FAME)

    def action_review(self) -> None:
        self.visit(GameReview(self.session.id))

    def action_go_to(self, hand: int) -> None:
        """A click on a bar of the chance to win."""
        self.action_review()

    def action_rematch(self) -> None:
        self.visit(Table(self.lobby.start(self.session.setup)), afresh=True)

    def action_next_table(self) -> None:
        self.visit(TourRoute(self.session.view.seats[-1].name), afresh=True)

    def action_try_again(self) -> None:
        with self.lobby.telling_failures():
            name, table = self.session.view.seats[-1].name, self.session.tour_table
            self.visit(Table(self.lobby.go_on_with_the_tour(name, table)), afresh=True)

    def action_new_game(self) -> None:
        self.visit(Place.WELCOME, afresh=True)

    def action_quit(self) -> None:
        self.app.exit()

    @work
    async def _judge_hands(self) -> None:
        """At the end of a game, fill in the review's verdict and any stars."""
        session = self.session
        with self.lobby.telling_failures():
            if self._over and session.can_be_reviewed:
                reviewed = await review(session.database, session.id, self._report)
                self._show_lessons(reviewed)
                self._show_the_journey(reviewed)
        self.backlog.display = False

    def _report(self, done: int, total: int) -> None:
        self.backlog.update(progress=done, total=total)

    def _farewell(self, words: list[str]) -> Farewell:
        """Who came first, over the `words`. A lone punter in free play gets just their farewell."""
        view, seat = self.session.view, self.session.first_person
        if not (headline := match.headline(view)):
            headline, words = farewells.alone(seat, is_a_best=self.session.has_set_a_best)
        return Farewell(self.session.parting, seat, headline, words)

    def _last_words(self) -> tuple[list[str], list[str]]:
        """The lines above the standings, and those below. Many farewells would push them away."""
        session, view = self.session, self.session.view
        people = [at for at in session.just_left if not view.terms.is_rival(at)]
        more = remarks.on_winning(view)[:1]
        if session.tour_table is None:
            more += filter(None, [match.why_it_ended_early(view)])
        elif (so_far := session.tour) and not session.has_won_the_tour:
            more.append(tour.what_next(so_far, session.tour_table, won=session.has_a_person_won))
        goodbyes = [*(farewells.farewell(view, at) for at in people), *match.last_farewells(view)]
        if len(goodbyes) > _MOST_FAREWELLS_ON_TOP:
            return more, [" ".join(each) for each in goodbyes]
        return [*chain.from_iterable(goodbyes), *more], []

    def _show_lessons(self, reviewed: Review) -> None:
        session, said = self.session, []
        if session.tour_table is not None and session.has_a_person_won:
            stars = stars_of(session.database, session.id, reviewed)
            award = mistakes.award(stars, reviewed, was_coached=session.was_coached)
            said.append(Content.styled(f"{tour.stars(stars)}  {award}", "bold $accent"))
        if brief := mistakes.in_brief(reviewed):
            verdict, *hands = brief
            pointer = Content.styled(_TO_THE_REVIEW, "$accent")
            said += [Content.styled(verdict, "bold"), Content(" ").join([*hands, pointer])]
        lessons = self.query_one("#lessons", Static)
        lessons.display = bool(said)
        lessons.update(Content("\n").join(said))

    def _show_the_journey(self, reviewed: Review) -> None:
        for journey in self.query(Journey):
            if steps := reviewed.steps(reviewed.terms.rivals):
                journey.border_title = f"Your chance to win, {reviewed.deal} by {reviewed.deal} "
                journey.subject = Steps(steps, 0, reviewed.deal)
                journey.add_class("section")
