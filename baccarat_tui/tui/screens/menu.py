"""The way to every other screen."""

from textual.binding import Binding

from baccarat_tui.tui.canvas import Canvas
from baccarat_tui.tui.page import BACK, Page
from baccarat_tui.tui.places import PLACES, way_to

_ENTRIES = [
    *(way_to(name, show=False) for name in PLACES),
    Binding("q", "app.quit", "Quit", show=False, tooltip="a game in progress is kept"),
]


class MenuScreen(Page):
    TITLE = "Menu"
    BINDINGS = [
        Binding("enter", "open", "Open", key_display="Enter"),
        Binding("down", "move(1)", "Down", key_display="↓"),
        Binding("up", "move(-1)", "Up", key_display="↑"),
        *_ENTRIES,
        BACK,
    ]

    _cursor = 0

    def offers(self, action: str) -> bool:
        return action != "menu"

    def action_move(self, step: int) -> None:
        self._cursor = (self._cursor + step) % len(_ENTRIES)

    async def action_open(self) -> None:
        await self.press(_ENTRIES[self._cursor].key)

    async def action_visit(self, place: str) -> None:
        # The menu closes first, so that Esc leads back to the screen it was opened from.
        app = self.app
        with app.batch_update():
            await app.action_back()
            await app.visit(place)

    def draw(self, canvas: Canvas) -> None:
        look, left = canvas.look, (canvas.width - 60) // 2
        top = (canvas.height - 2 * len(_ENTRIES)) // 2 + 1
        for place, entry in enumerate(_ENTRIES):
            here, click = place == self._cursor, f"press({entry.key!r})"
            canvas.put(
                left,
                top + 2 * place,
                (f"{'▶' if here else ' '} {entry.key} ", look.accent, click),
                (f" {entry.description:14}", look.chosen if here else look.strong, click),
                (f"  {entry.tooltip}", look.quiet, click),
            )
