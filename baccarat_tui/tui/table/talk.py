"""What is said beneath the table."""

from collections.abc import Iterable

from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from baccarat_tui.engine.rule_sets import AnyView
from baccarat_tui.play.games import AnySession
from baccarat_tui.text.wording import farewells, match
from baccarat_tui.tui.drawing.look import look_of
from baccarat_tui.tui.table.frame import Line

QUESTION = "bold reverse $accent on $page"
ALARM = "bold reverse $bad on $page"
NEWS = "bold $accent"
REFUSAL = "bold $bad"
ASIDE = "$quiet"


class Talk(Widget):
    """It shows as many of its lines as fit, each whole."""

    lines: reactive[tuple[Line, ...]] = reactive(())

    def render(self) -> Content:
        # In ASCII the arrow would be >, which reads as a comparison.
        arrow = " to " if look_of(self.app).ascii else " → "
        rows, said = self.size.height, []
        for text, style in self.lines:
            content = Content.styled(text.replace(" → ", arrow), style)
            if text and (needed := content.get_height({}, self.size.width)) <= rows:
                said.append(content)
                rows -= needed
        return Content("\n").join(said)


def style_of_gain(chips: int) -> str:
    if not chips:
        return "bold"
    return "bold $good" if chips > 0 else "bold $bad"


def farewell(view: AnyView) -> list[Line]:
    fortune, goodbye = farewells.farewell(view, view.turn)
    return [Line(fortune, "bold"), Line(goodbye, NEWS)]


def just_gone(session: AnySession) -> list[Line]:
    """The farewell that has just gone by, in case it was hurried."""
    return [Line(goodbye, "$accent") for goodbye in session.last_goodbyes]


def news(view: AnyView) -> list[Line]:
    """What a result means for the match."""
    if cut := match.the_cut(view):
        return [Line(f"  {cut}  ", ALARM)]
    return [Line(match.overtaking(view), NEWS)]


def standing(view: AnyView) -> list[Line]:
    if not view.terms.is_match:
        return []
    return [Line(match.position(view), "bold"), Line(match.way_to_lead(view), NEWS)]


def coaching(advice: Iterable[str]) -> list[Line]:
    return [Line(line) for line in advice]
