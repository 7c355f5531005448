"""The tour's cities along their road, and the rivals who wait there."""

from dataclasses import dataclass

from textual import events
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive
from textual.widget import Widget

from baccarat_tui.engine.matches.tour import TABLES, Tour
from baccarat_tui.text.wording.tour import status
from baccarat_tui.tui.drawing.canvas import Canvas, Span
from baccarat_tui.tui.drawing.look import Look, look_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.drawing.portraits import portrait
from baccarat_tui.tui.tour import cities

_ROWS_OF_WORDS = 3


class Route(Picture[tuple[Tour, int | None]]):
    """The cities from left to right, over the road between them, with any that is chosen lit."""

    @dataclass
    class Clicked(Message):
        table: int

    def on_click(self, click: events.Click) -> None:
        self.post_message(
            self.Clicked(min(click.x * len(TABLES) // self.size.width, len(TABLES) - 1))
        )

    def draw(self, canvas: Canvas, subject: tuple[Tour, int | None]) -> None:
        look, pitch, (tour, chosen) = canvas.look, canvas.width // len(TABLES), subject
        rows = min(canvas.height - _ROWS_OF_WORDS, pitch * 2 // 3)
        if not look.has_pixels or 2 * rows < cities.SIDE:
            rows = 0
        left = (canvas.width - pitch * len(TABLES)) // 2
        top = (canvas.height - rows - _ROWS_OF_WORDS) // 2
        for table, (city, *_) in enumerate(TABLES):
            x, name = left + table * pitch, f" {city} "
            if rows:
                sky, is_dim = look.colours[f"felt-{table}"], chosen not in (table, None)
                canvas.paint(x + 1, top, cities.postcard(city, sky, pitch - 2, rows, is_dim=is_dim))
            canvas.put(x, top + rows, *_road(look, tour, table, pitch))
            style = look.chosen if table == chosen else look.strong
            canvas.put(x + (pitch - len(name)) // 2, top + rows + 1, (name, style))
            ink = look.accent if tour.stars[table] else look.quiet
            canvas.put(x, top + rows + 2, (status(tour, table).center(pitch), ink))


def _road(look: Look, tour: Tour, table: int, width: int) -> list[Span]:
    """One city's stretch of the road, which is solid once that city is won."""
    stop, road, ink = ("●", "━", look.accent) if tour.stars[table] else ("○", "·", look.quiet)
    before = (road if table else " ") * ((width - 1) // 2)
    after = (road if table < len(TABLES) - 1 else " ") * (width - 1 - len(before))
    return [(before + stop + after, ink)]


class RivalCard(Widget):
    """A face, where there is colour for it, over a name and a few words."""

    about: reactive[tuple[str, str] | None] = reactive(None, layout=True)

    def render(self) -> Content:
        if self.about is None:
            return Content()
        name, words = self.about
        face = portrait(name) if look_of(self.app).has_pixels else []
        return Content("\n").join(
            [*face, Content.styled(name, "bold"), Content.styled(words, "$quiet")]
        )
