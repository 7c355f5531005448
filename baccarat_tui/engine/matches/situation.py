"""A match as it stands at one punter's bet: all that their chance to win can depend on."""

from dataclasses import dataclass, replace
from typing import Self

from baccarat_tui.engine.macao.view import View
from baccarat_tui.engine.machines import AnyView
from baccarat_tui.engine.punto_banco.sides import Side, last_winner
from baccarat_tui.engine.punto_banco.stakes import Stakes
from baccarat_tui.engine.punto_banco.view import CoupView
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.table.knockouts import Goal, goal_of
from baccarat_tui.engine.table.seats import Seat, turns_taken
from baccarat_tui.engine.table.terms import Terms

HANDS_WITH_A_CHANCE = 12
"""The chance to win is worked out for so many hands at the end of a match."""

Wager = int | Stakes
"""A bet in Macao, or one punter's stakes in Punto Banco."""


@dataclass(frozen=True, kw_only=True)
class Situation:
    """It holds no card, so nothing that is worked out from it can depend on the shoe."""

    rules: AnyRules
    decks: int
    terms: Terms
    seats: tuple[Seat, ...]
    turn: int
    last_nets: tuple[int, ...]
    stakes: tuple[Stakes | None, ...] = ()
    """Each seat's answer so far. This and the rest are only for Punto Banco."""
    commission_owed: tuple[int, ...] = ()
    last_winner: Side | None = None

    @classmethod
    def at_a_hand(cls, view: View) -> Self:
        """At the bet of the hand on the table, even once that has been dealt or settled."""
        seats = list(view.seats_before)
        seats[view.turn] = replace(seats[view.turn], hands=view.punter.hands - bool(view.result))
        return replace(cls._at(view), seats=tuple(seats))

    @classmethod
    def _at(cls, view: AnyView) -> Self:
        return cls(
            rules=view.rules,
            decks=view.decks,
            terms=view.terms,
            seats=view.seats,
            turn=view.turn,
            last_nets=view.last_nets,
        )

    @classmethod
    def at_a_coup(cls, view: CoupView) -> Self:
        return replace(
            cls._at(view),
            stakes=view.stakes,
            commission_owed=view.commission_owed,
            last_winner=last_winner(view.outcomes),
        )

    @property
    def punter(self) -> Seat:
        return self.seats[self.turn]

    @property
    def played(self) -> int:
        """The hands that this punter has had."""
        return turns_taken(self.punter)

    @property
    def hands_left(self) -> int:
        return (self.terms.hands or 0) - self.played

    @property
    def has_a_chance(self) -> bool:
        """Whether this is a match, and near enough to its end for the chance to be worked out."""
        return 0 < self.hands_left <= HANDS_WITH_A_CHANCE

    @property
    def goal(self) -> Goal:
        return goal_of(self.seats, self.terms, self.turn)

    @property
    def amounts(self) -> range:
        """Those that this punter may bet."""
        chips = self.punter.chips
        return range(self.terms.least_for(chips), self.terms.most_for(chips) + 1)

    @property
    def least(self) -> int:
        """The least that stakes on a coup may come to: 0, where a punter may pass."""
        return self.amounts[0] if self.terms.minimum else 0

    @property
    def others(self) -> list[int]:
        """The seat indexes of the other punters who can still win."""
        seats = enumerate(self.seats)
        return [index for index, seat in seats if index != self.turn and self.terms.can_win(seat)]

    @property
    def yet_to_stake(self) -> list[int]:
        """The seat indexes of the friends who will stake on this same coup, after this punter."""
        return [index for index in self.others if self.stakes and self.stakes[index] is None]

    @property
    def is_the_last_bet(self) -> bool:
        """Whether nobody bets after this, so that one deal decides the match."""
        return self.hands_left == 1 and all(index < self.turn for index in self.others)
