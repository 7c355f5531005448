"""The moment of a knockout, which is the same in both games."""

from collections.abc import Iterator

from baccarat_tui.play.games import AnySession
from baccarat_tui.text.wording import remarks
from baccarat_tui.tui.table import talk
from baccarat_tui.tui.table.frame import Frame, PotState

_SECONDS = {"quick": 1.0, "relaxed": 1.6}


def frames(session: AnySession, bare: Frame, pace: str) -> Iterator[Frame]:
    """Animate a knockout on the `bare` table: those who go are seen in their seats, then gone."""
    if not (seat_indexes := session.just_knocked_out):
        return
    after = bare._replace(
        pot=PotState(("KNOCKOUT",)),
        talk=(talk.who_was_knocked_out(session),),
        remark=parting_remark(session),
        is_dark=True,
        seconds=_SECONDS[pace],
    )
    still_seated = (
        seat._replace(gone="", is_in_danger=True)
        if seat_index in seat_indexes
        else seat._replace(is_in_danger=False)
        for seat_index, seat in enumerate(after.seats)
    )
    yield after._replace(seats=tuple(still_seated))
    yield after


def parting_remark(session: AnySession) -> str:
    view = session.view
    rivals = [
        view.seats[seat_index]
        for seat_index in session.just_knocked_out
        if view.terms.is_rival(seat_index)
    ]
    return remarks.on_going_out(rivals[0]) if rivals else ""
