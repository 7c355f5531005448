"""The review: every decision of a game, what it cost, and the table as it stood."""

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Label, ProgressBar, Static

from baccarat_tui.engine import Hand
from baccarat_tui.engine.review import BetDecision, CardDecision, Decision, Review
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.review import review
from baccarat_tui.text.wording import bets, macao, match
from baccarat_tui.text.wording import review as wording
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.records.journey import Journey, Steps
from baccarat_tui.tui.table.chances import ChanceBars
from baccarat_tui.tui.table.frame import ChancesState
from baccarat_tui.tui.widgets.card_row import CardRow
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import PagedTable, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar


class ReviewScreen(Page):
    CSS_PATH = "records.tcss"
    TITLE = "Review"
    ABOUT = (
        "Your chance is that of winning or sharing the match, from what you could see. A bet's "
        "cost is the chance with the best bet, less the chance with yours. A point is 1%.",
        "A hit or a stand costs the chips that it lost on average. Luck never enters a cost: a "
        "right bet that lost costs nothing.",
        "Each bar is your chance after that hand's bet, and its hatched top is what the bet gave "
        "away. Luck is all else that happened before your next bet. If you misplayed a hand, it "
        "is not all luck, and the row is called cards.",
        "To rank mistakes, and for the stars of the tour, 1% of your starting chips counts as a "
        "point.",
    )
    BINDINGS = [
        Binding("m", "next_mistake", "Next mistake"),
        Binding("tab", "next_person", "Next person"),
        BACK,
        Binding("v", "app.back", "Back", show=False),
    ]

    journey = getters.query_one(Journey)
    told = getters.query_one("#told", Static)

    def __init__(self, lobby: Lobby, game: int) -> None:
        super().__init__(lobby)
        self._game, self._person = game, 0
        self._review: Review | None = None
        self._decisions: list[Decision] = []
        """Those of the person on show."""
        headings = (">Hand", "At", "Chose", "Best", ">Cost")
        self.list = PagedTable(*headings, fetch=self._fetch, row_of=self._row_of)

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ProgressBar(show_eta=False)
        yield Journey()
        yield Label("The coach is going over the game…", id="verdict", markup=False)
        yield self.list
        with Vertical(id="detail"):
            yield ChanceBars()
            yield CardRow()
            yield Static(id="told")
        yield KeyHints()

    def on_mount(self) -> None:
        self.sub_title, self.journey.display = f"game {self._game}", False
        self._go_over_the_game()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "next_mistake":
            return any(each.cost for each in self._decisions)
        return action != "next_person" or bool(self._review and self._review.people[1:])

    def action_next_mistake(self) -> None:
        here = self.list.position
        mistakes = [at for at, each in enumerate(self._decisions) if each.cost]
        self.list.action_move(next((at for at in mistakes if at > here), mistakes[0]) - here)

    def action_next_person(self) -> None:
        if self._review:
            people = self._review.people
            self._show(self._review, people[(people.index(self._person) + 1) % len(people)])

    def on_data_table_row_highlighted(self) -> None:
        if self._review and (made := self.list.selected):
            if steps := self.journey.subject:
                self.journey.subject = steps._replace(marked_hand=made.hand)
            self.update_classes(
                {
                    "-at-a-bet": isinstance(made, BetDecision),
                    "-at-a-card": isinstance(made, CardDecision),
                }
            )
            self._tell(self._review, made)

    @work
    async def _go_over_the_game(self) -> None:
        bar, said = self.query_one(ProgressBar), "This game could not be reviewed."
        with self.lobby.telling_failures():
            reviewed = await review(
                self.lobby.database, self._game, lambda n, of: bar.update(progress=n, total=of)
            )
            self._review, said = reviewed, wording.NOTHING_TO_REVIEW
        bar.display = False
        if self._review and (worst := self._review.costliest(1) or self._review.decisions):
            self._show(self._review, worst[0].seat_index)
        else:
            self.query_one("#verdict", Label).update(said)
            self.query_one("#detail").display = self.list.display = False

    def _show(self, reviewed: Review, person: int) -> None:
        """Show one person's decisions, with their costliest marked."""
        self._person = person
        self._decisions = [each for each in reviewed.decisions if each.seat_index == person]
        self.sub_title = f"game {self._game} · {reviewed.seats[person].name}"
        self._show_journey(reviewed, person)
        self.query_one("#verdict", Label).update(wording.verdict(reviewed, person))
        self.list.reload(len(self._decisions))
        (worst, *_) = reviewed._replace(decisions=self._decisions).costliest(1) or self._decisions
        self.list.action_move(self._decisions.index(worst) - self.list.position)
        self.on_data_table_row_highlighted()
        self.refresh_bindings()

    def _show_journey(self, reviewed: Review, person: int) -> None:
        steps = reviewed.steps(person)
        self.journey.display, self.journey.subject = bool(steps), None
        if steps:
            first = steps[0].bet
            has_misplayed = any(card.cost for card in reviewed.cards(person))
            deal = first.situation.rules.game.deal
            self.journey.subject = Steps(steps, first.hand, deal, has_misplayed)

    @work(group="telling", exclusive=True)
    async def _tell(self, reviewed: Review, made: Decision) -> None:
        """Show the table as it stood, the decision, and what came of it."""
        if isinstance(made, BetDecision):
            chances = await in_background(coach.bet_chances, made.situation, made.chose)
            chances = chances._replace(best=made.best)
            self.query_one(ChanceBars).subject = ChancesState(made.situation.rules, chances)
            before = [wording.chips_at(made), match.standing(made.situation)]
            why = bets.reason(made.situation, chances.by_bet, made.best) if made.cost else ""
            after = [why, wording.what_came_of(made)]
        else:
            result = made.result
            self.query_one(CardRow).subject = made.held
            mine = f"{inline(made.held)}: {macao.scored_sum(made.held)}"
            before = [f"{mine}. The banker showed {inline(result.banker_cards[:1])}."]
            after = [macao.explanation(result)]
        lines = [
            *(Content.styled(line, "$quiet") for line in before),
            Content.styled(wording.decision(reviewed, made), "bold $accent"),
            *map(Content, filter(None, after)),
        ]
        self.told.update(Content("\n").join(lines))

    def _fetch(self, first: int, most: int) -> list[Decision]:
        return self._decisions[first : first + most]

    def _row_of(self, made: Decision) -> Row:
        ink = look_of(self.app).bad
        if isinstance(made, CardDecision):
            at = f"{Hand(made.held).score} against {made.result.banker_cards[0].points}"
            best, cost = made.best.value, wording.chips(made.cost)
            return [
                f"{made.hand:,}",
                at,
                made.chose.value,
                *((best, (cost, ink)) if made.cost else ("", "")),
            ]
        brief, margin = wording_of(made.situation.rules).bet_in_brief, made.situation.goal.margin
        at = wording.margin(margin)
        cost = count(made.points, "point")
        better = (brief(made.best), (cost, ink)) if made.cost else ("", "")
        return [f"{made.hand:,}", at, f"bet {brief(made.chose)}", *better]
