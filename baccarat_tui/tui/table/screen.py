"""The table, at which both games are played.

A key becomes a move in the session. The game's script then makes frames of it, and
`watch_frame` hands each widget its part.
"""

import asyncio
from collections.abc import Callable, Iterator
from itertools import chain
from time import monotonic
from typing import Any, ClassVar, Generic, TypeVar

from textual import events, getters, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.reactive import var

from baccarat_tui.engine import Phase
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.play.background import in_background
from baccarat_tui.play.coach import Coaching
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.session import OvertakenError
from baccarat_tui.play.slips import Slip
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.stakes import could_begin_a_stake
from baccarat_tui.text.wording import match
from baccarat_tui.tui.drawing.fixed import FixedWidget
from baccarat_tui.tui.drawing.picture import FRAME
from baccarat_tui.tui.navigation import MenuEntry, Visit
from baccarat_tui.tui.page import Page
from baccarat_tui.tui.table.felt import Pot, Rail, ShoeGauge
from baccarat_tui.tui.table.frame import Frame, Line
from baccarat_tui.tui.table.hand import HandView, Score
from baccarat_tui.tui.table.seats import Seats
from baccarat_tui.tui.table.slip_bar import SlipBar, SlipChanged
from baccarat_tui.tui.table.talk import NEWS, Talk
from baccarat_tui.tui.widgets.controls import SmallButton
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

TALL = 38
"""The rows from which a table counts as tall."""
SlipT = TypeVar("SlipT", bound=Slip[Any])

# The help lists a table's keys by these groups, and leaves out those that have none.
AT_A_BET, AT_A_RESULT = Binding.Group("At a bet"), Binding.Group("At a result")
SCORES = Binding("tab", "scores", "Scores", group=AT_A_RESULT)


class TableScreen(Page, Generic[SlipT]):
    """The table. Betting and the deal are one screen, so that nothing jumps when cards come."""

    HORIZONTAL_BREAKPOINTS = [(0, "-narrow"), (100, "-wide"), (160, "-vast")]
    VERTICAL_BREAKPOINTS = [(0, "-short"), (30, "-medium"), (TALL, "-tall"), (50, "-towering")]
    QUESTION: ClassVar[str]
    WORDS: ClassVar[tuple[str, ...]]
    """The words that a bet may hold."""

    session: AnySession
    slip: SlipT | None = None
    """What the punter has filled in, while it is their turn to bet."""
    frame: var[Frame | None] = var(None, init=False)
    is_dealing = False
    """Whether the picture is still catching up with the game."""
    coaching = Coaching()
    _is_coaching = False
    _last_input_was_a_key = False

    gauge = getters.query_one(ShoeGauge)
    felt = getters.query_one("#felt", FixedWidget)
    pot = getters.query_one(Pot)
    seats = getters.query_one(Seats)
    slip_bar = getters.query_one(SlipBar)
    remark = getters.query_one("#remark", Talk)
    talk = getters.query_one("#talk", Talk)

    def compose(self) -> ComposeResult:
        with TitleBar():
            yield ShoeGauge()
        yield from self.compose_above_the_felt()
        with FixedWidget(id="felt"):
            yield Rail().showing(True)
            with FixedWidget(id="cloth"):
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
        """The pot, and a `HandView` and a `Score` for each of the player and the banker."""
        raise NotImplementedError

    def compose_seats(self) -> ComposeResult:
        yield Seats(len(self.session.view.seats), self.session.view.terms.rivals)

    def compose_prompt(self) -> ComposeResult:
        yield SlipBar(*self.compose_buttons())
        yield Talk(id="talk")

    def compose_buttons(self) -> ComposeResult:
        yield SmallButton("Bet", id="bet", action="screen.click_bet")

    def new_slip(self) -> SlipT:
        raise NotImplementedError

    def hand_in(self, slip: SlipT) -> None:
        raise NotImplementedError

    def go_on(self) -> None:
        """Move on from a result to the next bet."""
        raise NotImplementedError

    def frames(self) -> Iterator[Frame]:
        """The animation of the move just made."""
        raise NotImplementedError

    def still(self) -> Frame:
        """The table as it is now."""
        raise NotImplementedError

    # From a frame to the widgets.

    def watch_frame(self, frame: Frame) -> None:
        self.sub_title = frame.title
        self.gauge.subject = frame.shoe
        self.felt.set_class(frame.is_dark, "-dark")
        for side, hand in (("player", frame.player), ("banker", frame.banker)):
            self.query_one(f"#{side}-hand", HandView).subject = hand
            self.query_one(f"#{side}-score", Score).subject = hand
        self.pot.subject = frame.pot
        self.seats.seats = frame.seats
        self.remark.lines = Line(frame.notice, NEWS), Line(frame.remark, "italic")
        self.talk.lines = frame.talk
        self.hints.hold_back(frame.hides_result)

    def reload(self) -> None:
        self.ignores_stakes = self.slip is None
        self.slip_bar.slip = self.slip
        self.slip_bar.display = self.slip is not None and not self.is_dealing
        if self.slip:
            self.slip_bar.question = f"{self.session.view.punter.name}, {self.QUESTION}:"
        if not self.is_dealing:
            self.frame = self.still()

    # The slip.

    def on_slip_changed(self, changed: SlipChanged) -> None:
        self.change_slip(lambda _: changed.slip)

    def begin_a_slip(self, text: str) -> bool:
        # An `a` alone is more likely a slip of the finger than the start of `all`.
        is_a_bet = text.lower() != "a" and could_begin_a_stake(text, self.WORDS)
        if is_a_bet and self.session.bets_again_alone:
            self.go_on()
            self.action_skip()
            self.change_slip(lambda slip: slip.edited(text, 0, len(slip.text)))
        return self.slip is not None

    def action_step(self, direction: int) -> None:
        self.change_slip(lambda slip: slip.stepped(direction))

    def action_all_in(self) -> None:
        """Fill in the most allowed. After a typed `a`, an `l` spells `all`, and does not leave."""
        was_typed = self._last_input_was_a_key
        self.change_slip(lambda slip: slip.all_in() if was_typed else slip.with_amount(slip.most))

    def action_clear(self) -> None:
        self.change_slip(lambda slip: slip.cleared())

    def change_slip(self, change: Callable[[SlipT], Any]) -> None:
        if (before := self.slip) is None:
            return
        self.slip = after = change(before)
        self.reload()
        if (after.claims("l"), after.is_ready) != (before.claims("l"), before.is_ready):
            self.refresh_bindings()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        match action:
            case "bet":
                return self.slip is not None and self.slip.is_ready and not self.is_dealing
            case "coach":
                return self.session.view.phase is not Phase.FAREWELL
            case "skip":
                return self.slip is not None and self.is_dealing
            case "step" | "all_in" | "clear" | "click_bet" | "pass":
                return self.slip is not None and not self.is_dealing
        return True

    def action_bet(self) -> None:
        if self.slip is None:
            return
        try:
            self.hand_in(self.slip)
        except BadInputError as error:
            refusal = str(error)
            self.change_slip(lambda slip: slip.refused(refusal))

    def action_click_bet(self) -> None:
        """Bet by the mouse. Unlike Enter, a click is never left over from the punter before."""
        self.action_bet()

    # Moves.

    def on_mount(self) -> None:
        if self.session.tour_table is not None:
            self.title = TABLES[self.session.tour_table].city.upper()
            self.felt.add_class(f"-tour-{self.session.tour_table}")
        self._show_move()
        if self.session.tour_table is not None:  # Enter sat down here, and may be doubled
            self.action_clear()

    def make(self, move: Callable[[], object]) -> None:
        """Make a move in the session, which another terminal may have forestalled."""
        try:
            move()
        except OvertakenError as error:
            self.notify(str(error))
            self.post_message(self.Overtaken())
        self._show_move()

    def _show_move(self) -> None:
        if self.session.is_over:
            self.slip = None
            ending = "champion" if self.session.has_won_the_tour else "leaderboard"
            self.post_message(Visit(ending, self.session, afresh=True))
            return
        self.slip = self.new_slip() if self.session.view.phase is Phase.BETTING else None
        if self.slip and self.session.just_resumed:
            # A doubled Enter on Continue must not stake a bet that nobody has seen.
            self.slip = self.slip.cleared()
        self._ask_coach()
        self._start_dealing(self.frames())
        self.refresh_hints()

    def action_leave_all(self) -> None:
        from baccarat_tui.tui.dialogs import Confirm  # slow, and seldom needed

        def answered(yes: bool | None) -> None:
            if yes:
                self.make(self.session.leave_all)

        question = "End this game for everyone? Nobody can sit down at it again."
        self.app.push_screen(Confirm(question, "Yes, end it", "No, play on"), answered)

    # Animation. It never changes the game.

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        key = event.key if isinstance(event, events.Key) else ""
        self._last_input_was_a_key = bool(key)
        if key.startswith("alt+"):
            self.change_slip(Slip.missing_a_key)
        elif not (key == "enter" and self.slip):  # that one must only skip, and has its own binding
            self.action_skip()
        elif self.is_dealing:
            self.post_message(self.KeySpent())

    def action_skip(self) -> None:
        if self.is_dealing:
            self._start_dealing(iter(()))
            self.refresh_bindings()

    def on_screen_suspend(self) -> None:
        self.workers.cancel_group(self, "dealing")
        self.is_dealing = False

    def _start_dealing(self, frames: Iterator[Frame]) -> None:
        self.workers.cancel_group(self, "dealing")
        first = next(frames, None)
        self.is_dealing = first is not None
        if first:
            self.frame = first.at(0)
            self._deal(chain([first], frames))
        self.reload()

    @work(group="dealing")
    async def _deal(self, frames: Iterator[Frame]) -> None:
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

    # The coach.

    def action_coach(self) -> None:
        self._is_coaching = not self._is_coaching
        self._ask_coach()
        self.reload()

    def _ask_coach(self) -> None:
        self.workers.cancel_group(self, "coach")
        self.coaching = Coaching()
        if self._is_coaching and self.check_action("coach", ()):
            self.coaching = Coaching(["Coach: thinking…"])
            self._consult(self.session.view)

    @work(group="coach")
    async def _consult(self, view: AnyView) -> None:
        self.coaching = await in_background(self.session.advice_on, view)
        self.reload()

    # For the other screens.

    def action_scores(self) -> None:
        self.post_message(Visit("leaderboard", self.session))

    def menu_entries(self) -> dict[str, MenuEntry]:
        view = self.session.view
        if view.terms.is_match or view.phase is Phase.HAND:
            return {}
        return {
            "screen.leave_all": MenuEntry(
                "e", "Everyone leaves", "end this game, and see who came first"
            )
        }

    def about(self) -> list[str]:
        view: AnyView = self.session.view
        return [*super().about(), *match.terms_in_full(view.terms, view.rules)]

    def table_in_view(self) -> tuple[AnyRules, int]:
        return self.session.view.rules, self.session.view.decks
