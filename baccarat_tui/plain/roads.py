"""The five roads of each shoe, as text or as JSON."""

import json
from collections.abc import Sequence

from baccarat_tui.engine import roads
from baccarat_tui.engine.punto_banco.roads import COLOURS, LOOKS_BACK, Mark
from baccarat_tui.engine.punto_banco.spellings import sides_from
from baccarat_tui.plain.layout import LINE, say
from baccarat_tui.text.wording.coup_rules import PREDICT_NOTHING
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.text.wording.roads import TITLES, counts, longest_streaks

_LEGEND = (
    "B is Banker, P is Player and T is a tie. In the big road, a figure counts the ties after a "
    "win. In the last three roads, x is a red mark and o is a blue one."
)
_LETTERS = {colour: side.name[0] for side, colour in COLOURS.items()}
_DOTS = {"red": "x", "blue": "o"}
_TIES = " 123456789+"
_COLUMNS = LINE // 2


def print_roads(shoes: Sequence[str], about: Sequence[str]) -> None:
    if about:
        print(*about, "", sep="\n")
    for number, shoe in enumerate(shoes, start=1):
        marks = roads(outcomes := sides_from(shoe))
        print(f"Shoe {number:,} has {count(len(shoe), 'coup')}: {counts(outcomes)}.")
        print(f"Its longest streaks: {longest_streaks(outcomes)}.")
        for road, title in TITLES.items():
            print("", title, *_rows(road, getattr(marks, road)) or ["No marks."], sep="\n")
        print()
    say(f"{_LEGEND} {PREDICT_NOTHING}")


def print_json(shoes: Sequence[str]) -> None:
    """Print a shoe at a time, since all the roads of a large file would fill the memory."""
    print("[", end="")
    for number, shoe in enumerate(shoes):
        marks = roads(shoe)
        each = {road: [_as_json(mark) for mark in getattr(marks, road)] for road in TITLES}
        print(", " if number else "", json.dumps({"outcomes": shoe, **each}), sep="", end="")
    print("]")


def _as_json(mark: Mark) -> dict[str, object]:
    return {"column": mark.column, "row": mark.row, "colour": mark.colour, "ties": mark.ties}


def _rows(road: str, marks: Sequence[Mark]) -> list[str]:
    """Draw a road as lines. One that is wider than the page goes on below, after a blank line."""
    cells = {(mark.column, mark.row): _cell(road, mark) for mark in marks}
    width, height = (max((position[axis] + 1 for position in cells), default=0) for axis in (0, 1))
    rows = []
    for first in range(0, width, _COLUMNS):
        columns = range(first, min(first + _COLUMNS, width))
        lines = ("".join(cells.get((x, y), ". ") for x in columns) for y in range(height))
        rows += ["", *map(str.rstrip, lines)]
    return rows[1:]


def _cell(road: str, mark: Mark) -> str:
    if road in LOOKS_BACK:
        return f"{_DOTS[mark.colour]} "
    return _LETTERS[mark.colour] + _TIES[min(mark.ties, len(_TIES) - 1)]
