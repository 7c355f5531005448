"""What the coach and the chart say."""

from __future__ import annotations

from collections.abc import Sequence
from enum import Enum
from typing import TYPE_CHECKING, NamedTuple

from baccarat_tui.engine import Action
from baccarat_tui.engine.macao.rules import Holding
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.wording.numbers import average, count

if TYPE_CHECKING:
    from baccarat_tui.odds import Advice
    from baccarat_tui.odds.macao.chart import Cell, Chart

_ONE_LINE = 78
FULL_SHOE = "The chart is for a full shoe. As cards go, the coach may know better."
CELL_LEGEND = (
    "H is hit and S is stand. A dash is a natural, which leaves no choice.",
    "In lower case it is best on average, but not for all cards with that score.",
)


class JudgedChoice(NamedTuple):
    """One hit or stand, as the coach has judged it."""

    action: Action
    score: int
    cost: float
    """Chips given up on average; 0 for a best choice."""


class Unusual(Enum):
    """Why the coach differs from the chart."""

    THESE_CARDS = "The chart says {} for this score, but these very cards are an exception."
    CARDS_GONE = "The chart says {} from a full shoe, but the cards gone change the answer."
    LITTLE_TO_LOSE = "The chart says {} for a small bet, but this one cannot cost you triple."


def advice(advice: Advice, bet: int, unusual: Unusual | None) -> list[str]:
    """What to do, and what each choice is worth for this bet."""
    worth = f"Standing is worth {average(advice.stand * bet)} chips on average"
    if advice.hit is not None:
        worth += f", hitting {average(advice.hit * bet)}"
    said = [
        f"Coach: {advice.best.value}. The chance to win is {advice.win_chance:.0%}.",
        f"{worth}.",
    ]
    if unusual:
        said.append(unusual.value.format("stand" if advice.best is Action.HIT else "hit"))
    return said


def review(choices: Sequence[JudgedChoice]) -> str:
    """Review a hand in one line: each choice in turn if they fit, and otherwise a summary."""
    if not choices:
        return "Coach: there was no choice to make."
    if len(in_turn := f"Coach: {'; '.join(map(_judged, choices))}.") <= _ONE_LINE:
        return in_turn
    if not (cost := sum(choice.cost for choice in choices)):
        return f"Coach: all {len(choices)} choices were best."
    marks = ", ".join("slip" if choice.cost else "best" for choice in choices)
    return f"Coach: {marks}. That cost {_cost(cost)} chips on average."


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


def cell(held: Holding, face_up: int, cell: Cell | None) -> tuple[str, str]:
    """What a cell of the chart advises, and why."""
    hand = f"Score {held.score} with {held.cards} cards, against {face_up}"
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


def _judged(choice: JudgedChoice) -> str:
    did = f"{choice.action.value} on {choice.score}"
    return f"{did} cost {_cost(choice.cost)} chips" if choice.cost else f"{did} was best"


def _cost(chips: float) -> str:
    return average(chips, sign="") if chips >= 0.01 else "under 0.01"
