"""What is said of how well a shuffle mixes. Each sentence is about one round only."""

from math import floor

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.mixing import (
    ORDERS,
    ROUNDS_TO_REACH_EVERY_ORDER,
    Measure,
    Mixing,
    orders_within_reach,
)
from baccarat_tui.deck36.shuffle import CUTS
from baccarat_tui.text.wording.numbers import count

MEASURES = {Measure.CARD: "one card", Measure.PAIR: "a pair", Measure.DECK: "the whole deck"}
RANDOM_CUTS = "for random cuts, not the ones you chose"


def distance(mixing: Mixing, measure: Measure, rounds: int, decimals: int = 6) -> str:
    """Only what is perfect is shown as 0."""
    figure, smallest = mixing.at_least(measure, rounds), 10**-decimals
    if figure is None:
        return "unknown"
    if mixing.distance(measure, rounds) is None and figure < 1 - smallest / 2:
        return f">{floor(figure / smallest) * smallest:.{decimals}f}"
    if mixing.method is Method.FISHER_YATES and rounds:
        return "0"
    return f"<{smallest:.{decimals}f}" if figure < smallest else f"{figure:.{decimals}f}"


def summary(mixing: Mixing, rounds: int) -> str:
    each = (f"{name} {distance(mixing, measure, rounds)}" for measure, name in MEASURES.items())
    return f"Distance from a perfect shuffle: {', '.join(each)}."


def caption(mixing: Mixing, measure: Measure, rounds: int) -> str:
    if not rounds:
        return "Nothing has moved yet. Every card is where we know it to be."
    if mixing.method is Method.NO_CUT:
        return (
            "With no cut there is no luck. The cards move, but we know where each one is, so "
            "the deck is no nearer to random than when it was new."
        )
    if mixing.method is Method.FISHER_YATES:
        return "One pass gives every order the same chance. More passes add nothing."
    if measure is Measure.DECK:
        return _of_the_deck(mixing, rounds)
    if measure is Measure.CARD:
        spread = _spread(mixing, measure, rounds, "pairings of card and place")
        return f"{spread} Single cards say little about the order of a deck."
    spread = _spread(mixing, measure, rounds, "pairs of places")
    return f"Cards 0 and 1 began side by side. {spread}"


def _spread(mixing: Mixing, measure: Measure, rounds: int, outcomes: str) -> str:
    shares = mixing.shares(measure, rounds)
    possible = [share for row in shares for share in row if share is not None]
    most, least = max(possible), min(possible)
    if never := possible.count(0):
        return (
            f"{never:,} of the {len(possible):,} {outcomes} cannot happen, and the likeliest "
            f"has {most:,.1f} times its fair chance."
        )
    if max(most - 1, 1 - least) < 0.0005:
        return f"All {outcomes} are within 0.05% of their fair chance."
    low = "almost 0" if least < 0.001 else f"{least:.3f}"
    return f"The {outcomes} have from {low} to {most:.4g} times their fair chance."


def _of_the_deck(mixing: Mixing, rounds: int) -> str:
    if mixing.method is Method.NAIVE:
        return (
            f"A pass has {SIZE}^{SIZE} equally likely ways to go. They cannot be shared evenly "
            "among the orders, however many passes are made: some orders stay likelier."
        )
    if (exact := mixing.distance(Measure.DECK, rounds)) is not None:
        right = 50 + 50 * exact
        times = "barely more than 50" if right < 50.5 else f"about {right:.0f}"
        return (
            f"Shown either this deck or a perfectly shuffled one, an expert could say which "
            f"it was {times} times in 100."
        )
    if rounds >= ROUNDS_TO_REACH_EVERY_ORDER:
        return (
            f"From round {ROUNDS_TO_REACH_EVERY_ORDER} there are more sequences of cuts than "
            "orders. That does not show that all orders can occur, or are equally likely."
        )
    rarity = ORDERS // orders_within_reach(rounds)
    digits = str(rarity)
    one_in = f"{rarity:,}" if rarity < 10**9 else f"{digits[0]}.{digits[1]}×10^{len(digits) - 1}"
    return (
        f"Each round has only {len(CUTS)} cuts to choose from. So after {count(rounds, 'round')}, "
        f"at most one order in {one_in} can occur at all."
    )
