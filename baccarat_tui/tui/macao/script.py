"""Animation as data. The game moves on at once; these frames only catch the picture up."""

from collections.abc import Sequence
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from baccarat_tui.engine import Action, Result, View
from baccarat_tui.engine.macao.moments import Moment, moments
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.text.wording import table
from baccarat_tui.tui.drawing.cards import inline
from baccarat_tui.tui.table.roster import Note


class Motion(Enum):
    NONE = auto()
    TO_PUNTER = auto()
    """A card is on its way from the shoe."""
    TO_BANKER = auto()
    FANFARE = auto()
    """The punter's natural is hailed before the hidden card is turned."""
    TURNING = auto()
    PAYING = auto()


class Frame(NamedTuple):
    """How much of a hand is on the felt, and what is moving."""

    view: View
    punter_cards: int
    banker_cards: int
    motion: Motion = Motion.NONE
    seconds: float = 0.0
    revealed: bool = False
    """Whether the hidden card is face up."""
    settled: bool = False
    progress: float = 0.0
    """How far the motion has got, from 0 to 1."""

    @property
    def is_moving(self) -> bool:
        return self.motion is not Motion.NONE


class _Pace(NamedTuple):
    deal: float
    turn: float
    draw: float
    natural: float
    pay: float
    rival: float


_PACES = {
    "quick": _Pace(deal=0.1, turn=0.14, draw=0.18, natural=0, pay=0.3, rival=0.7),
    "relaxed": _Pace(deal=0.25, turn=1.0, draw=0.5, natural=1.0, pay=0.5, rival=1.3),
}


def still(view: View) -> Frame:
    """The picture once it has caught up."""
    if view.result:
        cards = len(view.punter_cards), len(view.banker_cards)
        return Frame(view, *cards, revealed=True, settled=True)
    return Frame(view, len(view.punter_cards), FIRST_CARDS if view.banker_cards else 0)


def frames(action: Action, view: View, pace_name: str) -> list[Frame]:
    """The pictures between an action and the `still` of the view that it led to."""
    pace = _PACES.get(pace_name)
    if pace is None or action not in (Action.BET, Action.HIT, Action.STAND):
        return []
    held, script = len(view.punter_cards), []
    if action is Action.BET:
        script += [Frame(view, cards, 0, Motion.TO_PUNTER, pace.deal) for cards in (0, 1)]
        script += [Frame(view, held, cards, Motion.TO_BANKER, pace.deal) for cards in (0, 1)]
    elif action is Action.HIT:
        script.append(Frame(view, held - 1, FIRST_CARDS, Motion.TO_PUNTER, pace.draw))
    if view.result is None:
        return script

    if pace.natural and action is Action.BET:
        script.append(Frame(view, held, FIRST_CARDS, Motion.FANFARE, pace.natural))
    script.append(Frame(view, held, FIRST_CARDS, Motion.TURNING, pace.turn))
    for cards in range(FIRST_CARDS, len(view.banker_cards)):
        script.append(Frame(view, held, cards, Motion.TO_BANKER, pace.draw, revealed=True))
    paying = pace.pay * (1 + len(moments(view)))
    return [*script, still(view)._replace(motion=Motion.PAYING, seconds=paying)]


def rivals_frames(hands: Sequence[View], pace_name: str) -> list[Frame]:
    """Each rival's hand is shown whole, and paid."""
    if (pace := _PACES.get(pace_name)) is None:
        return []
    beats = ((Motion.PAYING, pace.pay), (Motion.NONE, pace.rival))
    return [
        still(view)._replace(motion=motion, seconds=seconds)
        for view in hands
        for motion, seconds in beats
    ]


class Scene:
    """All that a frame may show, which gives away nothing that is still to come."""

    def __init__(
        self, frame: Frame, recent: Sequence[Sequence[Result]], stake: int, news: str
    ) -> None:
        self.frame, self.view = frame, (view := frame.view)
        self.stake, self.news = stake, news
        """The bet on the felt, placed or only typed; and a word about the shoe."""
        self.result = view.result if frame.settled else None
        self.moments = moments(view) if frame.settled else frozenset[Moment]()
        self.punter_cards = view.punter_cards[: frame.punter_cards]
        self.banker_cards = view.banker_cards[
            : frame.banker_cards if frame.revealed else min(frame.banker_cards, 1)
        ]
        self.seats, self.turn = list(view.seats), view.turn
        if view.result and not frame.settled:
            self.seats[view.turn] = replace(view.punter, chips=view.result.chips_before)
        shown = view.hand_number - (not frame.settled)
        self.recent = [[hand for hand in hands if hand.number <= shown] for hands in recent]
        """Each seat's last hands, newest first."""
        end = still(view)
        to_come = end.punter_cards + end.banker_cards - frame.punter_cards - frame.banker_cards
        self.cards_left = view.cards_left + to_come

    def progress_of(self, motion: Motion) -> float | None:
        return self.frame.progress if self.frame.motion is motion else None

    def note(self, place: int) -> Note | None:
        if not self.recent[place]:
            return None
        hand = self.recent[place][0]
        cards, brief = inline(hand.punter_cards), table.in_brief(hand)
        # A multiplied loss needs its reason more than its cards.
        reason = [brief] * (hand.multiple < -1)
        return Note((f"{cards}  {brief}", *reason, cards, cards.replace(" ", ""), brief), hand.net)
