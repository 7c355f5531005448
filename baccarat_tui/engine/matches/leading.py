"""What it would take, on the next deal, to get above the line or into the lead."""

from bisect import bisect_left
from dataclasses import replace

from baccarat_tui.engine.knockouts import Goal, below_the_line
from baccarat_tui.engine.macao.rules import most_bets_lost
from baccarat_tui.engine.macao.view import View
from baccarat_tui.engine.punto_banco.rules import Ending
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import Stakes, pay
from baccarat_tui.engine.punto_banco.view import CoupView
from baccarat_tui.engine.terms import leaders


def to_spare(goal: Goal) -> int:
    """The chips that could be lost, or if negative must be won. A tie survives a knockout."""
    margin = goal.margin or 0
    return margin if goal.is_a_knockout else margin - 1


def safe_bet(view: View, goal: Goal) -> int:
    """The most that can be bet with the goal still met after the worst loss; it may be 0."""
    return min(to_spare(goal) // most_bets_lost(view.rules), view.max_bet)


def bet_needed(view: View, goal: Goal, multiple: int) -> int | None:
    """The least that meets the goal with a win of so many bets, if that much is allowed."""
    bet = -(to_spare(goal) // multiple)
    return bet if bet <= view.max_bet else None


def stakes_needed(view: CoupView, goal: Goal) -> dict[Side, int]:
    """For each side where it is allowed, the least that meets the goal on an ordinary win."""

    def least_on(side: Side) -> int:
        amounts, ending = range(view.max_bet + 1), Ending.ordinary(side)
        return bisect_left(
            amounts, True, key=lambda n: _meets_goal(view, goal, Stakes.on(side, n), ending)
        )

    return {side: least for side in Side if (least := least_on(side)) <= view.max_bet}


def is_safe_to_pass(view: CoupView, goal: Goal) -> bool:
    return all(_meets_goal(view, goal, Stakes(), ending) for ending in Ending)


def endings_that_fall_short(view: CoupView, goal: Goal, side: Side, stake: int) -> list[Ending]:
    """The wins of that side which would pay the stake too little."""
    wins = (ending for ending in Ending if ending.winner is side)
    return [win for win in wins if not _meets_goal(view, goal, Stakes.on(side, stake), win)]


def _meets_goal(view: CoupView, goal: Goal, mine: Stakes, ending: Ending) -> bool:
    """Whether the goal is met if the coup ends this way, counting everyone's stakes so far."""
    seats = list(view.seats)
    for seat_index, theirs in enumerate(view.stakes):
        if stakes := mine if seat_index == view.turn else theirs:
            payouts, _ = pay(view.rules, stakes, ending, view.commission_owed[seat_index])
            won = sum(payout.net for payout in payouts)
            seats[seat_index] = replace(seats[seat_index], chips=seats[seat_index].chips + won)
    if goal.is_a_knockout:
        return view.turn not in below_the_line(seats, view.terms, goal.survivors)
    return leaders(seats, view.terms) == [view.turn]
