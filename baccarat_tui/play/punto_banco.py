"""A session of Punto Banco."""

from collections import deque

from baccarat_tui.engine import Coup, CoupAction, CoupView, Phase, PuntoBanco, Stakes
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.game import abandoned
from baccarat_tui.engine.rule_sets import deals_played
from baccarat_tui.play import coach
from baccarat_tui.play.session import Session
from baccarat_tui.storage.punto_banco import coups_of_game

RECENT_COUPS = 2
"""A seat shows its last coup, or the one before while that is still being dealt."""


class PuntoBancoSession(Session[CoupAction, Stakes, CoupView]):
    GO_ON = CoupAction.GO_ON

    recent_coups: deque[Coup]
    """The last few coups, newest first."""

    @property
    def rivals_gone(self) -> list[CoupView]:
        """The table at the farewell of each rival who has gone broke since the last action."""
        return [view for view in self.rivals_tables if view.phase is Phase.FAREWELL]

    def begins_a_stake(self, character: str) -> bool:
        return character.isprintable()

    def situation_at(self, view: CoupView) -> Situation:
        return Situation.at_a_coup(view)

    def _advice_on_a_deal(self, view: CoupView) -> coach.Coaching:
        return coach.advice_on_a_coup(view)

    def _load_recent_hands(self) -> None:
        self.recent_coups = deque(maxlen=RECENT_COUPS)
        if self.id:
            first = deals_played(self.view.seats, self.view.rules) + 1 - RECENT_COUPS
            self.recent_coups.extendleft(coups_of_game(self.database, self.id, first, RECENT_COUPS))

    def _record(self, view: CoupView) -> None:
        if view.result:
            self._autosave.unsaved.append(view.result)
            self.recent_coups.appendleft(view.result)

    def _empty_the_table(self) -> None:
        self._game = PuntoBanco.restore(abandoned(self._game.snapshot()))
        self.view = self._game.view()

    def _is_decided(self) -> bool:
        return self.view.hands_left == 0 and self.view.phase is Phase.RESULT
