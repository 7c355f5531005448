"""Who draws, who wins and what it pays.

The game, the exact odds, the simulator and the help all read this.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import ClassVar

from baccarat_tui.engine.cards import POINTS, Card, Hand
from baccarat_tui.engine.games import PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.sides import Side


@dataclass(frozen=True)
class CoupRules:
    """A rule set of Punto Banco. They differ only in what they pay."""

    game: ClassVar[Game] = PUNTO_BANCO_GAME

    name: str = "punto-banco"
    tie_pays: int = 8
    commission: int = 5
    """Hundredths of what a stake on Banker wins."""


PUNTO_BANCO = CoupRules()
FIRST_CARDS, MOST_CARDS = 2, 3
"""In one hand."""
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
    """Here and below, each hand is given as the score of its first two cards."""
    return player in NATURALS or banker in NATURALS


def player_draws(player: int, banker: int) -> bool:
    return not ends_at_once(player, banker) and player in DRAWS_ON


def banker_draws(player: int, banker: int, players_third: int | None) -> bool:
    """`players_third` is the points of that card, or `None` if Player stood."""
    if ends_at_once(player, banker):
        return False
    if players_third is None:
        return banker in DRAWS_ON
    return players_third in BANKER_DRAWS_AGAINST[banker]


def deal(shoe: Iterator[Card]) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
    """Player's cards and Banker's."""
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


def higher(player: int, banker: int) -> Side:
    """The winner, from the final scores."""
    return Side.TIE if player == banker else Side.PLAYER if player > banker else Side.BANKER


def multiple(rules: CoupRules, bet: Side, winner: Side) -> int:
    """Stakes won, before commission: 0 for one that is returned, and -1 for one that is lost."""
    if bet is winner:
        return rules.tie_pays if bet is Side.TIE else 1
    return 0 if winner is Side.TIE else -1


def hundredths_won(rules: CoupRules, bet: Side, winner: Side) -> int:
    """For each chip staked, with the commission taken exactly."""
    commission = rules.commission if bet is winner is Side.BANKER else 0
    return 100 * multiple(rules, bet, winner) - commission


def cards_burnt(first: Card) -> int:
    """How many go unseen after a new shoe's first card."""
    return first.points or len(POINTS)
