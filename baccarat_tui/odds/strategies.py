"""For a strategy of either game: a dealer, and the exact worth of what it stakes."""

from typing import Any, Protocol

from baccarat_tui.engine.betting.experiments import AnyStrategy
from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.odds.dealer import Dealer
from baccarat_tui.odds.macao import dealer as macao
from baccarat_tui.odds.punto_banco import dealer as punto_banco


class _Dealing(Protocol):
    def dealer_for(self, strategy: Any, rules: Any, decks: int, seed: int | None) -> Dealer: ...
    def exact_worth(self, strategy: Any, rules: Any, decks: int) -> list[float]: ...


_DEALING: dict[Game, _Dealing] = {MACAO_GAME: macao, PUNTO_BANCO_GAME: punto_banco}


def dealer_for(strategy: AnyStrategy, rules: AnyRules, decks: int, seed: int | None) -> Dealer:
    return _DEALING[rules.game].dealer_for(strategy, rules, decks, seed)


def exact_worth(strategy: AnyStrategy, rules: AnyRules, decks: int) -> list[float]:
    """What a chip staked wins on average from a full shoe: for each outcome, or for them all."""
    return _DEALING[rules.game].exact_worth(strategy, rules, decks)
