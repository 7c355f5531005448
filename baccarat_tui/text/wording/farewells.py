"""What is said to those who leave, and at the end."""

from baccarat_tui.engine import CoupView, Phase, Seat
from baccarat_tui.engine.rule_sets import AnyView
from baccarat_tui.engine.standings import Parting, banker_share, parting, win_share
from baccarat_tui.text.wording.numbers import count, fraction

_JIBES = (
    "The banker thanks you for your generous support of the arts.",
    "You counted to nine beautifully. The cards just never joined in.",
    "Casanova lost at these tables too, and he got a memoir out of it.",
    "Baccarat is said to mean zero. Few have played it so faithfully.",
)


def farewell(seat: Seat) -> tuple[str, str]:
    """The chips won or lost, then the goodbye."""
    leaves = f"{seat.name} leaves with {count(seat.chips, 'chip')}"
    match parting(seat):
        case Parting.BROKE:
            out = f"{seat.name} is out of chips, having lost the starting {-seat.net:,}."
            return out, _JIBES[(seat.hands + sum(map(ord, seat.name))) % len(_JIBES)]
        case Parting.AHEAD:
            return f"{leaves}, having {_change(seat)}.", f"Congratulations, {seat.name}!"
        case Parting.NOT_AHEAD:
            return f"{leaves}, having {_change(seat)}.", f"Goodbye, {seat.name}."


def goodbyes(view: AnyView) -> list[str]:
    """For each person still in the game when the program stops."""
    return [
        _goodbye(seat, _waiting(view, place))
        for place, seat in enumerate(view.seats)
        if not view.terms.is_rival(place) and (not seat.has_left or view.terms.has_finished(seat))
    ]


def _waiting(view: AnyView, place: int) -> str:
    """The chips that this punter has on the table, if any."""
    if isinstance(view, CoupView):
        if (stakes := view.stakes[place]) and stakes.total and not view.result:
            return f"Stakes of {stakes.total:,} are waiting for the coup, and are not yet deducted."
    elif view.phase is Phase.HAND and place == view.turn:
        return f"A hand for {view.bet:,} is waiting, and its bet is not yet deducted."
    return ""


def _goodbye(seat: Seat, waiting: str) -> str:
    if not waiting:
        return " ".join(farewell(seat))
    return (
        f"{seat.name} has {count(seat.chips, 'chip')}, having {_change(seat)} so far. "
        f"{waiting} Goodbye, {seat.name}."
    )


def _change(seat: Seat) -> str:
    return f"{'won' if seat.net > 0 else 'lost'} {abs(seat.net):,}" if seat.net else "broken even"


def standings_lines(view: AnyView) -> list[str]:
    """In the fixed form that scripts read, so it is "chips" even for one."""
    return [
        *(
            f"{rank}. {seat.name} - {seat.chips:,} chips - {fraction(win_share(seat))} wins"
            for rank, _, seat in view.standings
        ),
        f"{view.rules.game.house} - {fraction(banker_share(view.seats))} wins",
    ]
