"""A session of Punto Banco."""

from collections import deque

from baccarat_tui.engine import (
    Coup,
    CoupAction,
    CoupView,
    Phase,
    PuntoBanco,
    Stakes,
    rivals_moves,
)
from baccarat_tui.engine.punto_banco.game import abandoned
from baccarat_tui.engine.punto_banco.snapshot import CoupSnapshot
from baccarat_tui.play.session import RECENT_HANDS, Session
from baccarat_tui.storage.punto_banco import coups_of_game
from baccarat_tui.storage.saves import SavedGame


class PuntoBancoSession(Session[CoupAction, Stakes, CoupView]):
    GO_ON = CoupAction.GO_ON

    recent_coups: deque[Coup]
    """Newest first."""

    @property
    def rivals_gone(self) -> list[CoupView]:
        """The table at the farewell of each who has left, broke, since the last action."""
        return [view for view in self.rivals_tables if view.phase is Phase.FAREWELL]

    def _restore(self, saved: SavedGame) -> None:
        assert isinstance(saved.snapshot, CoupSnapshot)
        self._game = PuntoBanco.restore(saved.snapshot, saved.chance)
        self.view = self._game.view()
        self.recent_coups = deque(maxlen=RECENT_HANDS)
        if self.id:
            first = saved.snapshot.coups_dealt + 1 - RECENT_HANDS
            self.recent_coups.extendleft(coups_of_game(self.database, self.id, first, RECENT_HANDS))

    def _snapshot(self) -> CoupSnapshot:
        return self._game.snapshot()

    def _move(self, action: CoupAction, amount: Stakes | None) -> None:
        self.view = self._game.play(action, amount)
        if coup := self.view.result:
            self._unsaved.append(coup)
            self.recent_coups.appendleft(coup)

    def _rivals_move(self) -> tuple[CoupAction, Stakes | None]:
        return rivals_moves.coup_move(self.view)

    def _empty_the_table(self) -> None:
        self._game = PuntoBanco.restore(abandoned(self._game.snapshot()))
        self.view = self._game.view()

    def _is_decided(self) -> bool:
        return self.view.hands_left == 0 and self.view.phase is Phase.RESULT
