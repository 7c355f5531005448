"""One hand on the felt: its cards, and its score."""

import textwrap

from baccarat_tui.text.wording import macao
from baccarat_tui.tui.drawing import cards, furniture
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting, shortened, width_of
from baccarat_tui.tui.drawing.figures import large
from baccarat_tui.tui.drawing.glyph_cards import CardSize
from baccarat_tui.tui.drawing.picture import Picture, eased
from baccarat_tui.tui.table.frame import HandState, Motion

_LANDS_AT = 0.6
"""How far through its motion a card stops sliding, and starts to turn."""
_WIDEST_GAP = 3
_ROOM_FOR_A_FIGURE = 6
"""The rows that a large score needs, with the name above it and the sum below."""


class HandView(Picture[HandState]):
    """A row of places, filled with cards as large as fit. They shrink, and never overlap."""

    def __init__(self, *, places: int, room_for: int, is_centred: bool = False, id: str) -> None:
        """`places` are marked on the felt. The cards keep their size up to `room_for` of them."""
        super().__init__(id=id)
        self._places, self._room_for, self._is_centred = places, room_for, is_centred

    def draw(self, canvas: Canvas, hand: HandState) -> None:
        pitch = canvas.width // max(len(hand.cards), self._room_for)
        size = cards.largest(canvas.look, pitch - 1, canvas.height)
        pitch, top = min(pitch, size.width + _WIDEST_GAP), (canvas.height - size.height) // 2
        width = max(len(hand.cards), 0 if hand.is_settled else self._places) * pitch
        left = (canvas.width - width + pitch - size.width) // 2 if self._is_centred else 0
        columns = range(left, left + width, pitch)
        furniture.scatter_confetti(
            canvas, hand.confetti, eased(hand.progress), clear_columns=range(left - 1, left + width)
        )
        at_rest = hand.cards if hand.motion is Motion.NONE else hand.cards[:-1]
        for x, card in zip(columns, at_rest, strict=False):
            canvas.paint(x, top, cards.card(canvas, size, card))
        empty = columns[len(at_rest) :]
        for x in empty:
            canvas.paint(x, top, cards.outline(canvas, size))
        if hand.motion is not Motion.NONE:
            _draw_moving_card(canvas, hand, size, empty[0], top)
        if hand.next_place:
            _draw_next_place(canvas, hand.next_place, size, empty[0], top)


def _draw_next_place(canvas: Canvas, words: str, size: CardSize, x: int, y: int) -> None:
    """Light the place up. A click on its words takes the card."""
    canvas.paint(x, y, cards.outline(canvas, size, is_lit=True))
    lines = textwrap.wrap(words, size.width - 2)
    for row, line in enumerate(lines, start=y + (size.height - len(lines)) // 2):
        canvas.put(
            x + 1, row, (line.center(size.width - 2), canvas.look.accent, "screen.play('HIT')")
        )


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


class Score(Picture[HandState]):
    """Whose hand it is, its score and the sum. With room, the score is a large figure."""

    def draw(self, canvas: Canvas, hand: HandState) -> None:
        look, score = canvas.look, str(hand.face_up.score)
        figure = None
        if look.has_pixels and hand.face_up and canvas.height >= _ROOM_FOR_A_FIGURE:
            ink = look.colours["accent" if hand.badge else "text"]
            figure = large(
                score, ink, canvas.ground_colour, canvas.width, max(canvas.height - 6, 4)
            )
        rows = len(figure) if figure else 0
        top = max(canvas.height - rows - 2, 0) // 2
        canvas.centre(top, *_caption(canvas, hand, "" if figure else score))
        if figure:
            canvas.paint_centred(top + 1, figure)
        canvas.centre(top + rows + 1, (_sum(hand, canvas.width), look.quiet))


def _caption(canvas: Canvas, hand: HandState, score: str) -> list[Span]:
    """Whose hand it is, and how it stands. The name is shortened to leave room for the rest."""
    look, rest = canvas.look, list[Span]()
    if hand.face_up and not hand.badge:
        is_hidden = None in hand.cards or hand.motion is Motion.TURNING
        rest.append(" shows" if is_hidden else " scores")
    if hand.face_up and score:
        rest.append((f" {score}", look.accent))
    if hand.badge:
        rest += [" ", (f" {hand.badge} ", look.chosen)]
    return [(shortened(hand.title, canvas.width - width_of(*rest)), look.strong), *rest]


def _sum(hand: HandState, room: int) -> str:
    full = macao.scored_sum(list(hand.face_up)) if len(hand.face_up) > 1 else hand.note
    short = full.partition(",")[0]
    return fitting(room, full, short, short.replace(" + ", "+"))
