"""Whether skill counts: how often each way of betting wins the standard match and the tour."""

from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path

from baccarat_tui.engine import Action, CoupAction, CoupView, Match, Phase, Side, Stakes
from baccarat_tui.engine.knockouts import Goal, goal_of
from baccarat_tui.engine.matches.match import STANDARD_MATCH
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.rivals.rival import other_hand
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.rule_sets import CASINO, CLASSIC, AnyRules
from baccarat_tui.engine.terms import Terms

MATCHES = 2000
Policy = Callable[[Goal, AnyRules], int]
"""A bet, which the table cuts to what is allowed."""


def waits_then_strikes(goal: Goal, rules: AnyRules) -> int:
    """The least until the last five hands before a cut or the end; then enough to be 50 clear."""
    if rules == CLASSIC:  # where every chip bet gains, only a lead at the very end is worth keeping
        return 1 if goal.hands_left == 1 and (goal.margin or 0) > 0 else 10**9
    if goal.margin is None or goal.margin > 0 or goal.hands_left > 5:
        return 1
    return 50 - goal.margin


POLICIES: dict[str, Policy] = {
    "always the least": lambda *_: 1,
    "always the limit": lambda *_: 10**9,
    "waits, then strikes": waits_then_strikes,
}


def win_rates(
    policy: Policy, matches: int = MATCHES, rules: AnyRules = CASINO, terms: Terms = STANDARD_MATCH
) -> dict[str, float]:
    """The person hits and stands as the rivals do, so that only the betting differs."""
    wins = Counter()
    table = {"hands": terms.hands, "limit": terms.limit, "knockout": terms.knockout}
    for seed in range(matches):
        match = Match("Person", rules=rules, rivals=terms.rival_names, rng=Seeded(seed), **table)
        view = match.view()
        while view.phase is not Phase.OVER:
            view = match.play(*_move(policy, view))
        wins.update(match.winners)
    return {seat.name: wins[seat.name] / matches for seat in view.seats}


def _move(policy, view):
    is_a_coup = isinstance(view, CoupView)
    if view.phase is not Phase.BETTING:
        return rivals_move(view)
    goal = goal_of(view.seats, view.terms, view.turn)
    bet = min(policy(goal, view.rules), view.max_bet)
    if not is_a_coup:
        return Action.BET, bet
    if policy is not waits_then_strikes or goal.to_beat is None:
        return CoupAction.STAKE, Stakes.on(Side.BANKER, bet)
    ((side, theirs),) = view.stakes[goal.to_beat].by_side.items()
    if goal.margin > 0:  # the same stake as the pursuer's keeps the gap as it is
        return CoupAction.STAKE, Stakes.on(side, min(theirs, view.max_bet))
    return CoupAction.STAKE, Stakes.on(other_hand(side), bet)


def matches(home: Path) -> Iterator[str]:
    tables = {"The standard match": (CASINO, STANDARD_MATCH)}
    tables |= {table.city: (table.rules, table.terms) for table in TABLES}
    for place, table in tables.items():
        for name, policy in POLICIES.items():
            rates = win_rates(policy, MATCHES, *table)
            person = rates.pop("Person")
            others = ", ".join(f"{rival} {rate:.0%}" for rival, rate in rates.items())
            yield f"| {place}: won by {name} | {person:.1%} | {others} | | |"
