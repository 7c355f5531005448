"""The game of Macao, with no input, output or global random state."""

from baccarat_tui.engine.cards import Card, Hand, Rank, Suit
from baccarat_tui.engine.game import Baccarat, IllegalActionError
from baccarat_tui.engine.players import Banker, Punter
from baccarat_tui.engine.rules import CASINO, CLASSIC, Reason, Rules
from baccarat_tui.engine.shoe import Deck, OutOfCardsError, Shoe
from baccarat_tui.engine.view import Action, Phase, Result, Seat, View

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
