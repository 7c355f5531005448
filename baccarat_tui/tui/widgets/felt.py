"""Both hands on the felt."""

from collections.abc import Sequence

from baccarat_tui.engine import Card, Hand, Phase, View
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS, Holding
from baccarat_tui.text.wording import table
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.widgets import cards
from baccarat_tui.tui.widgets.canvas import Canvas, Span, fitting
from baccarat_tui.tui.widgets.dealing import Scene
from baccarat_tui.tui.widgets.picture import Picture

_ROWS_OF_TEXT = 6


class Felt(Picture[Scene]):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        canvas.centre(0, (_news_of_the_shoe(scene.view, canvas.width), canvas.look.accent))
        look, view = canvas.look, scene.view
        size = cards.largest(MOST_CARDS, canvas.width - 2, (canvas.height - _ROWS_OF_TEXT) // 2)
        width = MOST_CARDS * (size.width + 1) - 1
        left = (canvas.width - width) // 2
        top = max(canvas.height - 2 * size.height - _ROWS_OF_TEXT - 1, 0) // 2 + 1
        bottom = top + size.height + 3 + (canvas.height > 2 * size.height + _ROWS_OF_TEXT)

        places = MOST_CARDS if view.rules.banker_draws_below else FIRST_CARDS
        for place in range(MOST_CARDS):
            x = left + place * (size.width + 1)
            if place < scene.frame.banker_cards:
                card = view.banker_cards[place] if place < len(view.banker_cards) else None
                cards.draw_card(canvas, x, top + 1, size, card, scene.frame.turned if place else 1)
            elif place < places:
                cards.draw_place(canvas, x, top + 1, size)
            if place < len(scene.punter_cards):
                cards.draw_card(canvas, x, bottom + 1, size, scene.punter_cards[place])
            else:
                cards.draw_place(canvas, x, bottom + 1, size)

        won = scene.result.punter_won if scene.result else None
        hands = (
            (top, ("Banker", look.strong), scene.banker_cards, won is False),
            (bottom, (view.punter.name, look.accent), scene.punter_cards, won is True),
        )
        for y, name, held, wins in hands:
            verb = "shows" if y == top and scene.frame.turned < 1 else "scores"
            x = canvas.put(left, y, name, f" {verb} {Hand(held).score}" if held else "")
            if wins:
                canvas.put(x + 1, y, (" wins ", look.chosen))
            canvas.put(left, y + size.height + 1, (_sum(held, width), look.quiet))

        canvas.centre(top + size.height + 2, _centre_line(canvas, scene))


def _news_of_the_shoe(view: View, width: int) -> str:
    if view.shoe_rebuilt:
        return fitting(width, table.SHOE_REBUILT, "The shoe was rebuilt and shuffled.")
    if view.stacked and view.cards_left == view.shoe_size:
        return fitting(width, table.SHOE_STACKED, "The shoe is stacked.")
    return ""


def _sum(held: Sequence[Card], width: int) -> str:
    if len(held) < FIRST_CARDS:
        return ""
    full = table.scored_sum(held)
    return fitting(width, full, full.replace(" + ", "+"))


def _centre_line(canvas: Canvas, scene: Scene) -> Span:
    look, view, result = canvas.look, scene.view, scene.result
    if scene.frame.fanfare:
        return f" * * *  NATURAL {Hand(view.punter_cards).score}  * * * ", look.chosen
    if result:
        winner = Holding.of(result.punter_cards if result.punter_won else result.banker_cards)
        why = "You win" if result.punter_won else "Banker wins"
        if abs(result.multiple) > 1:
            why = "Natural" if result.punter_won else "Banker's natural"
            why += f" {winner.score}"
        return f" {why}: {signed(result.net)} ", look.badge("good" if result.punter_won else "bad")
    return "─" * (canvas.width - 8) if view.phase is Phase.HAND else "", look.trim
