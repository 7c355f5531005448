"""What is said of how well a shuffle mixes. Each sentence is about one round only."""

from math import floor

from baccarat_tui.deck36.cards import SIZE
from baccarat_tui.deck36.methods import Method
from baccarat_tui.deck36.mixing import (
    MIXED,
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
WHAT_MIXED_MEANS = "Looks prove nothing. Mixed means that every order had about the same chance."
_FLAT = "A flat map means even chances."
_DIAGONAL = "The diagonal is 0, as two cards cannot share a place."
TERMS = (
    "Fair means that every order is equally likely. Mixed means that the distance from a perfect "
    f"shuffle is below {MIXED}, on a scale from 0 to 1."
)


def fairness(mixing: Mixing) -> str:
    if mixing.is_fair:
        return "yes, exactly"
    return "no: it has no luck" if mixing.method is Method.NO_CUT else "never exactly"


def rounds_needed(mixing: Mixing) -> str:
    """Say how many rounds it takes to mix the whole deck."""
    if (needed := mixing.rounds_to_mix(Measure.DECK)) is None:
        return "no number is enough"
    if needed.is_a_bound:
        return f"at least {needed.rounds} (a bound: it may need more)"
    return f"exactly {needed.rounds}"


def distance(mixing: Mixing, measure: Measure, rounds: int, decimals: int = 6) -> str:
    """Format the distance from a perfect shuffle. Only a perfect one is shown as 0."""
    figure, smallest = mixing.at_least(measure, rounds), 10**-decimals
    if figure is None:
        return "unknown"
    if mixing.distance(measure, rounds) is None and figure < 1 - smallest / 2:
        return f">{floor(figure / smallest) * smallest:.{decimals}f}"
    if mixing.is_fair and rounds:
        return "0"
    return f"<{smallest:.{decimals}f}" if figure < smallest else f"{figure:.{decimals}f}"


def verdict(mixing: Mixing, rounds: int, chosen_cuts: int = 0) -> str:
    """Whether the deck is mixed after so many rounds, and why, in one sentence."""
    lucky = rounds - chosen_cuts
    is_mixed, these = mixing.is_mixed(lucky), count(lucky, "round")
    if not lucky or mixing.method is Method.NO_CUT:
        return "Not mixed: nothing was left to luck, so we know where every card is."
    if is_mixed is None:
        return "Not known to be mixed: it looks so, but there are too many orders to check."
    if is_mixed and mixing.is_fair:
        return "Mixed: after one round, every order of the cards is equally likely."
    if is_mixed:
        return f"Mixed: after {these}, every order of the cards is all but equally likely."
    if mixing.method is Method.CUT:
        these, orders = count(lucky, "random cut"), _roughly(orders_within_reach(lucky))
        return f"Not mixed: {these} can give only {orders} of the {_roughly(ORDERS)} orders."
    if (exact := mixing.distance(Measure.DECK, rounds)) is not None:
        right = f"{min(50 + 50 * exact, 99.9):.1f}%"
        return f"Not mixed: an expert could tell it from a fair shuffle {right} of the time."
    return f"Not mixed: after {these}, cards still favour some places over others."


def _roughly(number: int) -> str:
    digits = str(number)
    return f"{number:,}" if number < 10**9 else f"{digits[0]}.{digits[1]}×10^{len(digits) - 1}"


def summary(mixing: Mixing, rounds: int) -> str:
    each = (f"{name} {distance(mixing, measure, rounds)}" for measure, name in MEASURES.items())
    return (
        f"Is this shuffle fair? {fairness(mixing).capitalize()}. "
        f"Rounds to mix the deck: {rounds_needed(mixing)}.\n{TERMS}\n"
        f"Distance from a perfect shuffle: {', '.join(each)}.\n"
        "0 is perfect, and near 1 is hardly shuffled. The card is the worst of them, and the pair "
        f"is cards 0 and 1.\n{caption(mixing, Measure.DECK, rounds)}"
    )


def caption(mixing: Mixing, measure: Measure, rounds: int) -> str:
    """What a picture of mixing shows."""
    said = _what_it_shows(mixing, measure, rounds)
    return f"{said} {_DIAGONAL}" if measure is Measure.PAIR and rounds else said


def _what_it_shows(mixing: Mixing, measure: Measure, rounds: int) -> str:
    if not rounds:
        return "Nothing has moved yet. Every card is where we know it to be."
    if mixing.method is Method.NO_CUT:
        return (
            "With no cut there is no luck. The cards move, but we know where each one is, so "
            "the deck is no nearer to random than when it was new."
        )
    if mixing.is_fair:
        flat = "One round gives every order the same chance. More rounds add nothing."
        return flat if measure is Measure.DECK else f"{_FLAT} {flat}"
    if measure is Measure.DECK:
        return _whole_deck_caption(mixing, rounds)
    spread = _range_of_chances(mixing, measure, rounds)
    if measure is Measure.CARD:
        return f"{spread} Single cards say little about the order of a deck."
    if mixing.method is Method.NAIVE:
        return f"{spread} This pair hides most of the bias that single cards show."
    return f"Cards 0 and 1 began side by side. {spread}"


def _range_of_chances(mixing: Mixing, measure: Measure, rounds: int) -> str:
    shares = [share for row in mixing.shares(measure, rounds) for share in row if share is not None]
    most, least, squares = max(shares), min(shares), len(shares)
    fair = f"A fair chance is 1 in {SIZE if measure is Measure.CARD else squares:,}."
    high = f"{most:,.{3 if most < 2 else 1}f}"
    if never := shares.count(0):
        return f"{fair} Here {never:,} chances are 0, and the largest is {high} times fair."
    if max(most - 1, 1 - least) < 0.001:
        return f"{_FLAT} {fair} Here all are within 0.1% of that."
    low = "almost 0" if least < 0.001 else f"{least:.3f}"
    return f"{fair} Here they run from {low} to {high} times that."


def _whole_deck_caption(mixing: Mixing, rounds: int) -> str:
    if mixing.method is Method.NAIVE:
        return (
            f"A round can go {SIZE}^{SIZE} ways, which the {SIZE}! orders do not divide. More "
            "rounds shrink the bias, but some orders always stay likelier."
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
    one_in = _roughly(ORDERS // orders_within_reach(rounds))
    return (
        f"Each round has only {len(CUTS)} cuts to choose from. So after {count(rounds, 'round')}, "
        f"at most one order in {one_in} can occur at all."
    )
