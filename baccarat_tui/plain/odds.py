"""Advice and the strategy chart, printed."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from baccarat_tui.engine import Side
from baccarat_tui.engine.cards import POINTS
from baccarat_tui.engine.macao.rules import CHOICE_SIZES, Holding
from baccarat_tui.odds import Advice
from baccarat_tui.odds.macao.chart import Chart
from baccarat_tui.odds.punto_banco.chances import BetOdds
from baccarat_tui.text.wording import coup_odds, odds
from baccarat_tui.text.wording.numbers import count


def print_advice(advice: Advice) -> None:
    if advice.hit is None:
        print(f"No card may be taken. The hand is worth {advice.stand:+.4f} for each chip bet.")
    else:
        print(
            f"{advice.best.value.capitalize()}. For each chip bet, standing is worth "
            f"{advice.stand:+.4f} and hitting {advice.hit:+.4f}."
        )
    print(f"The chance to win is {advice.win_chance:.2%}.")


def print_advice_json(advice: Advice) -> None:
    values = {"stand": advice.stand, "hit": advice.hit, "best": advice.best.value}
    print(json.dumps({**values, "win_chance": advice.win_chance}))


def print_chart(chart: Chart) -> None:
    print(f"Macao, {odds.table_of(chart.rules, chart.decks)}.")
    print(odds.game_value(chart))
    print()
    _print_row("Banker shows", [f"{face_up:^4}" for face_up in POINTS])
    _print_row("Cards held", ["".join(map(str, CHOICE_SIZES))] * len(POINTS))
    for score in POINTS:
        groups = [
            [chart.cells.get((Holding(score, cards), face_up)) for cards in CHOICE_SIZES]
            for face_up in POINTS
        ]
        _print_row(f"Score {score}", ["".join(map(odds.cell_letter, cells)) for cells in groups])
    print()
    print(*odds.CELL_LEGEND, odds.FULL_SHOE, sep="\n")


def print_chart_json(chart: Chart) -> None:
    cells = [
        {
            "score": held.score,
            "cards": held.cards,
            "banker": face_up,
            "stand": cell.stand,
            "hit": cell.hit,
            "best": cell.best.value,
            "depends": cell.depends,
        }
        for (held, face_up), cell in sorted(chart.cells.items())
    ]
    print(json.dumps({"value": chart.value, "win_chance": chart.win_chance, "chart": cells}))


def print_bets(bets: Mapping[Side, BetOdds], decks: int, seen: int) -> None:
    print(f"Punto Banco, {count(decks, 'deck')}, {odds.shoe_less(seen)}.")
    for row in ([each.removeprefix(">") for each in coup_odds.HEADINGS], *coup_odds.rows(bets)):
        print("{:6}  {:14}  {:>9}  {:>12}".format(*row))
    print(coup_odds.lesson(bets))


def print_bets_json(bets: Mapping[Side, BetOdds]) -> None:
    print(json.dumps({side.value: asdict(bet) for side, bet in bets.items()}))


def _print_row(label: str, groups: list[str]) -> None:
    print("  ".join([f"{label:12}", *groups]).rstrip())
