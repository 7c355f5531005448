"""What is said beneath the table."""

from collections.abc import Iterable

from textual.content import Content
from textual.reactive import reactive

from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.play.coach import Coaching
from baccarat_tui.play.games import AnySession
from baccarat_tui.text.wording import farewells, match
from baccarat_tui.tui.drawing.fixed import FixedWidget
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.table.frame import Frame, Line, Parts

ALARM = "bold reverse $bad on $page"
NEWS = "bold $accent"
REFUSAL = "bold $bad"
ASIDE = "$quiet"


class Talk(FixedWidget):
    """Lines of text. With too few rows they are said in brief, and then the last are left out."""

    lines: reactive[tuple[Line, ...]] = reactive(())

    def render(self) -> Content:
        lines, rows = [line for line in self.lines if line.text], self.size.height
        said = [self._styled(line.text, line.style) for line in lines]
        for index, line in reversed(list(enumerate(lines))):
            if line.brief and sum(map(self._rows_for, said)) > rows:
                brief = self._styled(line.brief, line.style)
                said[index] = min(said[index], brief, key=self._rows_for)
        while said[1:] and sum(map(self._rows_for, said)) > rows:
            said.pop()
        return Content("\n").join(said)

    def _styled(self, text: str, style: str) -> Content:
        # In ASCII the arrow would be >, which reads as a comparison.
        return Content.styled(
            text.replace(" → ", " to ") if look_of(self.app).ascii else text, style
        )

    def _rows_for(self, content: Content) -> int:
        return content.get_height({}, self.size.width)


def style_of_gain(chips: int) -> str:
    if not chips:
        return "bold"
    return "bold $good" if chips > 0 else "bold $bad"


def farewell(view: AnyView) -> list[Line]:
    fortune, goodbye = farewells.farewell(view, view.turn)
    return [Line(fortune, "bold"), Line(goodbye, NEWS), Line(match.knockout_averted(view))]


def just_gone(session: AnySession) -> list[Line]:
    """The farewell that has just gone by, in case it was hurried."""
    goodbyes = farewells.of_those_who_left(session.view, session.just_left)
    if len(goodbyes) > 1:
        return [who_was_knocked_out(session)]
    return [Line(goodbye, "$accent") for goodbye in goodbyes]


def who_was_knocked_out(session: AnySession) -> Line:
    view, seat_indexes = session.view, session.just_knocked_out
    each = "\n".join(farewells.farewell(view, seat_index)[0] for seat_index in seat_indexes)
    return Line(
        each,
        NEWS,
        brief=farewells.out_in_brief([view.seats[seat_index] for seat_index in seat_indexes]),
    )


def news(view: AnyView) -> list[Line]:
    """What a result means for the match."""
    if knockout := match.the_knockout(view):
        return [
            Line(f"  {knockout}  ", ALARM, brief=f"  {match.the_knockout(view, in_brief=True)}  ")
        ]
    return [Line(match.overtaking(view), NEWS)]


def standing(view: AnyView | Situation) -> Line:
    if not view.terms.is_match:
        return Line("")
    return Line(match.standing(view), "bold", match.standing(view, in_brief=True))


def coaching(advice: Iterable[str]) -> list[Line]:
    return [Line(line) for line in advice]


def at_a_bet(frame: Frame[Parts], view: AnyView, advice: Coaching) -> Frame[Parts]:
    """The frame with a match's standing, and with the coach's workings if it has any."""
    return frame._replace(prompt=frame.prompt._replace(standing=standing(view)), cover=advice.bets)
