"""Who draws, and which bets each table has.

The game, the exact odds, the simulator and the help all read this.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import ClassVar

from baccarat_tui.engine.cards import POINTS, Card, Hand
from baccarat_tui.engine.games import PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.punto_banco import bets
from baccarat_tui.engine.punto_banco.bets import Bet
from baccarat_tui.engine.punto_banco.sides import BetName, Side
from baccarat_tui.engine.table.terms import Terms


@dataclass(frozen=True)
class CoupRules:
    """A rule set of Punto Banco. They differ only in their bets."""

    game: ClassVar[Game] = PUNTO_BANCO_GAME
    name: str
    bets: tuple[Bet, ...] = field(repr=False, hash=False)
    """One for each `Side`, in that order, and then any side bets."""

    def bet(self, name: BetName) -> Bet:
        return next(bet for bet in self.bets if bet.name == name)

    @property
    def main_bets(self) -> tuple[Bet, ...]:
        return self.bets[: len(Side)]

    @property
    def side_bets(self) -> tuple[Bet, ...]:
        return self.bets[len(Side) :]

    def bets_on(self, terms: Terms) -> tuple[Bet, ...]:
        """Those that may be made: a match has no side bets."""
        return self.main_bets if terms.is_match else self.bets


_PAIRS = bets.PLAYER_PAIR, bets.BANKER_PAIR
PUNTO_BANCO = CoupRules("punto-banco", (bets.PLAYER, bets.BANKER, bets.TIE, *_PAIRS))
NO_COMMISSION = CoupRules(
    "no-commission", (bets.PLAYER, bets.BANKER_HALF_ON_SIX, bets.TIE, *_PAIRS)
)
EZ = CoupRules(
    "ez",
    (bets.PLAYER, bets.BANKER_BAR_THREE_CARD_SEVEN, bets.TIE, *_PAIRS, bets.DRAGON_7, bets.PANDA_8),
)

FIRST_CARDS, MOST_CARDS = 2, 3
"""How many cards one hand starts with, and may end with."""
LAST_COUP_AT = 16
"""A coup that begins with no more cards than this in the shoe is its last."""

NATURALS = (8, 9)
DRAWS_ON = range(6)
"""The scores on which Player draws; and Banker too, if Player stood."""
BANKER_DRAWS_AGAINST: Mapping[int, tuple[int, ...]] = {
    0: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    1: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    2: (0, 1, 2, 3, 4, 5, 6, 7, 8, 9),
    3: (0, 1, 2, 3, 4, 5, 6, 7, 9),
    4: (2, 3, 4, 5, 6, 7),
    5: (4, 5, 6, 7),
    6: (6, 7),
    7: (),
}
"""By Banker's score: the points of Player's third card against which Banker draws."""


def ends_at_once(player: int, banker: int) -> bool:
    """Whether either hand is a natural. Here and below, a hand is its two-card score."""
    return player in NATURALS or banker in NATURALS


def player_draws(player: int, banker: int) -> bool:
    return not ends_at_once(player, banker) and player in DRAWS_ON


def banker_draws(player: int, banker: int, players_third: int | None) -> bool:
    """Whether Banker draws. `players_third` is that card's points, or `None` if Player stood."""
    if ends_at_once(player, banker):
        return False
    if players_third is None:
        return banker in DRAWS_ON
    return players_third in BANKER_DRAWS_AGAINST[banker]


def deal(shoe: Iterator[Card]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Deal a coup, third cards included, and return Player's cards and Banker's."""
    player, banker = Hand(), Hand()
    for hand in (player, banker) * FIRST_CARDS:
        hand.add_card(next(shoe))
    scores, third = (player.score, banker.score), None
    if player_draws(*scores):
        player.add_card(next(shoe))
        third = player[-1].points
    if banker_draws(*scores, third):
        banker.add_card(next(shoe))
    return tuple(player), tuple(banker)


def where_to_stake(name: BetName) -> str:
    """Say where one of our side bets can be had."""
    ours = PUNTO_BANCO, NO_COMMISSION, EZ
    tables = [rules.name for rules in ours if any(bet.name == name for bet in rules.bets)]
    under = "" if len(tables) == len(ours) else f" under the {' or '.join(tables)} rules,"
    return f"You can stake on it{under} outside a match." if tables else ""


def only_coup_rules(rules: CoupRules) -> CoupRules:
    if not isinstance(rules, CoupRules):
        raise TypeError(f"Give PUNTO_BANCO, NO_COMMISSION or EZ, not {rules!r:.30}.")
    return rules


def cards_burnt(first: Card) -> int:
    """How many go unseen after a new shoe's first card."""
    return first.points or len(POINTS)
