"""Macao and Punto Banco, with no input, output or global random state.

As in `textual.widgets`, each name is imported when it is first used. So what needs only a `Card`
does not load both games.
"""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from baccarat_tui.engine.cards import Card, Hand, Rank, Suit
    from baccarat_tui.engine.macao.game import Baccarat
    from baccarat_tui.engine.macao.players import Banker, Punter
    from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, LONG_HAND, Reason, Rules
    from baccarat_tui.engine.macao.view import Action, Result, View
    from baccarat_tui.engine.matches.match import Match
    from baccarat_tui.engine.punto_banco.game import PuntoBanco
    from baccarat_tui.engine.punto_banco.roads import roads
    from baccarat_tui.engine.punto_banco.rules import EZ, NO_COMMISSION, PUNTO_BANCO
    from baccarat_tui.engine.punto_banco.sides import Side
    from baccarat_tui.engine.punto_banco.stakes import Stakes
    from baccarat_tui.engine.punto_banco.view import Coup, CoupAction, CoupView
    from baccarat_tui.engine.shoe import Deck, OutOfCardsError, Shoe
    from baccarat_tui.engine.table.phases import IllegalActionError, Phase
    from baccarat_tui.engine.table.seats import Seat

else:

    def __getattr__(name: str) -> object:
        for module, names in _HOMES.items():
            if name in names.split():
                return getattr(import_module(f"{__name__}.{module}"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__() -> list[str]:
        return __all__


_HOMES = {
    "cards": "Card Hand Rank Suit",
    "macao.game": "Baccarat",
    "macao.players": "Banker Punter",
    "macao.rules": "CASINO CLASSIC LONG_HAND Reason Rules",
    "macao.view": "Action Result View",
    "matches.match": "Match",
    "punto_banco.game": "PuntoBanco",
    "punto_banco.roads": "roads",
    "punto_banco.rules": "EZ NO_COMMISSION PUNTO_BANCO",
    "punto_banco.sides": "Side",
    "punto_banco.stakes": "Stakes",
    "punto_banco.view": "Coup CoupAction CoupView",
    "table.seats": "Seat",
    "shoe": "Deck OutOfCardsError Shoe",
    "table.phases": "IllegalActionError Phase",
}

__all__ = [
    "CASINO",
    "CLASSIC",
    "EZ",
    "LONG_HAND",
    "NO_COMMISSION",
    "PUNTO_BANCO",
    "Action",
    "Baccarat",
    "Banker",
    "Card",
    "Coup",
    "CoupAction",
    "CoupView",
    "Deck",
    "Hand",
    "IllegalActionError",
    "Match",
    "OutOfCardsError",
    "Phase",
    "Punter",
    "PuntoBanco",
    "Rank",
    "Reason",
    "Result",
    "Rules",
    "Seat",
    "Shoe",
    "Side",
    "Stakes",
    "Suit",
    "View",
    "roads",
]
