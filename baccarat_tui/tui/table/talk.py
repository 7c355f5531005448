"""What is said beneath the felt."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import Phase, Result, Seat, View
from baccarat_tui.engine.rule_sets import AnyView
from baccarat_tui.text.wording import farewells, match, table
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.drawing.canvas import fitting
from baccarat_tui.tui.drawing.look import look_of

ROWS = 4
Line = str | tuple[str, str]


class TableTalk(Static):
    _said: object = None

    def say(self, *lines: Line) -> None:
        """The most important line first, since the last are left out if there is no room."""
        if (lines, self.room) != self._said:
            self._said = lines, self.room
            while not self.fits(*lines):
                lines = lines[:-1]
            self.update(Content("\n").join(_contents(lines)), layout=False)

    def fits(self, *lines: Line) -> bool:
        return sum(line.get_height({}, self.room) for line in _contents(lines)) <= ROWS

    def refuse(self, refusal: str) -> None:
        self.say((refusal, "bold $error"))

    def of_the_farewell(self, view: AnyView) -> None:
        fortune, goodbye = farewells.farewell(view.punter)
        forfeit = view.terms.is_match and view.punter.chips > 0
        warning = "Leaving now gives up the match." * forfeit
        self.say((fortune, "bold"), (goodbye, "bold $accent"), (warning, "bold $error"))

    @property
    def room(self) -> int:
        return self.app.size.width - self.styles.gutter.width

    @property
    def arrow(self) -> str:
        # In ASCII it would be >, which reads as a comparison.
        return "to" if look_of(self.app).ascii else "→"


def just_gone(left: Seat | None) -> Line:
    """The farewell that has just gone by, in case it was hurried."""
    return " ".join(farewells.farewell(left)) if left else "", "$accent"


def of_the_match(view: AnyView) -> list[Line]:
    if not view.terms.is_match:
        return []
    return [(match.position(view), "bold"), (match.way_to_lead(view), "bold $accent")]


def _contents(lines: Sequence[Line]) -> list[Content]:
    return [line for line in map(Content.assemble, lines) if line]


class MacaoTalk(TableTalk):
    def of_the_bet(self, view: View, bet: int | None, left: Seat | None) -> None:
        lines = [just_gone(left), *of_the_match(view)]
        if bet is None:
            self.say(*lines, (f"Type a whole number from 1 to {view.max_bet:,}.", "$quiet"))
        else:
            purse = f"You have {count(view.punter.chips, 'chip')}. {table.risk(view, bet)}"
            self.say(*lines, fitting(self.room, *table.what_it_pays(bet)), (purse, "$quiet"))

    def of_the_hand(self, view: View, coach: Sequence[str]) -> None:
        if view.phase is Phase.FAREWELL:
            self.of_the_farewell(view)
        elif view.result:
            self.say(
                *self.result_lines(view.result), *coach, (match.overtaking(view), "bold $accent")
            )
        else:
            self.say((table.another_card(view), "bold $accent"), *coach)

    def result_lines(self, result: Result) -> list[Line]:
        settlement = table.settlement(result, self.arrow)
        why = table.explanation(result)
        return [
            (why, "bold"),
            (settlement, "bold $success" if result.punter_won else "bold $error"),
        ]
