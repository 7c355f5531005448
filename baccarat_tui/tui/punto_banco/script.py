"""A coup's animation as data, and what each of its frames may show."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from baccarat_tui.engine import Card, Coup, CoupView, Phase, Side, Stakes
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS
from baccarat_tui.engine.punto_banco.view import in_dealing_order, seats_before, settlement_of
from baccarat_tui.text.wording import coups
from baccarat_tui.tui.table.roster import Note

HANDS = (Side.PLAYER, Side.BANKER)
_FIRST_DEAL = FIRST_CARDS * len(HANDS)


class Motion(Enum):
    NONE = auto()
    DEALING = auto()
    """The next card is on its way from the shoe, and turns over as it lands."""
    DEALING_FACE_DOWN = auto()
    SQUEEZING = auto()
    PAYING = auto()


class CoupFrame(NamedTuple):
    view: CoupView
    cards: int
    """How many lie face up."""
    motion: Motion = Motion.NONE
    seconds: float = 0.0
    settled: bool = False
    progress: float = 0.0

    @property
    def is_moving(self) -> bool:
        return self.motion is not Motion.NONE


class _Pace(NamedTuple):
    deal: float
    squeeze: float
    pause: float
    pay: float


_PACES = {
    "quick": _Pace(deal=0.16, squeeze=0, pause=0.35, pay=0.4),
    "relaxed": _Pace(deal=0.35, squeeze=1.8, pause=1.1, pay=0.7),
}


def still(view: CoupView) -> CoupFrame:
    """The picture once it has caught up."""
    if view.result is None:
        return CoupFrame(view, 0)
    return CoupFrame(view, len(view.result.cards), settled=True)


def frames(view: CoupView, pace_name: str) -> list[CoupFrame]:
    """Every card that could be the last is dealt alike, or the manner would tell which it is."""
    if view.result is None or (pace := _PACES.get(pace_name)) is None:
        return []
    script = []
    for cards in range(still(view).cards):
        could_decide = cards + 1 >= _FIRST_DEAL
        if could_decide and pace.squeeze:
            script.append(CoupFrame(view, cards, Motion.DEALING_FACE_DOWN, pace.deal))
            script.append(CoupFrame(view, cards, Motion.SQUEEZING, pace.squeeze))
        else:
            script.append(CoupFrame(view, cards, Motion.DEALING, pace.deal))
        if could_decide:
            script.append(CoupFrame(view, cards + 1, Motion.NONE, pace.pause))
    script[-1] = script[-1]._replace(seconds=pace.pause / 3)  # the cards have told it already
    return [*script, still(view)._replace(motion=Motion.PAYING, seconds=pace.pay)]


class CoupScene:
    """All that a frame may show, which gives away nothing that is still to come."""

    def __init__(
        self, frame: CoupFrame, recent: Sequence[Coup], draft: Stakes | None, spot: Side | None
    ) -> None:
        self.frame, self.view, self.spot = frame, (view := frame.view), spot
        self.result = view.result if frame.settled else None
        self.turn = None if view.phase is Phase.RESULT else view.turn
        self.stakes = list(view.stakes)
        """By seat, with those that are still being typed."""
        if view.phase is Phase.BETTING:
            self.stakes[view.turn] = draft

        order = in_dealing_order(view.result) if view.result else []
        shown, to_come = order[: frame.cards], order[frame.cards :]
        self.hands = {hand: tuple(card for side, card in shown if side is hand) for hand in HANDS}
        self.coming: tuple[Side, Card] | None = to_come[0] if to_come and frame.is_moving else None
        self.cards_left = view.cards_left + len(to_come)

        waiting = view.result is not None and not frame.settled
        self.seats = seats_before(view) if waiting else list(view.seats)
        self.outcomes = view.outcomes[:-1] if waiting else view.outcomes
        past = [coup for coup in recent if coup.number < view.coup_number + frame.settled]
        self.last_coup = past[0] if past else None
        self.recent = [
            [settled for coup in past if (settled := settlement_of(coup, place))]
            for place in range(len(view.seats))
        ]

    @property
    def draws(self) -> str:
        """Why each hand draws or stands, as far as the cards on the felt tell."""
        if (coup := self.view.result) is None or self.frame.cards < _FIRST_DEAL:
            return ""
        player_is_done = self.hands[Side.PLAYER] == coup.player_cards
        return f"{coups.players_draw(coup)} {coups.bankers_draw(coup) * player_is_done}".strip()

    @property
    def paid(self) -> float:
        """How far the chips have got on their way, from 0 to 1."""
        return self.frame.progress if self.frame.motion is Motion.PAYING else self.frame.settled

    def note(self, place: int) -> Note | None:
        """The seat's answer for this coup; until there is one, how its last stakes fared."""
        if (stakes := self.view.stakes[place]) and not (self.result and stakes.total):
            return Note((coups.stakes_in_brief(stakes), f"{stakes.total:,}"))
        if self.last_coup and (settled := settlement_of(self.last_coup, place)):
            brief = coups.in_brief(settled)
            return Note((brief,) if self.result else (f"last: {brief}", "last"), settled.net)
        return None
