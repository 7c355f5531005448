"""Who won."""

from typing import NamedTuple

from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, shortened, width_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.drawing.pixels import paint, plain_backdrop


class Ending(NamedTuple):
    headline: str
    a_person_won: bool


class WinnerBanner(Picture[Ending]):
    """The headline: between cups where there is room, and in confetti if a person won."""

    def draw(self, canvas: Canvas, ending: Ending) -> None:
        look, felt = canvas.look, canvas.look.colours["felt"]
        stars = " * * * " * ending.a_person_won
        said = shortened(f" {stars} {ending.headline} {stars} ", canvas.width)
        canvas.centre(canvas.height // 2, (said, look.chosen))
        if look.has_pixels and canvas.height > 4 and ending.a_person_won:
            canvas.backdrop = plain_backdrop(canvas.width, canvas.height, felt)
            cup = furniture.thing(look, "cup", felt, 1)
            left = (canvas.width - width_of(said)) // 2
            for x in (left - len(cup[0]) - 3, left + width_of(said) + 3):
                paint(canvas.backdrop, x, 1, cup)
            furniture.scatter_confetti(
                canvas.backdrop,
                felt,
                canvas.width // 2,
                1,
                clear_of=range(left, canvas.width - left),
            )
