"""The rail round the felt, the pot, and the shoe's gauge."""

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


class Rail(Picture[bool]):
    """The table's edge. It lies under the cloth, and shows where that is given a margin."""

    def draw(self, canvas: Canvas, _: bool) -> None:
        if canvas.look.has_pixels:
            canvas.paint(0, 0, furniture.rail(canvas))


class Pot(Picture[PotState]):
    """The bet while it is at stake, and then what it has won or lost."""

    def draw(self, canvas: Canvas, pot: PotState) -> None:
        look, scale = canvas.look, 2 if canvas.width >= 40 and canvas.height >= 16 else 1
        lines = [line for words in pot.words for line in textwrap.wrap(words, canvas.width - 2)]
        above = [_as_sprite(line, canvas.ground + look.accent) for line in lines]
        if pot.milestone:
            has_room_for_both = canvas.height > 8
            above = [
                _as_sprite(f" {pot.milestone} ", look.chosen),
                *(above if has_room_for_both else ()),
            ]
        below = _captions(canvas, pot)
        rows = canvas.height - len(above) - len(below)
        middle = _net(canvas, pot.net, min(rows, 4 * scale)) if pot.net else []
        if not pot.net and pot.bet and look.has_pixels and rows > scale:
            room = canvas.width - 1, min(rows, 6 * scale)
            middle = furniture.chip_stacks(look, pot.bet, *room, canvas.ground_colour, scale)
        if pot.crowned and look.has_pixels and rows - len(middle) >= 3 * scale:
            above.insert(0, furniture.emblem(look, "crown", canvas.ground_colour, scale))
        column = [sprite for sprite in (*above, middle, *below) if sprite]
        height = sum(map(len, column))
        y = (canvas.height - height + 1) // 2
        furniture.scatter_confetti(
            canvas, pot.confetti, eased(pot.progress), range(y - 1, y + height + 1)
        )
        for sprite in column:
            canvas.paint_centred(y, sprite)
            y += len(sprite)


def _net(canvas: Canvas, net: int, rows: int) -> Sprite:
    look, ink = canvas.look, "good" if net > 0 else "bad"
    for way in (signed(net), f"{net:+}") if look.has_pixels else ():
        if figure := large(way, look.colours[ink], canvas.ground_colour, canvas.width - 1, rows):
            return figure
    return _as_sprite(f" {signed(net)} ", look.badge(ink))


def _captions(canvas: Canvas, pot: PotState) -> list[Sprite]:
    """The bet, and what it may lose if that is more."""
    bet = [fitting(canvas.width, f"bet {pot.bet:,}", f"{pot.bet:,}")] if pot.bet else []
    risk = textwrap.wrap(f"may lose {pot.at_risk:,}", canvas.width) if pot.at_risk else []
    return [
        *(_as_sprite(line, canvas.ground + canvas.look.strong) for line in bet),
        *(_as_sprite(line, canvas.ground + canvas.look.bad) for line in risk),
    ]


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
