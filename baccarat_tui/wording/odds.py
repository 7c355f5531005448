"""What the coach and the chart say."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from baccarat_tui.engine import Action
from baccarat_tui.wording.numbers import average, count

if TYPE_CHECKING:
    from baccarat_tui.coach import Choice
    from baccarat_tui.odds import Advice
    from baccarat_tui.odds.chart import Cell, Chart

CELL_LEGEND = (
    "H is hit and S is stand. A dash is a natural, which leaves no choice.",
    "In lower case it is best on average, but not for all cards with that score.",
)


def advice(advice: Advice, bet: int) -> tuple[str, str]:
    """What to do, and what each choice is worth for this bet."""
    worth = f"Standing is worth {average(advice.stand * bet)} chips on average"
    if advice.hit is not None:
        worth += f", hitting {average(advice.hit * bet)}"
    return f"Coach: {advice.best.value}, with a {advice.win_chance:.0%} chance to win.", f"{worth}."


def review(choices: Sequence[Choice]) -> str:
    if not choices:
        return "Coach: there was no choice to make."
    return f"Coach: {'; '.join(map(_judged, choices))}."


def review_in_brief(choices: Sequence[Choice]) -> str:
    marks = ", ".join("slip" if choice.cost else "best" for choice in choices)
    cost = sum(choice.cost for choice in choices)
    return f"Coach: {marks}." + (f" Cost: {_cost(cost)} chips on average." if cost else "")


def game_value(chart: Chart) -> str:
    return (
        f"Best play {'wins' if chart.value > 0 else 'loses'} {abs(chart.value) * 100:.2f} chips "
        f"for every 100 bet, and wins {chart.win_chance:.2%} of hands."
    )


def table_of(chart: Chart) -> str:
    return f"{chart.rules.name} rules, {count(chart.decks, 'deck')}"


def cell_letter(cell: Cell | None) -> str:
    if cell is None:
        return "-"
    letter = "H" if cell.best is Action.HIT else "S"
    return letter.lower() if cell.depends else letter


def _judged(choice: Choice) -> str:
    did = f"{choice.action.value} on {choice.score}"
    return f"{did} cost {_cost(choice.cost)}" if choice.cost else f"{did} was best"


def _cost(chips: float) -> str:
    return average(chips, sign="") if chips >= 0.01 else "under 0.01"
