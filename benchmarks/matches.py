"""Whether skill counts: how often each way of betting wins the standard match and the tour."""

from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

import numpy as np

from baccarat_tui.engine import Action, CoupAction, CoupView, Match, Phase, Stakes
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.matches.moves import rivals_move
from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.matches.tour import TABLES
from baccarat_tui.engine.randomness import Seeded
from baccarat_tui.engine.rule_sets import CASINO, AnyRules
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.odds.macao.chart import chart
from baccarat_tui.odds.matches import chances

MATCHES = 2000
_TARGETS = {
    "won by the coach": "the rule of thumb + 3, the limit + 8",
    "bets that matter": "50% or more",
    "dead hands": "20% or fewer",
}

Policy = Callable[[Situation], Wager]


def on_banker(situation: Situation, amount: int) -> Wager:
    return Stakes(banker=amount) if situation.stakes else amount


def the_least(situation: Situation) -> Wager:
    return on_banker(situation, situation.amounts[0])


def the_limit(situation: Situation) -> Wager:
    return on_banker(situation, situation.amounts[-1])


def the_coach(situation: Situation) -> Wager:
    return chances.bets_compared(situation)[0].bet


def with_the_lesson(situation: Situation) -> Wager:
    """The rule of thumb, but the best stakes at the last coup."""
    return the_coach(situation) if situation.is_the_last_bet else chances.rule_of_thumb(situation)


POLICIES: dict[str, Policy] = {
    "always the least": the_least,
    "always the limit": the_limit,
    "the rule of thumb": chances.rule_of_thumb,
    "the coach": the_coach,
}


class Played(NamedTuple):
    winners: list[str]
    bets: list[tuple[Situation, Wager]]


def play(policy: Policy, rules: AnyRules, terms: Terms, seed: int) -> Played:
    """One match through the real engine. The person hits and stands by the chart."""
    table = {name: getattr(terms, name) for name in ("hands", "limit", "knockout", "minimum")}
    match = Match("Person", rules=rules, rivals=terms.rival_names, rng=Seeded(seed), **table)
    view, bets = match.view(), []
    while view.phase is not Phase.OVER:
        if view.phase is Phase.HAND:
            cell = chart(rules, view.decks).cells[Holding.of(view.punter_cards), view.banker_score]
            view = match.play(cell.best)
        elif view.phase is Phase.BETTING:
            is_a_coup = isinstance(view, CoupView)
            situation = Situation.at_a_coup(view) if is_a_coup else Situation.at_a_hand(view)
            bets.append((situation, bet := policy(situation)))
            view = match.play(CoupAction.STAKE if is_a_coup else Action.BET, bet)
        else:
            view = match.play(*rivals_move(view))
    return Played(match.winners, bets)


def matters(situation: Situation) -> bool:
    """Whether the best and the worst amount differ by 5 points. Tie, a poor bet, is left out."""
    compared = chances.bets_compared(situation)
    figures = [each.chance for each in compared if not getattr(each.bet, "tie", 0)]
    return max(figures) - min(figures) >= 0.05


def is_dead(situation: Situation) -> bool:
    """Whether the way that this deal goes moves the coach's chance by under 3 points."""
    left = [row.chance for row in chances.bets_compared(situation)[0].rows]
    return max(left) - min(left) < 0.03


def _trial(policy: Policy, rules: AnyRules, terms: Terms, seed: int) -> tuple[int, ...]:
    """Whether the person won; and for the coach, how many bets there were, mattered, were dead."""
    winners, bets = play(policy, rules, terms, seed)
    coached = [situation for situation, _ in bets if policy is the_coach]
    return "Person" in winners, len(coached), sum(map(matters, coached)), sum(map(is_dead, coached))


def totals(policy: Policy, rules: AnyRules, terms: Terms, matches: int = MATCHES) -> list[int]:
    with ProcessPoolExecutor() as pool:
        trials = pool.map(partial(_trial, policy, rules, terms), range(matches), chunksize=25)
        return [sum(column) for column in zip(*trials, strict=True)]


def matches(home: Path) -> Iterator[str]:
    tables = {table.city: (table.rules, table.terms) for table in TABLES}
    tables["The standard match"] = CASINO, STANDARD_MATCH
    for name, table in tables.items():
        targets = _TARGETS if name in (each.city for each in TABLES[1:]) else {}
        shares = {}
        for way, policy in POLICIES.items():
            won, bets, mattered, dead = totals(policy, *table)
            shares[f"won by {way}"] = won / MATCHES
        shares |= {"bets that matter": mattered / bets, "dead hands": dead / bets}
        for measure, share in shares.items():
            yield f"| {name}: {measure} | {share:.1%} | | | {targets.get(measure, '')} |"


def lesson(home: Path) -> Iterator[str]:
    _, rules, terms, _ = next(table for table in TABLES if table.city == "Havana")
    for way, policy in (
        ("alone", chances.rule_of_thumb),
        ("with the best last stakes", with_the_lesson),
    ):
        won, *_ = totals(policy, rules, terms)
        yield f"| Havana: won by the rule of thumb {way} | {won / MATCHES:.1%} | | | |"


def forecast(rules: AnyRules, terms: Terms, seed: int) -> list[tuple[float, bool]]:
    """The chance given at one bet of a match by the rule of thumb, and whether it was won.

    The hand is chosen by the seed, since a choice among those played would favour short matches.
    The list is empty if the person was out by then.
    """
    winners, bets = play(chances.rule_of_thumb, rules, terms, seed)
    hand = seed % terms.hands
    return [
        (chances.workings_of(*each).chance, "Person" in winners) for each in bets[hand : hand + 1]
    ]


def by_tenths(forecasts: list[tuple[float, bool]]) -> Iterator[tuple[int, float, float, float]]:
    """For each tenth of the range: how many, the chance given, the share won, and its error."""
    given, won = np.array(forecasts).T
    for tenth in range(10):
        if (these := np.minimum(given * 10, 9).astype(int) == tenth).any():
            mean, count = given[these].mean(), int(these.sum())
            yield count, mean, won[these].mean(), (mean * (1 - mean) / count) ** 0.5


def honesty(home: Path) -> Iterator[str]:
    forecasts = []
    for _, rules, terms, _ in TABLES:
        with ProcessPoolExecutor() as pool:
            each = pool.map(partial(forecast, rules, terms), range(MATCHES), chunksize=25)
            forecasts += chain.from_iterable(each)
    for count, given, won, error in by_tenths(forecasts):
        yield f"| Won, of {count:,} given {given:.1%} | {won:.1%} | | | within {2 * error:.1%} |"
