"""Animation as data. The game moves on at once; these frames only catch the picture up."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine import Action, Result, View
from baccarat_tui.engine.macao.rules import FIRST_CARDS, Holding


class Frame(NamedTuple):
    """How much of a hand is on the felt."""

    punter_cards: int
    banker_cards: int
    turned: float = 0.0
    """How far the hidden card has been turned over, from 0 to 1."""
    fanfare: bool = False
    seconds: float = 0.0


class _Pace(NamedTuple):
    deal: float
    turn: float
    turn_steps: int
    draw: float
    natural: float


_PACES = {
    "quick": _Pace(deal=0.06, turn=0.05, turn_steps=2, draw=0.12, natural=0),
    "relaxed": _Pace(deal=0.22, turn=0.2, turn_steps=6, draw=0.5, natural=1.0),
}


def still(view: View) -> Frame:
    """The picture once it has caught up."""
    if view.result:
        return Frame(len(view.punter_cards), len(view.banker_cards), turned=1)
    return Frame(len(view.punter_cards), FIRST_CARDS if view.banker_cards else 0)


def frames(action: Action, view: View, pace_name: str) -> list[Frame]:
    """The pictures between an action and the `still` of the view that it led to."""
    pace = _PACES.get(pace_name)
    if pace is None or action not in (Action.BET, Action.HIT, Action.STAND):
        return []
    held, script = len(view.punter_cards), []
    if action is Action.BET:
        script += [Frame(*cards, seconds=pace.deal) for cards in ((1, 0), (2, 0), (2, 1))]
    if view.result is None:
        return script

    if pace.natural and Holding.of(view.punter_cards).is_natural:
        script.append(Frame(held, FIRST_CARDS, fanfare=True, seconds=pace.natural))
    elif action is not Action.STAND:
        script.append(Frame(held, FIRST_CARDS, seconds=pace.draw))
    for step in range(1, pace.turn_steps + 1):
        script.append(Frame(held, FIRST_CARDS, step / (pace.turn_steps + 1), seconds=pace.turn))
    for cards in range(FIRST_CARDS, len(view.banker_cards)):
        script.append(Frame(held, cards, turned=1, seconds=pace.draw))
    return script


class Scene:
    """A view, as far as the dealing has shown it."""

    def __init__(self, view: View, frame: Frame | None, recent: Sequence[Result]) -> None:
        self.view, self.frame = view, frame or still(view)
        self.caught_up = frame is None
        self.result = None if frame else view.result
        self.punter_cards = view.punter_cards[: self.frame.punter_cards]
        face_up = self.frame.banker_cards if self.frame.turned == 1 else 1
        self.banker_cards = view.banker_cards[: min(face_up, self.frame.banker_cards)]
        self.chips = [seat.chips for seat in view.seats]
        if view.result and not self.result:
            self.chips[view.turn] = view.result.chips_before
        self.recent = [hand for hand in recent if self.result or hand != view.result]
        """The last hands of the punter who is to act, newest first."""
        end = still(view)
        to_come = end.punter_cards + end.banker_cards - len(self.punter_cards)
        self.cards_left = view.cards_left + to_come - self.frame.banker_cards
