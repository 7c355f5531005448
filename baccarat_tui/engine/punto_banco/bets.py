"""The bets of Punto Banco. All that is known of one is its record here."""

from typing import NamedTuple

from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.sides import BetName, Side


class Win(NamedTuple):
    """One way for a bet to win, and what it then pays. A condition that is `None` always holds."""

    to_one: int
    winner: Side | None = None
    score: int | None = None
    cards: int | None = None
    """Like `score`, of the winning hand."""
    pair: Side | None = None
    held_back: int = 0
    """The hundredths of the win that the house keeps."""

    def fits(self, outcome: Outcome) -> bool:
        hand = outcome.hand(winner := outcome.winner)
        return (
            self.winner in (None, winner)
            and self.score in (None, hand.score)
            and self.cards in (None, hand.cards)
            and (self.pair is None or outcome.hand(self.pair).is_a_pair)
        )


class Bet(NamedTuple):
    name: BetName
    words: tuple[str, ...]
    """What may be typed for it, besides its name. The first is the one that the table shows."""
    wins: tuple[Win, ...]
    """The first that fits is paid. If none does, the stake is lost."""
    is_returned_on_a_tie: bool = False

    def win_for(self, outcome: Outcome) -> Win | None:
        return next((win for win in self.wins if win.fits(outcome)), None)

    def multiple(self, outcome: Outcome) -> int:
        """Stakes won, before any is held back: 0 for one that is returned, and -1 for one lost."""
        if win := self.win_for(outcome):
            return win.to_one
        return 0 if self.is_returned_on_a_tie and outcome.winner is Side.TIE else -1

    def hundredths_won(self, outcome: Outcome) -> int:
        """Hundredths of a chip won for each chip staked, after commission or half pay."""
        win = self.win_for(outcome)
        return win.to_one * (100 - win.held_back) if win else 100 * self.multiple(outcome)


PLAYER = Bet(Side.PLAYER, ("p", "punto"), (Win(1, Side.PLAYER),), is_returned_on_a_tie=True)
BANKER = Bet(
    Side.BANKER, ("b", "banco"), (Win(1, Side.BANKER, held_back=5),), is_returned_on_a_tie=True
)
TIE = Bet(Side.TIE, ("t",), (Win(8, Side.TIE),))

BANKER_HALF_ON_SIX = BANKER._replace(
    wins=(Win(1, Side.BANKER, score=6, held_back=50), Win(1, Side.BANKER))
)
BANKER_BAR_THREE_CARD_SEVEN = BANKER._replace(
    wins=(Win(0, Side.BANKER, score=7, cards=3), Win(1, Side.BANKER))
)


PLAYER_PAIR = Bet(BetName("player_pair"), ("pp",), (Win(11, pair=Side.PLAYER),))
BANKER_PAIR = Bet(BetName("banker_pair"), ("bp",), (Win(11, pair=Side.BANKER),))
DRAGON_7 = Bet(BetName("dragon_7"), ("dragon",), (Win(40, Side.BANKER, score=7, cards=3),))
PANDA_8 = Bet(BetName("panda_8"), ("panda",), (Win(25, Side.PLAYER, score=8, cards=3),))

SIDE_BETS = {bet.name: bet for bet in (PLAYER_PAIR, BANKER_PAIR, DRAGON_7, PANDA_8)}
"""Those of our own tables, in the order in which stakes are listed."""
