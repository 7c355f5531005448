"""The review: every decision of a game, what it cost, and the table as it stood."""

from dataclasses import replace

from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import DataTable, Label, ProgressBar, Static

from baccarat_tui.engine.decisions import BetDecision, CardDecision, Decision, Review
from baccarat_tui.play.judging import review
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording import macao
from baccarat_tui.text.wording import mistakes as wording
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import chance_in_percent, signed
from baccarat_tui.tui.drawing.glyph_cards import inline
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.questions.lessons import LESSON, invitation, open_the_lesson
from baccarat_tui.tui.questions.try_again import TryAgainScreen
from baccarat_tui.tui.records.journey import Journey, Steps
from baccarat_tui.tui.table.workings import WorkingsTable
from baccarat_tui.tui.widgets.card_row import CardRow
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.tables import PagedTable, Row
from baccarat_tui.tui.widgets.title_bar import TitleBar


class ReviewScreen(Page):
    CSS_PATH = "records.tcss"
    TITLE = "Review"
    ABOUT = (
        "In a match, your chance is that of winning or sharing it, from what you could see. A "
        "mistake costs the chance with the best choice, less the chance with yours. A point is 1%.",
        "In free play, a wrong hit or stand costs the chips that it lost on average.",
        "Each bar is your chance at that hand with the best bet, and the thin bar beside it is "
        "what your mistakes gave away. Luck is the rest of the change until your next bet. It "
        "never enters a cost: a right bet that lost costs nothing.",
    )
    BINDINGS = [
        Binding("enter", "try_again", "Try again", priority=True, tooltip="with another bet"),
        Binding("m", "mistake(1)", "Next mistake"),
        Binding("p", "mistake(-1)", "Previous mistake", show=False),
        replace(LESSON, show=False),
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
        """The rows of the person on show."""
        self.list = PagedTable(fetch=self._fetch, row_of=self._row_of)

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ProgressBar(show_eta=False)
        yield Journey()
        yield Label("The coach is going over the game…", id="verdict", markup=False)
        yield self.list
        with Vertical(id="detail"):
            yield WorkingsTable()
            yield CardRow()
            yield Static(id="told")
        yield KeyHints()

    def on_mount(self) -> None:
        self.sub_title, self.journey.display = f"game {self._game}", False
        self._go_over_the_game()

    def reload(self) -> None:
        # A list that was filled behind another screen had no size to scroll within.
        self.call_after_refresh(self.list.move_cursor, row=self.list.cursor_row)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "mistake":
                return any(each.cost for each in self._decisions)
            case "lesson":
                return isinstance(made := self.list.selected, BetDecision) and bool(made.principle)
            case "try_again":
                return isinstance(self.list.selected, BetDecision)
        return action != "next_person" or bool(self._review and self._review.people[1:])

    @on(DataTable.RowSelected)
    def action_try_again(self) -> None:
        if self._review and isinstance(made := self.list.selected, BetDecision):
            self.app.push_screen(TryAgainScreen(self.lobby, self._review, made))

    def action_lesson(self) -> None:
        if isinstance(made := self.list.selected, BetDecision):
            open_the_lesson(self, made)

    def action_mistake(self, direction: int) -> None:
        here, rows = self.list.position, len(self._decisions)
        in_turn = ((here + direction * step) % rows for step in range(1, rows + 1))
        self.list.action_move(next(at for at in in_turn if self._decisions[at].cost) - here)

    def action_go_to(self, hand: int) -> None:
        row = next(at for at, each in enumerate(self._decisions) if each.hand == hand)
        self.list.action_move(row - self.list.position)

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
            self.refresh_bindings()

    @work
    async def _go_over_the_game(self) -> None:
        bar, said = self.query_one(ProgressBar), "This game could not be reviewed."
        with self.lobby.telling_failures():
            reviewed = await review(
                self.lobby.database, self._game, lambda n, of: bar.update(progress=n, total=of)
            )
            self._review, said = reviewed, wording.nothing_judged(reviewed)
        bar.display = False
        if self._review and (worst := self._review.mistakes() or self._review.decisions):
            self._show(self._review, worst[0].seat_index)
        else:
            self.query_one("#verdict", Label).update(said)
            self.query_one("#detail").display = self.list.display = False

    def _show(self, reviewed: Review, person: int) -> None:
        """Show one person's hands, with their costliest mistake marked."""
        self._person, self._decisions = person, reviewed.worth_listing(person)
        self.sub_title = f"game {self._game} · {reviewed.seats[person].name}"
        steps = reviewed.steps(person)
        self.journey.display = bool(steps)
        self.journey.subject = Steps(steps, 0, reviewed.deal) if steps else None
        self.query_one("#verdict", Label).update(wording.verdict(reviewed, person))
        self.list.headings = _headings(reviewed)
        self.list.reload(len(self._decisions))
        worst = max(self._decisions, key=lambda each: each.cost)
        self.list.action_move(self._decisions.index(worst) - self.list.position)
        self.on_data_table_row_highlighted()

    def _tell(self, reviewed: Review, made: Decision) -> None:
        """Show the table as it stood, and the decision. A better bet is left to be found."""
        if isinstance(made, BetDecision):
            self.query_one(WorkingsTable).subject = (("played", made.workings),)
            before, after = (
                wording.chips_at(made.situation),
                invitation(made) or wording.what_came_of(made),
            )
        else:
            self.query_one(CardRow).subject = made.held
            shown = f"The banker showed {inline(made.result.banker_cards[:1])}."
            before = f"{inline(made.held)}: {macao.scored_sum(made.held)}. {shown}"
            after = macao.explanation(made.result)
        said = wording.decision(reviewed, made, with_the_answer=False), "bold $accent"
        self.told.update(Content.assemble((before, "$quiet"), "\n", said, "\n", after))

    def _fetch(self, first: int, most: int) -> list[Decision]:
        return self._decisions[first : first + most]

    def _row_of(self, made: Decision) -> Row:
        assert self._review is not None
        look, terms = look_of(self.app), self._review.terms
        if isinstance(made, CardDecision):
            at, chose, net = wording.position(made), made.chose.value, made.result.net
        else:
            at, net = wording.margin(made.situation.goal), made.net
            chose = wording_of(made.situation.rules).bet_in_brief(made.chose)
        cost = wording.cost_of([made], terms) if made.cost else ""
        if terms.is_match:
            won = (signed(net), look.gain(net)) if isinstance(made, BetDecision) else ""
            return [
                f"{made.hand:,}",
                at,
                chose,
                (cost, look.bad),
                chance_in_percent(made.worth),
                won,
            ]
        assert isinstance(made, CardDecision)
        in_the_game = [f"{made.result.number:,}"] if self._review.has_friends else []
        return [
            f"{made.hand:,}",
            at,
            chose,
            (cost, look.bad),
            (signed(net), look.gain(net)),
            *in_the_game,
        ]


def _headings(reviewed: Review) -> tuple[str, ...]:
    headings = f">{reviewed.deal.title()}", "At", "Chose", ">Cost"
    if reviewed.terms.is_match:
        return *headings, ">Chance", ">Won"
    if reviewed.has_friends:  # the table and the history count everyone's hands together
        return ">Own hand", *headings[1:], ">Won", ">Hand of the game"
    return *headings, ">Won"
