"""Paragraphs and tables, for a terminal 80 columns wide."""

import textwrap
from collections.abc import Iterable

LINE = 79

Cells = dict[str, str]
"""One row of a table, by its headings."""


def say(paragraph: str, indent: str = "") -> None:
    lines = textwrap.fill(paragraph, LINE - len(indent), break_on_hyphens=False)
    print(textwrap.indent(lines, indent))


def print_table(rows: Iterable[Cells]) -> None:
    """Print rows in columns: the first, a name, to the left, and the figures to the right."""
    if not (rows := list(rows)):
        return
    lines = [list(rows[0]), *(list(row.values()) for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for name, *figures in lines:
        print(name.ljust(widths[0]), *map(str.rjust, figures, widths[1:]), sep="  ")
