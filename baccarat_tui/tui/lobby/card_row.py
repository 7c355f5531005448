"""Cards side by side, for show."""

from collections.abc import Sequence

from baccarat_tui.engine import Card
from baccarat_tui.tui.drawing import cards
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.faces import FACES, card_sprite
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.drawing.pixels import paint, plain_backdrop


class CardRow(Picture[tuple[Card | None, ...]]):
    """`None` is a card face down."""

    def draw(self, canvas: Canvas, row: tuple[Card | None, ...]) -> None:
        draw_row(canvas, row, spare_rows=0, gap=0)


def draw_row(canvas: Canvas, row: Sequence[Card | None], spare_rows: int, gap: int) -> range:
    """As large as they fit, with a gap in the middle and spare rows below. Returns their rows."""
    look, felt = canvas.look, canvas.look.colours["felt"]
    across, down = canvas.width - gap - 4, canvas.height - spare_rows - 1
    faces = (face for face in FACES if len(row) * (face.width + 1) <= across and face.rows <= down)
    face = next(faces, None) if look.has_pixels else None
    size = cards.CardSize(face.width, face.rows) if face else cards.largest(len(row), across, down)
    left = (canvas.width - gap - len(row) * (size.width + 1) + 1) // 2
    top = max(canvas.height - spare_rows - size.height + 1, 0) // 2
    if face:
        canvas.backdrop = plain_backdrop(canvas.width, canvas.height, felt)
    for place, card in enumerate(row):
        x = left + place * (size.width + 1) + gap * (2 * place >= len(row))
        if face:
            paint(canvas.backdrop, x, top, card_sprite(look, face, card, felt))
        else:
            cards.draw_card(canvas, x, top, size, card)
    return range(top, top + size.height)
