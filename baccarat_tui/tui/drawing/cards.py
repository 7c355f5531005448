"""Playing cards as sprites: in pixels where there is colour and room, or else in glyphs."""

from baccarat_tui.engine import Card
from baccarat_tui.tui.drawing import glyph_cards, pixel_cards
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.glyph_cards import CardSize
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.pixels import Sprite


def largest(look: Look, width: int, height: int) -> CardSize:
    """The largest size of card that fits in so many cells, or else the smallest."""
    sizes = (*pixel_cards.SIZES, *glyph_cards.SIZES) if look.has_pixels else glyph_cards.SIZES
    return next((s for s in sizes if s.width <= width and s.height <= height), sizes[-1])


def card(canvas: Canvas, size: CardSize, card: Card | None) -> Sprite:
    """Draw a card, face down if it is `None`."""
    if size.in_pixels:
        return pixel_cards.card(canvas.look, size, card, canvas.ground_colour)
    return glyph_cards.card(canvas.look, size, card)


def outline(canvas: Canvas, size: CardSize, *, is_lit: bool = False) -> Sprite:
    """Draw the mark on the felt where a card will go."""
    return glyph_cards.outline(
        size, " ", canvas.ground + (canvas.look.accent if is_lit else canvas.trim)
    )


def turning(canvas: Canvas, size: CardSize, face: Card | None, turned: float) -> Sprite:
    """A card that is turning face up, and so shows only a share of its width."""
    sprite = card(canvas, size, face if turned > 0.5 else None)
    shown = max(round(size.width * abs(1 - 2 * turned)), 1)
    margin = [None] * ((size.width - shown) // 2)
    return [[*margin, *(row[x * size.width // shown] for x in range(shown))] for row in sprite]


def squeezed(canvas: Canvas, size: CardSize, face: Card, peeled: float) -> Sprite:
    """A card that is being peeled from the bottom up, with its written rank kept for last."""
    front = [
        [cell._replace(text=" ") if cell and cell.text.isalnum() else cell for cell in row]
        for row in card(canvas, size, face)
    ]
    covered = size.height - int(peeled * size.height)
    return [*card(canvas, size, None)[:covered], *front[covered:]]
