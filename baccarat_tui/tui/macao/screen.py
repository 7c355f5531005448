"""The Macao table."""

import asyncio

from textual import work
from textual.binding import Binding

from baccarat_tui.engine import Action, Phase, View
from baccarat_tui.engine.macao.rules import MOST_CARDS
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.play.judge import Judge
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.macao import MacaoSession
from baccarat_tui.text.wording import match, table
from baccarat_tui.tui.macao import script as dealing
from baccarat_tui.tui.macao.felt import Felt
from baccarat_tui.tui.macao.grand_table import GrandTable
from baccarat_tui.tui.table.painter import Plan
from baccarat_tui.tui.table.screen import TableScreen
from baccarat_tui.tui.table.shoe_gauge import Level
from baccarat_tui.tui.table.slip import BetField, Tray
from baccarat_tui.tui.table.table_view import TableView
from baccarat_tui.tui.table.talk import MacaoTalk

THINKING = 0.3
"""Seconds without a move, after which the player is taken to be thinking."""

_MOVES = {
    "hit": Action.HIT,
    "stand": Action.STAND,
    "play_again": Action.PLAY_AGAIN,
    "leave": Action.LEAVE,
    "keep_seat": Action.KEEP_SEAT,
    "go_on": Action.GO_ON,
}


class MacaoScreen(TableScreen[dealing.Frame]):
    TITLE = "MACAO"
    # Betting and moving on must never share a key: a repeat of it would spend chips unasked.
    # With priority, a key is offered to the table before the bet's field.
    BINDINGS = [
        Binding("enter", "bet", "Bet", priority=True, tooltip="type any amount first"),
        Binding("up", "step(1)", "More", priority=True, tooltip="raise the bet"),
        Binding("down", "step(-1)", "Less", priority=True, tooltip="lower the bet"),
        Binding("a", "all_in", "All", priority=True, tooltip="the most you may bet"),
        Binding("escape", "clear", "Clear", tooltip="what you have typed"),
        Binding("h", "hit", "Hit", priority=True, tooltip="take a card"),
        Binding("s", "stand", "Stand", priority=True, tooltip="take no more"),
        Binding("space,y", "play_again", "Play again", priority=True, tooltip="or y"),
        Binding("space,y", "leave_broke", "Go on", priority=True, tooltip="with no chips left"),
        Binding("space", "go_on", "Go on", priority=True, tooltip="after a farewell"),
        Binding("l", "leave", "Leave", priority=True, tooltip="between hands"),
        Binding("escape", "keep_seat", "Keep the seat", tooltip="undo leaving"),
        Binding("c", "coach", "Coach", priority=True, tooltip="advice, on or off"),
        Binding("tab", "app.visit('leaderboard')", "Scores", tooltip="the leaderboard"),
    ]

    session: MacaoSession
    table: TableView[dealing.Scene]

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby, BetField())
        assert isinstance(lobby.session, MacaoSession)
        self.session, self.talk = lobby.session, MacaoTalk()
        self.table = TableView(Felt(), GrandTable(), Plan, self.slip, self.talk)
        self._judge = Judge(self.session)
        self._to_animate: list[dealing.Frame] = []

    @property
    def view(self) -> View:
        return self.session.view

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "judging")

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        legal = self.view.legal
        match action:
            case "bet" | "step" | "all_in":
                return Action.BET in legal
            case "clear":
                return Action.BET in legal and self.slip.field.is_touched
            case "leave_broke":
                return legal == {Action.LEAVE}
            case "leave_all":
                return not self.view.terms.is_match and self.view.phase is not Phase.HAND
            case "coach":
                return self.view.phase in (Phase.HAND, Phase.RESULT)
        return action not in _MOVES or _MOVES[action] in legal

    def action_bet(self) -> None:
        field = self.slip.field
        if (bet := field.parsed) is not None:
            self._play(Action.BET, bet)
        else:
            field.select_all()
            self.talk.refuse(field.refusal())

    def action_hit(self) -> None:
        self._play(Action.HIT)

    def action_stand(self) -> None:
        self._play(Action.STAND)

    def action_play_again(self) -> None:
        self._play(Action.PLAY_AGAIN)

    def action_leave(self) -> None:
        self._play(Action.LEAVE)

    action_leave_broke = action_leave

    def action_keep_seat(self) -> None:
        self._play(Action.KEEP_SEAT)

    def action_go_on(self) -> None:
        self._play(Action.GO_ON)

    def _play(self, action: Action, amount: int | None = None) -> None:
        with self.moving():
            self._to_animate = dealing.frames(action, self.session.play(action, amount), self.pace)

    # Showing the game.

    def show_move(self) -> None:
        view, field = self.view, self.slip.field
        questions = [f"{seat.name}, your bet:" for seat in view.seats[view.terms.rivals :]]
        if view.phase is Phase.BETTING:
            field.is_open, field.limit = True, view.terms.limit
            field.most, field.usual = view.max_bet, view.suggested_bet
            # After a resume, a doubled Enter must not stake a bet that nobody has seen.
            field.fill_in(None if self.session.just_resumed else view.suggested_bet)
            self.slip.ask(f"{view.punter.name}, your bet:", questions)
            self.slip.tray.subject = Tray(is_open=True)
        else:
            self.slip.close(view.bet)
            self.slip.ask(f"{view.punter.name}'s bet:", questions)
        frames = self._to_animate + dealing.rivals_frames(self.session.rivals_hands, self.pace)
        self._to_animate = []
        self.animate_dealing(frames)
        self._judge_while_thinking(after=sum(frame.seconds for frame in frames))

    def reload(self) -> None:
        session, frame = self.session, self.frame or dealing.still(self.view)
        view, betting = frame.view, frame.view.phase is Phase.BETTING
        self.show_title(view, view.rules.name, match.progress(view))

        stake = (self.slip.field.parsed or 0) if betting else view.bet
        news = table.news_of_the_shoe(view, session.rivals_hands if betting else ())
        scene = dealing.Scene(frame, session.recent_hands(), stake, news)
        self.table.show(scene)
        self.hints.hold_back(view.result is not None and not frame.settled)
        self.gauge.subject = Level(scene.cards_left, view.shoe_size, rebuild_below(view.shoe_size))
        if not self.slip.field.is_open:
            held = f"{frame.punter_cards} of {MOST_CARDS} cards" if view.bet else ""
            self.slip.tray.subject = Tray(is_open=False, note=held)
        self.speak()

    def speak(self) -> None:
        frame = self.frame or dealing.still(self.view)
        if frame.view.phase is Phase.BETTING:
            self.talk.of_the_bet(self.view, self.slip.field.parsed, self.session.just_left)
        elif self.frame and not frame.settled:
            self.talk.say()
        else:
            self.talk.of_the_hand(frame.view, self.coach_says)

    @work(group="judging", exclusive=True)
    async def _judge_while_thinking(self, after: float) -> None:
        await asyncio.sleep(after + THINKING)
        await self._judge.catch_up_quietly()
