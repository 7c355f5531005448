"""What is said beneath the felt."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import Phase, Result, Seat, View
from baccarat_tui.text.wording import match, table
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.look import look_of
from baccarat_tui.tui.widgets.canvas import fitting

ROWS = 4
Line = str | tuple[str, str]


class TableTalk(Static):
    _said: object = None

    def say(self, *lines: Line) -> None:
        """The most important line first, since the last are left out if there is no room."""
        if (lines, self._width) != self._said:
            self._said = lines, self._width
            said = [line for line in map(Content.assemble, lines) if line]
            while sum(line.get_height({}, self._width) for line in said) > ROWS:
                said.pop()
            self.update(Content("\n").join(said), layout=False)

    def of_the_bet(self, view: View, bet: int | None, left: Seat | None) -> None:
        """What the bet would do; and the farewell just gone by, in case it was hurried."""
        lines: list[Line] = [(" ".join(table.farewell(left)), "$accent")] if left else []
        if view.terms.is_match:
            lines += [(match.position(view), "bold"), (match.way_to_lead(view), "bold $accent")]
        if bet is None:
            self.say(*lines, (f"Type a whole number from 1 to {view.max_bet:,}.", "$quiet"))
        else:
            purse = f"You have {count(view.punter.chips, 'chip')}. {table.risk(view, bet)}"
            self.say(*lines, fitting(self._width, *table.what_it_pays(bet)), (purse, "$quiet"))

    def refuse(self, refusal: str) -> None:
        self.say((refusal, "bold $error"))

    def of_the_hand(self, view: View, coach: Sequence[str]) -> None:
        if view.phase is Phase.FAREWELL:
            fortune, goodbye = table.farewell(view.punter)
            forfeit = view.terms.is_match and view.punter.chips > 0
            warning = "Leaving now gives up the match." * forfeit
            self.say((fortune, "bold"), (goodbye, "bold $accent"), (warning, "bold $error"))
        elif view.result:
            self.say(
                *self.result_lines(view.result), *coach, (match.overtaking(view), "bold $accent")
            )
        else:
            self.say((table.another_card(view), "bold $accent"), *coach)

    def result_lines(self, result: Result) -> list[Line]:
        # In ASCII the arrow would be >, which reads as a comparison.
        settlement = table.settlement(result, "to" if look_of(self.app).ascii else "→")
        why = table.explanation(result)
        return [
            (why, "bold"),
            (settlement, "bold $success" if result.punter_won else "bold $error"),
        ]

    @property
    def _width(self) -> int:
        return self.app.size.width - self.styles.gutter.width
