"""The keys of Punto Banco."""

from collections.abc import Iterator
from dataclasses import replace

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical

from baccarat_tui.engine import CoupAction, Phase, Side
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS, MOST_CARDS
from baccarat_tui.engine.punto_banco.sides import BetName, letters_of
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.punto_banco import PuntoBancoSession
from baccarat_tui.play.slips.stake_slip import StakeSlip
from baccarat_tui.text.wording import side_bets
from baccarat_tui.tui.drawing.fixed import Area
from baccarat_tui.tui.punto_banco import script
from baccarat_tui.tui.punto_banco.road_board import RoadBoard
from baccarat_tui.tui.punto_banco.roads import RoadsScreen
from baccarat_tui.tui.punto_banco.side_spots import SideSpots
from baccarat_tui.tui.punto_banco.spots import Spot
from baccarat_tui.tui.punto_banco.stakes import StakesScreen
from baccarat_tui.tui.table.felt import Pot
from baccarat_tui.tui.table.hand import HandView, Score
from baccarat_tui.tui.table.screen import AT_A_BET, AT_A_RESULT, SCORES, TableScreen
from baccarat_tui.tui.table.slip_page import TALL
from baccarat_tui.tui.widgets.controls import SmallButton
from baccarat_tui.tui.widgets.parts import part

_ON_YOUR_TURN = Binding.Group("On your turn")


class PuntoBancoScreen(TableScreen[StakeSlip]):
    TITLE = "PUNTO BANCO"
    QUESTION = "your stakes"
    CSS_PATH = ["../table/table.tcss", "punto_banco.tcss"]
    BINDINGS = [
        Binding("enter", "bet", "Bet", priority=True, group=AT_A_BET),
        Binding("enter", "skip", "Skip", priority=True),
        Binding("space", "ready", "Ready", priority=True),
        Binding("up", "step(1)", "More", False, priority=True, group=AT_A_BET),
        Binding("down", "step(-1)", "Less", False, priority=True, group=AT_A_BET),
        Binding("a", "all_in", "All", False, priority=True, group=AT_A_BET),
        Binding("escape", "clear", "Clear", group=AT_A_BET),
        Binding("space,y", "next_coup", "Next", priority=True, group=AT_A_RESULT),
        Binding("space,y", "last_coup", "Go on", priority=True),
        Binding("space", "end_farewell", "Go on", priority=True),
        Binding("l", "leave", "Leave", priority=True, group=_ON_YOUR_TURN),
        Binding("l", "leave_later", show=False),
        Binding("escape", "keep_seat", "Keep the seat"),
        Binding("s", "stakes", "Stakes", priority=True, group=AT_A_RESULT),
        Binding("r", "roads", "Roads", priority=True, group=_ON_YOUR_TURN),
        Binding("c", "coach", "Coach", priority=True, group=_ON_YOUR_TURN),
        SCORES,
    ]

    session: PuntoBancoSession
    roads = part(RoadBoard)
    side_spots = part(SideSpots)

    def __init__(self, lobby: Lobby, session: PuntoBancoSession) -> None:
        super().__init__(lobby, session)
        self._spots = [Spot(side, self.session.view.rules) for side in script.SPOTS]
        self._last_sides: dict[int, BetName] = {}

    def compose_above_the_felt(self) -> ComposeResult:
        yield RoadBoard()

    def compose_felt(self) -> ComposeResult:
        with Horizontal(id="hands"):
            yield from _side("player")
            yield Pot()
            yield from _side("banker")
        yield from super().compose_felt()
        yield Area(*self._spots, id="spots")
        yield SideSpots(side_bets.at(self.session.view))

    def compose_buttons(self) -> ComposeResult:
        if not self.session.view.terms.minimum:
            yield SmallButton("Pass", action="screen.pass")
        yield from super().compose_buttons()

    def watch_frame(self, frame: script.CoupFrame) -> None:
        super().watch_frame(frame)
        for spot, state in zip(self._spots, frame.parts.spots, strict=True):
            spot.subject = state
        self.side_spots.subject = side_spots = frame.parts.side_spots
        # In a low terminal, the cards have that row unless it is in use.
        is_wanted = self._is_bare or not self._is_low or any(spot.stakes for spot in side_spots)
        self.side_spots.display = bool(side_spots) and is_wanted
        self.roads.display = not self._is_low or (
            self._is_bare and not self.session.view.terms.is_match
        )
        self.roads.subject = frame.parts.outcomes

    def on_resize(self) -> None:
        if self.frame:
            self.watch_frame(self.frame)

    @property
    def has_room_for_the_hands(self) -> bool:
        """In a low terminal, a bare felt gives its room to the roads; or in a match, the stakes."""
        return not (self._is_low and self._is_bare)

    @property
    def _is_low(self) -> bool:
        # During a resize, the screen's classes are still those of its old size.
        return self.app.size.height < TALL

    @property
    def _is_bare(self) -> bool:
        return self.session.view.result is None and not self.is_dealing

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view, slip = self.session.view, self.slip
        more_to_come = view.result is not None and view.hands_left != 0 and view.punter.chips > 0
        match action:
            case "ready":
                return slip is not None and not slip.is_ready
            case "next_coup":
                return more_to_come
            case "last_coup":
                return view.result is not None and not more_to_come
            case "end_farewell":
                return view.phase is Phase.FAREWELL
            case "leave":  # a result is everyone's, so only a person alone can mean it there
                return slip is not None or (more_to_come and self.session.people_seated == 1)
            case "keep_seat":
                return CoupAction.KEEP_SEAT in view.legal
            case "stakes" | "leave_later":
                return view.result is not None
        return super().check_action(action, parameters)

    def intercept(self, event: events.Event) -> bool:
        if super().intercept(event):
            return True
        key = event.key if isinstance(event, events.Key) else ""
        if key == "enter" and self.slip and not self.slip.is_ready:
            self.hints.nudge(f"{self.session.view.punter.name} is not ready yet.")
        elif key not in ("", "enter") and not key.startswith("alt+"):
            self.action_ready()
        return False

    def action_ready(self) -> None:
        if self.slip and not self.slip.is_ready:
            self.change_slip(StakeSlip.readied)

    @on(Spot.Clicked)
    def _choose_a_spot(self, clicked: Spot.Clicked) -> None:
        self.change_slip(lambda slip: slip.clicked(clicked.side))

    def action_pass(self) -> None:
        if self.slip:
            self.hand_in(self.slip.passed())

    def go_on(self) -> None:
        self.play(lambda: self.session.play(CoupAction.GO_ON))

    action_next_coup = action_last_coup = go_on

    def action_end_farewell(self) -> None:
        self.go_on()
        if self.session.view.result:  # the same key would now hide the coup
            self.post_message(self.KeySpent())

    def action_leave(self) -> None:
        def leave() -> None:
            if self.session.view.result:
                self.session.play(CoupAction.GO_ON)
            if CoupAction.LEAVE in self.session.view.legal:
                self.session.play(CoupAction.LEAVE)

        self.play(leave)

    def action_leave_later(self) -> None:
        self.hints.nudge("Each punter leaves on their own turn.")

    def action_keep_seat(self) -> None:
        self.play(lambda: self.session.play(CoupAction.KEEP_SEAT))

    def action_roads(self) -> None:
        view = self.session.view
        shoes = [letters_of(view.outcomes)]
        self.app.push_screen(RoadsScreen(self.lobby, shoes, view.shoe_number, session=self.session))

    def action_stakes(self) -> None:
        if coup := self.session.view.result:
            self.app.push_screen(
                StakesScreen(self.lobby, coup, self.session.view.rules, self.session)
            )

    def hand_in(self, slip: StakeSlip) -> None:
        stakes = slip.answer()
        if isinstance(slip.side, Side):
            self._last_sides[self.session.view.turn] = slip.side
        self.play(lambda: self.session.play(CoupAction.STAKE, stakes))
        self.change_slip(lambda friends: replace(friends, is_ready=False))

    def new_slip(self) -> StakeSlip:
        view = self.session.view
        return StakeSlip.of(view, self._last_sides.get(view.turn, Side.BANKER))

    def frames(self) -> Iterator[script.CoupFrame]:
        return script.frames(self.session, self.pace)

    def frame_at_rest(self) -> script.CoupFrame:
        return script.frame_at_rest(self.session, self.slip, self.coaching)


def _side(name: str) -> ComposeResult:
    hand = HandView(places=FIRST_CARDS, room_for=MOST_CARDS, is_centred=True, id=f"{name}-hand")
    yield Vertical(Score(id=f"{name}-score"), hand)
