"""Betting and the table: one screen, so that nothing jumps when the cards come."""

import asyncio
from itertools import zip_longest

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from baccarat_tui.engine import Action, Phase, Result, View
from baccarat_tui.play import coach
from baccarat_tui.play.session import OvertakenError, Session, played_hand
from baccarat_tui.text.wording import odds, table
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui import dealing
from baccarat_tui.tui.bet_slip import BetSlip
from baccarat_tui.tui.canvas import Canvas, fitting
from baccarat_tui.tui.drawing import chrome, felt
from baccarat_tui.tui.page import Page


class TableScreen(Page):
    # Betting and moving on must never share a key: a repeat of it would spend chips unasked.
    BINDINGS = [
        Binding("enter", "bet", "Bet", key_display="Enter", tooltip="type any amount first"),
        Binding("up", "step(1)", "More", key_display="↑", tooltip="raise the bet"),
        Binding("down", "step(-1)", "Less", key_display="↓", tooltip="lower the bet"),
        Binding("a", "all_in", "All", tooltip="the most you may bet"),
        Binding("backspace", "rub_out", "Correct", False, "Backsp", tooltip="← → Del work too"),
        Binding("escape", "clear", "Clear", key_display="Esc", tooltip="what you have typed"),
        Binding("h", "play('hit')", "Hit", tooltip="take a card"),
        Binding("s", "play('stand')", "Stand", tooltip="take no more"),
        Binding(
            "space,y",
            "play('play again')",
            "Play again",
            key_display="Space",
            tooltip="y works too",
        ),
        Binding("space,y", "go_broke", "Go on", key_display="Space"),
        Binding("space", "play('go on')", "Go on", key_display="Space", tooltip="after a farewell"),
        Binding("l", "play('leave')", "Leave", tooltip="between hands"),
        Binding(
            "escape",
            "play('keep the seat')",
            "Keep the seat",
            key_display="Esc",
            tooltip="undo leaving",
        ),
        Binding("c", "coach", "Coach", tooltip="advice, on or off"),
        Binding("tab", "leaderboard", "Scores", key_display="Tab", tooltip="the leaderboard"),
    ]

    session: Session

    def __init__(self, session: Session) -> None:
        super().__init__()
        self.session = session
        self.slip = BetSlip(session.view)
        self.coaching = False
        self._coach_says: tuple[View, tuple[str, ...]] | None = None
        self.frame: dealing.Frame | None = None
        """The picture on show, while it is behind the game."""
        self._seats_width = 0

    @property
    def view(self) -> View:
        return self.session.view

    def compose_body(self) -> ComposeResult:
        yield self.panel(lambda canvas: felt.draw_felt(canvas, self._scene()), "felt", "felt")
        yield self.panel(self._draw_seats, "seats")
        yield self.panel(self._draw_talk, "talk", "bar")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        betting = Action.BET in self.view.legal
        match action:
            case "play" if parameters == ("leave",) and betting:
                return not self.slip.touched
            case "play":
                return Action(parameters[0]) in self.view.legal
            case "bet" | "step" | "all_in" | "rub_out":
                return betting
            case "clear":
                return betting and self.slip.touched
            case "go_broke":
                return self.view.legal == {Action.LEAVE}
            case "coach":
                return self.view.phase in (Phase.HAND, Phase.RESULT)
        return True

    def before_input(self) -> None:
        super().before_input()
        self._show([])

    def take_text(self, key: str, character: str | None) -> bool:
        if Action.BET not in self.view.legal:
            return False
        if character:
            self.slip.type(character)
        return bool(character) or self.slip.edit(key)

    def action_step(self, direction: int) -> None:
        self.slip.step(direction)

    def action_all_in(self) -> None:
        self.slip.fill_in_most()

    def action_rub_out(self) -> None:
        self.slip.edit("backspace")

    def action_clear(self) -> None:
        self.slip = BetSlip(self.view)

    async def action_bet(self) -> None:
        if (amount := self.slip.hand_in()) is not None:
            await self._play(Action.BET, amount)

    async def action_play(self, action: str) -> None:
        await self._play(Action(action))

    async def action_go_broke(self) -> None:
        await self._play(Action.LEAVE)

    def action_coach(self) -> None:
        self.coaching = not self.coaching
        self._ask_coach()

    async def action_leaderboard(self) -> None:
        from baccarat_tui.tui.screens.leaderboard import LeaderboardScreen

        await self.app.push_screen(LeaderboardScreen(self.session))

    async def _play(self, action: Action, amount: int | None = None) -> None:
        try:
            self._show(dealing.frames(action, self.session.play(action, amount), self.app.pace))
        except OvertakenError as error:
            self.app.notices.append(str(error))
            self.app.keys.shut()
        self.slip = BetSlip(self.view)
        self._ask_coach()
        if self.view.phase is Phase.OVER:
            await self.app.sit_down(self.session)

    def _show(self, frames: list[dealing.Frame]) -> None:
        self.workers.cancel_group(self, "dealing")
        self.frame = frames[0] if frames else None
        if frames:
            self._deal(frames)

    @work(group="dealing")
    async def _deal(self, frames: list[dealing.Frame]) -> None:
        for shown, following in zip_longest(frames, frames[1:]):
            await asyncio.sleep(shown.seconds)
            self.frame = following
            self.redraw()

    def _ask_coach(self) -> None:
        if self.coaching and self.view.phase in (Phase.HAND, Phase.RESULT):
            self._consult(self.view)

    @work(group="coach", exclusive=True)
    async def _consult(self, view: View) -> None:
        self._coach_says = view, await self.app.in_background(lambda: _coach_on(view))
        self.redraw()

    def _coach_lines(self) -> tuple[str, ...]:
        if not self.coaching:
            return ()
        if self._coach_says and self._coach_says[0] is self.view:
            return self._coach_says[1]
        return ("Coach: thinking…",)

    def _scene(self) -> felt.Scene:
        return felt.Scene(self.view, self.frame)

    def set_sizes(self) -> None:
        width = felt.seats_width(self.view, self.app.size.width)
        if width != self._seats_width:
            self._seats_width = width
            self.styles.grid_columns = f"1fr {width}"

    def draw_header(self, canvas: Canvas) -> None:
        view = self.view
        kind = "stacked" if view.stacked else "practice" if self.session.practice else ""
        end = chrome.title(canvas, "MACAO", view.rules.name, f"hand {view.hand_number:,}", kind)
        felt.draw_shoe(canvas, end, self._scene())

    def standing_remark(self) -> str:
        if self.view.shoe_rebuilt:
            return table.SHOE_REBUILT
        untouched = self.view.cards_left == self.view.shoe_size
        return table.SHOE_STACKED if self.view.stacked and untouched else ""

    def _draw_seats(self, canvas: Canvas) -> None:
        felt.draw_seats(canvas, self._scene(), self.session.recent_hands(self.view.turn))

    def _draw_talk(self, canvas: Canvas) -> None:
        view, look = self.view, canvas.look
        if self.frame:
            return
        if view.phase is Phase.BETTING:
            self._draw_bet(canvas)
        elif view.phase is Phase.HAND:
            canvas.put(1, 0, (table.another_card(view), look.accent))
            for y, line in enumerate(self._coach_lines(), start=1):
                canvas.put(1, y, line)
        elif view.phase is Phase.FAREWELL:
            fortune, goodbye = table.farewell(view.punter)
            y = canvas.paragraph(1, 0, canvas.width - 2, fortune, look.strong)
            canvas.put(1, y, (goodbye, look.accent))
        elif view.result:
            self._draw_result(canvas, view.result)

    def _draw_bet(self, canvas: Canvas) -> None:
        view, look, slip, room = self.view, canvas.look, self.slip, canvas.width - 2
        field = slip.field.spans(look, 14, focused=True)
        x = canvas.put(1, 0, (f"{view.punter.name}, your bet: ", look.accent), "[", *field, "]")
        chips = count(view.punter.chips, "chip")
        canvas.put(x + 2, 0, fitting(room - x, f"You have {chips}.", f"of {chips}"))
        if slip.refusal:
            canvas.paragraph(1, 1, room, str(slip.refusal), look.bad)
        elif (bet := slip.amount) is None:
            canvas.put(1, 1, (f"Type a whole number from 1 to {view.max_bet:,}.", look.quiet))
        else:
            pays = table.winnings(bet).items()
            long = ", ".join(f"a {kind} pays {chips:,}" for kind, chips in pays)
            short = ", ".join(f"{kind} +{chips:,}" for kind, chips in pays)
            canvas.put(1, 1, fitting(room, f"{long}.", short).capitalize())
            canvas.put(1, 2, (table.risk(view, bet), look.quiet))

    def _draw_result(self, canvas: Canvas, result: Result) -> None:
        look, room = canvas.look, canvas.width - 1
        canvas.put(1, 0, (table.verdict(result), look.strong))
        x = canvas.put(1, 1, (felt.settlement(canvas, result), look.gain(result.net)))
        canvas.put(x + 2, 1, fitting(room - x - 2, table.multiplied(result), ""))
        if lines := self._coach_lines():
            canvas.put(1, 2, fitting(room, *lines))


def _coach_on(view: View) -> tuple[str, ...]:
    """Two lines of advice; or, for a result, a long and a short way to review it."""
    if view.result is None:
        return odds.advice(coach.advice(view), view.bet)
    choices = coach.review(played_hand(view), view.rules)
    return odds.review(choices), odds.review_in_brief(choices)
