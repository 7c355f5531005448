"""The chips of a punter who plays alone: how many, how they have run, and what to beat."""

from baccarat_tui.text.wording import macao
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting, shortened, width_of
from baccarat_tui.tui.drawing.figures import large
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.sizes import disputed_columns
from baccarat_tui.tui.table.frame import PurseState

_WIDEST_SIDE = 34


class Purse(Picture[PurseState]):
    """Shows the chips between the run of the last hands and the target."""

    def draw(self, canvas: Canvas, purse: PurseState) -> None:
        look, chips, middle = canvas.look, f"{purse.chips:,}", canvas.width // 2
        half = max(canvas.width // 6, 14)
        figure = None
        if look.has_pixels:
            figure = large(
                chips, look.colours["accent"], canvas.ground_colour, 2 * half - 2, canvas.height
            )
        if figure:
            canvas.paint_centred(0, figure)
        else:
            canvas.centre(canvas.height // 2, (f" {chips} chips ", look.chosen))
        side, y = min(middle - half - 1, _WIDEST_SIDE), canvas.height - 2
        net = purse.chips - purse.starting_chips
        change = (f" {signed(net)}" if net else "", look.gain(net))
        name = shortened(purse.name, side - width_of(change) - disputed_columns(purse.name))
        canvas.right(middle - half, y, (name, look.strong), change)
        canvas.right(middle - half, y + 1, *_run(look, purse.run[-(side // 2) :]))
        if purse.chips:
            _draw_target(canvas, purse, middle + half, y, side)


def _draw_target(canvas: Canvas, purse: PurseState, x: int, y: int, width: int) -> None:
    """The figure to beat, over a bar that fills from the start, or from the last doubling."""
    look, target = canvas.look, purse.target
    said = fitting(width, macao.to_beat(target), f"Beat {target.chips:,}", f"{target.chips:,}")
    canvas.put(x, y, (said, look.strong))
    start = purse.starting_chips if target.is_best else target.chips // 2
    filled = width * max(purse.chips - start, 0) // max(target.chips - start, 1)
    canvas.put(x, y + 1, ("━" * filled, look.accent), ("·" * (width - filled), look.quiet))


def _run(look: Look, nets: tuple[int, ...]) -> list[Span]:
    """A mark for each hand, which points up for a win."""
    marks: list[Span] = [(" ▲" if net > 0 else " ▼", look.gain(net)) for net in nets]
    return marks or [("no hands yet", look.quiet)]
