"""The keys of Macao."""

import asyncio
from collections.abc import Iterator

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Label

from baccarat_tui.engine import Action, Phase
from baccarat_tui.engine.knockouts import is_after_a_knockout_hand
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.play.slips import BetSlip
from baccarat_tui.text.wording import macao
from baccarat_tui.tui.macao import script
from baccarat_tui.tui.table.frame import Frame
from baccarat_tui.tui.table.screen import SCORES, TableScreen

THINKING = 0.3
"""Seconds without a move, after which the player is taken to be thinking."""


class MacaoScreen(TableScreen[BetSlip]):
    TITLE = "MACAO"
    QUESTION = "your bet"
    WORDS = ("all",)
    # Betting and moving on must never share a key: a repeat of it would spend chips unasked.
    # With priority, a key is offered to the table before the bet's field.
    BINDINGS = [
        Binding("enter", "bet", "Bet", priority=True, tooltip="type any amount first"),
        Binding("enter", "skip", "Skip", priority=True, tooltip="the rivals' hands"),
        Binding("up", "step(1)", "More", priority=True, tooltip="raise the bet"),
        Binding("down", "step(-1)", "Less", False, priority=True, tooltip="lower the bet"),
        Binding("a", "all_in", "All", priority=True, tooltip="the most you may bet"),
        Binding("escape", "clear", "Clear", tooltip="the bet"),
        Binding("h", "play('HIT')", "Hit", priority=True, tooltip="take a card"),
        Binding("s", "play('STAND')", "Stand", priority=True, tooltip="take no more"),
        Binding("space,y", "play('PLAY_AGAIN')", "Next hand", priority=True, tooltip="or y"),
        Binding("space,y", "face_the_knockout", "Go on", priority=True, tooltip="at a cut"),
        Binding("space,y", "leave_broke", "Go on", priority=True, tooltip="with no chips left"),
        Binding("space", "play('GO_ON')", "Go on", priority=True, tooltip="after a farewell"),
        Binding("l", "play('LEAVE')", "Leave", priority=True, tooltip="between hands"),
        Binding("escape", "play('KEEP_SEAT')", "Keep the seat", tooltip="undo leaving"),
        Binding("c", "coach", "Coach", priority=True, tooltip="advice, on or off"),
        SCORES,
    ]

    session: MacaoSession

    def __init__(self, lobby: Lobby, session: MacaoSession) -> None:
        super().__init__(lobby)
        self.session = session
        self._last_action: Action | None = None

    def compose_below_the_hands(self) -> ComposeResult:
        yield Label(macao.motto(self.session.view.rules), id="motto")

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
            case "coach":
                return view.phase in (Phase.HAND, Phase.RESULT)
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

    def frames(self) -> Iterator[Frame]:
        return script.frames(self.session, self._last_action, self.pace)

    def still(self) -> Frame:
        return script.still(self.session, self.slip, self.advice)

    def _play(self, action: Action, amount: int | None = None) -> None:
        self._last_action = action
        self.make(lambda: self.session.play(action, amount))
        self._judge_while_thinking()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "judging")

    @work(group="judging", exclusive=True)
    async def _judge_while_thinking(self) -> None:
        """Judge the latest hands in a pause, so that the leaderboard seldom waits for the coach."""
        await asyncio.sleep(THINKING)
        while self.is_dealing:
            await asyncio.sleep(THINKING)
        await self.session.judge_new_hands()
