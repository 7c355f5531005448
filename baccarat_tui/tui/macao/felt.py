"""Both hands on the felt, in plain glyphs: for small terminals, and those with few colours."""

from collections.abc import Sequence

from baccarat_tui.engine import Card, Hand, Phase
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS
from baccarat_tui.text.wording import table
from baccarat_tui.tui.drawing import cards
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.macao.script import Motion, Scene

_ROWS_OF_TEXT = 6


class Felt(Picture[Scene]):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        look, view, frame = canvas.look, scene.view, scene.frame
        canvas.centre(0, (scene.news, look.accent))
        size = cards.largest(MOST_CARDS, canvas.width - 2, (canvas.height - _ROWS_OF_TEXT) // 2)
        width, spare = (
            MOST_CARDS * (size.width + 1) - 1,
            canvas.height - 2 * size.height - _ROWS_OF_TEXT,
        )
        left, top = (canvas.width - width) // 2, max(spare - 1, 0) // 2 + 1
        bottom = top + size.height + 3 + (spare > 0)

        places = MOST_CARDS if view.rules.banker_draws_below else FIRST_CARDS
        turned = 1 if frame.revealed else scene.progress_of(Motion.TURNING) or 0
        for place in range(MOST_CARDS):
            x = left + place * (size.width + 1)
            if place < frame.banker_cards:
                card = view.banker_cards[place] if place < len(view.banker_cards) else None
                cards.draw_card(canvas, x, top + 1, size, card, turned if place else 1)
            elif place < places:
                cards.draw_place(canvas, x, top + 1, size)
            if place < len(scene.punter_cards):
                cards.draw_card(canvas, x, bottom + 1, size, scene.punter_cards[place])
            else:
                cards.draw_place(canvas, x, bottom + 1, size)

        for y, is_punter in ((top, False), (bottom, True)):
            canvas.put(left, y, *caption(look, scene, is_punter))
            held = scene.punter_cards if is_punter else scene.banker_cards
            canvas.put(left, y + size.height + 1, (working(held, width), look.quiet))
        line = "─" * (canvas.width - 8) if view.phase is Phase.HAND else ""
        canvas.centre(top + size.height + 2, announcement(look, scene) or (line, look.trim))


def caption(look: Look, scene: Scene, is_punter: bool) -> list[Span]:
    """Whose hand it is, its score, and whether it won."""
    held = scene.punter_cards if is_punter else scene.banker_cards
    name = (scene.view.punter.name, look.accent) if is_punter else ("Banker", look.strong)
    verb = "scores" if is_punter or scene.frame.revealed else "shows"
    spans: list[Span] = [name, f" {verb} {Hand(held).score}" if held else ""]
    wins = scene.result and scene.result.punter_won == is_punter
    return [*spans, " ", (" wins ", look.chosen)] if wins else spans


def working(held: Sequence[Card], width: int) -> str:
    if len(held) < FIRST_CARDS:
        return ""
    full = table.scored_sum(held)
    return fitting(width, full, full.replace(" + ", "+"))


def announcement(look: Look, scene: Scene) -> Span | None:
    if scene.frame.motion is Motion.FANFARE:
        return f" * * *  NATURAL {Hand(scene.punter_cards).score}  * * * ", look.chosen
    if (result := scene.result) is None:
        return None
    said = table.upshot(result, scene.moments)
    if not result.punter_won:
        return f" {said} ", look.badge("bad")
    stars = "*" * len(scene.moments)
    return (
        (f" {stars} {said} {stars} ", look.chosen) if stars else (f" {said} ", look.badge("good"))
    )
