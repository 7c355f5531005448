"""What the rivals say at their big moments."""

from baccarat_tui.engine import Coup, CoupView, Seat
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.table.terms import Terms, leaders


def after_a_hand(rival: Seat, net: int, terms: Terms) -> str:
    """A rival's remark on going broke, or on winning or losing a third of its largest bet."""
    if not rival.chips:
        return on_going_out(rival)
    if 3 * abs(net) < terms.most_for(rival.starting_chips):
        return ""
    lines, nth = RIVALS_BY_NAME[rival.name].after_wins, rival.wins
    if net < 0:
        lines, nth = (
            RIVALS_BY_NAME[rival.name].after_losses,
            rival.hands - rival.wins - rival.pushes,
        )
    return _said(rival.name, lines[nth - 1]) if nth <= len(lines) else ""


def after_a_coup(view: CoupView, coup: Coup) -> str:
    """The remark of the rival who has won or lost most, of those with something to say."""
    theirs = [each for each in coup.settlements if view.terms.is_rival(each.seat)]
    theirs.sort(key=lambda each: (each.chips > 0, -abs(each.net)))
    said = (after_a_hand(view.seats[each.seat], each.net, view.terms) for each in theirs)
    return next(filter(None, said), "")


def on_going_out(rival: Seat) -> str:
    return _said(rival.name, parting_words(rival))


def parting_words(rival: Seat) -> str:
    lines = RIVALS_BY_NAME[rival.name].on_going_out
    return lines[(rival.chips + rival.wins) % len(lines)]


def on_winning(view: AnyView) -> list[str]:
    winners = (
        view.seats[at].name for at in leaders(view.seats, view.terms) if view.terms.is_rival(at)
    )
    return [_said(name, RIVALS_BY_NAME[name].on_winning) for name in winners]


def _said(name: str, line: str) -> str:
    return f'{name}: "{line}"'
