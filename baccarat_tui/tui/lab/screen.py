"""The shuffle lab: 36 cards, one step at a time."""

import asyncio
from collections.abc import Callable

from textual import events, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.mixing import Mixing, mixing
from baccarat_tui.deck36.shuffle import CUTS, ROUNDS
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.play.background import in_background
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.shuffles import parse_cut, parse_rounds
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import WHAT_MIXED_MEANS, verdict
from baccarat_tui.tui.destinations import Place
from baccarat_tui.tui.dialogs import Ask
from baccarat_tui.tui.lab.algorithm import Algorithm
from baccarat_tui.tui.lab.piles import Piles, ShownStep, Stages
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_SECONDS_A_CARD = (0.6, 0.3, 0.15, 0.06, 0.02)
_CARDS_A_STAGE = 8
"""A stage has a sentence to read, so autoplay stays on it as long as on this many cards."""
_SECONDS_TO_SLIDE = {"none": 0, "quick": 0.2, "relaxed": 0.4}


class LabScreen(Page):
    CSS_PATH = "lab.tcss"
    TITLE = "Shuffle lab"
    VERTICAL_BREAKPOINTS = [(0, "-short"), (28, "-tall")]
    ABOUT = (
        "\n".join(lab.ONE_ROUND[method] for method in METHODS),
        "A card's tint shows where it began. The small number on it is the card's own, and the "
        "one above is its place in its pile. Click a card to follow it.",
        "The algorithm is one round in Python. The lit line has just run, and the values are "
        "those that it left. Its randint, randrange and choices are from the random module.",
        "After each round the lab says whether the deck is mixed. That asks whether the method "
        "could as well have given any other order, and not how this one looks. Press m for more.",
    )
    BINDINGS = [
        Binding("right,space", "step(1)", "Step", tooltip="or Space"),
        Binding("left", "step(-1)", "Undo", False, tooltip="one step"),
        Binding("down,pagedown", "stage(1)", "Stage", tooltip="or PgDn"),
        Binding("up,pageup", "stage(-1)", "Stage back", False, tooltip="or PgUp"),
        Binding("home", "to_start", "Start", False),
        Binding("end", "to_end", "Finish"),
        Binding("p", "autoplay", "Play", tooltip="step by itself"),
        Binding("p", "pause", "Pause"),
        Binding("plus,equals_sign", "speed(1)", "Faster", False, tooltip="or ="),
        Binding("minus", "speed(-1)", "Slower", False),
        Binding("a", "switch_algorithm", "Algorithm", False, tooltip="show or hide it"),
        Binding("f", "follow", "Follow", False, tooltip="one card, or stop"),
        Binding("tab", "follow_next(1)", "Follow the next card", False),
        Binding("shift+tab", "follow_next(-1)", "Follow the one before", False),
        Binding("m", "see_the_evidence", "Mixing"),
        Binding("m", "mixing", "Mixing", False, tooltip="how well it works"),
        Binding("s", "next_method", "Method", tooltip="another shuffle"),
        Binding("n", "choose_rounds", "Rounds", False, tooltip="how many"),
        Binding("c", "choose_cut", "Cut", False, tooltip="choose the next by hand"),
        Binding("x", "switch_cut", "Cut on/off", False),
        Binding("r", "reset", "Reset", False, tooltip="with new luck"),
        BACK,
    ]

    followed: var[int | None] = var(None, init=False)
    speed = var(2, init=False)
    playing = var(False, init=False, bindings=True)

    def __init__(self, lobby: Lobby, walk: Walkthrough) -> None:
        super().__init__(lobby)
        self.walk = walk
        self._mixings: dict[Method, Mixing | None] = {}
        """Each method's figures; `None` while they are being worked out."""

    def compose(self) -> ComposeResult:
        yield TitleBar()
        yield Stages()
        yield Piles()
        with Container(id="desk"):
            yield Static(id="talk")
            yield Algorithm()
        yield KeyHints()

    def on_mount(self) -> None:
        for state in ("followed", "speed", "playing"):
            self.watch(self, state, self.reload, init=False)

    def on_screen_suspend(self) -> None:
        self.action_pause()

    def intercept(self, event: events.Event) -> bool:
        self.query_one(Piles).land()
        return super().intercept(event)

    def reload(self) -> None:
        walk = self.walk
        self.sub_title = f"{lab.NAMES[walk.method]} · round {walk.round:,} of {walk.rounds:,}"
        shown = ShownStep.of(walk, self.followed)
        said = self._verdict() if shown.is_the_last else ""
        self.query_one(Stages).subject = shown._replace(verdict=said)
        self.query_one(Algorithm).subject = shown
        sliding = _SECONDS_TO_SLIDE[self.pace]
        self.query_one(Piles).show(shown, min(sliding, self._rest) if self.playing else sliding)
        self.query_one("#talk", Static).update(self._talk(), layout=False)
        self.refresh_bindings()

    def _talk(self) -> Content:
        """What the step did. At the end of a round, whether the deck is mixed."""
        walk, progress = self.walk, lab.progress(self.walk)
        speed = f"Speed {self.speed + 1} of {len(_SECONDS_A_CARD)}: + is faster, - slower."
        first, second = lab.step(walk), (progress or (speed if self.playing else ""), "$quiet")
        if walk.round and walk.at_end:
            first, second = (
                f"{progress} {lab.where_the_luck_was(walk)}",
                (WHAT_MIXED_MEANS, "$quiet"),
            )
        elif walk.round and progress:
            first, second = f"{first} {progress}", (self._verdict(), "bold $accent")
        followed = "" if self.followed is None else f"\n▼ {lab.anatomy(self.followed)}"
        return Content.assemble((f"{first}\n", "bold"), second, followed)

    def _verdict(self) -> str:
        """Whether the deck is mixed, once the figures have been worked out."""
        walk, figures = self.walk, self._mixings.get(self.walk.method)
        if walk.method not in self._mixings:
            self._mixings[walk.method] = None
            self._work_out(walk.method)
        if figures is None:
            return "Working out whether it is mixed…"
        return verdict(figures, walk.rounds_done, walk.run.chosen_cuts(walk.rounds_done))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        goes_on = action == "to_end" or (action in ("step", "stage") and parameters == (1,))
        if goes_on or action == "see_the_evidence":
            return self.walk.at_end != goes_on
        return {
            "autoplay": not self.playing,
            "pause": self.playing,
            "choose_cut": self.walk.cutting,
            "switch_cut": self.walk.method.interleaves,
        }.get(action, True)

    def action_step(self, direction: int) -> None:
        self._move(self.walk.forward if direction > 0 else self.walk.back)

    def action_stage(self, direction: int) -> None:
        self._move(self.walk.next_stage if direction > 0 else self.walk.previous_stage)

    def action_mixing(self) -> None:
        self.visit(Place.MIXING)

    action_see_the_evidence = action_mixing

    def action_to_start(self) -> None:
        self._move(self.walk.to_start)

    def action_to_end(self) -> None:
        self._move(self.walk.to_end)

    def action_next_method(self) -> None:
        self._move(self.walk.next_method)

    def action_reset(self) -> None:
        self._move(self.walk.reset)

    def action_switch_cut(self) -> None:
        self._move(self.walk.switch_cut)

    def action_switch_algorithm(self) -> None:
        """Show or hide the code. Until then, the stylesheet shows it wherever there is room."""
        was_shown = self.query_one(Algorithm).display
        self.update_classes({"-algorithm": not was_shown, "-no-algorithm": was_shown})

    def action_choose_rounds(self) -> None:
        self._ask(
            Ask.number("Rounds", self.walk.rounds, ROUNDS, parse_rounds), self.walk.set_rounds
        )

    def action_choose_cut(self) -> None:
        if self.walk.can_cut_by_hand:
            what = f"The cut of round {self.walk.round_of_next_cut:,}"
            self._ask(Ask.number(what, self.walk.cut or CUTS[0], CUTS, parse_cut), self._cut_at)
        else:
            self.notify(f"There is no next cut: the limit is {ROUNDS[-1]:,} rounds.")

    def action_follow(self) -> None:
        self.followed = 0 if self.followed is None else None

    def action_follow_next(self, step: int) -> None:
        self.followed = 0 if self.followed is None else (self.followed + step) % SIZE

    def action_follow_card(self, card: int) -> None:
        self.followed = card

    def action_speed(self, step: int) -> None:
        self.speed = min(max(self.speed + step, 0), len(_SECONDS_A_CARD) - 1)

    def action_autoplay(self) -> None:
        if self.walk.at_end:
            self.walk.to_start()
        self.playing = True
        self._play_on()

    def action_pause(self) -> None:
        self.playing = False
        self.workers.cancel_group(self, "autoplay")

    def _move(self, move: Callable[[], None]) -> None:
        self.action_pause()
        move()
        self.reload()

    def _cut_at(self, cut: int) -> None:
        if self.walk.rounds_done < self.walk.round < self.walk.round_of_next_cut:
            self.notify(lab.skipped_to_next_cut(self.walk.round_of_next_cut))
        self.walk.cut_by_hand(cut)

    def _ask(self, question: Ask[int], then: Callable[[int], None]) -> None:
        def answered(number: int | None) -> None:
            if number is not None:
                then(number)
                self.reload()

        self.app.push_screen(question, answered)

    @property
    def _rest(self) -> float:
        """The seconds for which autoplay stays on this step."""
        return _SECONDS_A_CARD[self.speed] * (1 if self.walk.mid_stage else _CARDS_A_STAGE)

    @work(group="autoplay", exclusive=True)
    async def _play_on(self) -> None:
        while self.playing:
            self.walk.forward()
            self.playing = not self.walk.at_end
            self.reload()
            await asyncio.sleep(self._rest)

    @work
    async def _work_out(self, method: Method) -> None:
        self._mixings[method] = await in_background(mixing, method)
        self.reload()
