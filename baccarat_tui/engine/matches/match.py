"""A match that a program plays against our rivals."""

from collections.abc import Sequence

from baccarat_tui.engine.cards import CopiedWhole
from baccarat_tui.engine.limits import CHIPS, require
from baccarat_tui.engine.macao.rules import CASINO
from baccarat_tui.engine.macao.view import Action
from baccarat_tui.engine.machines import MACHINES, AnyView, opening
from baccarat_tui.engine.matches.moves import let_rivals_play
from baccarat_tui.engine.matches.rivals import named_rivals
from baccarat_tui.engine.matches.standard import STANDARD_MATCH
from baccarat_tui.engine.punto_banco.stakes import Stakes
from baccarat_tui.engine.punto_banco.view import CoupAction
from baccarat_tui.engine.randomness import Randomness
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.setup import Setup
from baccarat_tui.engine.table.phases import Phase
from baccarat_tui.engine.table.terms import HANDS, Terms, leaders


class Match(CopiedWhole):
    """A match, played as `Baccarat` or `PuntoBanco` is, but with rivals who take their own turns.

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
        minimum: int | None = None,
    ) -> None:
        if not isinstance(rules, AnyRules):
            raise TypeError(f"Give a rule set, such as CASINO or PUNTO_BANCO, not {rules!r:.30}.")
        terms = Terms(
            hands=require(hands, HANDS, "The number of hands"),
            limit=None if limit is None else require(limit, CHIPS, "The limit"),
            knockout=None if knockout is None else require(knockout, HANDS, "A knockout"),
            minimum=None if minimum is None else require(minimum, CHIPS, "The minimum"),
            rival_names=named_rivals(rivals),
        )
        if name in terms.rival_names:
            raise ValueError(f"{name} is the name of a rival in this match.")
        setup = Setup(names=(name,), decks=rules.game.usual_decks, rules=rules, terms=terms)
        self._game = MACHINES[rules.game].restore(opening(setup, rng), rng)
        self._after_the_rivals(self._game.view())

    def view(self) -> AnyView:
        """The table as you see it. It is always your turn, unless the match is over."""
        view: AnyView = self._game.view()
        return view

    def play(self, action: Action | CoupAction, amount: int | Stakes | None = None) -> AnyView:
        return self._after_the_rivals(self._game.play(action, amount))

    @property
    def winners(self) -> list[str]:
        """The names of those who have won; none until the match is over."""
        view = self.view()
        seat_indexes = leaders(view.seats, view.terms) if view.phase is Phase.OVER else []
        return [view.seats[seat_index].name for seat_index in seat_indexes]

    def _after_the_rivals(self, view: AnyView) -> AnyView:
        return [view, *let_rivals_play(self._game.play, view)][-1]
