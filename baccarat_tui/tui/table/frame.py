"""All that the table shows at one moment. Each game's script makes these, and widgets show them.

The game moves on at once, and an animation only catches the picture up. So a frame holds
nothing that the player may not know yet.
"""

import math
from collections.abc import Sequence
from enum import Enum, auto
from typing import Generic, NamedTuple, Self, TypeVar

from baccarat_tui.engine import Action, Card, Hand, Seat, Side
from baccarat_tui.engine.macao.next_card import NextCard
from baccarat_tui.engine.matches.rivals import RIVALS_BY_NAME
from baccarat_tui.engine.table.knockouts import in_danger
from baccarat_tui.engine.table.standings import standings
from baccarat_tui.engine.table.targets import Target
from baccarat_tui.engine.table.terms import Terms
from baccarat_tui.play.coach import BetAdvice
from baccarat_tui.text.wording.farewells import how_gone

_WORTH_CONFETTI = 0.1
"""The least share of the purse that a win must add."""
_MOST_CONFETTI = 8


class Motion(Enum):
    """What the last card of a hand is doing."""

    NONE = auto()
    DEALING = auto()
    """It slides in, and turns over as it lands unless it is to lie face down."""
    TURNING = auto()
    SQUEEZING = auto()


class HandState(NamedTuple):
    title: str
    cards: tuple[Card | None, ...] = ()
    """`None` is a card face down."""
    motion: Motion = Motion.NONE
    badge: str = ""
    note: str = ""
    """What is said under the score until there is a sum to show."""
    is_settled: bool = False
    next_place: str = ""
    """What is written where the next card would go, while one is on offer."""
    confetti: int = 0
    """Pieces for every 100 cells."""
    progress: float = 1.0

    @property
    def face_up(self) -> Hand:
        """The cards that can be read already."""
        at_rest = self.cards if self.motion is Motion.NONE else self.cards[:-1]
        return Hand(card for card in at_rest if card)


class PotState(NamedTuple):
    """The bet, and what became of it."""

    words: tuple[str, ...] = ()
    bet: int = 0
    at_risk: int = 0
    """What the bet can lose, if that is more than itself."""
    net: int | None = None
    milestone: str = ""
    """A target that the win has passed."""
    crowned: bool = False
    confetti: int = 0
    progress: float = 1.0


class SeatState(NamedTuple):
    name: str
    chips: int
    rank: int | None
    has_the_turn: bool
    gone: str
    """How they came to be out of the game, if they are."""
    is_in_danger: bool
    """Whether they stand below the line of the next knockout."""
    is_a_rival: bool
    habit: str = ""
    notes: tuple[str, ...] = ()
    """Ways to say what the seat has last done, longest first."""
    net: int | None = None


class PurseState(NamedTuple):
    """The chips of a punter who plays alone, and what they are playing for."""

    name: str
    chips: int
    starting_chips: int
    run: tuple[int, ...]
    """What their last hands won or lost, oldest first."""
    target: Target


class DecisionState(NamedTuple):
    """The choice between hitting and standing."""

    question: str
    next_card: NextCard
    worths: tuple[str, ...] = ()
    """What the coach says that hitting and standing are worth, if it is on."""
    best: Action | None = None
    """The one to mark, if either is clearly better."""
    remarks: tuple[str, ...] = ()
    """Ways to say what else the coach has to add, longest first."""


class KnockoutState(NamedTuple):
    name: str
    is_a_rival: bool
    words: str


class Stake(NamedTuple):
    """One punter's chips on a spot."""

    owner: str
    amount: int
    net: int | None = None
    is_draft: bool = False


class SpotState(NamedTuple):
    stakes: tuple[Stake, ...] = ()
    is_chosen: bool = False
    has_won: bool = False
    is_favourable: bool = False


class ShoeLevel(NamedTuple):
    cards_left: int
    size: int
    mark: int
    """Where the shoe is given up."""


class Line(NamedTuple):
    """Something that is said beneath the table."""

    text: str
    style: str = ""
    brief: str = ""
    """A shorter way to say it, for when there is too little room."""


class Prompt(NamedTuple):
    """All that is said beneath the table."""

    talk: tuple[Line, ...] = ()
    """Most important first: the last lines are left out if there is no room."""
    remark: str = ""
    """What a rival says."""
    notice: str = ""
    """News of the shoe. It has the remark's row, so nothing that is said can push it out."""
    standing: Line = Line("")
    """How a match stands, at a bet."""


class MacaoParts(NamedTuple):
    purse: PurseState | None
    decision: DecisionState | None = None


class CoupParts(NamedTuple):
    spots: tuple[SpotState, ...]
    outcomes: tuple[Side, ...]
    """The winners that the roads show."""
    side_spots: tuple[SpotState, ...] = ()


Parts = TypeVar("Parts")


class Frame(NamedTuple, Generic[Parts]):
    title: str
    shoe: ShoeLevel
    player: HandState
    """The punter's hand in Macao, and the Player hand in Punto Banco."""
    banker: HandState
    pot: PotState
    seats: tuple[SeatState, ...]
    prompt: Prompt
    parts: Parts
    """For the widgets that only one of the games has."""
    cover: BetAdvice | KnockoutState | None = None
    """What takes the place of the hands."""
    hides_result: bool = False
    is_paying: bool = False
    is_dark: bool = False
    seconds: float = 0.0

    def saying(self, *talk: Line, remark: str = "") -> Self:
        return self._replace(prompt=self.prompt._replace(talk=talk, remark=remark))

    def at(self, progress: float) -> Self:
        """This frame, part of the way through its motion: from 0 to 1."""

        def moved(hand: HandState) -> HandState:
            is_moving = hand.motion is not Motion.NONE or (self.is_paying and hand.confetti)
            return hand._replace(progress=progress) if is_moving else hand

        pot = self.pot._replace(progress=progress) if self.is_paying else self.pot
        return self._replace(player=moved(self.player), banker=moved(self.banker), pot=pot)


def seat_states(seats: Sequence[Seat], terms: Terms, turn: int | None) -> list[SeatState]:
    """Build each seat's state, without its notes."""
    ranks = {seat_index: rank for rank, seat_index, _ in standings(seats, terms)}
    below_the_line = in_danger(seats, terms) if terms.knockout else []
    return [
        SeatState(
            seat.name,
            seat.chips,
            rank=ranks[seat_index] if len(set(ranks.values())) > 1 else None,
            has_the_turn=seat_index == turn,
            gone=how_gone(seat) if seat.has_left and not terms.can_win(seat) else "",
            is_in_danger=seat_index in below_the_line,
            is_a_rival=terms.is_rival(seat_index),
            habit=RIVALS_BY_NAME[seat.name].habit if terms.is_rival(seat_index) else "",
        )
        for seat_index, seat in enumerate(seats)
    ]


def confetti_for(net: int, chips_before: int) -> int:
    """Pieces for every 100 cells: none for a small win, and most for one that triples the purse."""
    if net < _WORTH_CONFETTI * chips_before:
        return 0
    return math.ceil(_MOST_CONFETTI * min(net / (2 * chips_before), 1))
