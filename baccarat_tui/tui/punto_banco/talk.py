"""What is said beneath the Punto Banco table."""

from collections.abc import Sequence

from baccarat_tui.engine import Coup, CoupView, Seat
from baccarat_tui.engine.punto_banco.stakes import Settlement
from baccarat_tui.engine.punto_banco.view import peoples_settlements
from baccarat_tui.text.wording import coups, match
from baccarat_tui.tui.drawing.canvas import fitting
from baccarat_tui.tui.punto_banco.script import CoupScene
from baccarat_tui.tui.table.talk import Line, TableTalk, just_gone, of_the_match


class CoupTalk(TableTalk):
    def of_the_stakes(self, scene: CoupScene, left: Seat | None, coach: Sequence[str]) -> None:
        view, draft = scene.view, scene.stakes[scene.view.turn]
        slip = coups.prospects(view, draft) if draft else ""
        how = f"p, b or t picks a spot. Type up to {view.max_bet:,}, or a for all."
        if draft and list(draft.by_side) == [scene.spot]:
            how += " 0 passes."
        last = ""
        if coup := scene.last_coup:  # in case it was hurried past
            people = peoples_settlements(coup, view.terms)
            last = f"Previous coup: {coups.verdict(coup)}"
            last = fitting(self.room, f"{last} {coups.nets(people)}", last)
        quiet = [(line, "$quiet") for line in (last, how)]
        self.say(just_gone(left), slip, *coach, *of_the_match(view), *quiet)

    def of_the_next_punter(self, view: CoupView) -> None:
        turn = f"{view.punter.name}'s turn. Change the stakes, or press Space; then Enter."
        self.say((turn, "bold $accent"), *of_the_match(view))

    def of_the_result(self, view: CoupView, draws: str, coach: Sequence[str]) -> None:
        assert view.result is not None
        people = peoples_settlements(view.result, view.terms)
        self.of_a_coup(view.result, draws, people, match.overtaking(view), coach)

    def of_a_coup(
        self,
        coup: Coup,
        draws: str,
        settlements: Sequence[Settlement],
        lead: str = "",
        coach: Sequence[str] = (),
    ) -> None:
        """Each settlement in full if there is room, and otherwise in brief."""
        top: list[Line] = [draws, (f"{coups.verdict(coup)} {lead}".strip(), "bold $accent")]
        ways: list[list[Line]] = [
            [(coups.settlement(each, self.arrow), _ink(each.net)) for each in settlements],
            [(f"{coups.nets(settlements)}. Press s for every stake.", "bold")],
        ]
        told = next((way for way in ways if self.fits(*top, *way, *coach)), None)
        self.say(*top, *(["Press s for every stake."] if told is None else told), *coach)


def _ink(net: int) -> str:
    return "bold $success" if net > 0 else "bold $error" if net < 0 else "bold"
