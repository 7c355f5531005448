"""The rail round the felt, the pot between its two hands, and the shoe's gauge."""

import textwrap

from rich.segment import Segment
from rich.style import Style

from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing import furniture
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting
from baccarat_tui.tui.drawing.figures import large
from baccarat_tui.tui.drawing.picture import Picture, eased
from baccarat_tui.tui.drawing.pixels import Sprite
from baccarat_tui.tui.table.frame import PotState, ShoeLevel

_GAP: Sprite = [[None]]


class Rail(Picture[bool]):
    """The table's edge. It lies under the cloth, and shows where that is given a margin."""

    def on_mount(self) -> None:
        self.subject = True

    def draw(self, canvas: Canvas, _: bool) -> None:
        if canvas.look.has_pixels:
            canvas.paint(0, 0, furniture.rail(canvas))


class Pot(Picture[PotState]):
    """The bet while it is at stake, and then what it has won or lost."""

    def draw(self, canvas: Canvas, pot: PotState) -> None:
        look, scale = canvas.look, 2 if canvas.width >= 40 and canvas.height >= 24 else 1
        lines = [line for words in pot.words for line in textwrap.wrap(words, canvas.width - 2)]
        column = [_as_sprite(line, canvas.ground + look.accent) for line in lines]
        if pot.crowned and look.has_pixels:
            column.insert(0, furniture.trophy(look, "crown", canvas.ground_colour, scale))
        if pot.net is not None:
            column += [_GAP, _net(canvas, pot.net, scale)]
        rows = min(canvas.height - sum(map(len, column)) - 4, 6 * scale)
        shows_chips = pot.bet and (pot.net or 0) >= 0 and look.has_pixels and rows > scale
        if shows_chips:
            column += [_GAP, _chips(canvas, pot, rows, scale)]
        if pot.bet and not (shows_chips and pot.net):  # that stack is more than the bet
            bet = fitting(canvas.width, f"bet {pot.bet:,}", f"{pot.bet:,}")
            column.append(_as_sprite(bet, canvas.ground + look.strong))
        if pot.at_risk:
            risk = textwrap.wrap(f"may lose {pot.at_risk:,}", canvas.width)
            column += [_as_sprite(line, canvas.ground + look.bad) for line in risk]

        y = (canvas.height - sum(map(len, column)) + 1) // 2
        if pot.confetti and look.has_pixels:
            to_be_read = range(y, y + sum(map(len, column[:-1] if shows_chips else column)))
            furniture.scatter_confetti(canvas, 2 * pot.confetti, eased(pot.progress), to_be_read)
        for sprite in column:
            canvas.paint_centred(y, sprite)
            y += len(sprite)


def _net(canvas: Canvas, net: int, scale: int) -> Sprite:
    look, ink = canvas.look, "good" if net > 0 else "bad"
    room = canvas.width - 3, 4 * scale
    for way in (signed(net), f"{net:+}", str(net)) if look.has_pixels else ():
        if figure := large(way, look.colours[ink], canvas.ground_colour, *room):
            return figure
    return _as_sprite(f" {signed(net)} ", look.badge(ink))


def _chips(canvas: Canvas, pot: PotState, rows: int, scale: int) -> Sprite:
    """The stack of chips, which grows as winnings are paid, but always takes `rows`."""
    amount = pot.bet + round((pot.net or 0) * eased(pot.progress))
    room = canvas.width - 1, rows
    stacks = furniture.chip_stacks(canvas.look, amount, *room, canvas.ground_colour, scale)
    return [*[[None] * len(stacks[0])] * (rows - len(stacks)), *stacks]


def _as_sprite(text: str, style: Style) -> Sprite:
    return [[Segment(letter, style) for letter in text]]


class ShoeGauge(Picture[ShoeLevel]):
    def draw(self, canvas: Canvas, level: ShoeLevel) -> None:
        look, size = canvas.look, level.size
        figures = f" {level.cards_left:>{len(f'{size:,}')},} of {size:,}"
        width = max(canvas.width - len(figures) - 7, 4) // 4 * 4
        full = -(-width * level.cards_left // size)
        bar, mark = "━" * full + "·" * (width - full), width * level.mark // size
        gauge: list[Span] = [(bar[:mark], look.quiet), ("┃", look.accent), (bar[mark:], look.quiet)]
        canvas.right(canvas.width - 1, 0, "Shoe ", *gauge, figures)
