"""A puzzle's position, and what each answer to it is worth."""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.matches.stakes_needed import chips_after, chips_to_match
from baccarat_tui.engine.punto_banco.outcome import ORDINARY, Outcome
from baccarat_tui.engine.punto_banco.rules import PUNTO_BANCO
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.stakes import Stakes, stakes_on
from baccarat_tui.engine.table.seats import Seat
from baccarat_tui.engine.table.terms import Terms

NEAR_ENOUGH = 0.02
"""An answer within this of the best chance is right, so Player is never wrong for being Player."""


class Opponent(NamedTuple):
    chips: int
    stakes: Stakes


class Position(NamedTuple):
    chips: int
    minimum: int
    limit: int | None
    against: tuple[Opponent, ...]

    def situation(self, name: str = "You", rivals: Sequence[str] = ()) -> Situation:
        """The position at a table. The others are the `rivals`, or else go by their seats."""
        others = rivals or [f"Seat {number + 1}" for number in range(len(self.against))]
        purses = zip(
            [*others, name], [*(each.chips for each in self.against), self.chips], strict=True
        )
        seats = tuple(Seat(name=who, chips=chips, starting_chips=chips) for who, chips in purses)
        return Situation(
            rules=PUNTO_BANCO,
            decks=PUNTO_BANCO.game.usual_decks,
            terms=Terms(hands=1, minimum=self.minimum, limit=self.limit, rival_names=(*rivals,)),
            seats=seats,
            turn=len(self.against),
            last_nets=(0,) * len(seats),
            stakes=(*(each.stakes for each in self.against), None),
            commission_owed=(0,) * len(seats),
        )


def is_right(chance: float, best_chance: float) -> bool:
    return best_chance - chance <= NEAR_ENOUGH


def right_amounts(situation: Situation, best: Stakes) -> tuple[BetName, range]:
    """The side of the best's largest stake, and the right amounts on it beside the rest."""
    side, amount = max(best.by_side.items(), key=lambda staked: staked[1])
    level = {ending: max(chips_to_match(situation, ending), 1) for ending in ORDINARY.values()}

    def endings_won(amount: int) -> set[Outcome]:
        stakes = stakes_on(best.by_side | {side: amount})
        return {e for e in level if chips_after(situation, situation.turn, stakes, e) >= level[e]}

    rest, won = best.total - amount, endings_won(amount)
    allowed = range(max(situation.least - rest, 0), situation.amounts.stop - rest)
    below, above = range(allowed.start, amount + 1), range(amount, allowed.stop)
    first = below[bisect_left(below, True, key=lambda each: endings_won(each) >= won)]
    return side, range(
        first, amount + bisect_left(above, True, key=lambda each: not endings_won(each) >= won)
    )
