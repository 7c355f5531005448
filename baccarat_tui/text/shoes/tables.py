"""Shoe files that are a table: a header, perhaps under a title, and a coup in each row."""

import csv
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, dropwhile, islice, pairwise

from baccarat_tui.engine.punto_banco.outcomes import EXAMPLES, letter_of
from baccarat_tui.text.parsing import BadInputError, quoted
from baccarat_tui.text.shoes.boundaries import SHOE_NUMBER, Boundaries
from baccarat_tui.text.shoes.header import Header, header_in, is_named, is_usual_name
from baccarat_tui.text.shoes.lines import Lines, is_blank, not_an_outcome
from baccarat_tui.text.wording.numbers import listed

_LINES_LOOKED_AT = 200
"""To find the header, and the columns that may hold the outcomes."""
_MOST_NAMED = 4

Row = tuple[int, list[str], bool]
"""The number of its line, its cells, and whether it follows a blank row."""


def shoes_in_table(lines: Lines, column: str | None) -> list[str]:
    top = list(islice(dropwhile(lambda each: is_blank(each[1]), lines), _LINES_LOOKED_AT))
    header = header_in(top, column)
    rows = _rows(chain((each for each in top if each[0] > header.line), lines), header)
    first_rows = list(islice(rows, _LINES_LOOKED_AT))
    _check_for_shoes_in_columns(first_rows, header)
    places = [_place_of(column, header)] if column else _likely_places(first_rows, header)
    boundaries = Boundaries(header.names, _shoe_column(header, places))
    remedy = f"{EXAMPLES} To read another column, name it with --column." if places[1:] else ""

    letters: dict[int, list[str]] = {place: [] for place in places}
    flaws: dict[int, BadInputError] = {}
    for number, cells, after_a_blank in chain(first_rows, rows):
        boundaries.note(number, cells, after_a_blank=after_a_blank)
        for place in places:
            letters[place].append(letter := letter_of(cells[place]))
            if not letter and place not in flaws:
                flaws[place] = not_an_outcome(number, cells[place], remedy)
    outcomes = "".join(letters[_chosen(header, places, flaws)])
    return [outcomes[start:stop] for start, stop in pairwise([*boundaries.starts, len(outcomes)])]


def _rows(lines: Iterable[tuple[int, str]], header: Header) -> Iterator[Row]:
    """Those that are not blank, each as long as the header."""
    reader = csv.reader((line for _, line in lines), delimiter=header.delimiter, strict=True)
    width, after_a_blank = len(header.names), False
    try:
        for cells in reader:
            number = header.line + reader.line_num
            if len(cells) > width and "".join(cells[width:]).strip():
                raise BadInputError(
                    f"Line {number:,} has more cells than the header has names.",
                    "Give each column a name, and put one coup in each row.",
                )
            if is_filled := bool("".join(cells).strip()):
                yield number, cells + [""] * (width - len(cells)), after_a_blank
            after_a_blank = not is_filled
    except csv.Error as error:
        number = header.line + reader.line_num
        raise BadInputError(f"Line {number:,} is not CSV: {error}.", "Check its quotes.") from None


def _check_for_shoes_in_columns(rows: Sequence[Row], header: Header) -> None:
    (_, first, _), *_ = rows
    shoes = [
        place
        for place, name in enumerate(header.names)
        if "shoe" in name.casefold() and not SHOE_NUMBER.fullmatch(name) and letter_of(first[place])
    ]
    if len(shoes) > 1:
        raise BadInputError(
            f"Line {header.line:,} has a column for each shoe: {_names(header, shoes)}.",
            "Put each shoe in a row instead. A spreadsheet can do that with Transpose.",
        )


def _place_of(column: str, header: Header) -> int:
    places = [place for place, name in enumerate(header.names) if is_named(name, column)]
    if len(places) != 1:
        raise BadInputError(
            f"Line {header.line:,} has {len(places) or 'no'} columns called {quoted(column)}.",
            f"It has {_names(header, range(len(header.names)))}.",
        )
    return places[0]


def _likely_places(rows: Sequence[Row], header: Header) -> list[int]:
    """Any column that may be meant counts, flawed or not, or another might be read in its place."""
    names = header.names
    # Shoes may be labelled A, B, C.
    places = [place for place, name in enumerate(names) if not SHOE_NUMBER.fullmatch(name)]
    places = places or list(range(len(names)))
    found = Counter(place for _, cells, _ in rows for place in places if letter_of(cells[place]))
    most = max(found.values(), default=0)
    likely = [place for place in places if 2 * found[place] >= most]
    if any(is_usual_name(names[place]) for place in likely):
        return likely
    return likely + [place for place in places if is_usual_name(names[place])]


def _shoe_column(header: Header, outcomes: Sequence[int]) -> int | None:
    named = [place for place, name in enumerate(header.names) if "shoe" in name.casefold()]
    named = [place for place in named if place not in outcomes]
    named = [place for place in named if SHOE_NUMBER.fullmatch(header.names[place])] or named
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
