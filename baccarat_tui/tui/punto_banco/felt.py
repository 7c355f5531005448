"""The coup on the felt, in plain glyphs: for small terminals, and those with few colours."""

import textwrap

from baccarat_tui.engine import Hand, Phase, Side
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS, MOST_CARDS
from baccarat_tui.text.wording import coups
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.tui.drawing import cards
from baccarat_tui.tui.drawing.canvas import Canvas, Span
from baccarat_tui.tui.drawing.cards import CardSize, inline
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.punto_banco.script import HANDS, CoupScene, Motion
from baccarat_tui.tui.punto_banco.spots import draw_spot, spots

_SPOT_ROWS = range(2, 7)
_WIDEST_SPOT = 30


class CoupFelt(Picture[CoupScene]):
    def draw(self, canvas: Canvas, scene: CoupScene) -> None:
        size = cards.largest(2 * MOST_CARDS, canvas.width - 4, canvas.height - 5)
        spare = canvas.height - size.height - 2
        gaps = min(spare - _SPOT_ROWS[0], 2) // 2
        rows = min(spare - 2 * gaps, _SPOT_ROWS[-1])
        top = (spare - rows - gaps + 1) // 2

        if said := news(scene):
            _draw_news(canvas, scene, said, top + 1, size)
        else:
            for hand in HANDS:
                _draw_hand(canvas, scene, hand, top, size)
        width = min((canvas.width - 2) // 3, _WIDEST_SPOT)
        for spot in spots(canvas.width, width, top + size.height + 1 + gaps, rows):
            draw_spot(canvas, scene, spot)


def news(scene: CoupScene) -> list[str]:
    return coups.news_of_the_shoe(scene.view, inline) if scene.view.phase is Phase.BETTING else []


def outcome(look: Look, scene: CoupScene, hand: Side) -> list[Span]:
    if scene.result is None or scene.result.winner not in (hand, Side.TIE):
        return []
    return [(" wins " if scene.result.winner is hand else " tie ", look.lit)]


def _draw_hand(canvas: Canvas, scene: CoupScene, hand: Side, top: int, size: CardSize) -> None:
    look, held, frame = canvas.look, scene.hands[hand], scene.frame
    width = MOST_CARDS * (size.width + 1) - 1
    gap = min((canvas.width - 2 * width) // 2, 12)
    left = (canvas.width - 2 * width - gap) // 2 + (width + gap) * (hand is Side.BANKER)

    score = f"  {Hand(held).score} " if held else ""
    caption: list[Span] = [(name_of(hand).upper(), look.strong), (score, look.accent)]
    canvas.put(left, top, *caption, *outcome(look, scene, hand))
    for place in range(MOST_CARDS):
        x = left + place * (size.width + 1)
        if place < len(held):
            cards.draw_card(canvas, x, top + 1, size, held[place])
        elif place == len(held) and scene.coming and scene.coming[0] is hand:
            if frame.motion is Motion.SQUEEZING:
                cards.draw_squeezed(canvas, x, top + 1, size, scene.coming[1], frame.progress)
            else:
                cards.draw_card(canvas, x, top + 1, size, None)
        elif place < FIRST_CARDS or not scene.result:
            cards.draw_place(canvas, x, top + 1, size)


def _draw_news(canvas: Canvas, scene: CoupScene, said: list[str], top: int, size: CardSize) -> None:
    """Beside the burn card, if it is news of that."""
    burn_card = None if scene.outcomes else scene.view.burn_card
    beside = size.width + 2 if burn_card else 0
    lines = textwrap.wrap(" ".join(said), min(canvas.width - beside - 2, 36))
    left = (canvas.width - beside - max(map(len, lines))) // 2
    if burn_card:
        cards.draw_card(canvas, left, top, size, burn_card)
    for y, line in enumerate(lines, start=top + (size.height - len(lines)) // 2):
        canvas.put(left + beside, y, (line, canvas.look.accent))
