"""Look up the module that holds each game's own wording."""

from typing import Any, Protocol

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.text.wording import macao, punto_banco
from baccarat_tui.text.wording.example import Example


class Wording(Protocol):
    """The sentences that each game's wording module supplies."""

    WELCOME: str
    EXAMPLE: Example
    WAITING: str
    """A template for the chips that are still at stake when the program stops."""
    WITH_A_STRATEGY: str
    ABOUT_STRATEGIES: str
    CHOOSE_A_STRATEGY: str
    WHY_A_SYSTEM_GAINS: str

    def bet_in_full(self, bet: Any) -> str:
        """Such as "a bet of 50", or "50 on Banker"."""

    def bet_as_made(self, bet: Any) -> str:
        """What a punter did, such as "bet 50", or "passed"."""

    def bet_in_brief(self, bet: Any) -> str:
        """Such as "50", or "B 50"."""

    def outcome_in_brief(self, outcome: Any, rules: Any, /) -> str:
        """A way that a deal can pay, such as "win 2x", or "Banker"."""

    def outcome_in_full(self, outcome: Any, rules: Any, /) -> str:
        """The same as a clause, such as "Banker wins"."""

    def bankers_play(self, rules: Any) -> str:
        """What sets a rule set apart, in one line."""

    def rules_in_full(self, rules: Any) -> list[str]: ...

    def has_taken_the_lead(self, view: Any) -> int | None:
        """The seat index of whoever this result has put in front, if that is worth a mention."""


_WORDINGS: dict[Game, Wording] = {MACAO_GAME: macao, PUNTO_BANCO_GAME: punto_banco}


def wording_of(rules: AnyRules) -> Wording:
    return _WORDINGS[rules.game]
