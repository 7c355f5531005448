"""A game's decisions and what each cost, with luck told apart from mistakes."""

from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine.cards import Card
from baccarat_tui.engine.macao.view import Action, Result
from baccarat_tui.engine.matches.situation import Bet, Situation
from baccarat_tui.engine.seats import Seat, turns_taken
from baccarat_tui.engine.terms import Terms, leaders


class BetDecision(NamedTuple):
    """A bet in a match. Its figures are chances to win the match, from 0 to 1."""

    situation: Situation
    chose: Bet
    net: int
    chance: float
    best: Bet
    best_chance: float

    @property
    def seat_index(self) -> int:
        return self.situation.turn

    @property
    def hand(self) -> int:
        return self.situation.played + 1

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance

    @property
    def points(self) -> int:
        """The cost as the difference of two whole percentages, so that figures on show add up."""
        return round(100 * self.best_chance) - round(100 * self.chance)


class CardDecision(NamedTuple):
    """A hit or a stand. Its cost is in chips, on average."""

    result: Result
    hand: int
    """Its hand's number among that person's."""
    held: tuple[Card, ...]
    chose: Action
    cost: float

    @property
    def seat_index(self) -> int:
        return self.result.seat

    @property
    def best(self) -> Action:
        other = Action.STAND if self.chose is Action.HIT else Action.HIT
        return other if self.cost else self.chose


Decision = BetDecision | CardDecision


class Step(NamedTuple):
    """How one hand moved a person's chance."""

    bet: BetDecision
    luck: float | None
    """The change from their bet to their next, or to the end; `None` if that is not known."""


class Review(NamedTuple):
    seats: Sequence[Seat]
    terms: Terms
    is_over: bool
    decisions: Sequence[Decision]
    """Every person's, in the order played."""

    @property
    def people(self) -> list[int]:
        """The seat indexes of those who made a decision."""
        return sorted({each.seat_index for each in self.decisions})

    def bets(self, seat_index: int) -> list[BetDecision]:
        return [
            d for d in self.decisions if isinstance(d, BetDecision) and d.seat_index == seat_index
        ]

    def cards(self, seat_index: int) -> list[CardDecision]:
        return [
            d for d in self.decisions if isinstance(d, CardDecision) and d.seat_index == seat_index
        ]

    def has_unjudged_bets(self, seat_index: int) -> bool:
        """Whether some bets of a match came too early for a chance, or are not in the history."""
        made = turns_taken(self.seats[seat_index])
        return self.terms.is_match and made > len(self.bets(seat_index))

    def given_away(self, seat_index: int) -> float:
        """How much of the chance to win a person's bets have cost, in all."""
        return sum(map(self.weight, self.bets(seat_index)))

    def given_away_in_all(self, seat_index: int) -> float:
        """As `given_away`, with their hits and stands weighed in."""
        return sum(self.weight(each) for each in self.decisions if each.seat_index == seat_index)

    def weight(self, made: Decision) -> float:
        """A cost as a share of the chance to win. 1% of the starting chips weighs as 1%."""
        if isinstance(made, BetDecision):
            return made.points / 100
        return made.cost / self.seats[made.seat_index].starting_chips

    def costliest(self, most: int) -> list[Decision]:
        mistakes = (each for each in self.decisions if each.cost)
        return sorted(mistakes, key=self.weight, reverse=True)[:most]

    def has_won(self, seat_index: int) -> bool | None:
        """Whether they won the match; `None` while they still may, or if they gave it up."""
        seat = self.seats[seat_index]
        if self.terms.can_win(seat):
            return seat_index in leaders(self.seats, self.terms) if self.is_over else None
        return False if seat.knocked_out or not seat.chips else None

    def steps(self, seat_index: int) -> list[Step]:
        bets = self.bets(seat_index)
        next_chances = [*(bet.best_chance for bet in bets[1:]), self.has_won(seat_index)]
        return [
            Step(bet, None if after is None else after - bet.chance)
            for bet, after in zip(bets, next_chances, strict=False)
        ]
