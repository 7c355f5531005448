"""A match that a program plays against our rivals."""

from collections.abc import Sequence
from typing import Any

from baccarat_tui.engine.cards import CopiedWhole
from baccarat_tui.engine.limits import CHIPS, require
from baccarat_tui.engine.macao.game import Baccarat
from baccarat_tui.engine.macao.rules import CASINO
from baccarat_tui.engine.macao.snapshot import Snapshot
from baccarat_tui.engine.macao.view import Action, View
from baccarat_tui.engine.punto_banco.game import PuntoBanco
from baccarat_tui.engine.punto_banco.stakes import Stakes
from baccarat_tui.engine.punto_banco.view import CoupAction
from baccarat_tui.engine.randomness import Randomness
from baccarat_tui.engine.rivals_moves import coup_move, move
from baccarat_tui.engine.rule_sets import AnyRules, AnyView
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table import Phase
from baccarat_tui.engine.terms import HANDS, STANDARD_MATCH, Terms, leaders


class Match(CopiedWhole):
    """It is played as `Baccarat` or `PuntoBanco` is, but the rivals take their own turns.

    With no arguments it is the standard match.
    """

    def __init__(
        self,
        name: str = "Bot",
        *,
        rules: AnyRules = CASINO,
        hands: int = 12,
        limit: int | None = STANDARD_MATCH.limit,
        knockout: int | None = None,
        rivals: Sequence[str] = STANDARD_MATCH.rival_names,
        rng: Randomness | None = None,
    ) -> None:
        if not isinstance(rules, AnyRules):
            raise TypeError(f"Give a rule set, such as CASINO or PUNTO_BANCO, not {rules!r:.30}.")
        terms = Terms(
            hands=require(hands, HANDS, "The number of hands"),
            limit=None if limit is None else require(limit, CHIPS, "The limit"),
            knockout=None if knockout is None else require(knockout, HANDS, "A knockout"),
        ).against(rivals)
        if name in terms.rival_names:
            raise ValueError(f"{name} is the name of a rival in this match.")
        setup = Setup(names=(name,), decks=rules.game.usual_decks, rules=rules, terms=terms)
        start = setup.opening(rng)
        self._game: Any
        if isinstance(start, Snapshot):
            self._game = Baccarat.restore(start, rng)
        else:
            self._game = PuntoBanco.restore(start, rng)
        self._let_rivals_play(self._game.view())

    def view(self) -> AnyView:
        """It is always your turn, unless the match is over."""
        view: AnyView = self._game.view()
        return view

    def play(self, action: Action | CoupAction, amount: int | Stakes | None = None) -> AnyView:
        return self._let_rivals_play(self._game.play(action, amount))

    @property
    def winners(self) -> list[str]:
        """The names of those who have won; none until the match is over."""
        view = self.view()
        places = leaders(view.seats, view.terms) if view.phase is Phase.OVER else []
        return [view.seats[place].name for place in places]

    def _let_rivals_play(self, view: AnyView) -> AnyView:
        while view.phase is not Phase.OVER and view.terms.is_rival(view.turn):
            if isinstance(view, View):
                view = self._game.play(*move(view))
            else:
                view = self._game.play(*coup_move(view))
        return view
