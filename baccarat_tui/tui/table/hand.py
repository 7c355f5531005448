"""One hand on the felt, at the largest size that it has room for."""

from baccarat_tui.text.wording import macao
from baccarat_tui.tui.drawing import cards, furniture
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting, shortened, width_of
from baccarat_tui.tui.drawing.figures import large
from baccarat_tui.tui.drawing.glyph_cards import CardSize
from baccarat_tui.tui.drawing.picture import Picture, eased
from baccarat_tui.tui.table.frame import HandState, Motion

_PLACES = 2
_FIGURE_ROWS = 4
_LANDS_AT = 0.6
"""How far through its motion a card stops sliding, and starts to turn."""


class HandView(Picture[HandState]):
    """Draws a hand close to the middle of the table: at its right edge, if it lies on the left."""

    def __init__(self, *, on_the_left: bool, id: str) -> None:
        super().__init__(id=id)
        self._on_the_left = on_the_left

    def draw(self, canvas: Canvas, hand: HandState) -> None:
        size = cards.largest(canvas.look, canvas.width // _PLACES, canvas.height - 2)
        spare, figure_rows = canvas.height - size.height, _FIGURE_ROWS * size.scale
        if 0 < figure_rows < spare - 1:
            top = (spare + figure_rows + 1) // 2
            self._draw_large_score(canvas, hand, top - figure_rows - 1, figure_rows)
        else:
            top, figure_rows = (spare + 1) // 2, 1
            self._write(canvas, top - 1, 0, *_caption(canvas, hand, canvas.width))
            self._write(canvas, top + size.height, 0, _sum(canvas, hand, canvas.width))
        has_bare_felt = spare > 4 or canvas.width > 2 * size.width + 4
        if hand.confetti and canvas.look.has_pixels and has_bare_felt:
            to_be_read = [*range(top - figure_rows, top), top + size.height]
            furniture.scatter_confetti(canvas, hand.confetti, eased(hand.progress), to_be_read)
        self._draw_cards(canvas, hand, size, top)

    def _draw_large_score(self, canvas: Canvas, hand: HandState, top: int, rows: int) -> None:
        ink, indent = canvas.look.colours["accent" if hand.badge else "text"], 0
        score = str(hand.face_up.score)
        if hand.face_up and (figure := large(score, ink, canvas.ground_colour, 2 * rows, rows)):
            canvas.paint(self._column(canvas, 1, len(figure[0])), top + 1, figure)
            indent = rows + 3
        middle, room = top + rows // 2, canvas.width - indent
        self._write(canvas, middle, indent, *_caption(canvas, hand, room))
        self._write(canvas, middle + 1, indent, _sum(canvas, hand, room))

    def _draw_cards(self, canvas: Canvas, hand: HandState, size: CardSize, top: int) -> None:
        gaps = max(len(hand.cards), _PLACES) - 1
        step = min(size.width + 1, (canvas.width - size.width) // gaps)
        left = self._column(canvas, 0, step * gaps + size.width)
        at_rest = hand.cards if hand.motion is Motion.NONE else hand.cards[:-1]
        for position in range(len(at_rest), _PLACES):
            canvas.paint(left + position * step, top, cards.place(canvas, size))
        for position, card in enumerate(at_rest):
            uncovered = step if position < len(hand.cards) - 1 else None
            canvas.paint(left + position * step, top, cards.card(canvas, size, card, uncovered))
        if hand.motion is not Motion.NONE:
            _draw_moving_card(canvas, hand, size, left + len(at_rest) * step, top)

    def _write(self, canvas: Canvas, y: int, indent: int, *spans: Span) -> None:
        canvas.put(self._column(canvas, indent, width_of(*spans)), y, *spans)

    def _column(self, canvas: Canvas, indent: int, width: int) -> int:
        """Where something so wide starts, if it is so far from the middle of the table."""
        return canvas.width - indent - width if self._on_the_left else indent


def _draw_moving_card(canvas: Canvas, hand: HandState, size: CardSize, x: int, y: int) -> None:
    card, turned = hand.cards[-1], hand.progress
    if hand.motion is Motion.SQUEEZING and card:
        canvas.paint(x, y, cards.squeezed(canvas, size, card, hand.progress))
        return
    if hand.motion is Motion.DEALING:
        slid = eased(min(hand.progress / _LANDS_AT, 1))
        y -= round((1 - slid) * (y + size.height - 1))
        turned = max(hand.progress - _LANDS_AT, 0) / (1 - _LANDS_AT) if card else 0
    canvas.paint(x, y, cards.turning(canvas, size, card, turned))


def _caption(canvas: Canvas, hand: HandState, room: int) -> list[Span]:
    """Whose hand it is, its score, and whether it won. The name gives way to the rest."""
    rest: list[Span] = []
    if hand.face_up:
        is_hidden = None in hand.cards or hand.motion is Motion.TURNING
        rest += [
            f" {'shows' if is_hidden else 'scores'} ",
            (str(hand.face_up.score), canvas.look.accent),
        ]
    if hand.badge:
        rest += [" ", (f" {hand.badge} ", canvas.look.chosen)]
    return [(shortened(hand.title, room - width_of(*rest)), canvas.look.strong), *rest]


def _sum(canvas: Canvas, hand: HandState, room: int) -> Span:
    full = macao.scored_sum(list(hand.face_up)) if len(hand.face_up) > 1 else ""
    short = full.partition(",")[0]
    return fitting(
        room, full, full.replace(" + ", "+"), short.replace(" + ", "+")
    ), canvas.look.quiet
