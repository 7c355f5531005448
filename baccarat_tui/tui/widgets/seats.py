"""Who is at the table, and the last hands of the punter who is to act."""

from baccarat_tui.engine import View
from baccarat_tui.text.wording import table
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.widgets.canvas import Canvas, fitting, width_of
from baccarat_tui.tui.widgets.dealing import Scene
from baccarat_tui.tui.widgets.picture import Picture
from baccarat_tui.tui.widths import widest


class Seats(Picture[Scene]):
    def draw(self, canvas: Canvas, scene: Scene) -> None:
        look, view, end = canvas.look, scene.view, canvas.width - 1
        canvas.put(1, 1, ("Seats", look.quiet))
        for place, (seat, chips) in enumerate(zip(view.seats, scene.chips, strict=True)):
            y, style, mark = place + 2, look.text, " "
            if seat.has_left:
                style, mark = look.quiet, "×"
            elif place == view.turn:
                style, mark = look.chosen, "▶"
            name, figure = f" {mark} {seat.name} ", f"{chips:,} "
            if seat.has_left:
                figure = fitting(canvas.width - width_of(name), f"left {figure}", figure)
            canvas.put(0, y, (name + " " * (canvas.width - width_of(name, figure)) + figure, style))

        top = len(view.seats) + 3
        if recent := scene.recent[: canvas.height - top - 1]:
            title = fitting(end - 1, f"{view.punter.name}'s last hands", "Last hands")
            canvas.put(1, top, (title, look.quiet))
            column = min(3 + max(len(signed(hand.net)) for hand in recent), end - 11)
            for y, hand in enumerate(recent, start=top + 1):
                canvas.right(column, y, (signed(hand.net), look.gain(hand.net)))
                canvas.put(column + 2, y, (table.in_brief(hand), look.quiet))


def seats_width(view: View, screen_width: int) -> int:
    """Wide enough for every name and number, with room for chips to grow before it moves."""
    most = max(seat.chips for seat in view.seats)
    if view.result:
        most = max(most, view.result.chips_before)
    chips = len(f"{max(most, view.punter.starting_chips * 10, 1_000_000):,}")
    names = max(widest(seat.name) for seat in view.seats)
    return max(26, screen_width // 4, names + chips + 5, chips + 15)
