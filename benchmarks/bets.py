"""How many of a person's bets matter, at each Macao table of the tour with near-even rules.

A bet matters if the best of four amounts wins the match at least 5 points more often than the
worst. Each is played out many times, with independent hands that pay as best play does.
"""

import random
from collections.abc import Iterator
from copy import copy
from dataclasses import dataclass
from pathlib import Path

from baccarat_tui.engine import CLASSIC, Baccarat, Rules
from baccarat_tui.engine.knockouts import goal_of, going_out
from baccarat_tui.engine.macao.rules import payout
from baccarat_tui.engine.matches.moves import bet_of, position_of
from baccarat_tui.engine.matches.tour import TABLES, Table
from baccarat_tui.engine.table import has_ended
from baccarat_tui.engine.terms import leaders
from baccarat_tui.odds import next_hand
from benchmarks.matches import waits_then_strikes

MATCHES, PLAY_OUTS = 25, 1000


@dataclass(slots=True)
class QuickSeat:
    """It stands in for the engine's frozen `Seat`, which would be too slow to change."""

    name: str
    chips: int = 1000
    starting_chips: int = 1000
    hands: int = 0
    passes: int = 0
    last_bet: int = 0
    last_net: int = 0
    has_left: bool = False


def turns(
    table: Table, seats: list[QuickSeat], luck: list[list[int]], first: int
) -> Iterator[None]:
    """Play from that seat to the end, stopping before each of the person's hands."""
    terms, place = table.terms, first
    while not has_ended(seats, terms):
        if not (seat := seats[place]).has_left:
            if terms.is_rival(place):
                bet = bet_of(seat, terms, position_of(seats, terms, place, seat.last_net))
            else:
                bet = (yield) or waits_then_strikes(goal_of(seats, terms, place), table.rules)
            seat.last_bet = min(bet, terms.most_for(seat.chips))
            seat.last_net = payout(luck[place][seat.hands], seat.last_bet, seat.chips)
            seat.chips += seat.last_net
            seat.hands += 1
            seat.has_left = not seat.chips or seat.hands == terms.hands
        place = (place + 1) % len(seats)
        for loser in going_out(seats, terms) if place == 0 else ():
            seats[loser].has_left = True


def wins(table: Table, start: list[QuickSeat], luck: list[list[int]], bet: int) -> bool:
    seats, person = list(map(copy, start)), len(start) - 1
    play = turns(table, seats, luck, person)
    next(play)
    try:
        while True:
            play.send(bet)
            bet = None
    except StopIteration:
        return person in leaders(seats, table.terms)


def share_that_matter(table: Table, matches: int = MATCHES, play_outs: int = PLAY_OUTS) -> float:
    rng, names = random.Random(1), (*table.terms.rival_names, "Person")
    pays = next_hand(Baccarat(rules=table.rules).view()).pays

    def luck() -> list[list[int]]:
        return [
            rng.choices([*map(int, pays)], [*pays.values()], k=table.terms.hands) for _ in names
        ]

    spreads = []
    for _ in range(matches):
        seats = list(map(QuickSeat, names))
        for _ in turns(table, seats, luck(), 0):
            futures = [luck() for _ in range(play_outs)]  # the same for each amount
            amounts = (1, 150, 220, table.terms.limit)
            won = [sum(wins(table, seats, each, bet) for each in futures) for bet in amounts]
            spreads.append((max(won) - min(won)) / play_outs)
    return sum(spread >= 0.05 for spread in spreads) / len(spreads)


def bets(home: Path) -> Iterator[str]:
    for table in TABLES:
        if isinstance(table.rules, Rules) and table.rules != CLASSIC:
            yield f"| {table.city}: bets that matter | {share_that_matter(table):.0%} | | | 40% |"
