"""The scoreboard: the big road, and the other four where there is room."""

from collections.abc import Sequence

from rich.style import Style

from baccarat_tui.engine import Side, roads
from baccarat_tui.engine.punto_banco.roads import COLOURS, LOOKS_BACK, ROWS, Mark, next_mark
from baccarat_tui.text.wording.coup_rules import name_of
from baccarat_tui.text.wording.roads import IN_ORDER, TITLES, longest_streaks
from baccarat_tui.tui.drawing.canvas import Canvas, Span, fitting, spans_of, width_of
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture

BAND = ROWS + 1
"""The rows that a road takes, with its heading."""
_ROOM_FOR_FIVE = 110
"""Columns, side by side."""

Outcomes = tuple[Side, ...]
Cells = list[tuple[str, Style]]

# For each band: its roads, and the share of the width that each takes.
_BIG_AND_BEAD = [{"bead": 1, "big": 3}]
_ONE_BAND = [{"bead": 5, "big": 11, "big_eye": 4, "small": 4, "cockroach": 4}]
_TWO_BANDS = [{"big": 2, "bead": 1}, {"big_eye": 1, "small": 1, "cockroach": 1}]
_THREE_BANDS = [{"big": 1}, {"bead": 1, "big_eye": 1}, {"small": 1, "cockroach": 1}]

# Each mark has a shape of its own, since there may be no colour.
_LETTERS = {colour: side.name[0] for side, colour in COLOURS.items()}
_DOTS = {"red": "●", "blue": "○", None: "-"}
_TIES = " ₁₂₃₄₅₆₇₈₉₊"
_ROOM_FOR_SPACED_DOTS = 24


class RoadBoard(Picture[Outcomes]):
    def draw(self, canvas: Canvas, outcomes: Outcomes) -> None:
        marks = roads(outcomes)
        one_band = _ONE_BAND if canvas.width >= _ROOM_FOR_FIVE else _BIG_AND_BEAD
        bands = [one_band, _TWO_BANDS, _THREE_BANDS][min(max(canvas.height // BAND, 1), 3) - 1]
        gap = 1 if canvas.height >= len(bands) * (BAND + 1) else 0
        top = max(canvas.height - len(bands) * (BAND + gap) + gap, 0) // 2
        for number, band in enumerate(bands):
            x, y, so_far = 0, top + number * (BAND + gap), 0
            for road, share in band.items():
                so_far += share
                width = (canvas.width + 1) * so_far // sum(band.values()) - 1 - x
                heading = _heading(canvas.look, width, road, outcomes, is_alone=len(band) == 1)
                canvas.put(x, y, *heading)
                grid = _grid(canvas.look, road, getattr(marks, road), width - 1)
                for row, cells in enumerate(grid):
                    canvas.put(x + 1, y + 1 + row, *spans_of(cells))
                x += width + 1


def _heading(look: Look, width: int, road: str, outcomes: Outcomes, is_alone: bool) -> list[Span]:
    """The title, and as much of the details as there is room for."""
    title, quiet = f" {TITLES[road]}", look.quiet
    ways: list[list[Span]] = [[]]
    if road == "big":
        ways = [_counts(look, outcomes, letters) for letters in (None, 1)]
        if is_alone and outcomes:
            streaks = (f"  Longest: {longest_streaks(outcomes, n)}" for n in (None, 1))
            ways = [*([*ways[0], (said, quiet)] for said in streaks), *ways]
    elif road in LOOKS_BACK:
        spaced, tight = (_next_marks(look, road, outcomes, gap) for gap in (" ", ""))
        margin = " ", quiet
        ways = [[(" next:", quiet), *spaced, margin], [*spaced, margin], spaced, tight]
    details = next((way for way in ways if width_of(title, *way) <= width), ways[-1])
    room = width - width_of(*details)
    return [(fitting(room, title, ""), quiet), *details]


def _counts(look: Look, outcomes: Outcomes, letters: int | None) -> list[Span]:
    spans: list[Span] = []
    for side in IN_ORDER:
        said = f" {name_of(side)[:letters]} {outcomes.count(side):,} "
        spans += [" ", (said, look.chips[COLOURS[side]])]
    return spans


def _next_marks(look: Look, road: str, outcomes: Outcomes, gap: str) -> list[Span]:
    spans: list[Span] = []
    for side in IN_ORDER[:2]:
        colour = next_mark(outcomes, side, road)
        spans += [gap + side.name[0], (_DOTS[colour], _ink(look, colour))]
    return spans


def _grid(look: Look, road: str, marks: Sequence[Mark], width: int) -> list[Cells]:
    """The cells of a road. Of one that is too long, they show the end."""
    step = 1 if road in LOOKS_BACK and width < _ROOM_FOR_SPACED_DOTS else 2
    columns, last = width // step, max((mark.column for mark in marks), default=0)
    first = max(min(last + 2 - columns, marks[-1].column if marks else 0), 0)
    dot, blank = "." if look.ascii else "·", _ink(look, None)
    bare = [(dot if x % step == 0 and x + step <= width else " ", blank) for x in range(width)]
    grid = [bare.copy() for _ in range(ROWS)]
    for mark in marks:
        if first <= mark.column < first + columns:
            x = (mark.column - first) * step
            grid[mark.row][x : x + step] = _cells(look, road, mark)[:step]
    if first:
        for cells in grid:
            cells[:step] = [(glyph, look.quiet) for glyph in "‹".ljust(step)]
    return grid


def _cells(look: Look, road: str, mark: Mark) -> Cells:
    ink = _ink(look, mark.colour)
    if road in LOOKS_BACK:
        return [(_DOTS[mark.colour], ink), (" ", ink)]
    if road == "bead":
        return [(glyph, look.chips[mark.colour]) for glyph in f"{_LETTERS[mark.colour]} "]
    ties = _TIES[min(mark.ties, len(_TIES) - 1)]
    return [(_LETTERS[mark.colour], ink), (ties, _ink(look, COLOURS[Side.TIE]))]


def _ink(look: Look, colour: str | None) -> Style:
    return look.on_road[colour] if colour else look.trim
