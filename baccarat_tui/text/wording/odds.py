"""What the coach and the chart say."""

from __future__ import annotations

from enum import Enum
from typing import TYPE_CHECKING

from baccarat_tui.engine import Action, View
from baccarat_tui.engine.macao.next_card import next_card
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.wording.numbers import average, chance_in_percent, count

if TYPE_CHECKING:
    from baccarat_tui.odds import Advice
    from baccarat_tui.odds.macao.chart import Cell, Chart

FULL_SHOE = "The chart is for a full shoe. As cards go, the coach may know better."
CELL_LEGEND = (
    "H is hit and S is stand. A dash is a natural, which leaves no choice.",
    "In lower case it is best on average, but not for all cards with that score.",
)


class Unusual(Enum):
    """Why the coach differs from the chart."""

    THESE_CARDS = "The chart says {} for this score, but these very cards are an exception."
    CARDS_GONE = "The chart says {} from a full shoe, but the cards gone change the answer."
    LITTLE_TO_LOSE = "The chart says {} for a small bet, but this one cannot cost you triple."


def advice(advice: Advice, bet: int) -> list[str]:
    """What to do, and what each choice is worth for this bet."""
    worth = f"Standing is worth {average(advice.stand * bet)} chips on average"
    if advice.hit is not None:
        worth += f", hitting {average(advice.hit * bet)}"
    return [
        f"Coach: {advice.best.value}. The chance to win is {chance_in_percent(advice.win_chance)}.",
        f"{worth}.",
    ]


def unlike_the_chart(best: Action, unusual: Unusual | None) -> str:
    """Why the best choice is not the chart's, or nothing if it is."""
    return unusual.value.format("stand" if best is Action.HIT else "hit") if unusual else ""


def game_value(chart: Chart) -> str:
    value = chart.odds.value
    return (
        f"Best play {'wins' if value > 0 else 'loses'} {abs(value) * 100:.2f} chips "
        f"for every 100 bet, and wins {chart.odds.win_chance:.2%} of hands."
    )


def table_of(rules: AnyRules, decks: int) -> str:
    return f"{rules.name} rules, {count(decks, 'deck')}"


def shoe_less(seen: int) -> str:
    return f"with {count(seen, 'card')} seen" if seen else "from a full shoe"


def ranks_worth(points: int) -> str:
    """The cards that count so many points, as their faces name them."""
    return {0: "10-K", 1: "A"}.get(points, str(points))


def cell(held: Holding, face_up: int, cell: Cell | None) -> tuple[str, str]:
    """What a cell of the chart advises, and why."""
    ranks = ranks_worth(face_up)
    hand = f"Score {held.score} with {held.cards} cards, against the banker's {ranks}"
    if cell is None:
        return f"{hand}: a natural.", "The hand ends at once."
    but = ", though it depends on the very cards" if cell.depends else ""
    values = f"For each chip bet, standing is worth {cell.stand:+.3f} and hitting {cell.hit:+.3f}."
    return f"{hand}: {cell.best.value}{but}.", values


def cell_letter(cell: Cell | None) -> str:
    if cell is None:
        return "-"
    letter = "H" if cell.best is Action.HIT else "S"
    return letter.lower() if cell.depends else letter


def worths(advice: Advice, bet: int) -> tuple[str, str]:
    """What hitting and standing win on average, in a word and a figure each."""
    return f"Hit {average((advice.hit or 0) * bet)} chips", f"Stand {average(advice.stand * bet)}"


def helpful_cards(view: View) -> str:
    """How many unseen cards would raise the score."""
    ranks = next_card(Holding.of(view.punter_cards)).raises
    helpful = sum(copies for card, copies in view.unseen.items() if card.rank in ranks)
    return f"{helpful:,} of {sum(view.unseen.values()):,} cards help."


def beside_the_worths(advice: Advice, view: View) -> tuple[str, ...]:
    """Ways to say what else there is to know, longest first."""
    cards, chance = helpful_cards(view), f"Best play wins {chance_in_percent(advice.win_chance)}."
    return f"on average. {chance} {cards}", f"{chance} {cards}", cards
