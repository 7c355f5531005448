"""Who is at the table: as a list beside the small felt, and as tiles beneath the large one."""

from collections.abc import Sequence

from rich.style import Style

from baccarat_tui.engine import CoupView, Result
from baccarat_tui.engine.punto_banco.stakes import Settlement
from baccarat_tui.engine.punto_banco.view import seats_before
from baccarat_tui.engine.rule_sets import AnyView
from baccarat_tui.engine.standings import standings
from baccarat_tui.play.session import RECENT_HANDS
from baccarat_tui.text.wording import coups, table
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.canvas import Canvas, fitting, width_of
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.roster import Note, Roster
from baccarat_tui.tui.widths import widest

_BARS = " ▁▂▃▄▅▆▇█"


class Seats(Picture[Roster]):
    def draw(self, canvas: Canvas, scene: Roster) -> None:
        look, view = canvas.look, scene.view
        match, seats, shared_deal = view.terms.is_match, len(view.seats), isinstance(view, CoupView)
        # Where the others' play matters, it goes under their seats: everyone's, or the rivals'.
        told = (seats if 2 * seats + 2 <= canvas.height else view.terms.rivals) * (
            match or shared_deal
        )
        y = min(canvas.height - seats - told, 2)
        canvas.put(1, y - 1, ("Seats", look.quiet))
        for place in range(seats):
            note = scene.note(place) if place < told or shared_deal else None
            net = note.net if note and place >= told else None
            _draw_name(canvas, 0, y, canvas.width, scene, place, look.text, ranked=match, net=net)
            if note and place < told:
                _draw_note(canvas, 3, y + 1, canvas.width - 4, note, look.text)
            y += 1 + (place < told)
        if not view.terms.is_rival(view.turn):
            self._draw_recent(
                canvas, y + 1, view, scene.recent[view.turn][: max(canvas.height - y - 2, 0)]
            )

    def _draw_recent(
        self, canvas: Canvas, top: int, view: AnyView, recent: Sequence[Result | Settlement]
    ) -> None:
        if not recent:
            return
        look, deal = canvas.look, view.rules.game.deal
        title = fitting(canvas.width - 2, f"{view.punter.name}'s last {deal}s", f"Last {deal}s")
        canvas.put(1, top, (title, look.quiet))
        column = min(3 + max(len(signed(hand.net)) for hand in recent), canvas.width - 12)
        for y, hand in enumerate(recent, start=top + 1):
            canvas.right(column, y, (signed(hand.net), look.gain(hand.net)))
            brief = table.in_brief(hand) if isinstance(hand, Result) else coups.in_brief(hand)
            canvas.put(column + 2, y, (fitting(canvas.width - column - 2, brief, ""), look.quiet))


class SeatTiles(Picture[Roster]):
    """Each with its rank and chips, its last hand, and its fortunes as bars."""

    def draw(self, canvas: Canvas, scene: Roster) -> None:
        look, seats = canvas.look, scene.seats
        across, bands = tile_grid(scene.view, canvas.width)
        width, rows = min((canvas.width - 1) // across, 46), canvas.height // bands
        left = (canvas.width - across * width + 1) // 2
        trails = [
            [*(hand.chips_before for hand in reversed(hands)), seat.chips]
            for seat, hands in zip(seats, scene.recent, strict=True)
        ]
        least, most = min(map(min, trails)), max(map(max, trails))
        slots = min(scene.view.terms.hands or RECENT_HANDS, RECENT_HANDS) + 1
        steps = 8 * (rows - 2) - 1
        for place, trail in enumerate(trails):
            x, y = left + place % across * width, place // across * rows
            _draw_name(canvas, x, y, width - 1, scene, place, look.bar, ranked=True)
            _draw_note(canvas, x, y + 1, width - 1, scene.note(place) or Note(()), look.bar)
            ink = look.bar + look.gain(seats[place].net)
            for row in range(rows - 2):
                floor = 8 * (rows - 3 - row)
                eighths = (
                    1 + (chips - least) * steps // max(most - least, 1) - floor for chips in trail
                )
                bars = "".join(_BARS[min(max(n, 0), 8)] * ((width - 3) // slots) for n in eighths)
                canvas.put(x, y + 2 + row, (f" {bars}".ljust(width - 1), ink))


def _draw_name(
    canvas: Canvas,
    x: int,
    y: int,
    width: int,
    scene: Roster,
    place: int,
    style: Style,
    *,
    ranked: bool,
    net: int | None = None,
) -> None:
    look, seat, view = canvas.look, scene.seats[place], scene.view
    is_out = seat.has_left and not view.terms.can_win(seat)
    mark, figure = " ", f"{seat.chips:,} "
    if is_out:
        style, mark = style + look.quiet, "×"
    elif place == scene.turn:
        style, mark = look.chosen, "▶"
    rank = next(rank for rank, at, _ in standings(scene.seats) if at == place)
    name = f"{mark}{rank:2} {seat.name} " if ranked else f" {mark} {seat.name} "
    if is_out:
        figure = fitting(
            width - widest(name), f"{'left' if seat.chips else 'out'} {figure}", figure
        )
    elif net is not None:
        column = max(len(f"{each.chips:,} ") for each in scene.seats)
        figure = fitting(width - widest(name), f"{signed(net)}  {figure:>{column}}", figure)
    canvas.put(x, y, (name + " " * (width - width_of(name, figure)) + figure, style))


def _draw_note(canvas: Canvas, x: int, y: int, width: int, note: Note, style: Style) -> None:
    look, net = canvas.look, "" if note.net is None else f"{signed(note.net)} "
    said = " " + fitting(width - len(net) - 2, *note.ways, "")
    ink = look.gain(note.net or 0)
    canvas.put(x, y, (said.ljust(width - len(net)), style + look.quiet), (net, style + ink))


def tile_grid(view: AnyView, width: int) -> tuple[int, int]:
    """How many tiles go across, and how many down."""
    seats = len(view.seats)
    bands = -(
        -seats // max((width - 1) // (_name_and_chips(view) + 1 + (not view.terms.is_match)), 1)
    )
    return -(-seats // bands), bands


def seats_width(view: AnyView, screen_width: int) -> int:
    return max(26, screen_width // 4, _name_and_chips(view))


def _name_and_chips(view: AnyView) -> int:
    """Columns for every name and number, with room for chips to grow before they move."""
    most = max(seat.chips for seat in view.seats)
    if isinstance(view, CoupView):
        most = max(most, *(seat.chips for seat in seats_before(view)))
    elif view.result:
        most = max(most, view.result.chips_before)
    chips = len(f"{max(most, view.punter.starting_chips * 10, 1_000_000):,}")
    names = max(widest(seat.name) for seat in view.seats)
    return max(names + chips + 5 + view.terms.is_match, chips + 13)
