"""The three places on the felt where stakes are laid."""

from dataclasses import dataclass

from rich.cells import set_cell_size
from textual.message import Message

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.text.wording.coup_rules import name_of, pays
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, Span, shortened
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.sizes import disputed_columns
from baccarat_tui.tui.table.frame import SpotState, Stake

_ROOM_FOR_A_NAME = 7


class Spot(Picture[SpotState]):
    """A box for one side's stakes. Its name and odds are its border's titles."""

    @dataclass
    class Clicked(Message):
        side: BetName

    def __init__(self, side: Side, rules: CoupRules) -> None:
        super().__init__(id=side.value)
        self.side = side
        self.border_subtitle = pays(rules.bet(side))

    def on_click(self) -> None:
        self.post_message(self.Clicked(self.side))

    def watch_subject(self) -> None:
        spot = self.subject or SpotState()
        self.set_class(spot.is_chosen or spot.has_won, "-lit")
        title = f"{name_of(self.side)} wins" if spot.has_won else name_of(self.side)
        if title != self.border_title:
            self.border_title = title
        super().watch_subject()  # last, since a new class has it drawn afresh anyway

    def draw(self, canvas: Canvas, spot: SpotState) -> None:
        stakes, left = _fitted(spot.stakes, canvas.height), 1
        lines = (min(len(stake.owner), _ROOM_FOR_A_NAME) + len(_figures(stake)) for stake in stakes)
        room = min(canvas.width - max(lines, default=0) - 4, canvas.width // 2)
        if canvas.look.has_pixels and room >= furniture.CHIP_WIDTH - 1:
            left += (room + 1) // furniture.CHIP_WIDTH * furniture.CHIP_WIDTH
            _draw_chips(canvas, stakes, room)
        for y, stake in enumerate(stakes, start=(canvas.height - len(stakes)) // 2):
            canvas.put(left, y, *_line(canvas, stake, canvas.width - left - 1))


def _fitted(stakes: tuple[Stake, ...], rows: int) -> tuple[Stake, ...]:
    """The stakes, with those for which there is no row added together in the last."""
    if len(stakes) <= rows:
        return stakes
    rest = stakes[rows - 1 :]
    net = None if rest[0].net is None else sum(stake.net or 0 for stake in rest)
    return *stakes[: rows - 1], Stake(f"{len(rest)} more", sum(s.amount for s in rest), net)


def _draw_chips(canvas: Canvas, stakes: tuple[Stake, ...], width: int) -> None:
    """Draw the stakes as chips. After the coup, winnings are added and losses are gone."""
    if amount := sum(stake.amount + (stake.net or 0) for stake in stakes):
        room = width, max(canvas.height - 1, 3)
        chips = furniture.chip_stacks(canvas.look, amount, *room, canvas.ground_colour, 1)
        canvas.paint(1, canvas.height - len(chips), chips)


def _figures(stake: Stake) -> str:
    if stake.net is None:
        return f"{stake.amount:,}"
    return signed(stake.net) if stake.net else "back"


def _line(canvas: Canvas, stake: Stake, width: int) -> list[Span]:
    """One stake's owner and figure. The name is shortened to leave the figure whole."""
    look, figures = canvas.look, _figures(stake)
    room = max(width - len(figures), 0)
    fit = room - disputed_columns(stake.owner) - 1
    owner = set_cell_size(shortened(stake.owner, fit) if fit > 1 else "", room)
    ink = look.accent if stake.is_draft else look.text
    return [(owner, ink), (figures, look.gain(stake.net) if stake.net else ink + look.strong)]
