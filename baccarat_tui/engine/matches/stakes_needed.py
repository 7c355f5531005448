"""The stakes that a punter needs on a coup to reach the others, found exactly at any limit."""

from bisect import bisect_left
from collections.abc import Callable, Mapping
from itertools import product
from math import fsum

from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import PASS, Stakes, in_whole_chips, pay

Targets = Mapping[Outcome, int]
"""The chips to have after each of some endings."""


def best_last_stakes(situation: Situation, likelihoods: Mapping[Outcome, float]) -> Stakes:
    """Of all legal stakes on a last coup, those most likely to win, and then to win alone.

    They are safe against any stake by a friend who has yet to make one.
    """
    level = {ending: chips_to_match(situation, ending) for ending in likelihoods}

    def merit(targets: Targets) -> tuple[float, float]:
        alone = (likelihoods[ending] for ending in targets if targets[ending] > level[ending])
        return fsum(likelihoods[ending] for ending in targets), fsum(alone)

    # After each ending, the punter may aim to be clear, to be level, or for nothing.
    aims = product(*([chips + 1, chips, 0] for chips in level.values()))
    every = ({e: chips for e, chips in zip(level, aim, strict=True) if chips} for aim in aims)
    found = (stakes_to_reach(situation, each) for each in sorted(every, key=merit, reverse=True))
    return next(filter(None, found))


def chips_to_match(situation: Situation, ending: Outcome) -> int:
    """The most that the punter to beat could have after that ending; 0 if there is nobody."""
    after = [range_after(situation, index, ending)[-1] for index in situation.others]
    return sorted([*after, 0], reverse=True)[situation.goal.survivors - 1]


def range_after(situation: Situation, index: int, ending: Outcome) -> range:
    """From the fewest chips to the most that another punter can have after that ending."""
    chips, down = situation.seats[index].chips, situation.stakes[index]
    most = situation.terms.most_for(chips)
    extremes = [down] if down else [PASS, *(Stakes.on(side, most) for side in Side)]
    after = [chips_after(situation, index, stakes, ending) for stakes in extremes]
    return range(min(after), max(after) + 1)


def chips_after(situation: Situation, index: int, stakes: Stakes, ending: Outcome) -> int:
    assert isinstance(situation.rules, CoupRules)
    payouts, _ = pay(situation.rules, stakes, ending, situation.commission_owed[index])
    return situation.seats[index].chips + sum(payout.net for payout in payouts)


def stakes_to_reach(situation: Situation, targets: Targets) -> Stakes | None:
    """Small legal stakes that reach every target, on few spots; `None` if no legal stakes do.

    A chip on one spot never helps after another spot's win. So Tie gets the least that it needs;
    Banker the least that it needs while Player makes up the minimum; and Player what it then needs.
    """
    rules, owed = situation.rules, situation.commission_owed[situation.turn]
    assert isinstance(rules, CoupRules)
    least, most = situation.least, situation.amounts[-1]
    needs = [
        (
            ending.winner,
            chips - situation.punter.chips,
            [bet.hundredths_won(ending) for bet in rules.main_bets],
        )
        for ending, chips in targets.items()
    ]

    def reaches(player: int, banker: int, tie: int, winner: Side | None = None) -> bool:
        return all(
            in_whole_chips(player * on_player + banker * on_banker + tie * on_tie, owed)[0] >= need
            for side, need, (on_player, on_banker, on_tie) in needs
            if winner in (side, None)
        )

    def least_that(is_enough: Callable[[int], bool], start: int = 0) -> int:
        return start + bisect_left(range(start, most + 1), True, key=is_enough)

    tie = least_that(lambda tie: reaches(0, 0, tie, Side.TIE))
    short = max(least - tie, 0)
    banker = least_that(lambda banker: reaches(max(short - banker, 0), banker, tie, Side.BANKER))
    player = least_that(lambda p: reaches(p, banker, tie, Side.PLAYER), max(short - banker, 0))
    ways = [(0, max(banker, short), tie), (max(player, short), 0, tie), (player, banker, tie)]
    if tie:
        ways.insert(0, (0, 0, max(tie, least)))
    legal = (way for way in ways if sum(way) <= most and reaches(*way))
    return next((Stakes(player=p, banker=b, tie=t) for p, b, t in legal), None)
