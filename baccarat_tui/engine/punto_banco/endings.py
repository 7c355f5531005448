"""The few ways that a coup can pay the three main bets, each as one outcome that pays so."""

from functools import lru_cache
from itertools import product

from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.punto_banco.outcome import ORDINARY, FinalHand, Outcome
from baccarat_tui.engine.punto_banco.rules import FIRST_CARDS, MOST_CARDS, CoupRules


@lru_cache(maxsize=8)
def endings(rules: CoupRules) -> tuple[Outcome, ...]:
    """Each side's ordinary win, and then any that these rules pay differently."""
    hands = [FinalHand(*each) for each in product(POINTS, (FIRST_CARDS, MOST_CARDS))]
    found: dict[tuple[int, ...], Outcome] = {}
    for outcome in (*ORDINARY.values(), *map(Outcome._make, product(hands, hands))):
        found.setdefault(_pays(rules, outcome), outcome)
    return (*found.values(),)


def _pays(rules: CoupRules, outcome: Outcome) -> tuple[int, ...]:
    return tuple(bet.hundredths_won(outcome) for bet in rules.main_bets)
