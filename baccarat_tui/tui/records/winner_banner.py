"""Who won."""

from typing import NamedTuple

from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, shortened, width_of
from baccarat_tui.tui.drawing.picture import Picture


class Headline(NamedTuple):
    headline: str
    a_person_won: bool


class WinnerBanner(Picture[Headline]):
    """The headline. If a person won, it stands between cups where there is room."""

    def draw(self, canvas: Canvas, ending: Headline) -> None:
        look, stars = canvas.look, " * * * " if ending.a_person_won else ""
        said = shortened(f" {stars} {ending.headline} {stars} ", canvas.width)
        canvas.centre(canvas.height // 2, (said, look.chosen))
        if look.has_pixels and canvas.height > 4 and ending.a_person_won:
            furniture.scatter_confetti(canvas, 5, fallen=1, clear_of=[canvas.height // 2])
            cup = furniture.trophy(look, "cup", canvas.ground_colour)
            left = (canvas.width - width_of(said)) // 2
            for x in (left - len(cup[0]) - 3, left + width_of(said) + 3):
                canvas.paint(x, 1, cup)
