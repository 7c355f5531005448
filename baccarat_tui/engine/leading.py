"""What it would take to lead a match after the next deal."""

from bisect import bisect_left
from dataclasses import replace

from baccarat_tui.engine.macao.rules import most_bets_lost
from baccarat_tui.engine.macao.view import View
from baccarat_tui.engine.match import leaders
from baccarat_tui.engine.punto_banco.stakes import Stakes, pay
from baccarat_tui.engine.punto_banco.view import CoupView
from baccarat_tui.engine.sides import Side


def safe_bet(view: View, lead: int) -> int:
    """The most that a leader can bet and still lead after the worst loss; it may be 0."""
    return min((lead - 1) // most_bets_lost(view.rules), view.max_bet)


def bet_to_lead(view: View, behind: int, multiple: int) -> int | None:
    """The least that takes the lead with a win of so many bets, if that much is allowed."""
    bet = behind // multiple + 1
    return bet if bet <= view.max_bet else None


def stakes_to_lead(view: CoupView) -> dict[Side, int]:
    """The least that would lead if its side won, for each side on which that much is allowed."""

    def least_on(side: Side) -> int:
        amounts = range(view.max_bet + 1)
        return bisect_left(amounts, True, key=lambda n: _would_lead(view, Stakes.on(side, n), side))

    return {side: least for side in Side if (least := least_on(side)) <= view.max_bet}


def _would_lead(view: CoupView, mine: Stakes, winner: Side) -> bool:
    """It counts the stakes already on the table, since one deal settles them all."""
    seats = list(view.seats)
    for place, theirs in enumerate(view.stakes):
        if stakes := mine if place == view.turn else theirs:
            payouts, _ = pay(view.rules, stakes, winner, view.commission_owed[place])
            won = sum(payout.net for payout in payouts)
            seats[place] = replace(seats[place], chips=seats[place].chips + won)
    return leaders(seats, view.terms) == [view.turn]
