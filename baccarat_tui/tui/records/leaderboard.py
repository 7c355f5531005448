"""The standings, luck beside skill, and how everyone's chips went."""

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, VerticalScroll
from textual.widgets import ProgressBar, Static

from baccarat_tui.engine.rule_sets import AnyRules, deals_played
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.storage import history
from baccarat_tui.storage.records import Skill
from baccarat_tui.text.wording import farewells, match, remarks, tour
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.drawing.canvas import fitting
from baccarat_tui.tui.navigation import Visit
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.records.chips_chart import ChipsChart, ChipTrails
from baccarat_tui.tui.records.standings import LuckAndSkill, Standings
from baccarat_tui.tui.records.winner_banner import Headline, WinnerBanner
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class LeaderboardScreen(Page):
    TITLE = "Leaderboard"
    ignores_stakes = True
    ABOUT = (
        "Punters are ranked by chips. A bet on the table is not yet deducted. In a match, those "
        "who can no longer win come after the rest, with the last to go first.",
        "Best choices is the share of hits and stands that matched exact best play. Deserved is "
        "what the same bets win on average with best play from a full shoe, less the average "
        "cost of each slip. Luck is the rest.",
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
        goodbyes = self._last_words() if self._over else []
        farewell = Static("\n".join(goodbyes), id="farewell", markup=False)
        farewell.display = bool(goodbyes)
        with TitleBar():
            yield ProgressBar(max(to_judge, 1), show_eta=False)
        with VerticalScroll():
            if headline := match.headline(view):
                won = self.session.has_a_person_won or not view.terms.is_match
                yield WinnerBanner().showing(Headline(headline, won))
            tables = Container(Standings(), LuckAndSkill(view.rules), id="tables")
            # A long row of farewells must not push the standings out of sight.
            yield from (farewell, tables) if len(goodbyes) <= 4 else (tables, farewell)
            yield ChipsChart()
        yield KeyHints()

    def on_mount(self) -> None:
        self.query_one(ChipsChart).styles.min_height = len(self.session.view.seats) + 2
        self._judge_hands()

    def reload(self) -> None:
        session, seats = self.session, self.session.view.seats
        self.query_one(Standings).show_seats(seats, session.view.terms, session.view.rules)
        self._show_skills()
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

    def _last_words(self) -> list[str]:
        session, view = self.session, self.session.view
        room = self.app.size.width - 3
        last = (fitting(room, " ".join(two), "\n".join(two)) for two in match.last_farewells(view))
        said = [
            *farewells.of_those_who_left(session.view, session.just_left),
            *last,
            *remarks.on_winning(view),
        ]
        if session.tour_table is None:
            return [*said, *filter(None, [match.cut_short(view)])]
        if not session.has_won_the_tour:
            said.append(tour.what_next(session.tour_table, session.has_a_person_won))
        return said

    def _show_skills(self) -> None:
        unknown = "…" if self.backlog.display else "-"
        self.query_one(LuckAndSkill).show_skills(self.session.view, self._skills, unknown)
