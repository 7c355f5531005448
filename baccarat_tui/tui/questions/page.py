"""The base of a screen that asks for a bet, which moves no chips."""

from collections.abc import Iterable, Iterator
from itertools import zip_longest

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical

from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.slips.bet_slip import BetSlip
from baccarat_tui.play.slips.empty import empty_slip
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.wording import punto_banco
from baccarat_tui.tui.drawing.fixed import Area
from baccarat_tui.tui.punto_banco.script import SPOTS, spot_states
from baccarat_tui.tui.punto_banco.spots import Spot
from baccarat_tui.tui.table import talk
from baccarat_tui.tui.table.felt import Rail
from baccarat_tui.tui.table.frame import Line, SeatState, seat_states
from baccarat_tui.tui.table.seats import FEW_SEATS, Seats
from baccarat_tui.tui.table.slip_bar import SlipBar
from baccarat_tui.tui.table.slip_page import SlipPage
from baccarat_tui.tui.table.talk import Talk
from baccarat_tui.tui.table.workings import Compared, WorkingsTable
from baccarat_tui.tui.widgets.controls import SmallButton
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.parts import part
from baccarat_tui.tui.widgets.title_bar import TitleBar

STYLESHEETS = ["../table/table.tcss", "../punto_banco/punto_banco.tcss", "../questions/page.tcss"]

SLIP_KEYS = [
    Binding("up", "step(1)", "More", False, priority=True),
    Binding("down", "step(-1)", "Less", False, priority=True),
    Binding("a", "all_in", "All", False, priority=True),
]


class QuestionPage(SlipPage[BetSlip | StakeSlip]):
    """The seats, spots and slip of a real table, beneath the workings of what has been tried."""

    workings = part(WorkingsTable)
    seats = part(Seats)
    standing = part(Talk, "#standing")
    talk = part(Talk, "#talk")

    def __init__(self, lobby: Lobby, situation: Situation) -> None:
        super().__init__(lobby)
        self.situation, self.slip = situation, empty_slip(situation)
        rules = situation.rules
        self._spots = [Spot(side, rules) for side in SPOTS] if isinstance(rules, CoupRules) else []

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Area(id="felt"):
            yield Rail().showing(True)
            with Area(id="cloth"):
                yield from self.compose_above_the_spots()
                if self._spots:
                    yield Area(*self._spots, id="spots")
        yield Seats(max(len(self.situation.seats), FEW_SEATS), self.situation.terms.rivals)
        with Vertical(id="prompt"):
            yield Talk(id="standing")
            yield SlipBar(SmallButton("Try", id="bet", action="screen.bet"))
            yield Talk(id="talk")
        yield KeyHints()

    def compose_above_the_spots(self) -> ComposeResult:
        yield WorkingsTable()

    def seat_states(self) -> Iterator[SeatState]:
        situation = self.situation
        states = seat_states(situation.seats, situation.terms, situation.turn)
        for state, stakes in zip_longest(states, situation.stakes):
            notes = (punto_banco.stakes_in_brief(stakes), f"{stakes.total:,}") if stakes else ()
            yield state._replace(notes=notes)

    def show(self, question: str, compared: Compared, said: Iterable[Line]) -> None:
        """Draw the situation and the slip. A refusal takes the place of what is `said`."""
        slip = self.slip
        self.workings.subject, self.workings.display = compared or None, bool(compared)
        if self._spots:
            states = spot_states(self.situation, slip if isinstance(slip, StakeSlip) else None)
            for spot, state in zip(self._spots, states, strict=True):
                spot.subject = state
        self.seats.seats = (*self.seat_states(),)
        self.standing.lines = (talk.standing(self.situation),)
        self.slip_bar.slip, self.slip_bar.question = slip, question
        self.slip_bar.display = slip is not None
        self.talk.lines = (Line(slip.refusal, talk.REFUSAL),) if slip and slip.refusal else (*said,)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.slip is not None or action not in ("bet", "step", "all_in", "clear")

    @on(Spot.Clicked)
    def _choose_a_spot(self, clicked: Spot.Clicked) -> None:
        if isinstance(slip := self.slip, StakeSlip):
            self.change_slip(lambda _: slip.clicked(clicked.side))
