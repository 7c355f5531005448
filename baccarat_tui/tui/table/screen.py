"""What the two tables share: the bet's keys, the coach, and catching the picture up."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic
from typing import Any, Generic, TypeVar

from textual import events, getters, work
from textual.app import ComposeResult
from textual.widget import Widget

from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.play import coach
from baccarat_tui.play.background import in_background
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.session import OvertakenError
from baccarat_tui.text.wording import match
from baccarat_tui.tui.drawing.picture import FRAME
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.places import Place, Visit
from baccarat_tui.tui.table.shoe_gauge import ShoeGauge
from baccarat_tui.tui.table.slip import BetField, BetSlip
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

FrameT = TypeVar("FrameT", bound=Any)


class TableScreen(Page, Generic[FrameT]):
    """Betting and the deal are one screen, so that nothing jumps when the cards come."""

    session: AnySession
    table: Widget
    gauge = getters.query_one(ShoeGauge)

    def __init__(self, lobby: Lobby, field: BetField) -> None:
        super().__init__(lobby)
        self.slip = BetSlip(field)
        self.frame: FrameT | None = None
        """The picture on show, while it is behind the game."""
        self._touched = self._coaching = False
        self.coach_says: list[str] = []

    def show_move(self) -> None:
        """Open or close the slip, and start any animation."""
        raise NotImplementedError

    def speak(self) -> None:
        """Bring what is said beneath the felt up to date."""
        raise NotImplementedError

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ShoeGauge()
        yield self.table
        yield KeyHints()

    def on_mount(self) -> None:
        self._after_move()
        self.watch(self.slip.field, "value", self.bet_changed, init=False)
        self.watch(self.slip.field, "selection", self.touch_changed, init=False)

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "dealing")
        self.frame = None

    def on_resize(self) -> None:
        self.reload()

    def menu_entries(self) -> dict[str, Place]:
        entry = Place("e", "Everyone leaves", "end this game, and see who came first")
        return {"screen.leave_all": entry} if self.check_action("leave_all", ()) else {}

    def about(self) -> list[str]:
        view: AnyView = self.session.view
        return [*super().about(), *match.terms_in_full(view.terms, view.rules)]

    def table_in_view(self) -> tuple[AnyRules, int]:
        return self.session.view.rules, self.session.view.decks

    def show_title(self, view: AnyView, *details: str) -> None:
        kind = "stacked" if view.stacked else "practice" if self.session.practice else ""
        limit = f"limit {view.terms.limit:,}" if view.terms.limit else ""
        self.sub_title = " · ".join(filter(None, (*details, kind, limit)))

    # Keys.

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        if self.frame:
            self.animate_dealing([])

    def action_step(self, direction: int) -> None:
        self.slip.field.step(direction)

    def action_all_in(self) -> None:
        self.slip.field.fill_in_most()
        self.touch_changed()

    def action_add(self, chips: int) -> None:
        self.slip.field.fill_in((self.slip.field.parsed or 0) + chips)

    def action_tenfold(self) -> None:
        self.slip.field.fill_in((self.slip.field.parsed or 0) * 10 or None)

    def action_empty(self) -> None:
        self.slip.field.empty()
        self.bet_changed()

    action_clear = action_empty

    def action_leave_all(self) -> None:
        with self.moving():
            self.session.leave_all()

    def action_coach(self) -> None:
        self._coaching = not self._coaching
        self._ask_coach()
        self.speak()

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Around a move, which another terminal may have forestalled."""
        try:
            yield
        except OvertakenError as error:
            self.notify(str(error))
            self.post_message(self.Overtaken())
        self._after_move()

    def _after_move(self) -> None:
        if self.session.is_over:
            self.post_message(Visit("leaderboard", afresh=True))
            return
        self._ask_coach()
        self.show_move()
        self.refresh_hints()

    def bet_changed(self) -> None:
        if self.slip.field.is_open:
            self.reload()
            self.touch_changed()

    def touch_changed(self) -> None:
        if self.slip.field.is_touched != self._touched:
            self._touched = self.slip.field.is_touched
            self.refresh_bindings()

    # Work in the background. None of it changes the game.

    def animate_dealing(self, frames: list[FrameT]) -> None:
        self.workers.cancel_group(self, "dealing")
        self.frame = frames[0] if frames else None
        self.reload()
        if frames:
            self._deal(frames)

    @work(group="dealing")
    async def _deal(self, frames: list[FrameT]) -> None:
        """By the clock, so that a slow terminal gets fewer frames and not a slower deal."""
        start = monotonic()
        for frame in frames:
            while (gone := monotonic() - start) < frame.seconds:
                self.frame = frame._replace(progress=gone / frame.seconds)
                self.reload()
                await asyncio.sleep(FRAME if frame.is_moving else frame.seconds - gone)
            start += frame.seconds
        self.frame = None
        self.reload()

    def _ask_coach(self) -> None:
        self.workers.cancel_group(self, "coach")
        self.coach_says = []
        if self._coaching and self.check_action("coach", ()):
            self.coach_says = ["Coach: thinking…"]
            self._consult(self.session.view)

    @work(group="coach")
    async def _consult(self, view: AnyView) -> None:
        self.coach_says = await in_background(coach.comment, view)
        self.speak()
