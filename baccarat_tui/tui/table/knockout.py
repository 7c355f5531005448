"""The moment of a knockout, which is the same in both games."""

from collections.abc import Iterator

from baccarat_tui.play.games import AnySession
from baccarat_tui.text.wording import farewells, remarks
from baccarat_tui.tui.drawing import portraits
from baccarat_tui.tui.drawing.canvas import Canvas
from baccarat_tui.tui.drawing.picture import Picture
from baccarat_tui.tui.table.frame import Frame, KnockoutState, Line, Parts

_SECONDS = {"quick": 2.2, "relaxed": 3.2}
_ROWS_OF_WORDS = 4


def frames(session: AnySession, bare: Frame[Parts], pace: str) -> Iterator[Frame[Parts]]:
    """Animate a knockout: each who goes has the dark, `bare` table for their parting words."""
    view = session.view
    for index in session.just_knocked_out:
        seat, is_a_rival = view.seats[index], view.terms.is_rival(index)
        fortune, goodbye = farewells.farewell(view, index)
        seats = (
            state._replace(gone="", is_in_danger=True, has_the_turn=True)
            if at == index
            else state._replace(is_in_danger=False, has_the_turn=False)
            for at, state in enumerate(bare.seats)
        )
        words = remarks.parting_words(seat) if is_a_rival else goodbye
        yield bare.saying(Line(fortune, "bold"))._replace(
            cover=KnockoutState(seat.name, is_a_rival, words),
            seats=tuple(seats),
            is_dark=True,
            seconds=_SECONDS[pace],
        )


class KnockoutCard(Picture[KnockoutState]):
    """The face of the one who goes, if they are a rival, over their name and last words."""

    def draw(self, canvas: Canvas, going: KnockoutState) -> None:
        look, face = canvas.look, None
        scale = min((canvas.height - _ROWS_OF_WORDS) // portraits.ROWS, 4)
        if going.is_a_rival and look.has_pixels and scale > 0:
            face = portraits.large_portrait(going.name, scale)
        top = max(canvas.height - len(face or ()) - _ROWS_OF_WORDS, 0) // 2
        if face:
            canvas.paint_centred(top, face)
        y = top + len(face or ()) + 1
        canvas.centre(y, (f"  {going.name} is knocked out  ", look.badge("bad")))
        canvas.centre(y + 2, (f'"{going.words}"' if going.is_a_rival else going.words, look.strong))


def parting_remark(session: AnySession) -> str:
    view = session.view
    rivals = [
        view.seats[seat_index]
        for seat_index in session.just_knocked_out
        if view.terms.is_rival(seat_index)
    ]
    return remarks.on_going_out(rivals[0]) if rivals else ""
