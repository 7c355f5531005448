"""Who draws, who wins and what it pays.

The game, the exact odds, the simulator and the help all read this.
"""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import ClassVar

from baccarat_tui.engine.cards import POINTS, Card, Hand
from baccarat_tui.engine.games import PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.punto_banco.sides import Side


@dataclass(frozen=True)
class CoupRules:
    """A rule set of Punto Banco. They differ only in what they pay."""

    game: ClassVar[Game] = PUNTO_BANCO_GAME

    name: str = "punto-banco"
    tie_pays: int = 8
    commission: int = 5
    """Hundredths of what a stake on Banker wins."""
    six_pays_half: bool = field(default=False, repr=False)
    """Whether a stake on Banker wins only half when Banker wins with 6."""
    three_card_seven_is_returned: bool = field(default=False, repr=False)
    """Whether a stake on Banker is only returned when Banker wins with a 7 of three cards."""


class Ending(Enum):
    """All that a payout can depend on. The first three are each side's ordinary win."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"
    BANKER_WITH_SIX = "banker with 6"
    BANKER_WITH_THREE_CARD_SEVEN = "banker with a 7 of three cards"

    @staticmethod
    def ordinary(winner: Side) -> "Ending":
        return Ending(winner.value)

    @property
    def winner(self) -> Side:
        return {Ending.PLAYER: Side.PLAYER, Ending.TIE: Side.TIE}.get(self, Side.BANKER)


PUNTO_BANCO = CoupRules()
NO_COMMISSION = CoupRules("no-commission", commission=0, six_pays_half=True)
EZ = CoupRules("ez", commission=0, three_card_seven_is_returned=True)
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


def higher(player: int, banker: int) -> Side:
    """The winning side, from the final scores."""
    return Side.TIE if player == banker else Side.PLAYER if player > banker else Side.BANKER


def ending_of(player: int, banker: int, bankers_cards: int) -> Ending:
    """How a coup ended, from the final scores and the size of Banker's hand."""
    winner = higher(player, banker)
    if winner is Side.BANKER and banker == 6:
        return Ending.BANKER_WITH_SIX
    if winner is Side.BANKER and (banker, bankers_cards) == (7, MOST_CARDS):
        return Ending.BANKER_WITH_THREE_CARD_SEVEN
    return Ending.ordinary(winner)


def multiple(rules: CoupRules, bet: Side, ending: Ending) -> int:
    """Stakes won, before commission: 0 for one that is returned, and -1 for one that is lost."""
    if bet is not ending.winner:
        return 0 if ending is Ending.TIE else -1
    if ending is Ending.BANKER_WITH_THREE_CARD_SEVEN and rules.three_card_seven_is_returned:
        return 0
    return rules.tie_pays if bet is Side.TIE else 1


def hundredths_won(rules: CoupRules, bet: Side, ending: Ending) -> int:
    """Hundredths of a chip won for each chip staked, after commission or half pay."""
    stakes_won = multiple(rules, bet, ending)
    if bet is not Side.BANKER or stakes_won <= 0:
        return 100 * stakes_won
    pays_half = ending is Ending.BANKER_WITH_SIX and rules.six_pays_half
    return 50 if pays_half else 100 - rules.commission


def is_special(rules: CoupRules, ending: Ending) -> bool:
    """Whether this ending pays differently from an ordinary win of the same side."""
    ordinary, side = Ending.ordinary(ending.winner), ending.winner
    return hundredths_won(rules, side, ending) != hundredths_won(rules, side, ordinary)


def endings_that_differ(rules: CoupRules) -> list[Ending]:
    """One ending for each way that a coup can pay under these rules."""
    return [
        each for each in Ending if each is Ending.ordinary(each.winner) or is_special(rules, each)
    ]


def only_coup_rules(rules: CoupRules) -> CoupRules:
    if not isinstance(rules, CoupRules):
        raise TypeError(f"Give PUNTO_BANCO, NO_COMMISSION or EZ, not {rules!r:.30}.")
    return rules


def cards_burnt(first: Card) -> int:
    """How many go unseen after a new shoe's first card."""
    return first.points or len(POINTS)
