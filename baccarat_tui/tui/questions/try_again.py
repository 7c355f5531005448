"""One bet of a reviewed match, put as a question."""

from textual import work
from textual.binding import Binding

from baccarat_tui.engine.decisions import BetDecision, Review
from baccarat_tui.engine.matches.situation import Wager
from baccarat_tui.engine.matches.workings import Workings
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.wording import mistakes as wording
from baccarat_tui.text.wording.games import stakes_allowed
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.questions.lessons import LESSON, invitation, open_the_lesson
from baccarat_tui.tui.questions.page import SLIP_KEYS, STYLESHEETS, QuestionPage
from baccarat_tui.tui.table.frame import Line
from baccarat_tui.tui.table.talk import ASIDE, NEWS


class TryAgainScreen(QuestionPage):
    CSS_PATH = [*STYLESHEETS]
    TITLE = "Try again"
    ABOUT = (
        "This is the table as it stood. Type another bet and press Enter to see its workings. "
        "Nothing that you try here is saved.",
        "Each row is one way that the deal can pay: how likely it is, the chips that there would "
        "then be, and your chance to win the match from there. The chips to beat are in bold.",
    )
    BINDINGS = [
        Binding("enter", "bet", "Try", priority=True, tooltip="the bet that you have typed"),
        Binding("tab", "show_the_best", "Show the best", priority=True),
        LESSON,
        *SLIP_KEYS,
        BACK,
    ]

    def __init__(self, lobby: Lobby, review: Review, made: BetDecision) -> None:
        super().__init__(lobby, made.situation)
        self._review, self._made = review, made
        self._tried: BetDecision | None = None
        self._best: Workings | None = None
        hand = wording.hand_of(review, made.seat_index, made.hand)
        self.sub_title = f"{hand} of {review.terms.hands:,} · {stakes_allowed(review.terms)}"

    def reload(self) -> None:
        compared = [("played", self._made.workings)]
        as_played = wording.decision(self._review, self._made, with_the_answer=bool(self._best))
        said = [
            Line(as_played, "bold"),
            Line(invitation(self._made) or wording.what_came_of(self._made), ASIDE),
        ]
        if self._tried:
            compared.append(("tried", self._tried.workings))
            said.insert(0, Line(wording.tried(self._tried), NEWS))
        if self._best:
            compared.append(("best", self._best))
        self.show("What else might you bet?", tuple(compared[-2:]), said)

    @property
    def _better(self) -> Workings | None:
        return self._made.better or (self._tried.better if self._tried else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "lesson":
            return self._made.principle is not None
        if action == "show_the_best":
            return self._better is not None and self._best is None
        return super().check_action(action, parameters)

    def hand_in(self, slip: BetSlip | StakeSlip) -> None:
        self._try(slip.answer())
        self.change_slip(lambda slip: slip.handed_back())

    def action_lesson(self) -> None:
        open_the_lesson(self, self._made)

    def action_show_the_best(self) -> None:
        self._best = self._better
        self.reload()
        self.refresh_bindings()

    @work(exclusive=True)
    async def _try(self, bet: Wager) -> None:
        self._tried = await in_background(coach.judge_a_bet, self.situation, bet)
        self.reload()
        self.refresh_bindings()
