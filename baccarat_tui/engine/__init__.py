"""The game of Macao, with no input, output or global random state."""

from baccarat_tui.engine.cards import Card, Hand, Rank, Suit
from baccarat_tui.engine.macao.game import Baccarat, IllegalActionError
from baccarat_tui.engine.macao.players import Banker, Punter
from baccarat_tui.engine.macao.rules import CASINO, CLASSIC, Reason, Rules
from baccarat_tui.engine.macao.view import Action, Phase, Result, View
from baccarat_tui.engine.seats import Seat
from baccarat_tui.engine.shoe import Deck, OutOfCardsError, Shoe

__all__ = [
    "CASINO",
    "CLASSIC",
    "Action",
    "Baccarat",
    "Banker",
    "Card",
    "Deck",
    "Hand",
    "IllegalActionError",
    "OutOfCardsError",
    "Phase",
    "Punter",
    "Rank",
    "Reason",
    "Result",
    "Rules",
    "Seat",
    "Shoe",
    "Suit",
    "View",
]
