"""The tour's cities along their road, and the rivals who wait there."""

from textual.content import Content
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


class Route(Picture[Tour]):
    """The cities from left to right, over the road between them. Those still to come are dim."""

    def draw(self, canvas: Canvas, tour: Tour) -> None:
        look, pitch = canvas.look, canvas.width // len(TABLES)
        rows = min(canvas.height - _ROWS_OF_WORDS, pitch * 2 // 3)
        if not look.has_pixels or 2 * rows < cities.SIDE:
            rows = 0
        left = (canvas.width - pitch * len(TABLES)) // 2
        top = (canvas.height - rows - _ROWS_OF_WORDS) // 2
        for table, (city, *_) in enumerate(TABLES):
            x, is_next = left + table * pitch, table == tour.tables_won
            if rows:
                sky, is_dim = look.colours[f"felt-{table}"], table > tour.tables_won
                canvas.paint(x + 1, top, cities.postcard(city, sky, pitch - 2, rows, is_dim=is_dim))
            ink = look.accent if table <= tour.tables_won else look.quiet
            canvas.put(x, top + rows, *_road(look, tour, table, pitch))
            name = f" {city} "
            canvas.put(
                x + (pitch - len(name)) // 2,
                top + rows + 1,
                (name, look.chosen if is_next else look.strong),
            )
            canvas.put(x, top + rows + 2, (status(tour, table).center(pitch), ink))


def _road(look: Look, tour: Tour, table: int, width: int) -> list[Span]:
    """One city's stretch of the road, which is solid as far as the tourist has come."""

    def stretch(to: int, length: int) -> Span:
        if to not in range(1, len(TABLES)):
            return " " * length
        return ("━" * length, look.accent) if to <= tour.tables_won else ("·" * length, look.quiet)

    stop = ("●", look.accent) if table <= tour.tables_won else ("○", look.quiet)
    before = (width - 1) // 2
    return [stretch(table, before), stop, stretch(table + 1, width - 1 - before)]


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
