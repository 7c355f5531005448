"""Macao and Punto Banco, with no input, output or global random state."""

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
from baccarat_tui.engine.seats import Seat
from baccarat_tui.engine.shoe import Deck, OutOfCardsError, Shoe
from baccarat_tui.engine.table import IllegalActionError, Phase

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
