"""What is said to those who leave, and at the end."""

from collections.abc import Sequence
from dataclasses import replace

from baccarat_tui.engine import Phase, Seat
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.table.standings import (
    Parting,
    Share,
    banker_share,
    parting,
    rank_of,
    win_share,
)
from baccarat_tui.engine.table.terms import leaders
from baccarat_tui.text.wording.by_game import wording_of
from baccarat_tui.text.wording.numbers import count, fraction, listed, ordinal, signed

_JIBES = (
    "The banker thanks you for your generous support of the arts.",
    "The game asks you to count to nine. Shall we start you on five?",
    "The house is naming a chandelier after you. You paid for it.",
    "Baccarat is said to mean zero. Few have played it so faithfully.",
    "Do come again. The banker has an eye on a second yacht.",
    "A bold system, to bet until the chips stop. Do write it down.",
)


def farewell(view: AnyView, seat_index: int) -> tuple[str, str]:
    """Two sentences: the chips won or lost (in a match, the rank too), and the goodbye."""
    seat = view.seats[seat_index]
    if view.terms.is_match and seat.chips:
        fortune, did_well = _in_a_match(view, seat_index)
        return fortune, _parting_words(seat, did_well=did_well)
    return " ".join(_fortune(seat)), _parting_words(seat, did_well=seat.net > 0)


def alone(seat: Seat, *, is_a_best: bool) -> tuple[str, list[str]]:
    """The end of free play for one: the goodbye as a headline, and short lines to go under it."""
    best = ["That is your best yet!"] if is_a_best else []
    return _parting_words(seat, did_well=seat.net > 0), [*_fortune(seat), *best]


def _fortune(seat: Seat) -> tuple[str, str]:
    if not seat.chips:
        return f"{seat.name} is out of chips,", f"having lost the starting {-seat.net:,}."
    return f"{seat.name} leaves with {count(seat.chips, 'chip')},", f"having {_change(seat)}."


def _parting_words(seat: Seat, *, did_well: bool) -> str:
    if not seat.chips:
        return _JIBES[(seat.hands + sum(map(ord, seat.name))) % len(_JIBES)]
    return f"Congratulations, {seat.name}!" if did_well else f"Goodbye, {seat.name}."


def _in_a_match(view: AnyView, seat_index: int) -> tuple[str, bool]:
    seats, terms = list(view.seats), view.terms
    if view.phase is Phase.FAREWELL and seat_index == view.turn:  # they are about to leave
        seats[seat_index] = replace(seats[seat_index], has_left=True)
    seat, is_over = seats[seat_index], view.phase is Phase.OVER
    did = "finishes" if is_over else "stands"
    if not terms.can_win(seat):
        did = "is knocked out," if seat.knocked_out else "gives up the match,"
    standing = f"{ordinal(rank_of(seats, terms, seat_index))} of {len(seats)}"
    chips = f"{count(seat.chips, 'chip')} ({signed(seat.net) if seat.net else 'level'})"
    return f"{seat.name} {did} {standing}, with {chips}.", is_over and seat_index in leaders(
        seats, terms
    )


def out_in_brief(seats: Sequence[Seat]) -> str:
    """One short line that names everyone who has just been knocked out."""
    who = listed([seat.name for seat in seats]) if len(seats) <= 2 else f"{len(seats)} punters"
    return f"{who} {'is' if len(seats) == 1 else 'are'} knocked out."


def how_gone(seat: Seat) -> str:
    if seat.knocked_out:
        return "knocked out"
    return "has left" if seat.chips else "out of chips"


def of_those_who_left(view: AnyView, seats: Sequence[int]) -> list[str]:
    """The farewell of each person among these seats, as one line."""
    return [" ".join(farewell(view, index)) for index in seats if not view.terms.is_rival(index)]


def goodbyes(view: AnyView) -> list[str]:
    """A goodbye for each person who is still in the game when the program stops."""
    return [
        _goodbye(view, seat_index)
        for seat_index, seat in enumerate(view.seats)
        if not view.terms.is_rival(seat_index)
        and (not seat.has_left or view.terms.has_finished(seat))
    ]


def _goodbye(view: AnyView, seat_index: int) -> str:
    """Say goodbye without saying that they leave, since they keep their seat."""
    seat, at_stake = view.seats[seat_index], view.at_stake[seat_index]
    if parting(seat) is Parting.BROKE:
        return " ".join(farewell(view, seat_index))
    said = [f"{seat.name} has {count(seat.chips, 'chip')}, having {_change(seat)} so far."]
    if at_stake:
        said.append(wording_of(view.rules).WAITING.format(at_stake))
    return " ".join([*said, f"Goodbye, {seat.name}."])


def _change(seat: Seat) -> str:
    return f"{'won' if seat.net > 0 else 'lost'} {abs(seat.net):,}" if seat.net else "broken even"


def standings_lines(view: AnyView) -> list[str]:
    """The standings in the fixed form that scripts read, so it is "chips" even for one."""
    return [
        *(
            f"{rank}. {seat.name} - {seat.chips:,} chips - {_wins(win_share(seat))}"
            for rank, _, seat in view.standings
        ),
        f"{view.rules.game.house} - {_wins(banker_share(view.seats))}",
    ]


def _wins(share: Share) -> str:
    return f"{fraction(share)} wins" if share.whole else "no hands played"
