"""The Punto Banco table."""

from textual import events
from textual.binding import Binding

from baccarat_tui.engine import CoupAction, CoupView, Phase, Side, Stakes
from baccarat_tui.engine.punto_banco.rules import LAST_COUP_AT
from baccarat_tui.engine.punto_banco.stakes import PASS
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.play.punto_banco import PuntoBancoSession
from baccarat_tui.text.parsing import BadInputError
from baccarat_tui.text.wording import match
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.tui.punto_banco import script as dealing
from baccarat_tui.tui.punto_banco.felt import CoupFelt
from baccarat_tui.tui.punto_banco.grand_table import CoupPlan, GrandCoupTable
from baccarat_tui.tui.punto_banco.road_board import BAND, RoadBoard
from baccarat_tui.tui.punto_banco.roads import RoadsScreen
from baccarat_tui.tui.punto_banco.script import CoupFrame, CoupScene
from baccarat_tui.tui.punto_banco.stake_field import StakeField
from baccarat_tui.tui.punto_banco.stakes import StakesScreen
from baccarat_tui.tui.punto_banco.talk import CoupTalk
from baccarat_tui.tui.table.screen import TableScreen
from baccarat_tui.tui.table.shoe_gauge import Level
from baccarat_tui.tui.table.slip import Tray
from baccarat_tui.tui.table.table_view import TableView

_BETTING = ("step", "all_in", "choose")
_ROWS_FOR_TWO_BANDS = {False: 33, True: 47}
"""Of roads, by whether the table above them is the large one."""


class PuntoBancoScreen(TableScreen[CoupFrame]):
    TITLE = "PUNTO BANCO"
    BINDINGS = [
        Binding("enter", "bet", "Bet", priority=True, tooltip="stakes of 0 are a pass"),
        Binding("space", "ready", "Ready", priority=True, tooltip="when your turn comes"),
        Binding("p", "choose('player')", "Player", False, priority=True, tooltip="move your stake"),
        Binding("b", "choose('banker')", "Banker", False, priority=True, tooltip="move your stake"),
        Binding("t", "choose('tie')", "Tie", False, priority=True, tooltip="add a stake there"),
        Binding("up", "step(1)", "More", False, priority=True, tooltip="raise the stake"),
        Binding("down", "step(-1)", "Less", False, priority=True, tooltip="lower the stake"),
        Binding("a", "all_in", "All", False, priority=True, tooltip="the most you may stake"),
        Binding("escape", "clear", "Clear", tooltip="all your stakes"),
        Binding("space,y", "next_coup", "Next", priority=True, tooltip="the next coup; or y"),
        Binding("space,y", "go_on", "Go on", priority=True, tooltip="after a farewell"),
        Binding("l", "leave", "Leave", priority=True, tooltip="on your turn"),
        Binding("escape", "keep_seat", "Keep the seat", tooltip="undo leaving"),
        Binding("s", "stakes", "Stakes", priority=True, tooltip="how each was settled"),
        Binding("r", "roads", "Roads", priority=True, tooltip="all five"),
        Binding("c", "coach", "Coach", priority=True, tooltip="the odds, on or off"),
        Binding("tab", "app.visit('leaderboard')", "Scores", tooltip="the leaderboard"),
    ]

    session: PuntoBancoSession
    table: TableView[CoupScene]

    def __init__(self, lobby: Lobby) -> None:
        self.field = StakeField()
        super().__init__(lobby, self.field)
        assert isinstance(lobby.session, PuntoBancoSession)
        self.session, self.talk, self.roads = lobby.session, CoupTalk(), RoadBoard()
        self.table = TableView(
            CoupFelt(), GrandCoupTable(), CoupPlan, self.slip, self.talk, self.roads
        )
        self._ready = True
        """False from one punter's answer until the next has shown that they are there."""
        self._last_input = 0.0

    @property
    def view(self) -> CoupView:
        return self.session.view

    # Keys.

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        view, betting = self.view, self.view.phase is Phase.BETTING
        more_to_come = view.result is not None and view.hands_left != 0 and view.punter.chips > 0
        match action:
            case "ready":
                return betting and not self._ready
            case "bet" | "pass" | "clear":
                return betting and self._ready
            case "next_coup":
                return more_to_come
            case "go_on":
                return CoupAction.GO_ON in view.legal and not more_to_come
            case "leave":  # a result is everyone's, so only a person alone can mean it there
                alone = self.session.people_seated == 1
                return betting or (alone and view.result is not None and view.hands_left != 0)
            case "keep_seat":
                return CoupAction.KEEP_SEAT in view.legal
            case "leave_all":
                waiting = view.result is None and any(each and each.total for each in view.stakes)
                return not (view.terms.is_match or waiting)
            case "stakes":
                return view.result is not None
            case "coach":
                return view.phase is not Phase.FAREWELL
        return betting or action not in _BETTING

    def before_input(self, event: events.Event) -> None:
        super().before_input(event)
        soon = event.time - self._last_input < self.app.CLICK_CHAIN_TIME_THRESHOLD
        self._last_input = event.time
        if isinstance(event, events.MouseUp) and self.hints.region.contains_point(
            event.screen_offset
        ):
            return  # or Ready would turn into Bet under the pointer
        is_enter = isinstance(event, events.Key) and event.key == "enter"
        if not (is_enter or (soon and isinstance(event, events.MouseUp))):
            self.action_ready()
        elif not self._ready:
            self.hints.nudge("It is the next punter's turn.")

    def action_ready(self) -> None:
        if not self._ready:
            self._ready = True
            self.speak()
            self.refresh_bindings()

    def action_choose(self, side: str) -> None:
        try:
            self.field.choose(Side(side))
        except BadInputError as error:
            self.talk.refuse(str(error))
        else:
            self.bet_changed()

    def action_bet(self) -> None:
        try:
            stakes = self.field.stakes()
        except BadInputError as error:
            self.field.select_all()
            self.talk.refuse(str(error))
        else:
            self._answer(stakes)

    def action_pass(self) -> None:
        self._answer(PASS)

    def action_go_on(self) -> None:
        self._play(CoupAction.GO_ON)

    action_next_coup = action_go_on

    def action_leave(self) -> None:
        with self.moving():
            if self.view.result:
                self.session.play(CoupAction.GO_ON)
            if CoupAction.LEAVE in self.view.legal:
                self.session.play(CoupAction.LEAVE)

    def action_keep_seat(self) -> None:
        self._play(CoupAction.KEEP_SEAT)

    def action_roads(self) -> None:
        self.app.push_screen(RoadsScreen(self.lobby, self.view.shoe_number, self.view.outcomes))

    def action_stakes(self) -> None:
        if self.view.result:
            self.app.push_screen(StakesScreen(self.lobby, self.view.result))

    def _answer(self, stakes: Stakes) -> None:
        with self.moving():
            view = self.session.play(CoupAction.STAKE, stakes)
            self._ready = view.phase is not Phase.BETTING

    def _play(self, action: CoupAction) -> None:
        with self.moving():
            self.session.play(action)

    # Showing the game.

    def show_move(self) -> None:
        view, resumed = self.view, self.session.just_resumed
        if view.phase is Phase.BETTING:
            # After a resume, a doubled Enter must not hand in stakes that nobody has seen.
            self.field.open(view, empty=resumed)
        else:
            self.slip.close(sum(each.total for each in view.stakes if each))
        self.slip.tray.subject = Tray(self.field.is_open, may_pass=True)
        self.animate_dealing([] if resumed else dealing.frames(view, self.pace))

    def bet_changed(self) -> None:
        """Typing changes only the spots and what is said."""
        if self.field.is_open:
            self.table.show_felt(self._new_scene())
            self._ask()
            self.speak()
            self.touch_changed()

    def reload(self) -> None:
        view, scene = self.view, self._new_scene()
        shoe = f"{'last of ' * view.is_last_coup}shoe {view.shoe_number:,}"
        self.show_title(view, match.progress(view), shoe)
        self.gauge.subject = Level(scene.cards_left, view.shoe_size, LAST_COUP_AT)

        is_large = bool(self.table.rows_for_tiles(scene, BAND))
        rows = BAND * (1 + (self.app.size.height >= _ROWS_FOR_TWO_BANDS[is_large]))
        self.roads.styles.height, self.roads.subject = rows, scene.outcomes
        self.table.show(scene, rows)
        self.hints.hold_back(view.result is not None and scene.result is None)
        self._ask()
        self.speak()

    def speak(self) -> None:
        view, scene = self.view, self._scene
        if view.phase is Phase.FAREWELL:
            self.talk.of_the_farewell(view)
        elif view.result is None and not self._ready:
            self.talk.of_the_next_punter(view)
        elif view.result is None:
            self.talk.of_the_stakes(scene, self.session.just_left, self.coach_says)
        elif scene.result:
            self.talk.of_the_result(view, scene.draws, self.coach_says)
        else:
            self.talk.say(scene.draws)

    def _new_scene(self) -> CoupScene:
        field, frame = self.field, self.frame or dealing.still(self.view)
        draft, spot = (field.draft, field.spot) if field.is_open else (None, None)
        self._scene = CoupScene(frame, self.session.recent_coups, draft, spot)
        return self._scene

    def _ask(self) -> None:
        view, spot, staked = self.view, self._scene.spot, "All stakes:"
        people = view.seats[view.terms.rivals :]
        others = [staked, *(_question(seat.name, Side.BANKER) for seat in people)]
        self.slip.ask(_question(view.punter.name, spot) if spot else staked, others)


def _question(name: str, spot: Side) -> str:
    return f"{name} on {name_of(spot)}:"
