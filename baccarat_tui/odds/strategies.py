"""For each strategy: a dealer, and the exact worth of what it stakes."""

from baccarat_tui.engine import Rules
from baccarat_tui.engine.betting.experiments import AnyStrategy
from baccarat_tui.engine.betting.patterns import Pattern
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.dealer import Dealer
from baccarat_tui.odds.macao.chart import Strategy, strategy_value
from baccarat_tui.odds.macao.dealer import HandDealer, best_play, stand_on
from baccarat_tui.odds.punto_banco.chances import bet_odds
from baccarat_tui.odds.punto_banco.dealer import CoupDealer
from baccarat_tui.odds.punto_banco.picker import SidePicker


def dealer_for(strategy: AnyStrategy, rules: AnyRules, decks: int, seed: int | None) -> Dealer:
    if isinstance(rules, Rules):
        return HandDealer(_named(str(strategy), rules, decks), rules, decks, seed)
    assert isinstance(strategy, Pattern)
    return CoupDealer(SidePicker(strategy, rules), decks, seed)


def exact_worth(strategy: AnyStrategy, rules: AnyRules, decks: int) -> list[float]:
    """What a chip staked wins on average from a full shoe: for each outcome, or for them all."""
    if isinstance(rules, Rules):
        return [strategy_value(_named(str(strategy), rules, decks), rules, decks)]
    assert isinstance(strategy, Pattern)
    odds = bet_odds(rules, decks_without(decks, ()))
    return [odds[side].value for side in SidePicker(strategy, rules).sides]


def _named(strategy: str, rules: Rules, decks: int) -> Strategy:
    if strategy == "best":
        return best_play(rules, decks)
    return stand_on(int(strategy.removeprefix("stand-on-")))
