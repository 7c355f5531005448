"""The keys of Macao."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Grid
from textual.widgets import Label

from baccarat_tui.engine import Action
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS
from baccarat_tui.engine.table.knockouts import is_after_a_knockout_hand
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.text.wording import macao
from baccarat_tui.tui.macao import script
from baccarat_tui.tui.macao.decision import Decision
from baccarat_tui.tui.macao.purse import Purse
from baccarat_tui.tui.table.felt import Pot
from baccarat_tui.tui.table.hand import HandView, Score
from baccarat_tui.tui.table.screen import AT_A_BET, AT_A_RESULT, SCORES, TableScreen
from baccarat_tui.tui.widgets.parts import part

_IN_A_HAND = Binding.Group("In a hand")


class MacaoScreen(TableScreen[BetSlip]):
    TITLE = "MACAO"
    QUESTION = "your bet"
    CSS_PATH = ["../table/table.tcss", "macao.tcss"]
    # Betting and moving on must never share a key: a repeat of it would spend chips unasked.
    # With priority, a key is offered to the table before the bet's field.
    BINDINGS = [
        Binding("enter", "bet", "Bet", priority=True, group=AT_A_BET),
        Binding("enter", "skip", "Skip", priority=True),
        Binding("up", "step(1)", "More", False, priority=True, group=AT_A_BET),
        Binding("down", "step(-1)", "Less", False, priority=True, group=AT_A_BET),
        Binding("a", "all_in", "All", priority=True, group=AT_A_BET),
        Binding("escape", "clear", "Clear", group=AT_A_BET),
        Binding("h", "play('HIT')", "Hit", priority=True, group=_IN_A_HAND),
        Binding("s", "play('STAND')", "Stand", priority=True, group=_IN_A_HAND),
        Binding("space,y", "play('PLAY_AGAIN')", "Next hand", priority=True, group=AT_A_RESULT),
        Binding("space,y", "face_the_knockout", "Go on", priority=True),
        Binding("space,y", "leave_broke", "Go on", priority=True),
        Binding("space", "play('GO_ON')", "Go on", priority=True),
        Binding("l", "play('LEAVE')", "Leave", priority=True, group=AT_A_RESULT),
        Binding("escape", "play('KEEP_SEAT')", "Keep the seat"),
        Binding("c", "coach", "Coach", priority=True, group=_IN_A_HAND),
        SCORES,
    ]

    session: MacaoSession
    purse = part(Purse)
    decision = part(Decision)

    def __init__(self, lobby: Lobby, session: MacaoSession) -> None:
        super().__init__(lobby, session)
        self._last_action: Action | None = None
        view = session.view
        self.set_class(len(view.seats) == 1 and not view.terms.is_match, "-alone")

    def compose_felt(self) -> ComposeResult:
        with Grid(id="hands"):
            yield Score(id="banker-score")
            yield HandView(places=FIRST_CARDS, room_for=4, id="banker-hand")
            yield Pot()
            yield Label(macao.motto(self.session.view.rules), id="motto")
            yield Score(id="player-score")
            yield HandView(places=MOST_CARDS, room_for=MOST_CARDS, id="player-hand")
        yield from super().compose_felt()

    def compose_seats(self) -> ComposeResult:
        yield from super().compose_seats()
        yield Purse()

    def compose_prompt(self) -> ComposeResult:
        yield from super().compose_prompt()
        yield Decision()

    def watch_frame(self, frame: script.HandFrame) -> None:
        super().watch_frame(frame)
        self.purse.subject, self.decision.subject = _, decision = frame.parts
        self.decision.display, self.talk.display = bool(decision), not decision

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view = self.session.view
        is_at_a_knockout = view.result is not None and is_after_a_knockout_hand(
            view.seats, view.terms, view.turn
        )
        match action:
            case "play" if parameters == ("PLAY_AGAIN",) and is_at_a_knockout:
                return False
            case "play":
                return Action[str(parameters[0])] in view.legal
            case "face_the_knockout":
                return is_at_a_knockout and Action.PLAY_AGAIN in view.legal
            case "leave_broke":
                return view.legal == {Action.LEAVE}
        return super().check_action(action, parameters)

    def action_play(self, action: str) -> None:
        self._play(Action[action])

    def action_face_the_knockout(self) -> None:
        self._play(Action.PLAY_AGAIN)

    def action_leave_broke(self) -> None:
        self._play(Action.LEAVE)

    def go_on(self) -> None:
        self._play(Action.PLAY_AGAIN)

    def hand_in(self, slip: BetSlip) -> None:
        self._play(Action.BET, slip.answer())

    def new_slip(self) -> BetSlip:
        return BetSlip.of(self.session.view)

    def frames(self) -> Iterator[script.HandFrame]:
        return script.frames(self.session, self._last_action, self.pace)

    def frame_at_rest(self) -> script.HandFrame:
        return script.frame_at_rest(self.session, self.slip, self.coaching)

    def _play(self, action: Action, amount: int | None = None) -> None:
        self._last_action = action
        self.play(lambda: self.session.play(action, amount))

    def on_screen_resume(self) -> None:
        self.session.forget_bests()
