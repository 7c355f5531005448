"""The puzzles, at a table like Havana's."""

from collections.abc import Iterator
from functools import partial

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import PUNTO_BANCO, Stakes
from baccarat_tui.engine.puzzles.progress import TOPICS, Topic
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.play.background import in_background
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.puzzles import Course, Puzzles, Verdict, best_answer, judge
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.play.slips.empty import empty_slip
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.names import parse_tourist
from baccarat_tui.text.wording import puzzles as wording
from baccarat_tui.tui.dialogs import Ask
from baccarat_tui.tui.menu import MenuScreen
from baccarat_tui.tui.navigation import MenuEntry
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.questions.page import SLIP_KEYS, STYLESHEETS, QuestionPage
from baccarat_tui.tui.table.early_stake import EarlyStake
from baccarat_tui.tui.table.frame import Line, SeatState
from baccarat_tui.tui.table.talk import ASIDE, REFUSAL
from baccarat_tui.tui.table.workings import Compared
from baccarat_tui.tui.widgets.parts import part

_HOW_TO_ANSWER = "Type your stakes, such as b100 or p50 t10, and press Enter."


class PuzzleScreen(QuestionPage):
    CSS_PATH = [*STYLESHEETS]
    TITLE = "Puzzles"
    ABOUT = (
        f"{wording.TASK} {wording.PAYS}",
        "An answer is right if its chance is within 2 points of the best. Three right first "
        "answers in a row learn a principle. After all seven come mixed puzzles, for a run.",
    )
    BINDINGS = [
        Binding("enter", "bet", "Answer", priority=True),
        Binding("space", "next", "Next puzzle", priority=True),
        Binding("tab", "show_the_best", "Show the best", priority=True),
        Binding(
            "l", "list", "Lessons", priority=True, tooltip="the principles, and which are learnt"
        ),
        Binding("n", "rename", "Name", False, priority=True, tooltip="whose puzzles these are"),
        *SLIP_KEYS,
        BACK,
    ]

    lesson = part(Static, "#lesson")

    def __init__(self, lobby: Lobby, puzzles: Puzzles) -> None:
        first = puzzles.next_puzzle()
        assert first is not None
        super().__init__(lobby, first.situation())
        self._puzzles, self._puzzle = puzzles, first
        self._verdict: Verdict | None = None
        """That on the last answer to this puzzle."""
        self._early_stake = EarlyStake(self, str.isprintable)

    def compose_above_the_spots(self) -> ComposeResult:
        yield Static(id="lesson")
        yield from super().compose_above_the_spots()

    @work
    async def on_mount(self) -> None:
        await in_background(best_answer, self._puzzle)  # so that no answer waits for the odds

    def reload(self) -> None:
        puzzles, verdict = self._puzzles, self._verdict
        title, text = wording.LESSONS[puzzles.topic] if self._puzzle.principle else wording.OWN
        self.sub_title = f"{title} · {puzzles.progress} · {puzzles.name}"
        self.lesson.display = verdict is None
        self.lesson.update(Content.assemble((title, "bold $accent"), "\n\n", text), layout=False)
        question = f"Your stakes, {self.situation.least:,} to {self.situation.amounts[-1]:,}:"
        if verdict is None:
            self.show(question, (), [Line(wording.TASK_IN_BRIEF), Line(_HOW_TO_ANSWER, ASIDE)])
        else:
            self.show(question, self._compared(verdict), self._said(verdict))

    def _compared(self, verdict: Verdict) -> Compared:
        is_best_shown = self.slip is None and not verdict.is_right
        own = "yours", verdict.own
        return (own, ("best", verdict.best)) if is_best_shown else (own,)

    def _said(self, verdict: Verdict) -> Iterator[Line]:
        said = wording.verdict(verdict.own, is_right=verdict.is_right)
        if self.slip:
            yield Line(f"{said} Try again?", REFUSAL)
        else:
            yield Line(said, "bold $good" if verdict.is_right else REFUSAL)
            yield Line(verdict.right_stakes, "bold")
        if principle := self._puzzle.principle:
            yield Line(wording.lesson(principle), brief=wording.LESSONS[principle].title)

    def seat_states(self) -> Iterator[SeatState]:
        return (state._replace(habit="") for state in super().seat_states())

    def table_in_view(self) -> tuple[AnyRules, int]:
        return PUNTO_BANCO, self.situation.decks

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "next":
                return self.slip is None and self._puzzle.principle is not None
            case "show_the_best":
                return self._verdict is not None and self.slip is not None
            case "list" | "rename":
                return isinstance(self._puzzles, Course)
        return super().check_action(action, parameters)

    def intercept(self, event: events.Event) -> bool:
        super().intercept(event)
        return self.slip is None and self._early_stake.takes(event)

    def hand_in(self, slip: BetSlip | StakeSlip) -> None:
        stakes = slip.answer()
        assert isinstance(stakes, Stakes)
        verdict = judge(self._puzzle, stakes)  # not in a worker, so that the next key waits for it
        if self._verdict is None:
            self._puzzles.count(is_right=verdict.is_right)
        self._verdict = verdict
        self.slip = None if verdict.is_right else slip.handed_back()
        self._show_a_change()

    def action_show_the_best(self) -> None:
        self.slip = None
        self._show_a_change()

    def action_next(self) -> None:
        if puzzle := self._puzzles.next_puzzle():
            self._puzzle, self._verdict = puzzle, None
            self.situation = puzzle.situation()
            self.slip = empty_slip(self.situation)
            self._show_a_change()

    def action_list(self) -> None:
        course = self._puzzles
        assert isinstance(course, Course)

        def entry(number: int, topic: Topic) -> MenuEntry:
            progress = wording.progress(topic, course.tallies[topic])
            return MenuEntry(
                str(number), wording.LESSONS[topic].title, progress, partial(course.choose, topic)
            )

        def chosen(entry: MenuEntry | None) -> None:
            if entry and callable(entry.choice):
                entry.choice()
                self.action_next()

        entries = [entry(number, topic) for number, topic in enumerate(TOPICS, start=1)]
        self.app.push_screen(MenuScreen(entries, "Lessons"), chosen)

    def action_rename(self) -> None:
        def answered(name: str | None) -> None:
            with self.lobby.telling_failures():
                if name:
                    self._puzzles = self.lobby.course_of(name)
                    self.action_next()

        self.app.push_screen(Ask("Whose puzzles?", self._puzzles.name, parse_tourist), answered)

    def _show_a_change(self) -> None:
        self._early_stake.forget()
        self.reload()
        self.refresh_hints()
