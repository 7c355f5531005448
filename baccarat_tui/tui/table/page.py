"""What the table shows. A game's script makes frames, and each widget gets its part of one."""

import asyncio
from collections.abc import Iterator
from itertools import chain
from time import monotonic
from typing import Any

from textual import work
from textual.app import ComposeResult
from textual.containers import Vertical
from textual.reactive import var
from textual.widget import Widget

from baccarat_tui.play.coach import BetAdvice
from baccarat_tui.play.games import AnySession
from baccarat_tui.tui.drawing.fixed import Area
from baccarat_tui.tui.drawing.picture import FRAME
from baccarat_tui.tui.table.chances import ChanceBars
from baccarat_tui.tui.table.felt import Pot, Rail, ShoeGauge
from baccarat_tui.tui.table.frame import Frame, KnockoutState, Line
from baccarat_tui.tui.table.hand import HandView, Score
from baccarat_tui.tui.table.knockout import KnockoutCard
from baccarat_tui.tui.table.seats import Seats
from baccarat_tui.tui.table.slip_bar import SlipBar
from baccarat_tui.tui.table.slip_page import SlipPage, SlipT
from baccarat_tui.tui.table.talk import NEWS, Talk
from baccarat_tui.tui.table.workings import Compared, WorkingsTable
from baccarat_tui.tui.widgets.controls import SmallButton
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.parts import part
from baccarat_tui.tui.widgets.title_bar import TitleBar


class TablePage(SlipPage[SlipT]):
    """Betting and the deal have the same widgets, so that nothing jumps when cards come."""

    session: AnySession
    frame: var[Frame[Any] | None] = var(None, init=False)
    is_dealing = False
    """Whether the picture is still catching up with the game."""

    gauge = part(ShoeGauge)
    felt = part(Area, "#felt")
    hands = part(Widget, "#hands")
    players_hand = part(HandView, "#player-hand")
    bankers_hand = part(HandView, "#banker-hand")
    players_score = part(Score, "#player-score")
    bankers_score = part(Score, "#banker-score")
    pot = part(Pot)
    advice = part(Widget, "#advice")
    workings = part(WorkingsTable)
    chances = part(ChanceBars)
    knockout = part(KnockoutCard)
    standing = part(Talk, "#standing")
    seats = part(Seats)
    remark = part(Talk, "#remark")
    talk = part(Talk, "#talk")

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ShoeGauge()
        yield from self.compose_above_the_felt()
        with Area(id="felt"):
            yield Rail().showing(True)
            with Area(id="cloth"):
                yield from self.compose_felt()
        yield from self.compose_seats()
        with Vertical(id="prompt"):
            yield Talk(id="remark")
            yield from self.compose_prompt()
        yield KeyHints()

    # What each game supplies.

    def compose_above_the_felt(self) -> ComposeResult:
        return ()

    def compose_felt(self) -> ComposeResult:
        """What can take the place of `#hands`, in which each game has its pot, hands and scores."""
        yield Vertical(WorkingsTable(), ChanceBars(), id="advice")
        yield KnockoutCard()

    @property
    def has_room_for_the_hands(self) -> bool:
        return True

    def compose_seats(self) -> ComposeResult:
        yield Seats(len(self.session.view.seats), self.session.view.terms.rivals)

    def compose_prompt(self) -> ComposeResult:
        yield Talk(id="standing")
        yield SlipBar(*self.compose_buttons())
        yield Talk(id="talk")

    def compose_buttons(self) -> ComposeResult:
        yield SmallButton("Bet", id="bet", action="screen.click_bet")

    def frames(self) -> Iterator[Frame[Any]]:
        """The animation of the move just made."""
        raise NotImplementedError

    def frame_at_rest(self) -> Frame[Any]:
        """The table as it is now."""
        raise NotImplementedError

    # From a frame to the widgets.

    def watch_frame(self, frame: Frame[Any]) -> None:
        self.sub_title = frame.title
        self.gauge.subject = frame.shoe
        self.felt.set_class(frame.is_dark, "-dark")
        self.players_hand.subject = self.players_score.subject = frame.player
        self.bankers_hand.subject = self.bankers_score.subject = frame.banker
        self.pot.subject = frame.pot
        self._show_cover(frame.cover)
        self.seats.seats = frame.seats
        talk, remark, notice, standing = frame.prompt
        self.standing.lines, self.standing.display = (standing,), bool(standing.text)
        self.remark.lines = Line(notice, NEWS), Line(remark, "italic")
        self.talk.lines = talk
        self.hints.hold_back(frame.hides_result)

    def _show_cover(self, cover: BetAdvice | KnockoutState | None) -> None:
        advice = cover if isinstance(cover, BetAdvice) else None
        going_out = cover if isinstance(cover, KnockoutState) else None
        self.workings.subject = _compared(advice) if advice else None
        self.chances.subject, self.advice.display = advice, bool(advice)
        self.knockout.subject, self.knockout.display = going_out, bool(going_out)
        self.hands.display = self.has_room_for_the_hands and not cover

    def reload(self) -> None:
        if not self.is_dealing:
            self.frame = self.frame_at_rest()

    # Animation. It never changes the game.

    def action_skip(self) -> None:
        if self.is_dealing:
            self.start_dealing(iter(()))
            self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "dealing")
        self.is_dealing = False

    def start_dealing(self, frames: Iterator[Frame[Any]]) -> None:
        self.workers.cancel_group(self, "dealing")
        first = next(frames, None)
        self.is_dealing = first is not None
        if first:
            self.frame = first.at(0)
            self._deal(chain([first], frames))
        self.reload()

    @work(group="dealing")
    async def _deal(self, frames: Iterator[Frame[Any]]) -> None:
        """Show the frames by the clock, so a slow terminal gets fewer, and no slower a deal."""
        start = monotonic()
        for frame in frames:
            while (gone := monotonic() - start) < frame.seconds:
                self.frame = frame.at(gone / frame.seconds)
                await asyncio.sleep(FRAME)
            start += frame.seconds
        self.is_dealing = False
        self.reload()
        self.refresh_bindings()


def _compared(advice: BetAdvice) -> Compared:
    own, best, _ = advice
    if own is None or own.bet == best.bet:
        return (("yours, the best" if own else "best", best),)
    return ("yours", own), ("best", best)
