"""The mixing view's first page: is each shuffle fair, and how many rounds does it need?"""

from collections.abc import Sequence
from math import ceil

from rich.style import Style
from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.widgets import Static

from baccarat_tui.deck36.methods import METHODS
from baccarat_tui.deck36.mixing import LAST_MAP, Measure, Mixing, Needed
from baccarat_tui.text.wording import lab
from baccarat_tui.text.wording.mixing import TERMS, fairness, rounds_needed
from baccarat_tui.tui.drawing.canvas import Canvas, Span
from baccarat_tui.tui.drawing.picture import Picture

_NAMES = 20
_WATCHED = {
    Measure.CARD: "the worst card",
    Measure.PAIR: "cards 0 and 1",
    Measure.DECK: "the whole deck",
}


class VerdictPage(VerticalGroup):
    def compose(self) -> ComposeResult:
        with VerticalGroup(classes="section") as section:
            section.border_title = "The verdict on the whole deck "
            yield FairnessTable()
            yield Static(TERMS, classes="hint")
        with VerticalGroup(classes="section") as section:
            section.border_title = "Rounds until it looks mixed, if you watch… "
            yield RoundsChart()
            yield Static(
                "One card or a pair can look mixed long before the deck is. So a flat map of "
                "where they may be proves little. Tab shows those maps.",
                classes="hint",
            )

    def show(self, mixings: Sequence[Mixing]) -> None:
        self.query_one(FairnessTable).subject = self.query_one(RoundsChart).subject = mixings


class FairnessTable(Picture[Sequence[Mixing]]):
    def draw(self, canvas: Canvas, mixings: Sequence[Mixing]) -> None:
        look, (first, second, _), rows = canvas.look, _columns(canvas), _rows(canvas)
        canvas.put(first, 0, ("Is it fair?", look.quiet))
        canvas.put(second, 0, ("Rounds until it is mixed", look.quiet))
        for y, mixing in zip(rows, mixings, strict=False):
            canvas.put(0, y, (lab.NAMES[mixing.method], look.strong))
            canvas.put(first, y, (fairness(mixing), look.good if mixing.is_fair else look.bad))
            canvas.put(second, y, (rounds_needed(mixing), look.strong))
        for y in rows[len(mixings) :]:
            canvas.put(0, y, ("Working out every chance…", look.quiet))


class RoundsChart(Picture[Sequence[Mixing]]):
    def draw(self, canvas: Canvas, mixings: Sequence[Mixing]) -> None:
        look, columns = canvas.look, _columns(canvas)
        for y, mixing in zip(_rows(canvas), mixings, strict=False):
            canvas.put(0, y, lab.NAMES[mixing.method])
        for x, measure in zip(columns, Measure, strict=True):
            canvas.put(x, 0, (_WATCHED[measure], look.quiet))
            ink = look.accent if measure is Measure.DECK else look.quiet
            for y, mixing in zip(_rows(canvas), mixings, strict=False):
                canvas.put(x, y, *_bar(mixing.rounds_to_mix(measure), columns.step, ink))


def _bar(needed: Needed | None, room: int, ink: Style) -> list[Span]:
    """A bar for the rounds needed. A lower bound trails off, so it cannot pass for a short bar."""
    if needed is None:
        return ["never"]
    longest = room - len(f" {LAST_MAP}+ ")
    bar = "▆" * ceil(longest * needed.rounds / LAST_MAP)
    if needed.is_a_bound:
        return [(bar.ljust(longest + 1, "?"), ink), f" {needed.rounds}+"]
    return [(bar, ink), f" {needed.rounds}"]


def _columns(canvas: Canvas) -> range:
    return range(_NAMES, canvas.width, (canvas.width - _NAMES) // len(Measure))[: len(Measure)]


def _rows(canvas: Canvas) -> range:
    """One for each shuffle, under the headings."""
    step = (canvas.height - 1) // len(METHODS)
    return range(step, canvas.height, step)[: len(METHODS)]
