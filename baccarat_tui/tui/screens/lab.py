"""The shuffle lab: 36 cards, one step at a time."""

import asyncio

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.mixing import Mixing, mixing
from baccarat_tui.deck36.shuffle import CUTS, DEFAULT_ROUNDS, ROUNDS
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.text.parsing import parse_cut, parse_rounds
from baccarat_tui.text.wording import lab
from baccarat_tui.tui.asking_page import AskingPage
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.drawing import chrome, piles
from baccarat_tui.tui.page import BACK
from baccarat_tui.tui.screens.mixing import MixingScreen

_SECONDS_A_CARD = (0.6, 0.3, 0.15, 0.06, 0.02)
_CARDS_A_STAGE = 8
"""A stage has a sentence to read, so autoplay stays on it as long as on this many cards."""


class LabScreen(AskingPage):
    TITLE = "Shuffle lab"
    ABOUT = (
        f"One round: cut at a random place from {CUTS[0]} to {CUTS[-1]}, swap the piles, split "
        "the deck in half, and interleave the halves card by card.",
        "A card's tint shows where it began. The small number on it is the card's own, and the "
        "one above is its place. Click a card to follow it.",
    )
    BINDINGS = [
        Binding("right,space", "walk('forward')", "Step", key_display="→", tooltip="or Space"),
        Binding("left", "walk('back')", "Step back", key_display="←"),
        Binding("down,pagedown", "walk('next_stage')", "Stage", key_display="↓", tooltip="or PgDn"),
        Binding("up,pageup", "walk('previous_stage')", "Stage back", False, "↑", tooltip="or PgUp"),
        Binding("home", "walk('to_start')", "Start", key_display="Home"),
        Binding("end", "walk('to_end')", "Finish", key_display="End"),
        Binding("p", "autoplay", "Play", tooltip="step by itself"),
        Binding("p", "pause", "Pause"),
        Binding("plus,equals_sign", "speed(1)", "Faster", False, "+", tooltip="or ="),
        Binding("minus", "speed(-1)", "Slower", False, "-"),
        Binding("f", "follow", "Follow", tooltip="one card, or stop"),
        Binding("tab", "follow_next(1)", "Follow the next card", False, "Tab"),
        Binding("shift+tab", "follow_next(-1)", "Follow the one before", False, "S-Tab"),
        Binding("m", "mixing", "Mixing", tooltip="how well it works"),
        Binding("n", "rounds", "Rounds", tooltip="how many"),
        Binding("c", "cut", "Cut", tooltip="choose the next by hand"),
        Binding("x", "switch_cut", "Cut on/off"),
        Binding("r", "walk('reset')", "Reset", tooltip="with new cuts"),
        BACK,
    ]

    def __init__(self) -> None:
        super().__init__()
        self.walk = self.app.walk = self.app.walk or Walkthrough(DEFAULT_ROUNDS)
        self.followed: int | None = None
        self._mixing: Mixing | None = None
        self._speed = 2
        self.playing = False

    def compose_body(self) -> ComposeResult:
        yield self.panel(lambda c: piles.draw_piles(c, self.walk, self.followed), "felt", "felt")
        yield self.panel(self._draw_talk, "talk", "bar")

    def on_mount(self) -> None:
        self._count_mixing()

    def on_screen_suspend(self) -> None:
        self.action_pause()

    @work
    async def _count_mixing(self) -> None:
        self._mixing = await self.app.in_background(mixing)
        self.redraw()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        playing = self.playing
        return {"autoplay": not playing, "pause": playing, "cut": self.walk.cutting}.get(
            action, True
        )

    def action_walk(self, move: str) -> None:
        self.action_pause()
        getattr(self.walk, move)()

    def action_switch_cut(self) -> None:
        self.action_pause()
        self.walk.switch_cut()

    def action_rounds(self) -> None:
        self.action_pause()
        label = f"Rounds, {ROUNDS[0]} to {ROUNDS[-1]:,}:"
        self.ask(label, self.walk.rounds, parse_rounds, self.walk.set_rounds)

    def action_cut(self) -> None:
        self.action_pause()
        if self.walk.can_cut_by_hand:
            label = f"Cut at, {CUTS[0]} to {CUTS[-1]}:"
            self.ask(label, self.walk.cut or CUTS[0], parse_cut, self.walk.cut_by_hand)
        else:
            self.remark = f"There is no next cut: the limit is {ROUNDS[-1]:,} rounds."

    def action_follow(self) -> None:
        self.followed = 0 if self.followed is None else None

    def action_follow_next(self, step: int) -> None:
        self.followed = 0 if self.followed is None else (self.followed + step) % SIZE

    def action_follow_card(self, card: int) -> None:
        self.followed = None if card == self.followed else card

    async def action_mixing(self) -> None:
        await self.app.push_screen(MixingScreen(self.walk.rounds_done))

    def action_speed(self, step: int) -> None:
        self._speed = min(max(self._speed + step, 0), len(_SECONDS_A_CARD) - 1)
        self.remark = f"Speed {self._speed + 1} of {len(_SECONDS_A_CARD)}."

    def action_autoplay(self) -> None:
        if self.walk.at_end:
            self.walk.to_start()
        self.playing = True
        self._play_on()

    def action_pause(self) -> None:
        self.playing = False
        self.workers.cancel_group(self, "autoplay")

    @work(group="autoplay", exclusive=True)
    async def _play_on(self) -> None:
        walk = self.walk
        while self.playing:
            walk.forward()
            self.playing = not walk.at_end
            self.redraw()
            cards = 1 if walk.mid_interleave else _CARDS_A_STAGE
            await asyncio.sleep(_SECONDS_A_CARD[self._speed] * cards)

    def standing_remark(self) -> str:
        if self.playing:
            speed = f"{self._speed + 1} of {len(_SECONDS_A_CARD)}"
            return f"Playing at speed {speed}: + is faster, - slower."
        return "" if self.followed is None else "Tab or a click follows another card, and f none."

    def draw_header(self, canvas: Canvas) -> None:
        walk = self.walk
        chrome.title(canvas, "Shuffle lab", f"round {walk.round:,} of {walk.rounds:,}")
        piles.draw_stages(canvas, walk)

    def _draw_talk(self, canvas: Canvas) -> None:
        look, walk = canvas.look, self.walk
        canvas.put(1, 0, (lab.step(walk), look.strong))
        canvas.put(1, 1, (lab.progress(walk), look.accent))
        if self.followed is not None:
            canvas.put(1, 2, f"▼ {lab.anatomy(self.followed)}")
        if not walk.cutting:
            canvas.put(1, 3, ("With no cut there is no chance, so nothing is mixed.", look.quiet))
        elif self._mixing:
            piles.draw_meters(canvas, 3, self._mixing, walk.rounds_done)
