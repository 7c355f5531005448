"""Betting and the hand: one screen, so that nothing jumps when the cards come."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

from textual import getters, work
from textual.app import ComposeResult
from textual.binding import Binding

from baccarat_tui.engine import Action, Phase, Rules, View
from baccarat_tui.engine.macao.rules import MOST_CARDS
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.play.judge import Judge
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.session import OvertakenError
from baccarat_tui.text.wording import match, table
from baccarat_tui.tui.places import Place, Visit
from baccarat_tui.tui.screens.page import Page
from baccarat_tui.tui.widgets import dealing
from baccarat_tui.tui.widgets.bet_slip import BetSlip, Tray
from baccarat_tui.tui.widgets.dealing import Motion
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.picture import FRAME
from baccarat_tui.tui.widgets.shoe_gauge import ShoeGauge
from baccarat_tui.tui.widgets.table_talk import TableTalk
from baccarat_tui.tui.widgets.table_view import TableView
from baccarat_tui.tui.widgets.title_bar import TitleBar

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


class TableScreen(Page):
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

    table = getters.query_one(TableView)
    slip = getters.query_one(BetSlip)
    talk = getters.query_one(TableTalk)

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        assert lobby.session is not None
        self.session = lobby.session
        self.frame: dealing.Frame | None = None
        """The picture on show, while it is behind the game."""
        self._touched = self._coaching = False
        self._coach_says: list[str] = []
        self._judge = Judge(self.session)

    @property
    def view(self) -> View:
        return self.session.view

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ShoeGauge()
        yield TableView()
        yield KeyHints()

    def on_mount(self) -> None:
        self._show_move([])
        self.watch(self.slip.field, "value", self._bet_changed, init=False)
        self.watch(self.slip.field, "selection", self._touch_changed, init=False)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "judging")
        self.workers.cancel_group(self, "dealing")
        self.frame = None

    def on_resize(self) -> None:
        self.reload()

    def menu_entries(self) -> dict[str, Place]:
        entry = Place("e", "Everyone leaves", "end this game, and see who came first")
        return {"screen.leave_all": entry} if self.check_action("leave_all", ()) else {}

    def about(self) -> list[str]:
        return [*super().about(), *match.terms_in_full(self.view.terms)]

    def table_in_view(self) -> tuple[Rules, int]:
        return self.view.rules, self.view.decks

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

    def before_input(self) -> None:
        super().before_input()
        if self.frame:
            self._animate_dealing([])

    def action_step(self, direction: int) -> None:
        self.slip.field.step(direction)

    def action_all_in(self) -> None:
        self.slip.field.fill_in_most()
        self._touch_changed()

    def action_add(self, chips: int) -> None:
        self.slip.field.fill_in((self.slip.field.parsed or 0) + chips)

    def action_tenfold(self) -> None:
        self.slip.field.fill_in((self.slip.field.parsed or 0) * 10 or None)

    def action_empty(self) -> None:
        self.slip.field.fill_in(None)

    action_clear = action_empty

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

    def action_leave_all(self) -> None:
        with self._minding_other_terminals():
            self.session.leave_all()
        self._show_move([])

    def action_coach(self) -> None:
        self._coaching = not self._coaching
        self._ask_coach()
        self._talk()

    def _play(self, action: Action, amount: int | None = None) -> None:
        frames = []
        with self._minding_other_terminals():
            frames = dealing.frames(action, self.session.play(action, amount), self.pace)
        self._show_move(frames)

    @contextmanager
    def _minding_other_terminals(self) -> Iterator[None]:
        try:
            yield
        except OvertakenError as error:
            self.notify(str(error))
            self.post_message(self.Overtaken())

    # Showing the game.

    def _show_move(self, frames: list[dealing.Frame]) -> None:
        if self.session.is_over:
            self.post_message(Visit("leaderboard", afresh=True))
            return
        if self.view.phase is Phase.BETTING:
            # After a resume, a doubled Enter must not stake a bet that nobody has seen.
            self.slip.open(self.view, empty=self.session.just_resumed)
        else:
            self.slip.close(self.view)
        self._ask_coach()
        frames = frames + dealing.rivals_frames(self.session.rivals_hands, self.pace)
        self._animate_dealing(frames)
        self.refresh_hints()
        self._judge_while_thinking(after=sum(frame.seconds for frame in frames))

    def reload(self) -> None:
        session, frame = self.session, self.frame or dealing.still(self.view)
        view, betting = frame.view, frame.view.phase is Phase.BETTING
        kind = "stacked" if view.stacked else "practice" if session.practice else ""
        limit = f"limit {view.terms.limit:,}" if view.terms.limit else ""
        details = (view.rules.name, match.progress(view), kind, limit)
        self.sub_title = " · ".join(filter(None, details))

        stake = (self.slip.field.parsed or 0) if betting else view.bet
        news = table.news_of_the_shoe(view, session.rivals_hands if betting else ())
        scene = dealing.Scene(frame, session.recent_hands(), stake, news)
        self.table.show(scene)
        self.hints.hold_back(view.result is not None and not frame.settled)
        self.query_one(ShoeGauge).subject = scene
        if not self.slip.field.is_open:
            held = f"{frame.punter_cards} of {MOST_CARDS} cards" if view.bet else ""
            self.slip.tray.subject = Tray(is_open=False, note=held)
        self._talk()

    def _talk(self) -> None:
        frame = self.frame or dealing.still(self.view)
        if frame.view.phase is Phase.BETTING:
            self.talk.of_the_bet(self.view, self.slip.field.parsed, self.session.just_left)
        elif self.frame and not frame.settled:
            self.talk.say()
        else:
            self.talk.of_the_hand(frame.view, self._coach_says)

    def _bet_changed(self) -> None:
        if self.slip.field.is_open:
            self.reload()
            self._touch_changed()

    def _touch_changed(self) -> None:
        if self.slip.field.is_touched != self._touched:
            self._touched = self.slip.field.is_touched
            self.refresh_bindings()

    # Work in the background. None of it changes the game.

    def _animate_dealing(self, frames: list[dealing.Frame]) -> None:
        self.workers.cancel_group(self, "dealing")
        self.frame = frames[0] if frames else None
        self.reload()
        if frames:
            self._deal(frames)

    @work(group="dealing")
    async def _deal(self, frames: list[dealing.Frame]) -> None:
        """By the clock, so that a slow terminal gets fewer frames and not a slower deal."""
        start = monotonic()
        for frame in frames:
            while (gone := monotonic() - start) < frame.seconds:
                self.frame = frame._replace(progress=gone / frame.seconds)
                self.reload()
                await asyncio.sleep(
                    FRAME if frame.motion is not Motion.NONE else frame.seconds - gone
                )
            start += frame.seconds
        self.frame = None
        self.reload()

    def _ask_coach(self) -> None:
        self.workers.cancel_group(self, "coach")
        self._coach_says = []
        if self._coaching and self.check_action("coach", ()):
            self._coach_says = ["Coach: thinking…"]
            self._consult(self.view)

    @work(group="coach")
    async def _consult(self, view: View) -> None:
        self._coach_says = await in_background(coach.comment, view)
        self._talk()

    @work(group="judging", exclusive=True)
    async def _judge_while_thinking(self, after: float) -> None:
        await asyncio.sleep(after + THINKING)
        await self._judge.catch_up_quietly()
