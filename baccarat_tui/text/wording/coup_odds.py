"""What is said of Punto Banco's odds."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING

from baccarat_tui.engine import CoupView, Side
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.view import settlement_of
from baccarat_tui.text.wording.coup_rules import name_of, pays
from baccarat_tui.text.wording.numbers import average

if TYPE_CHECKING:
    from baccarat_tui.odds.punto_banco.chances import BetOdds

HEADINGS = ("Bet", "Pays", ">Chance", ">Won per 100")


def advice(odds: Mapping[BetName, BetOdds], view: CoupView) -> list[str]:
    """Before a coup, each bet's odds; after it, what the first person's stakes were worth."""
    if view.result is None:
        chances = ", ".join(f"{name_of(side)} {odds[side].chance:.2%}" for side in Side)
        values = ", ".join(f"{name_of(side)} {100 * odds[side].value:+.2f}" for side in Side)
        said = [f"Coach: the chances are {chances}.", f"Won on average, per 100 staked: {values}."]
        return [*said, *_of_side_bets(odds)]
    if view.terms.is_match:
        return ["Coach: in a match, I advise before each coup."]
    if (settled := settlement_of(view.result, view.turn)) is None:
        return ["Coach: a pass costs nothing."]
    worth = sum(odds[payout.side].value * payout.stake for payout in settled.payouts)
    does = f"{'win' if worth > 0 else 'lose'} {average(abs(worth), sign='')} chips"
    return [f"Coach: on average, stakes like {settled.name}'s {does}."]


def favourable(odds: Mapping[BetName, BetOdds]) -> list[BetName]:
    """The side bets that gain on average, the best first."""
    gaining = (name for name, bet in odds.items() if bet.value > 0 and not isinstance(name, Side))
    return sorted(gaining, key=lambda name: -odds[name].value)


def _of_side_bets(odds: Mapping[BetName, BetOdds]) -> list[str]:
    if gaining := favourable(odds):
        each = [f"{name_of(name)} {100 * odds[name].value:+.2f}" for name in gaining]
        return [f"In your favour now: {', '.join(each)}."]
    losses = [-100 * bet.value for name, bet in odds.items() if not isinstance(name, Side)]
    if not losses:
        return []
    least, most = f"{min(losses):.1f}", f"{max(losses):.1f}"
    span = least if least == most else f"{least} to {most}"
    return [f"No side bet is in your favour: they lose {span} per 100."]


def rows(rules: CoupRules, odds: Mapping[BetName, BetOdds]) -> list[tuple[str, str, str, str]]:
    return [
        (name_of(side), pays(rules.bet(side)), f"{bet.chance:.4%}", f"{100 * bet.value:+.4f}")
        for side, bet in odds.items()
    ]


def lesson(odds: Mapping[BetName, BetOdds]) -> str:
    best = max(odds, key=lambda side: odds[side].value)
    name, chips = name_of(best), abs(100 * odds[best].value)
    if odds[best].value > 0:
        return f"From this shoe {name} gains: {chips:.2f} chips for every 100 staked, on average."
    return f"No bet gains on average. {name} loses least: {chips:.2f} chips for every 100 staked."
