"""A game's decisions and what each cost: in a match, in chance to win; in free play, in chips."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from baccarat_tui.engine.cards import Card
from baccarat_tui.engine.macao.view import Action, Result
from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.matches.workings import Workings
from baccarat_tui.engine.puzzles.principles import Principle, principle_missed
from baccarat_tui.engine.table.seats import Seat, turns_taken
from baccarat_tui.engine.table.terms import Terms, leaders


class BetDecision(NamedTuple):
    """A bet in a match."""

    workings: Workings
    better: Workings | None
    """Those of the best bet, if this one was a mistake."""
    net: int

    @property
    def situation(self) -> Situation:
        return self.workings.situation

    @property
    def seat_index(self) -> int:
        return self.situation.turn

    @property
    def hand(self) -> int:
        return self.situation.played + 1

    @property
    def chose(self) -> Wager:
        return self.workings.bet

    @property
    def best(self) -> Wager:
        return (self.better or self.workings).bet

    @property
    def worth(self) -> float:
        return self.workings.chance

    @property
    def best_worth(self) -> float:
        return (self.better or self.workings).chance

    @property
    def cost(self) -> float:
        return self.best_worth - self.worth

    @property
    def principle(self) -> Principle | None:
        """The principle of the puzzles that this missed, if it did."""
        return principle_missed(self.situation, self.chose) if self.better else None


class CardDecision(NamedTuple):
    """A hit or a stand."""

    result: Result
    hand: int
    """Its hand's number among that person's."""
    held: tuple[Card, ...]
    chose: Action
    worth: float
    """In a match, the chance to win it; in free play, the chips won on average."""
    best_worth: float
    """The same as `worth`, unless this was a mistake."""

    @property
    def seat_index(self) -> int:
        return self.result.seat

    @property
    def best(self) -> Action:
        other = Action.STAND if self.chose is Action.HIT else Action.HIT
        return other if self.cost else self.chose

    @property
    def cost(self) -> float:
        return self.best_worth - self.worth


Decision = BetDecision | CardDecision


def points_lost(made: Decision) -> int:
    """A cost in a match, as the difference of two whole percentages, so that the figures add up."""
    return round(100 * made.best_worth) - round(100 * made.worth)


class Step(NamedTuple):
    """How one hand moved a person's chance."""

    hand: int
    chance: float
    """With the best bet."""
    cost: float
    """Of the bet, and of the hand's hits and stands."""
    points: int
    luck: float | None
    """The rest of the change until the next bet or the end; `None` if that is not known."""


class Review(NamedTuple):
    seats: Sequence[Seat]
    terms: Terms
    deal: str
    """What one deal is called."""
    is_over: bool
    decisions: Sequence[Decision]
    """Every person's, in the order played."""

    @property
    def people(self) -> list[int]:
        """The seat indexes of those who made a decision."""
        return sorted({each.seat_index for each in self.decisions})

    @property
    def has_friends(self) -> bool:
        return len(self.seats) - self.terms.rivals > 1

    def of(self, seat_index: int) -> list[Decision]:
        return [each for each in self.decisions if each.seat_index == seat_index]

    def bets(self, seat_index: int) -> list[BetDecision]:
        return [each for each in self.of(seat_index) if isinstance(each, BetDecision)]

    def worth_listing(self, seat_index: int) -> list[Decision]:
        """One decision for each of a person's hands, and besides that only their mistakes."""
        listed: list[Decision] = []
        for _, each in groupby(self.of(seat_index), lambda made: made.hand):
            made = [*each]
            listed += [one for one in made if one.cost or isinstance(one, BetDecision)] or made[-1:]
        return listed

    def has_unjudged_hands(self, seat_index: int) -> bool:
        """Whether some hands of a match came too early for a chance, or are not in the history."""
        played = turns_taken(self.seats[seat_index])
        return self.terms.is_match and played > len(self.bets(seat_index))

    def given_away(self, seat_index: int) -> int:
        """The points that a person's mistakes in a match have cost, in all."""
        return sum(map(points_lost, self.of(seat_index)))

    def mistakes(self) -> list[Decision]:
        """Everyone's, the costliest first."""
        mistakes = (each for each in self.decisions if each.cost)
        return sorted(mistakes, key=lambda each: each.cost, reverse=True)

    def has_won(self, seat_index: int) -> bool | None:
        """Whether they won the match; `None` while they still may, or if they gave it up."""
        seat = self.seats[seat_index]
        if self.terms.can_win(seat):
            return seat_index in leaders(self.seats, self.terms) if self.is_over else None
        return False if seat.knocked_out or not seat.chips else None

    def steps(self, seat_index: int) -> list[Step]:
        bets, steps = self.bets(seat_index), []
        next_chances = [*(bet.best_worth for bet in bets[1:]), self.has_won(seat_index)]
        for bet, after in zip(bets, next_chances, strict=False):
            made = [each for each in self.of(seat_index) if each.hand == bet.hand]
            cost, points = sum(each.cost for each in made), sum(map(points_lost, made))
            luck = None if after is None else after - bet.best_worth + cost
            steps.append(Step(bet.hand, bet.best_worth, cost, points, luck))
        return steps
