"""The three betting spots, with everyone's stakes on them."""

from typing import NamedTuple

from rich.cells import set_cell_size
from rich.style import Style

from baccarat_tui.engine import Side
from baccarat_tui.engine.punto_banco.roads import COLOURS
from baccarat_tui.engine.punto_banco.rules import hundredths_won
from baccarat_tui.engine.punto_banco.view import settlement_of
from baccarat_tui.text.wording.coup_rules import name_of, pays
from baccarat_tui.text.wording.numbers import signed
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting, shortened
from baccarat_tui.tui.punto_banco.script import CoupScene
from baccarat_tui.tui.widths import disputed_columns

LEFT_TO_RIGHT = (Side.PLAYER, Side.TIE, Side.BANKER)
_ROOM_FOR_A_NAME = 4
_ROOM_FOR_WORDS = 27


class Lot(NamedTuple):
    """Chips on a spot: one punter's, or those of the rest together."""

    owner: str
    stake: int
    net: int | None = None
    is_draft: bool = False


class Spot(NamedTuple):
    side: Side
    x: int
    y: int
    width: int
    rows: int
    """Beneath its heading."""


def spots(across: int, width: int, y: int, rows: int) -> list[Spot]:
    """Three of that width, in the middle."""
    left = (across - len(LEFT_TO_RIGHT) * (width + 1) + 1) // 2
    return [
        Spot(side, left + n * (width + 1), y, width, rows) for n, side in enumerate(LEFT_TO_RIGHT)
    ]


def lots_on(side: Side, scene: CoupScene) -> list[Lot]:
    """Whoever is staking comes first, then the other people, then the rivals."""
    view, lots = scene.view, []
    places = range(len(view.seats))
    for place in sorted(places, key=lambda at: (at != scene.turn, view.terms.is_rival(at))):
        if (stakes := scene.stakes[place]) and (stake := stakes.by_side.get(side)):
            settled = scene.result and settlement_of(scene.result, place)
            net = (
                sum(each.net for each in settled.payouts if each.side is side) if settled else None
            )
            lots.append(Lot(view.seats[place].name, stake, net, view.stakes[place] is None))
    return lots


def draw_spot(canvas: Canvas, scene: CoupScene, spot: Spot, indent: int = 0) -> None:
    """A click on it chooses it. `indent` columns are left for a picture of the chips."""
    side, click = spot.side, f"screen.choose('{spot.side.value}')"
    heading, style = _heading(canvas, scene, spot)
    canvas.put(spot.x, spot.y, (heading.center(spot.width), style, click))

    lots = lots_on(side, scene)
    if len(lots) > spot.rows:
        lots, rest = lots[: spot.rows - 1], lots[spot.rows - 1 :]
        net = sum(lot.net or 0 for lot in rest) if scene.result else None
        lots.append(Lot(f"{len(rest)} more", sum(lot.stake for lot in rest), net))
    for row in range(spot.rows):
        width = spot.width - indent
        line = _line(canvas, lots[row], width) if row < len(lots) else [(" " * width, Style())]
        spans: list[Span] = [(text, canvas.look.page + ink, click) for text, ink in line]
        canvas.put(spot.x + indent, spot.y + 1 + row, *spans)


def _heading(canvas: Canvas, scene: CoupScene, spot: Spot) -> tuple[str, Style]:
    side, look = spot.side, canvas.look
    name, key = name_of(side), side.value[0]
    if scene.result and scene.result.winner is side:
        return fitting(spot.width, f"* {name} wins *", f"{name} wins"), look.lit
    mark = "▶" if scene.spot is side else " "
    odds = (
        pays(scene.view.rules, side)
        if spot.width >= _ROOM_FOR_WORDS
        else f"{hundredths_won(scene.view.rules, side, side) / 100:g}:1"
    )
    ways = (f"{key}  {name}  {odds}", f"{key} {name} {odds}", f"{key} {name}")
    said = fitting(spot.width - 1, *(mark + way for way in ways[spot.width < _ROOM_FOR_WORDS :]))
    return said, look.lit if scene.spot is side else look.chips[COLOURS[side]]


def _line(canvas: Canvas, lot: Lot, width: int) -> list[tuple[str, Style]]:
    """A name may be cut short. A figure is left out whole if it must be."""
    look = canvas.look
    stake, net = (
        f" {lot.stake:,}",
        "" if lot.net is None else f" {signed(lot.net) if lot.net else 'back'}",
    )
    if net and len(stake + net) + _ROOM_FOR_A_NAME + 2 > width:
        stake = ""
    if (room := width - len(stake + net) - 2) < 0:
        return [(fitting(width, (stake + net).strip(), "many chips").rjust(width), look.strong)]
    fit = room - disputed_columns(lot.owner)
    owner = set_cell_size(shortened(lot.owner, fit) if fit > 1 else "", room)
    ink = look.accent if lot.is_draft else look.text
    return [(f" {owner}{stake}", ink), (f"{net} ", look.gain(lot.net or 0))]
