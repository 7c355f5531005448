"""What is said beneath the felt."""

from collections.abc import Sequence

from textual.content import Content
from textual.widgets import Static

from baccarat_tui.engine import Phase, Result, Seat, View
from baccarat_tui.text.wording import table
from baccarat_tui.text.wording.numbers import count
from baccarat_tui.tui.look import look_of
from baccarat_tui.tui.widgets.canvas import fitting

Line = str | tuple[str, str]


class TableTalk(Static):
    _said: tuple[Line, ...] = ()

    def say(self, *lines: Line) -> None:
        if lines != self._said:
            self._said = lines
            self.update(Content("\n").join(map(Content.assemble, lines)), layout=False)

    def of_the_bet(self, view: View, bet: int | None, refusal: str, left: Seat | None) -> None:
        """What the bet would pay; and the farewell just gone by, in case it was hurried."""
        lines: list[Line] = [(" ".join(table.farewell(left)), "$accent")] if left else []
        if refusal:
            self.say((refusal, "bold $error"))
        elif bet is None:
            self.say(*lines, (f"Type a whole number from 1 to {view.max_bet:,}.", "$quiet"))
        else:
            pays = fitting(self._width, *table.what_it_pays(bet))
            purse = f"You have {count(view.punter.chips, 'chip')}. {table.risk(view, bet)}"
            self.say(*lines, pays, (purse, "$quiet"))

    def of_the_hand(self, view: View, coach: Sequence[str]) -> None:
        if view.phase is Phase.FAREWELL:
            fortune, goodbye = table.farewell(view.punter)
            self.say((fortune, "bold"), (goodbye, "bold $accent"))
        elif view.result:
            self.say(*self.result_lines(view.result), *coach)
        else:
            self.say((table.another_card(view), "bold $accent"), *coach)

    def result_lines(self, result: Result) -> list[Line]:
        # In ASCII the arrow would be >, which reads as a comparison.
        settlement = table.settlement(result, "to" if look_of(self.app).ascii else "→")
        why = f"{table.verdict(result)} {table.multiplied(result)}".strip()
        return [
            (why, "bold"),
            (settlement, "bold $success" if result.punter_won else "bold $error"),
        ]

    @property
    def _width(self) -> int:
        return self.app.size.width - self.styles.gutter.width
