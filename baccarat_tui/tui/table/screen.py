"""The table, at which both games are played: a key becomes a bet or a move in the session."""

from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar

from textual import events, work
from textual.binding import Binding

from baccarat_tui.engine import Phase
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.matches.situation import Wager
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.play.background import in_background
from baccarat_tui.play.coach import Coaching
from baccarat_tui.play.games import AnySession
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.session import OvertakenError
from baccarat_tui.text.wording import match, tour
from baccarat_tui.tui.destinations import Champion, Leaderboard
from baccarat_tui.tui.navigation import MenuEntry
from baccarat_tui.tui.table.early_stake import EarlyStake
from baccarat_tui.tui.table.page import TablePage
from baccarat_tui.tui.table.slip_page import SlipT
from baccarat_tui.tui.themes import TOUR_FELTS

# The help lists a table's keys by these groups, and leaves out those that have none.
AT_A_BET, AT_A_RESULT = Binding.Group("At a bet"), Binding.Group("At a result")
SCORES = Binding("tab", "scores", "Scores", group=AT_A_RESULT)


class TableScreen(TablePage[SlipT]):
    """The keys that both games share: the slip, the coach, and the way to other screens."""

    CSS = TOUR_FELTS
    SCOPED_CSS = False
    QUESTION: ClassVar[str]

    coaching = Coaching()
    _is_coaching = False

    def __init__(self, lobby: Lobby, session: AnySession) -> None:
        super().__init__(lobby)
        self.session = session
        self._early_stake = EarlyStake(self, session.begins_a_stake, self.open_slip)

    # What each game supplies.

    def new_slip(self) -> SlipT:
        raise NotImplementedError

    def go_on(self) -> None:
        """Move on from a result to the next bet."""
        raise NotImplementedError

    # The slip.

    def reload(self) -> None:
        self.slip_bar.slip = self.slip
        self.slip_bar.display = self.slip is not None and not self.is_dealing
        if self.slip:
            self.slip_bar.question = f"{self.session.view.punter.name}, {self.QUESTION}:"
        super().reload()

    def open_slip(self, text: str) -> bool:
        """For a person alone: move on to their next bet, and type this there."""
        if not self.session.can_bet_early(text):
            return False
        if self.slip is None:
            self.go_on()
            self.action_skip()
        self.change_slip(lambda slip: slip.begun_early(text))
        return self.slip is not None

    def change_slip(self, change: Callable[[SlipT], Any]) -> None:
        before = self.slip
        super().change_slip(change)
        if self._is_coaching and self.slip and before and self.slip.draft != before.draft:
            self._consult(self.session.view, self.slip.draft)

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

    def action_click_bet(self) -> None:
        """Bet by the mouse. Unlike Enter, a click is never left over from the punter before."""
        self.action_bet()

    # Moves.

    def on_mount(self) -> None:
        if self.session.tour_table is not None:
            self.title = TABLES[self.session.tour_table].city.upper()
            self.felt.add_class(f"-tour-{self.session.tour_table}")
        self._show_move()
        if self.session.view.terms.is_match:
            self.call_after_refresh(self._prepare_the_coach)
        if self.session.tour_table is not None:  # Enter sat down here, and may be doubled
            self.action_clear()

    def play(self, move: Callable[[], object]) -> None:
        """Make a move in the session, which another terminal may have forestalled."""
        try:
            move()
        except OvertakenError as error:
            self._catch_up(error)
        else:
            self._show_move()

    def _catch_up(self, error: OvertakenError) -> None:
        self.notify(str(error))
        self.post_message(self.Overtaken())
        self._show_move()

    def _show_move(self) -> None:
        self._early_stake.forget()
        if self.session.is_over:
            self.slip = None
            ending = Champion if self.session.has_won_the_tour else Leaderboard
            self.visit(ending(self.session), afresh=True)
            return
        self.slip = self.new_slip() if self.session.view.phase is Phase.BETTING else None
        if self.slip and self.session.just_resumed:
            # A doubled Enter on Continue must not stake a bet that nobody has seen.
            self.slip = self.slip.cleared()
        self._ask_coach()
        self.start_dealing(self.frames())
        self.refresh_hints()

    def _ask_to_leave_all(self) -> None:
        question = "End this game for everyone? Nobody can sit down at it again."
        leave_all = partial(self.play, self.session.leave_all)
        self._confirm(question, "Yes, end it", "No, play on", leave_all)

    def _confirm(self, question: str, yes: str, no: str, then: Callable[[], None]) -> None:
        from baccarat_tui.tui.dialogs import Confirm  # slow, and seldom needed

        self.app.push_screen(Confirm(question, yes, no), lambda agreed: then() if agreed else None)

    def intercept(self, event: events.Event) -> bool:
        super().intercept(event)
        key = event.key if isinstance(event, events.Key) else ""
        if key == "enter" and self.slip:  # that one must only skip, and has its own binding
            if self.is_dealing:
                self.post_message(self.KeySpent())
        elif not key.startswith("alt+"):
            self.action_skip()
        is_between_hands = self.session.view.phase in (Phase.RESULT, Phase.FAREWELL)
        return is_between_hands and self._early_stake.takes(event)

    # The coach.

    def action_coach(self) -> None:
        if self.session.coach_costs_stars:
            self._confirm(tour.COACH_COSTS_STARS, "Yes, ask", "No, play on", self._call_the_coach)
        else:
            self._switch_the_coach()

    def _call_the_coach(self) -> None:
        try:
            self.session.call_the_coach()
        except OvertakenError as error:
            self._catch_up(error)
        else:
            self._switch_the_coach()
            self.refresh_hints()

    def _switch_the_coach(self) -> None:
        self._is_coaching = not self._is_coaching
        self._ask_coach()
        self.reload()

    def _ask_coach(self) -> None:
        self.workers.cancel_group(self, "coach")
        self.coaching = Coaching()
        if self._is_coaching and self.check_action("coach", ()):
            self.coaching = Coaching(["Coach: thinking…"])
            self._consult(self.session.view, self.slip and self.slip.draft)

    @work
    async def _prepare_the_coach(self) -> None:
        await in_background(self.session.prepare_the_coach)

    @work(group="coach", exclusive=True)
    async def _consult(self, view: AnyView, typed: Wager | None) -> None:
        self.coaching = await in_background(self.session.advice_on, view, typed)
        self.reload()

    # For the other screens.

    def action_scores(self) -> None:
        self.visit(Leaderboard(self.session))

    def menu_entries(self) -> list[MenuEntry]:
        view = self.session.view
        if view.terms.is_match or view.phase is Phase.HAND:
            return []
        summary = "and the game ends, with its leaderboard"
        return [MenuEntry("e", "Everyone leaves", summary, self._ask_to_leave_all)]

    def about(self) -> list[str]:
        view: AnyView = self.session.view
        return match.terms_in_full(view.terms, view.rules)

    def table_in_view(self) -> tuple[AnyRules, int]:
        return self.session.view.rules, self.session.view.decks
