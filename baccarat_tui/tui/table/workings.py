"""The workings of one or two bets, side by side, for the coach, the review and the puzzles."""

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from rich.style import Style

from baccarat_tui.engine.matches.workings import Row, Workings
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import chance_in_percent
from baccarat_tui.text.wording.workings import bet_in_brief, what_is_left
from baccarat_tui.tui.drawing.canvas import Canvas, fitting, shortened
from baccarat_tui.tui.drawing.look import Look
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.sizes import widest

Compared = tuple[tuple[str, Workings], ...]
"""Each bet's workings, after a word for it such as "yours" or "best"."""

_MOST_OTHERS = 3
_LONGEST_NAME = 9
_GAP, _WIDEST_GAP = 2, 5
_ROWS_OF_WORDS = 3
"""The bets, the headings and the totals."""


class _Column(NamedTuple):
    heading: str
    cells: tuple[tuple[str, Style], ...]
    total: str = ""

    @property
    def width(self) -> int:
        return max(map(widest, (self.heading, self.total, *(text for text, _ in self.cells))))


class _Group(NamedTuple):
    """Columns under one title, which is the longest of `titles` that fits."""

    titles: tuple[str, ...]
    columns: list[_Column]

    def width(self, gap: int) -> int:
        return max(sum(each.width + gap for each in self.columns) - gap, widest(self.titles[0]))


class WorkingsTable(Picture[Compared]):
    """A row for each way that the deal can pay. What is alike for both bets is shown once."""

    def draw(self, canvas: Canvas, compared: Compared) -> None:
        layouts = [*_layouts(canvas.look, compared)]
        groups = next((each for each in layouts if _width(each, _GAP) <= canvas.width), layouts[-1])
        gaps = range(_WIDEST_GAP, _GAP, -1)
        gap = next((gap for gap in gaps if _width(groups, gap) < canvas.width - 4), _GAP)
        rows = len(compared[0][1].rows)
        space = 1 if canvas.height >= rows + _ROWS_OF_WORDS + 4 else 0
        top = max(canvas.height - rows - _ROWS_OF_WORDS - 2 * space, 0) // 2
        x = max(canvas.width - _width(groups, gap), 0) // 2
        for group in groups:
            _draw_group(canvas, group, x, top, gap, space)
            x += group.width(gap) + 2 * gap


def _draw_group(canvas: Canvas, group: _Group, x: int, top: int, gap: int, space: int) -> None:
    """Draw each column against its right edge. With `space`, the rows lie between two rules."""
    look, width = canvas.look, group.width(gap)
    canvas.right(x + width, top, (fitting(width, *group.titles), look.accent))
    bottom = top + 2 + 2 * space + len(group.columns[0].cells)
    for y in (top + 2, bottom - 1) if space else ():
        canvas.put(x, y, ("─" * width, canvas.trim))
    end = x + width
    for column in reversed(group.columns):
        canvas.right(end, top + 1, (column.heading, look.quiet))
        for y, cell in enumerate(column.cells, start=top + 2 + space):
            canvas.right(end, y, cell)
        canvas.right(end, bottom, (column.total, look.accent))
        end -= column.width + gap


def _width(groups: Sequence[_Group], gap: int) -> int:
    return sum(group.width(gap) + 2 * gap for group in groups) - 2 * gap


def _layouts(look: Look, compared: Compared) -> Iterator[list[_Group]]:
    """Ways to lay the table out, widest first: with fewer of the others, then with short titles."""
    situation = compared[0][1].situation
    others = situation.others
    to_beat = {workings.to_beat(row) for _, workings in compared for row in workings.rows}
    those_who_matter = [index for index in others if index in to_beat]
    are_all_in_the_deal = situation.rules.game.shares_each_deal and len(others) <= _MOST_OTHERS
    for shown in (others if are_all_in_the_deal else those_who_matter, those_who_matter, []):
        groups = _groups(look, compared, shown)
        yield groups
        yield [group._replace(titles=group.titles[-1:]) for group in groups]


def _groups(look: Look, compared: Compared, others: Sequence[int]) -> list[_Group]:
    first = compared[0][1]
    say = wording_of(first.situation.rules)
    outcomes = _column(
        "if",
        first,
        lambda row: (say.outcome_in_brief(row.outcome, first.situation.rules), look.strong),
    )
    each_bets = [_likelihoods_and_others(look, workings, others) for _, workings in compared]
    shared = [column for column in each_bets[0] if all(column in own for own in each_bets)]
    groups = [_Group(("",), [outcomes._replace(total="in all"), *shared])]
    for (word, workings), own in zip(compared, each_bets, strict=True):
        columns = [*(each for each in own if each not in shared), *_own_columns(look, workings)]
        groups.append(_Group((f"{word}: {bet_in_brief(workings)}", word), columns))
    return groups


def _likelihoods_and_others(look: Look, workings: Workings, others: Sequence[int]) -> list[_Column]:
    def chips_of(index: int) -> _Column:
        name = shortened(workings.situation.seats[index].name, _LONGEST_NAME)
        return _column(
            f"{name}?" if index in workings.situation.yet_to_stake else name,
            workings,
            lambda row: (
                f"{row.chips[index]:,}",
                look.strong if index == workings.to_beat(row) else look.quiet,
            ),
        )

    likely = _column("likely", workings, lambda row: (chance_in_percent(row.likelihood), look.text))
    return [likely, *map(chips_of, others)]


def _own_columns(look: Look, workings: Workings) -> list[_Column]:
    turn, inks = workings.situation.turn, {0.0: look.bad, 1.0: look.good}
    chips = _column("you", workings, lambda row: (f"{row.chips[turn]:,}", look.strong))
    left = _column(
        "match" if workings.situation.is_the_last_bet else "chance",
        workings,
        lambda row: (what_is_left(workings, row), inks.get(row.chance, look.text)),
    )
    return [chips, left._replace(total=chance_in_percent(workings.chance))]


def _column(heading: str, workings: Workings, cell: Callable[[Row], tuple[str, Style]]) -> _Column:
    return _Column(heading, tuple(map(cell, workings.rows)))
