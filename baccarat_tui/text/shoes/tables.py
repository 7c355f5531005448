"""Shoe files that are a table: a header, perhaps under a title, and a coup in each row."""

import csv
import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice, pairwise

from baccarat_tui.engine.punto_banco.outcomes import letter_of
from baccarat_tui.text.parsing import BadInputError, quoted
from baccarat_tui.text.shoes.header import Header, header_in, is_named, is_usual_name
from baccarat_tui.text.shoes.lines import Lines, not_an_outcome
from baccarat_tui.text.wording.numbers import listed

_LINES_LOOKED_AT = 200
"""To find the header, and the columns that may hold the outcomes."""
_MOST_NAMED = 4
_SHOE_NUMBER = re.compile(r"shoe[\W_]*(?:number|num|no|nr|id)?\W*", re.IGNORECASE)

Row = tuple[int, list[str]]
"""The number of its line, and its cells."""


def shoes_in_table(lines: Lines, column: str | None) -> list[str]:
    top = list(islice(lines, _LINES_LOOKED_AT))
    header = header_in(top, column)
    rows = _rows(chain(top[header.line :], lines), header)
    first_rows = list(islice(rows, _LINES_LOOKED_AT))
    places = [_place_of(column, header)] if column else _mostly_outcomes(first_rows, header)
    shoe_place = _shoe_column(header, places)

    letters: dict[int, list[str]] = {place: [] for place in places}
    flaws: dict[int, BadInputError] = {}
    starts, shoe = [0], ""
    for coups, (number, cells) in enumerate(chain(first_rows, rows)):
        for place in places:
            letters[place].append(letter := letter_of(cells[place]))
            if not letter and place not in flaws:
                flaws[place] = not_an_outcome(number, cells[place])
        # A merged cell gives a shoe's number only in its first row.
        if shoe_place is not None and (now := _label(cells[shoe_place])) and now != shoe:
            starts += [coups] if shoe else []
            shoe = now
    outcomes = "".join(letters[_chosen(header, places, flaws)])
    return [outcomes[start:stop] for start, stop in pairwise([*starts, len(outcomes)])]


def _label(cell: str) -> str:
    """One spelling for a shoe's number, which may be written 1, 01 or 1.0."""
    label = unicodedata.normalize("NFKC", cell).strip().casefold()
    return label.removesuffix(".0").lstrip("0") or label[:1]


def _rows(lines: Iterable[tuple[int, str]], header: Header) -> Iterator[Row]:
    """Those that are not blank, each as long as the header."""
    reader = csv.reader((line for _, line in lines), delimiter=header.delimiter, strict=True)
    width = len(header.names)
    try:
        for cells in reader:
            number = header.line + reader.line_num
            if len(cells) > width and "".join(cells[width:]).strip():
                raise BadInputError(
                    f"Line {number:,} has more cells than the header has names.",
                    "Give each column a name, and put one coup in each row.",
                )
            if "".join(cells).strip():
                yield number, cells + [""] * (width - len(cells))
    except csv.Error as error:
        number = header.line + reader.line_num
        raise BadInputError(f"Line {number:,} is not CSV: {error}.", "Check its quotes.") from None


def _place_of(column: str, header: Header) -> int:
    places = [place for place, name in enumerate(header.names) if is_named(name, column)]
    if len(places) != 1:
        raise BadInputError(
            f"Line {header.line:,} has {len(places) or 'no'} columns called {quoted(column)}.",
            f"It has {_names(header, range(len(header.names)))}.",
        )
    return places[0]


def _mostly_outcomes(rows: Sequence[Row], header: Header) -> list[int]:
    """A column with a slip in it counts too, or another might be read in its place."""
    places = range(len(header.names))
    found = Counter(place for _, cells in rows for place in places if letter_of(cells[place]))
    most = max(found.values(), default=0)
    return [place for place in places if 2 * found[place] >= most]


def _shoe_column(header: Header, outcomes: Sequence[int]) -> int | None:
    named = [place for place, name in enumerate(header.names) if "shoe" in name.casefold()]
    named = [place for place in named if place not in outcomes]
    named = [place for place in named if _SHOE_NUMBER.fullmatch(header.names[place])] or named
    if len(named) > 1:
        raise BadInputError(
            f"Line {header.line:,} has several columns for the shoe: {_names(header, named)}.",
            'Keep the word "shoe" in only one of their names.',
        )
    return next(iter(named), None)


def _chosen(header: Header, places: Sequence[int], flaws: Mapping[int, BadInputError]) -> int:
    sound = [place for place in places if place not in flaws]
    if len(sound) > 1:
        raise BadInputError(
            f"Line {header.line:,} has several columns of outcomes: {_names(header, sound)}.",
            "Choose one with --column. If each row is a whole shoe, delete the header.",
        )
    usual = [place for place in places if is_usual_name(header.names[place])]
    for place in usual or places:
        if place in flaws:
            raise flaws[place]
    return sound[0]


def _names(header: Header, places: Sequence[int]) -> str:
    names = [quoted(header.names[place]) for place in places[:_MOST_NAMED]]
    return listed([*names, f"{more:,} more"] if (more := len(places) - len(names)) else names)
