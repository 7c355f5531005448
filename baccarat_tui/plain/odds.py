"""Advice, and what the next hand or coup is worth, printed."""

import json
from collections.abc import Callable, Mapping
from dataclasses import asdict

from baccarat_tui.engine import Card, Rules
from baccarat_tui.engine.cards import FRESH_DECK, POINTS
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.macao.rules import CHOICE_SIZES, Holding
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.odds import Advice
from baccarat_tui.odds.macao.chart import Chart, chart_from, is_rebuilt_first
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.text.wording import coup_odds, odds


def print_advice(advice: Advice, *, as_json: bool) -> None:
    if as_json:
        print(json.dumps(asdict(advice) | {"best": advice.best.value}))
        return
    if advice.hit is None:
        print(f"No card may be taken. The hand is worth {advice.stand:+.4f} for each chip bet.")
    else:
        print(
            f"{advice.best.value.capitalize()}. For each chip bet, standing is worth "
            f"{advice.stand:+.4f} and hitting {advice.hit:+.4f}."
        )
    print(f"The chance to win is {advice.win_chance:.2%}.")


def print_next_hand(unseen: Mapping[Card, int], rules: Rules, decks: int, *, as_json: bool) -> None:
    chart, rebuilt = chart_from(unseen, rules, decks), is_rebuilt_first(unseen, decks)
    if as_json:
        pays = {f"{multiple:g}": chance for multiple, chance in chart.odds.pays.items()}
        more = {"pays": pays, "will_rebuild": rebuilt, "chart": _cells(chart)}
        print(json.dumps(asdict(chart.odds) | more))
        return
    seen = _seen(unseen, decks)
    print(f"Macao, {odds.table_of(rules, decks)}, {odds.shoe_less(seen)}.")
    if rebuilt:
        print("Less than a quarter of the shoe is left, so the next hand is from a new, full one.")
    print(odds.game_value(chart), end="\n\n")
    _print_row("Bets won", [f"{multiple:+7g}" for multiple in chart.odds.pays])
    _print_row("Chance", [f"{chance:7.2%}" for chance in chart.odds.pays.values()])
    print()
    _print_chart(chart)
    print()
    for_these_cards = "The chart is for the cards left. A dash is also a hand that cannot come."
    print(*odds.CELL_LEGEND, for_these_cards if seen and not rebuilt else odds.FULL_SHOE, sep="\n")


def print_next_coup(
    unseen: Mapping[Card, int], rules: CoupRules, decks: int, *, as_json: bool
) -> None:
    bets = bet_odds(rules, unseen)
    if as_json:
        print(json.dumps({side.value: asdict(bet) for side, bet in bets.items()}))
        return
    print(f"Punto Banco, {odds.table_of(rules, decks)}, {odds.shoe_less(_seen(unseen, decks))}.")
    for row in (
        [each.removeprefix(">") for each in coup_odds.HEADINGS],
        *coup_odds.rows(rules, bets),
    ):
        print("{:11}  {:19}  {:>9}  {:>12}".format(*row))
    print(coup_odds.lesson(bets))


NEXT_DEAL: dict[Game, Callable[..., None]] = {
    MACAO_GAME: print_next_hand,
    PUNTO_BANCO_GAME: print_next_coup,
}


def _seen(unseen: Mapping[Card, int], decks: int) -> int:
    return decks * len(FRESH_DECK) - sum(unseen.values())


def _print_chart(chart: Chart) -> None:
    _print_row("Banker shows", [f"{face_up:^4}" for face_up in POINTS])
    _print_row("Cards held", ["".join(map(str, CHOICE_SIZES))] * len(POINTS))
    for score in POINTS:
        groups = [
            [chart.cells.get((Holding(score, cards), face_up)) for cards in CHOICE_SIZES]
            for face_up in POINTS
        ]
        _print_row(f"Score {score}", ["".join(map(odds.cell_letter, cells)) for cells in groups])


def _cells(chart: Chart) -> list[dict[str, object]]:
    return [
        {"score": held.score, "cards": held.cards, "banker": face_up}
        | asdict(cell)
        | {"best": cell.best.value}
        for (held, face_up), cell in sorted(chart.cells.items())
    ]


def _print_row(label: str, groups: list[str]) -> None:
    print("  ".join([f"{label:12}", *groups]).rstrip())
