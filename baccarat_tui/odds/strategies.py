"""The strategies that have names: a dealer for each, and its exact value."""

from baccarat_tui.engine import Rules, Side
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.dealer import Dealer
from baccarat_tui.odds.macao.chart import Strategy, strategy_value
from baccarat_tui.odds.macao.dealer import HandDealer, best_play, stand_on
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.odds.punto_banco.dealer import CoupDealer


def dealer_for(strategy: str, rules: AnyRules, decks: int, seed: int | None) -> Dealer:
    if isinstance(rules, Rules):
        return HandDealer(_named(strategy, rules, decks), rules, decks, seed)
    return CoupDealer(Side(strategy), rules, decks, seed)


def exact_value(strategy: str, rules: AnyRules, decks: int) -> float:
    """For each chip bet on the first hand of a full shoe."""
    if isinstance(rules, Rules):
        return strategy_value(_named(strategy, rules, decks), rules, decks)
    return bet_odds(rules, decks_without(decks, ()))[Side(strategy)].value


def _named(strategy: str, rules: Rules, decks: int) -> Strategy:
    if strategy == "best":
        return best_play(rules, decks)
    return stand_on(int(strategy.removeprefix("stand-on-")))
