"""How mixed the deck is after so many rounds."""

from textual import work
from textual.binding import Binding

from baccarat_tui.deck36.mixing import Mixing, mixing
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.drawing import chrome
from baccarat_tui.tui.drawing.mixing import LAST_ROUND, draw_mixing
from baccarat_tui.tui.page import BACK, Page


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
        Binding("right,space,up", "move(1)", "More rounds", key_display="→", tooltip="or Space, ↑"),
        Binding("left,down", "move(-1)", "Fewer", key_display="←", tooltip="or ↓"),
        Binding("home", "point(0)", "None", False, "Home"),
        Binding("end", f"point({LAST_ROUND})", f"{LAST_ROUND} rounds", False, "End"),
        BACK,
        Binding("m", "app.back", "Back", show=False),
    ]

    def __init__(self, rounds: int) -> None:
        super().__init__()
        self.mixing: Mixing | None = None
        self.action_point(rounds or 1)

    def on_mount(self) -> None:
        self._count()

    @work
    async def _count(self) -> None:
        self.mixing = await self.app.in_background(mixing)
        self.redraw()

    def action_move(self, step: int) -> None:
        self.action_point(self._rounds + step)

    def action_point(self, rounds: int) -> None:
        self._rounds = min(max(rounds, 0), LAST_ROUND)

    def draw_header(self, canvas: Canvas) -> None:
        chrome.title(canvas, "Mixing", f"after {count(self._rounds, 'round')}", "exact")

    def draw(self, canvas: Canvas) -> None:
        if self.mixing:
            draw_mixing(canvas, self.mixing, self._rounds)
        else:
            canvas.centre(canvas.height // 2, ("Counting every cut…", canvas.look.quiet))
