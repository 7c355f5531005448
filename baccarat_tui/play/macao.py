"""A session of Macao."""

from collections import Counter, deque

from baccarat_tui.engine import Action, Baccarat, Phase, Result, View, rivals_moves
from baccarat_tui.engine.cards import count_by_points
from baccarat_tui.engine.macao.rules import FIRST_CARDS
from baccarat_tui.engine.macao.snapshot import Snapshot
from baccarat_tui.play.session import RECENT_HANDS, Session
from baccarat_tui.storage.macao import PlayedHand, last_hands
from baccarat_tui.storage.saves import SavedGame


class MacaoSession(Session[Action, int, View]):
    GO_ON = Action.GO_ON

    _recent: list[deque[Result]]

    @property
    def rivals_hands(self) -> list[View]:
        """The table after each hand that rivals have played since the last action."""
        return [view for view in self.rivals_tables if view.phase is Phase.RESULT]

    def recent_hands(self) -> tuple[tuple[Result, ...], ...]:
        """Those of each seat, newest first."""
        return tuple(map(tuple, self._recent))

    def _restore(self, saved: SavedGame) -> None:
        assert isinstance(saved.snapshot, Snapshot)
        self._game = Baccarat.restore(saved.snapshot, saved.chance)
        self.view = self._game.view()
        self._recent = [deque(maxlen=RECENT_HANDS) for _ in self.view.seats]
        for seat, recent in enumerate(self._recent if self.id else ()):
            recent.extend(last_hands(self.database, self.id, seat, RECENT_HANDS))

    def _snapshot(self) -> Snapshot:
        return self._game.snapshot()

    def _move(self, action: Action, amount: int | None) -> None:
        self.view = view = self._game.play(action, amount)
        if view.phase is Phase.RESULT:
            hand = played_hand(view)
            self._unsaved.append(hand)
            self._recent[view.turn].appendleft(hand.result)

    def _rivals_move(self) -> tuple[Action, int | None]:
        return rivals_moves.move(self.view)

    def _empty_the_table(self) -> None:
        while not self.is_over:
            self._move(Action.LEAVE if Action.LEAVE in self.view.legal else Action.GO_ON, None)

    def _is_decided(self) -> bool:
        return self.view.hands_left == 0 and self.people_seated == 1 and not self.is_over


def played_hand(view: View) -> PlayedHand:
    """The hand just settled, with what the punter knew when it was dealt."""
    assert view.result is not None
    shown_since = Counter(view.punter_cards[FIRST_CARDS:] + view.banker_cards[1:])
    unseen = zip(count_by_points(view.unseen), count_by_points(shown_since), strict=True)
    return PlayedHand(view.result, view.punter.hands, tuple(map(sum, unseen)))
