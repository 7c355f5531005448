"""How near to perfect each shuffle is after so many rounds."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import CenterMiddle, Horizontal, Vertical
from textual.reactive import var
from textual.widgets import ContentSwitcher, Static

from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.mixing import LAST_MAP, Measure, Mixing, mixing
from baccarat_tui.deck36.walkthrough import Walkthrough
from baccarat_tui.play.background import in_background
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import caption
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.lab.distances import Comparison, DistanceChart
from baccarat_tui.tui.lab.mixing_map import Evidence, MixingMap
from baccarat_tui.tui.lab.verdict import VerdictPage
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar

_PAGES = (None, *Measure)
"""The verdict, and then what it rests on."""


class MixingScreen(Page):
    CSS_PATH = "lab.tcss"
    TITLE = "Mixing"
    ABOUT = (
        "A distance says how far the chances are from even ones (total variation). It is 0 for a "
        "perfect shuffle, and near 1 for a deck that is hardly shuffled. Nothing is sampled.",
        "One card means the worst of the 36. A pair means cards 0 and 1, which start side by "
        "side. The whole deck is the real test, and the other two can only flatter a shuffle.",
        "For the cut, the whole deck's distance has only a lower bound, from counting the orders "
        "that can occur. For the naive swap it is unknown, but never below that of one card.",
        "The maps show each chance as a multiple of the fair one.",
    )
    BINDINGS = [
        Binding("right,space,up", "move(1)", "More", tooltip="rounds; or Space, Up"),
        Binding("left,down", "move(-1)", "Fewer", tooltip="or Down"),
        Binding("home", "point(0)", "None", False),
        Binding("end", f"point({LAST_MAP})", f"{LAST_MAP} rounds", False),
        Binding("tab", "turn(1)", "Next page", tooltip="card, pair, deck"),
        Binding("shift+tab", "turn(-1)", "The page before", False),
        Binding("s", "next_method", "Method", tooltip="another shuffle"),
        BACK,
        Binding("m", "app.back", "Back", show=False),
    ]

    rounds = var(0, init=False)
    measure: var[Measure | None] = var(None, init=False, bindings=True)
    method = var(Method.CUT, init=False)

    def __init__(self, lobby: Lobby, walk: Walkthrough) -> None:
        super().__init__(lobby)
        self.walk = walk
        self.rounds, self.method = self.walk.rounds_done or 1, self.walk.method
        self._methods = (self.method, *METHODS[1:]) if self.method.interleaves else METHODS
        self._mixings: dict[Method, Mixing] = {}

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with ContentSwitcher(initial="verdict"):
            yield CenterMiddle(VerdictPage(), id="verdict")
            with Horizontal(id="evidence"):
                yield MixingMap()
                with Vertical():
                    yield DistanceChart()
                    yield Static("Working out every chance…", id="caption", markup=False)
        yield KeyHints()

    def on_mount(self) -> None:
        for state in ("rounds", "measure", "method"):
            self.watch(self, state, self.reload, init=False)
        self._work_out()

    def validate_rounds(self, rounds: int) -> int:
        return min(max(rounds, 0), LAST_MAP)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return self.measure is not None or action not in ("move", "point", "next_method")

    def reload(self) -> None:
        self.query_one(ContentSwitcher).current = "evidence" if self.measure else "verdict"
        if self.measure:
            self._show_evidence(self.measure)
        else:
            self.sub_title = "which shuffles work?"
            self.query_one(VerdictPage).show([*self._mixings.values()])

    def _show_evidence(self, measure: Measure) -> None:
        method, rounds = self.method, self.rounds
        run = self.walk.runs[method]
        note = "if the cuts were random" if run.chosen_cuts(rounds) else ""
        self.sub_title = f"{lab.NAMES[method]} · after {count(rounds, 'round')} · {note}"
        known = [*self._mixings.values()]
        self.query_one(DistanceChart).subject = Comparison(known, method, measure, rounds)
        if figures := self._mixings.get(method):
            decks = [run.deck_after(n) for n in range(LAST_MAP + 1)]
            self.query_one(MixingMap).subject = Evidence(figures, measure, rounds, decks)
            said = caption(figures, measure, rounds)
            self.query_one("#caption", Static).update(said, layout=False)

    def action_move(self, step: int) -> None:
        self.rounds += step

    def action_point(self, rounds: int) -> None:
        self.rounds = rounds

    def action_turn(self, pages: int) -> None:
        self.measure = _PAGES[(_PAGES.index(self.measure) + pages) % len(_PAGES)]

    def action_next_method(self) -> None:
        following = self.method.following
        self.method = self._methods[0] if following.interleaves else following

    def action_pick(self, method: str) -> None:
        self.method = Method(method)

    @work
    async def _work_out(self) -> None:
        for method in self._methods:
            self._mixings[method] = await in_background(mixing, method)
            self.reload()
