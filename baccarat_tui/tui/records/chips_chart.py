"""Everyone's chips over a game: a band of bars for each punter, all on one scale."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine import Seat
from baccarat_tui.engine.seats import turns_taken
from baccarat_tui.engine.standings import standings
from baccarat_tui.engine.terms import Terms
from baccarat_tui.tui.drawing.bars import draw_bars
from baccarat_tui.tui.drawing.canvas import Canvas, fitting, shortened
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.sizes import disputed_columns, widest

_TALLEST_BAND = 6


class ChipTrails(NamedTuple):
    seats: Sequence[Seat]
    trails: Sequence[Sequence[int]]
    """Each seat's chips, at evenly spaced deals from the start until now."""
    terms: Terms
    deal: str


class ChipsChart(Picture[ChipTrails]):
    def watch_subject(self) -> None:
        super().watch_subject()
        deal = self.subject.deal if self.subject else "hand"
        self.border_title = f"Chips, {deal} by {deal} "

    def draw(self, canvas: Canvas, chips_over_time: ChipTrails) -> None:
        look, (seats, trails, terms, deal) = canvas.look, chips_over_time
        deals, shown = max(map(turns_taken, seats)), standings(seats, terms)[: canvas.height - 1]
        if not deals or not shown:
            canvas.centre(canvas.height // 2, (f"No {deal}s yet.", look.quiet))
            return
        band = min((canvas.height - 1) // len(shown), _TALLEST_BAND + 1)
        rows = band - 1 if band > 2 else band
        left = min(max(widest(seat.name) for seat in seats), canvas.width // 4) + 2
        room = canvas.width - left - max(len(f"{seat.chips:,}") for seat in seats) - 3
        width = room // (deals + 1) * (deals + 1) or room
        least, most = min(map(min, trails)), max(map(max, trails))
        for number, (_, seat_index, seat) in enumerate(shown):
            y, trail = number * band + band - rows, trails[seat_index]
            columns = width * (turns_taken(seat) + 1) // (deals + 1)
            sampled = [trail[x * len(trail) // columns] for x in range(columns - 1)] + [seat.chips]
            bars = [
                ((chips - least) / max(most - least, 1) or 0.001, look.gain(chips - trail[0]))
                for chips in sampled
            ]
            draw_bars(canvas, left, y, rows, bars)
            name = shortened(seat.name, left - 2 - disputed_columns(seat.name))
            canvas.put(1, y + rows - 1, (name, look.strong))
            canvas.put(left + len(bars) + 1, y + rows - 1, (f"{seat.chips:,}", look.gain(seat.net)))
        scale = f"The bars run from {least:,} to {most:,} chips"
        note = fitting(canvas.width - 2, f"{scale}.", "")
        canvas.put(1, len(shown) * band, (note, look.quiet))
