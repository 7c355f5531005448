"""Tables of names and figures."""

from collections.abc import Callable, Sequence
from typing import Any, Generic, TypeVar

from rich.console import JustifyMethod
from rich.style import Style
from rich.text import Text
from textual.binding import Binding
from textual.widgets import DataTable

from baccarat_tui.tui.sizes import widest

T = TypeVar("T")
Cell = str | tuple[str, Style]
Row = Sequence[Cell]

_SCROLLBAR = 1
_MOST_PADDING = 3
_SHORTEST_NAMES = 7


class FittedTable(DataTable[Text]):
    """A table that fits its width, in which no cell is markup and no figure is shortened.

    Where there is too little room the names give way first, and then the last columns are left out
    whole. A heading that starts with `>` aligns its column right.
    """

    def __init__(self, *headings: str, names: int | None = None, **options: Any) -> None:
        """`names` is the index of the column of names, if there is one."""
        super().__init__(cursor_type="row", **options)
        self.headings, self._names = headings, len(headings) if names is None else names
        self._cells: list[list[Text]] = []

    def show(self, rows: Sequence[Row]) -> None:
        labels = [heading.removeprefix(">") for heading in self.headings]
        self._cells = [list(map(_cell, row, self.headings)) for row in (labels, *rows)]
        self._fill(self._widths_that_fit())

    def on_resize(self) -> None:
        widths = self._widths_that_fit()
        as_it_is = [column.width for column in self.ordered_columns], self.cell_padding
        if widths and (widths, self._padding(widths)) != as_it_is:
            row = self.cursor_row
            self._fill(widths)
            self.move_cursor(row=row)

    def watch_show_vertical_scrollbar(self, is_shown: bool) -> None:
        if is_shown:  # Textual moves the thumb only while the scrollbar is shown
            self.vertical_scrollbar.position = self.scroll_y

    @property
    def whole_width(self) -> int:
        """The least width at which nothing is shortened or left out."""
        return sum(width + 2 for width in self._whole_widths()) + _SCROLLBAR

    @property
    def _room(self) -> int:
        return (self.size.width or self.app.size.width) - _SCROLLBAR

    def _whole_widths(self) -> list[int]:
        return [
            max(widest(cell.plain) for cell in column) for column in zip(*self._cells, strict=True)
        ]

    def _widths_that_fit(self) -> list[int]:
        widths = self._whole_widths()
        while (excess := sum(widths) + 2 * len(widths) - self._room) > 0 and len(widths) > 1:
            if self._names < len(widths) and widths[self._names] - excess >= _SHORTEST_NAMES:
                widths[self._names] -= excess
            else:
                widths.pop()
        return widths

    def _fill(self, widths: list[int]) -> None:
        self.clear(columns=True)
        for heading, width in zip(self._cells[0], widths, strict=False):
            self.add_column(heading, width=width)
        self.add_rows(row[: len(widths)] for row in self._cells[1:])
        self.cell_padding = self._padding(widths)

    def _padding(self, widths: list[int]) -> int:
        spare = (self._room - sum(widths)) // max(2 * len(widths), 1)
        return min(max(spare, 1), _MOST_PADDING)


def _cell(cell: Cell, heading: str) -> Text:
    text, style = (cell, Style.null()) if isinstance(cell, str) else cell
    justify: JustifyMethod = "right" if heading.startswith(">") else "left"
    return Text(text, style, justify=justify, no_wrap=True, overflow="ellipsis")


class PagedTable(FittedTable, Generic[T]):
    """A list of any length, of which one page is fetched at a time."""

    PAGE = 60
    BINDINGS = [
        Binding("down", "move(1)", "Down", show=False),
        Binding("up", "move(-1)", "Up", show=False),
        Binding("pagedown", "move(15)", "Far down", show=False),
        Binding("pageup", "move(-15)", "Far up", show=False),
        Binding("left", "turn(-1)", "Page", tooltip="the one before"),
        Binding("right", "turn(1)", "Page", tooltip="the next"),
        Binding("home", "first", "First", show=False),
        Binding("end", "last", "Last", show=False),
    ]

    def __init__(
        self,
        *headings: str,
        fetch: Callable[[int, int], list[T]],
        row_of: Callable[[T], Row],
        names: int | None = None,
    ) -> None:
        super().__init__(*headings, names=names)
        self._fetch, self._row_of = fetch, row_of
        self.items: list[T] = []
        self._first = self._total = 0

    @property
    def selected(self) -> T | None:
        return self.items[self.cursor_row] if self.cursor_row < len(self.items) else None

    @property
    def position(self) -> int:
        """The index of the selected item in the whole list."""
        return self._first + self.cursor_row

    def reload(self, total: int) -> None:
        self._total, self.items = total, []
        self.action_move(0)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or self._total > self.PAGE

    def action_first(self) -> None:
        self.action_move(-self._total)

    def action_last(self) -> None:
        self.action_move(self._total)

    def action_turn(self, pages: int) -> None:
        self.action_move(pages * self.PAGE - self.cursor_row)

    def action_move(self, rows: int) -> None:
        position = max(0, min(self.position + rows, self._total - 1))
        first = position - position % self.PAGE
        if first != self._first or not self.items:
            self._first, self.items = first, self._fetch(first, self.PAGE)
            self.show([self._row_of(item) for item in self.items])
            span = f"{first + 1:,} to {first + len(self.items):,} of {self._total:,}"
            self.border_subtitle = span
            self.set_class(self._total > self.PAGE, "-paged")
        self.move_cursor(row=position - first)
