"""How mixed the deck is after so many rounds."""

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.reactive import var
from textual.widgets import Static

from baccarat_tui.deck36.mixing import Mixing, mixing
from baccarat_tui.play.background import in_background
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.screens.page import BACK, Page
from baccarat_tui.tui.widgets.key_hints import KeyHints
from baccarat_tui.tui.widgets.mixing import LAST_ROUND, DistanceChart, HeatMap, Mixed
from baccarat_tui.tui.widgets.title_bar import TitleBar


class MixingScreen(Page):
    TITLE = "Mixing"
    ABOUT = (
        "These figures are exact: they count every sequence of cuts, and sample none.",
        "In the map, each row is a card and each column a place. One even colour means that any "
        "card is equally likely to be anywhere.",
        "A distance says how far the chances are from even (total variation); Fisher-Yates brings "
        "it to 0 in one pass. One card means the worst of the 36. A pair means cards 0 and 1, "
        "which start side by side.",
    )
    BINDINGS = [
        Binding("right,space,up", "move(1)", "More rounds", tooltip="or Space, Up"),
        Binding("left,down", "move(-1)", "Fewer", tooltip="or Down"),
        Binding("home", "point(0)", "None", False),
        Binding("end", f"point({LAST_ROUND})", f"{LAST_ROUND} rounds", False),
        BACK,
        Binding("m", "app.back", "Back", show=False),
    ]

    rounds = var(0, init=False)
    _mixing: Mixing | None = None

    def compose(self) -> ComposeResult:
        yield TitleBar()
        with Horizontal():
            yield HeatMap()
            with Vertical():
                yield DistanceChart()
                yield Static("Counting every cut…", id="lesson")
        yield KeyHints()

    def on_mount(self) -> None:
        self.rounds = self.lobby.walk.rounds_done or 1
        self._count()

    def validate_rounds(self, rounds: int) -> int:
        return min(max(rounds, 0), LAST_ROUND)

    def watch_rounds(self) -> None:
        self.sub_title = f"after {count(self.rounds, 'round')} · exact"
        mixed = Mixed(self._mixing, self.rounds) if self._mixing else None
        self.query_one(HeatMap).subject = self.query_one(DistanceChart).subject = mixed

    def action_move(self, step: int) -> None:
        self.rounds += step

    def action_point(self, rounds: int) -> None:
        self.rounds = rounds

    @work
    async def _count(self) -> None:
        self._mixing = await in_background(mixing)
        self.query_one("#lesson", Static).update(lab.lesson(self._mixing))
        self.watch_rounds()
