"""A session of Macao."""

from collections import deque
from contextlib import suppress
from fractions import Fraction
from functools import cached_property

from baccarat_tui.engine import Action, Phase, Result, View
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.table.targets import Target, next_target, target_passed
from baccarat_tui.play import coach
from baccarat_tui.play.coach import Coaching
from baccarat_tui.play.session import Session
from baccarat_tui.storage import macao
from baccarat_tui.storage.bests import best_growths, peak_before
from baccarat_tui.storage.errors import StorageError
from baccarat_tui.storage.fame import growth
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.text.names import name_key

RECENT_HANDS = 16
"""How many of each seat's hands are kept, to show its run of wins and losses."""


class MacaoSession(Session[Action, int, View]):
    GO_ON = Action.GO_ON
    _recent: list[deque[Result]]

    @property
    def rivals_hands(self) -> list[View]:
        """The table after each hand that rivals have played since the last action."""
        return [view for view in self.rivals_tables if view.phase is Phase.RESULT]

    def recent_hands(self) -> tuple[tuple[Result, ...], ...]:
        """The last hands of each seat, newest first."""
        return tuple(map(tuple, self._recent))

    def target(self, chips: int) -> Target | None:
        """The next figure for the present punter to beat, from so many chips. A match has none."""
        if self.view.terms.is_match:
            return None
        return next_target(chips, self.view.punter.starting_chips, self._best)

    @property
    def target_just_beaten(self) -> Target | None:
        """The target that the result on the table has passed, for the first time in this game."""
        punter, result = self.view.punter, self.view.result
        if result is None or self.view.terms.is_match:
            return None
        target = target_passed(result.chips_before, result.chips, punter.starting_chips, self._best)
        with suppress(StorageError):
            if target and target.is_beaten_by(peak_before(self.database, self.id, result)):
                return None
        return target

    @property
    def has_set_a_best(self) -> bool:
        counts = not (self.practice or self.view.terms.is_match)
        return counts and growth(self.view.punter) > (self._best or 1)

    def forget_bests(self) -> None:
        """Have them looked up again, since a game may have been deleted."""
        vars(self).pop("_bests", None)

    @property
    def _best(self) -> Fraction | None:
        return None if self.practice else self._bests.get(name_key(self.view.punter.name))

    @cached_property
    def _bests(self) -> dict[str, Fraction]:
        with suppress(StorageError):
            return best_growths(self.database, self.view.rules, other_than=self.id)
        return {}

    def begins_a_stake(self, character: str) -> bool:
        return character.isdigit() or character in "+＋aA"

    def can_bet_early(self, text: str) -> bool:
        # `a` is next to `s`, so until it goes on to spell `all` it must not hide the result.
        is_a_slip_of_the_finger = text[0] in "aA" and text.lower() != "al"
        return super().can_bet_early(text) and not is_a_slip_of_the_finger

    def situation_at(self, view: View) -> Situation:
        return Situation.at_a_hand(view)

    def _advice_on_a_deal(self, view: View) -> Coaching:
        return coach.advice_on_a_hand(view)

    def _load_recent_hands(self) -> None:
        self._recent = [deque(maxlen=RECENT_HANDS) for _ in self.view.seats]
        for seat, recent in enumerate(self._recent if self.id else ()):
            recent.extend(macao.last_hands(self.database, self.id, seat, RECENT_HANDS))

    def _record(self, view: View) -> None:
        if view.phase is Phase.RESULT:
            self._autosave.unsaved.append(hand := PlayedHand.of(view))
            self._recent[view.turn].appendleft(hand.result)

    def _empty_the_table(self) -> None:
        while not self.is_over:
            self._move(Action.LEAVE if Action.LEAVE in self.view.legal else Action.GO_ON, None)

    def _is_decided(self) -> bool:
        return self.view.hands_left == 0 and self.people_seated == 1 and not self.is_over
