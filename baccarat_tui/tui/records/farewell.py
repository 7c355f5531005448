"""The top of the ending: who won, or how a lone punter fared, in a mood to match."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.app import ComposeResult
from textual.containers import HorizontalGroup, VerticalGroup
from textual.widgets import Label

from baccarat_tui.engine import Seat
from baccarat_tui.engine.table.standings import Parting
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.figures import large
from baccarat_tui.tui.drawing.picture import Picture

_MOODS = {Parting.AHEAD: "-ahead", Parting.NOT_AHEAD: "-not-ahead", Parting.BROKE: "-broke"}
_SHORT_LINE = 38
"""The columns that the narrowest window has between the two pictures."""


class Farewell(HorizontalGroup):
    """The words stand between an emblem and what the best of the people won or lost."""

    def __init__(self, mood: Parting, seat: Seat, headline: str, words: Sequence[str]) -> None:
        super().__init__(classes=_MOODS[mood])
        self.set_class(any(cell_len(line) > _SHORT_LINE for line in words), "-wordy")
        self.set_class(mood is Parting.NOT_AHEAD and not seat.net, "-level")
        self._subject, self._headline, self._words = (mood, seat), headline, words

    def compose(self) -> ComposeResult:
        yield _Emblem().showing(self._subject)
        with VerticalGroup():
            yield Label(self._headline, id="headline", markup=False)
            yield Label("\n".join(self._words), markup=False)
        yield _Winnings(id="winnings").showing(self._subject)


class _Emblem(Picture[tuple[Parting, Seat]]):
    """A cup in confetti, the chips that are left, or a rain cloud."""

    def draw(self, canvas: Canvas, subject: tuple[Parting, Seat]) -> None:
        (mood, seat), look, ground = subject, canvas.look, canvas.ground_colour
        scale = 2 if canvas.width >= 32 and canvas.height >= 9 else 1
        if not look.has_pixels:
            canvas.centre(
                canvas.height // 2, ("* * *" if mood is Parting.AHEAD else "", look.accent)
            )
            return
        if mood is Parting.NOT_AHEAD:
            room = canvas.width - 1, 5 * scale
            emblem = furniture.chip_stacks(look, seat.chips, *room, ground, scale)
        else:
            name = "cup" if mood is Parting.AHEAD else "rain cloud"
            emblem = furniture.emblem(look, name, ground, scale)
        top = (canvas.height - len(emblem)) // 2
        _celebrate(canvas, mood, range(top, top + len(emblem)))
        canvas.paint_centred(top, emblem)


class _Winnings(Picture[tuple[Parting, Seat]]):
    def draw(self, canvas: Canvas, subject: tuple[Parting, Seat]) -> None:
        (mood, seat), look = subject, canvas.look
        ink = look.colours["good" if seat.net > 0 else "bad"]
        room = canvas.width - 1, canvas.height - 2
        figures = (
            large(way, ink, canvas.ground_colour, *room)
            for way in (signed(seat.net), f"{seat.net:+}")
        )
        if seat.net and look.has_pixels and (figure := next(filter(None, figures), None)):
            top = (canvas.height - len(figure)) // 2
            _celebrate(canvas, mood, range(top, top + len(figure)))
            canvas.paint_centred(top, figure)
        elif mood is Parting.AHEAD:
            canvas.centre(canvas.height // 2, ("* * *", look.accent))


def _celebrate(canvas: Canvas, mood: Parting, clear_rows: range) -> None:
    if mood is Parting.AHEAD:
        furniture.scatter_confetti(canvas, 8, fallen=1, clear_rows=clear_rows)
