"""Who may draw, who wins and what it pays.

The game, the exact odds and the simulator all ask these functions.
"""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import Enum
from typing import ClassVar, NamedTuple

from baccarat_tui.engine.cards import Card, Hand, score_of
from baccarat_tui.engine.games import MACAO_GAME, Game
from baccarat_tui.engine.limits import require

FIRST_CARDS = 2
MOST_CARDS = 6
CHOICE_SIZES = range(FIRST_CARDS, MOST_CARDS)
"""The sizes of hand at which a punter may be asked for a choice."""
NATURAL_PAYS = {8: 2, 9: 3}


@dataclass(frozen=True, kw_only=True)
class Rules:
    """A rule set of Macao."""

    game: ClassVar[Game] = MACAO_GAME

    name: str
    banker_draws_below: int = 0
    """The banker takes cards while scoring less than this; 0 is never."""
    banker_naturals_multiply: bool = False
    """Whether the banker's naturals take 2 and 3 times the bet, as a punter's do."""
    six_cards_pay: int = field(default=1, repr=False)
    """How many times the bet a punter wins with six cards."""

    def __post_init__(self) -> None:
        require(self.banker_draws_below, range(11), "banker_draws_below")
        require(self.six_cards_pay, range(1, 101), "six_cards_pay")


CLASSIC = Rules(name="classic")
CASINO = Rules(name="casino", banker_draws_below=7, banker_naturals_multiply=True)
LONG_HAND = replace(CASINO, name="long-hand", six_cards_pay=3)


def only_rules(rules: Rules) -> Rules:
    if not isinstance(rules, Rules):
        raise TypeError(f"The rules must be a Rules, such as CASINO, not {rules!r:.30}.")
    return rules


class Reason(Enum):
    """The rule that decided a hand."""

    NATURAL = "natural"
    HIGHER_SCORE = "higher score"
    FEWER_CARDS = "fewer cards"
    BANKERS_TIE = "banker's tie"


class Holding(NamedTuple):
    """All that the rules need to know of a hand."""

    score: int
    cards: int

    @classmethod
    def of(cls, cards: Iterable[Card]) -> "Holding":
        hand = Hand(cards)
        return cls(hand.score, len(hand))

    def plus(self, points: int) -> "Holding":
        return Holding(score_of(self.score + points), self.cards + 1)

    @property
    def is_natural(self) -> bool:
        return self.cards == FIRST_CARDS and self.score in NATURAL_PAYS

    @property
    def may_draw(self) -> bool:
        return self.cards < MOST_CARDS and not self.is_natural


class Verdict(NamedTuple):
    reason: Reason
    multiple: int
    """Bets won by the punter; negative when lost."""


def banker_plays_on(punter: Holding) -> bool:
    """Whether the banker gets the chance to draw at all."""
    return not punter.is_natural


def banker_draws(rules: Rules, banker: Holding) -> bool:
    return banker.may_draw and banker.score < rules.banker_draws_below


def judge(rules: Rules, punter: Holding, banker: Holding) -> Verdict:
    if punter.score != banker.score:
        punter_wins = punter.score > banker.score
        natural = (punter if punter_wins else banker).is_natural
        reason = Reason.NATURAL if natural else Reason.HIGHER_SCORE
    elif punter.cards != banker.cards:
        punter_wins, reason = punter.cards < banker.cards, Reason.FEWER_CARDS
    else:
        punter_wins, reason = False, Reason.BANKERS_TIE

    if punter_wins:
        return Verdict(reason, rules.six_cards_pay if punter.cards == MOST_CARDS else _pays(punter))
    return Verdict(reason, -_pays(banker) if rules.banker_naturals_multiply else -1)


def _pays(winner: Holding) -> int:
    return NATURAL_PAYS[winner.score] if winner.is_natural else 1


def most_bets_lost(rules: Rules) -> int:
    """How many times the bet the worst loss takes."""
    return -judge(rules, Holding(0, FIRST_CARDS), Holding(max(NATURAL_PAYS), FIRST_CARDS)).multiple


def payout(multiple: int, bet: int, chips: int | None) -> int:
    """The change in a punter's chips. Nobody loses more than they have, if that is known."""
    return multiple * bet if chips is None else max(multiple * bet, -chips)
