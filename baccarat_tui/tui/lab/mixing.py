"""How near to perfect each shuffle is after so many rounds."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import Static

from baccarat_tui.deck36.methods import METHODS, Method
from baccarat_tui.deck36.mixing import LAST_MAP, Measure, Mixing, mixing
from baccarat_tui.play.background import in_background
from baccarat_tui.play.lobby import Lobby
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import RANDOM_CUTS, caption
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.lab.distances import Comparison, DistanceChart
from baccarat_tui.tui.lab.mixing_map import Evidence, MixingMap
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.title_bar import TitleBar


class MixingScreen(Page):
    TITLE = "Mixing"
    ABOUT = (
        "A distance says how far the chances are from even ones (total variation). It is 0 for a "
        "perfect shuffle, and near 1 for a deck that is hardly shuffled. Nothing is sampled.",
        "One card means the worst of the 36. A pair means cards 0 and 1, which start side by "
        "side. The whole deck is the real test, and the other two can only flatter a shuffle.",
        "For the cut, the whole deck's bars are only a lower limit, from counting the "
        "orders that can occur. For the naive swap it is unknown, but never 0.",
        "The maps show each chance as a multiple of the fair one.",
    )
    BINDINGS = [
        Binding("right,space,up", "move(1)", "More", tooltip="rounds; or Space, Up"),
        Binding("left,down", "move(-1)", "Fewer", tooltip="or Down"),
        Binding("home", "point(0)", "None", False),
        Binding("end", f"point({LAST_MAP})", f"{LAST_MAP} rounds", False),
        Binding("tab", "next_measure", "Card/pair/deck", tooltip="what to look at"),
        Binding("s", "next_method", "Method", tooltip="another shuffle"),
        BACK,
        Binding("m", "app.back", "Back", show=False),
    ]

    rounds = var(0, init=False)
    measure = var(Measure.CARD, init=False)
    method = var(Method.CUT, init=False)

    def __init__(self, lobby: Lobby) -> None:
        super().__init__(lobby)
        self.walk = lobby.walk
        self.rounds, self.method = self.walk.rounds_done or 1, self.walk.method
        self._methods = (self.method, *METHODS[1:]) if self.method.interleaves else METHODS
        self._mixings: dict[Method, Mixing] = {}

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal():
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

    def reload(self) -> None:
        method, measure, rounds = self.method, self.measure, self.rounds
        run = self.walk.runs[method]
        note = RANDOM_CUTS if run.has_chosen_cuts(rounds) else ""
        self.sub_title = f"{lab.NAMES[method]} · after {count(rounds, 'round')} · {note}"
        known = [self._mixings[each] for each in self._methods if each in self._mixings]
        self.query_one(DistanceChart).subject = Comparison(known, method, measure, rounds)
        if figures := self._mixings.get(method):
            decks = [run.deck_after(n) for n in range(rounds + 1)]
            self.query_one(MixingMap).subject = Evidence(figures, measure, decks)
            said = caption(figures, measure, rounds)
            self.query_one("#caption", Static).update(said, layout=False)

    def action_move(self, step: int) -> None:
        self.rounds += step

    def action_point(self, rounds: int) -> None:
        self.rounds = rounds

    def action_next_measure(self) -> None:
        measures = list(Measure)
        self.measure = measures[(measures.index(self.measure) + 1) % len(measures)]

    def action_next_method(self) -> None:
        following = self.method.following
        self.method = self._methods[0] if following.interleaves else following

    def action_pick(self, method: str) -> None:
        self.method = Method(method)

    @work
    async def _work_out(self) -> None:
        for method in (self.method, *self._methods):
            self._mixings[method] = await in_background(mixing, method)
            self.reload()
