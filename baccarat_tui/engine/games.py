"""The plain facts of the two games. Each rule set has its own as `rules.game`."""

from dataclasses import dataclass

from baccarat_tui.engine.limits import DEFAULT_DECKS


@dataclass(frozen=True, kw_only=True, repr=False)
class Game:
    name: str
    deal: str
    """What one deal is called."""
    house: str
    """The name of the side that the punters play against."""
    punter: str
    """What a punter with no name is called, before their number."""
    usual_decks: int
    shares_each_deal: bool
    """Whether everyone stakes on the same cards, which nobody chooses."""

    def __repr__(self) -> str:
        return f"<Game {self.name}>"


MACAO_GAME = Game(
    name="Macao",
    deal="hand",
    house="Banker",
    punter="Player",
    usual_decks=DEFAULT_DECKS,
    shares_each_deal=False,
)
PUNTO_BANCO_GAME = Game(
    name="Punto Banco",
    deal="coup",
    house="House",
    punter="Punter",  # Player is one of its hands
    usual_decks=8,
    shares_each_deal=True,
)
GAMES = (MACAO_GAME, PUNTO_BANCO_GAME)
