"""The strategies that have names, and a dealer for each."""

from baccarat_tui.engine import Rules, Side
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.dealer import Dealer
from baccarat_tui.odds.macao.dealer import HandDealer, best_play, stand_on
from baccarat_tui.odds.punto_banco.dealer import CoupDealer


def dealer_for(strategy: str, rules: AnyRules, decks: int, seed: int | None) -> Dealer:
    if not isinstance(rules, Rules):
        return CoupDealer(Side(strategy), decks, seed)
    if strategy == "best":
        return HandDealer(best_play(rules, decks), rules, decks, seed)
    return HandDealer(stand_on(int(strategy.removeprefix("stand-on-"))), rules, decks, seed)
