"""The table: both hands on the felt, the seats beside it and the shoe above."""

from collections.abc import Sequence

from baccarat_tui.engine import Card, Hand, Phase, Result, View
from baccarat_tui.engine.macao.rules import FIRST_CARDS, MOST_CARDS, Holding
from baccarat_tui.engine.shoe import rebuild_below
from baccarat_tui.text.wording import table
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.canvas import Canvas, Span, fitting, width_of
from baccarat_tui.tui.dealing import Frame, still
from baccarat_tui.tui.drawing import cards

_ROWS_OF_TEXT = 8


class Scene:
    """A view, as far as the dealing has shown it."""

    def __init__(self, view: View, frame: Frame | None) -> None:
        self.view, self.frame = view, frame or still(view)
        self.result = None if frame else view.result
        self.punter_cards = view.punter_cards[: self.frame.punter_cards]
        face_up = self.frame.banker_cards if self.frame.turned == 1 else 1
        self.banker_cards = view.banker_cards[: min(face_up, self.frame.banker_cards)]
        self.chips = [seat.chips for seat in view.seats]
        if view.result and not self.result:
            self.chips[view.turn] = view.result.chips_before
        end = still(view)
        to_come = end.punter_cards + end.banker_cards - len(self.punter_cards)
        self.cards_left = view.cards_left + to_come - self.frame.banker_cards


def draw_shoe(canvas: Canvas, start: int, scene: Scene) -> None:
    """A gauge from column `start` to the edge, marked where the shoe is rebuilt."""
    look, size = canvas.look, scene.view.shoe_size
    figures = f" {scene.cards_left:>{len(f'{size:,}')},} of {size:,}"
    width = min(max(16, canvas.width // 6), canvas.width - start - len(figures) - 8) // 4 * 4
    full = -(-width * scene.cards_left // size)
    bar, mark = "━" * full + "·" * (width - full), width * rebuild_below(size) // size
    gauge: list[Span] = [(bar[:mark], look.quiet), ("┃", look.accent), (bar[mark:], look.quiet)]
    canvas.right(canvas.width - 1, 0, "Shoe ", *gauge, figures)


def draw_felt(canvas: Canvas, scene: Scene) -> None:
    look, view = canvas.look, scene.view
    size = cards.largest(MOST_CARDS, canvas.width - 2, (canvas.height - _ROWS_OF_TEXT) // 2)
    width = MOST_CARDS * (size.width + 1) - 1
    left = (canvas.width - width) // 2
    top = (canvas.height - 2 * size.height - _ROWS_OF_TEXT) // 2 + 1
    bottom = top + size.height + 4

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
    if view.bet:
        stake = f"bet {view.bet:,} · {len(scene.punter_cards)} of {MOST_CARDS} cards"
        if width_of(view.punter.name, " scores 9  wins  ", stake) <= width:
            canvas.right(left + width, bottom, stake)
        else:
            canvas.put(left, bottom + size.height + 2, stake)


def settlement(canvas: Canvas, result: Result) -> str:
    """In ASCII the arrow would be `>`, which reads as a comparison, so "to" is tried first."""
    ways = [table.settlement(result, arrow) for arrow in ("to", "→")]
    return fitting(canvas.width - 1, *ways) if canvas.look.ascii else ways[-1]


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
            why = f"Natural {winner.score}"
        colour = look.palette.good if result.punter_won else look.palette.bad
        return f"  {why} · {signed(result.net)}  ", look.badge(colour)
    return "─" * (canvas.width - 8) if view.phase is Phase.HAND else "", look.trim


def seats_width(view: View, screen_width: int) -> int:
    """Wide enough for every name and number, with room for chips to grow before it moves."""
    most = max(seat.chips for seat in view.seats)
    if view.result:
        most = max(most, view.result.chips_before)
    chips = len(f"{max(most, view.punter.starting_chips * 10, 1_000_000):,}")
    names = max(width_of(seat.name) for seat in view.seats)
    return max(26, screen_width // 4, names + chips + 5, chips + 15)


def draw_seats(canvas: Canvas, scene: Scene, recent: Sequence[Result]) -> None:
    look, view, end = canvas.look, scene.view, canvas.width - 1
    canvas.put(1, 1, ("Seats", look.quiet))
    for place, (seat, chips) in enumerate(zip(view.seats, scene.chips, strict=True)):
        y, style, mark = place + 2, look.page, " "
        if seat.has_left:
            style, mark = look.quiet, "×"
        elif place == view.turn:
            style, mark = look.chosen, "▶"
        name, figure = f" {mark} {seat.name} ", f"{chips:,} "
        if seat.has_left:
            figure = fitting(canvas.width - width_of(name), f"left {figure}", figure)
        canvas.put(0, y, (name + " " * (canvas.width - width_of(name, figure)) + figure, style))

    top = len(view.seats) + 3
    if view.result and not scene.result:
        recent = [hand for hand in recent if hand.number != view.result.number]
    if recent := list(recent)[: canvas.height - top - 1]:
        title = fitting(end - 1, f"{view.punter.name}'s last hands", "Last hands")
        canvas.put(1, top, (title, look.quiet))
        column = min(3 + max(len(signed(hand.net)) for hand in recent), end - 11)
        for y, hand in enumerate(recent, start=top + 1):
            canvas.right(column, y, (signed(hand.net), look.gain(hand.net)))
            canvas.put(column + 2, y, (table.in_brief(hand), look.quiet))
