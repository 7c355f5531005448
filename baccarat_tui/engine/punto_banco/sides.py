"""Punto Banco's three sides, and the letters that stand for them."""

from collections.abc import Iterable, Sequence
from enum import Enum


class BetName(str):
    """What a stake is on: the name of a bet, as Python and JSON spell it."""

    __slots__ = ()

    # With these two, a loop that was written for the members of `Side` takes a side bet too.

    @property
    def name(self) -> str:
        return self.value.upper()

    @property
    def value(self) -> str:
        return str.__str__(self)


class Side(BetName, Enum):
    """Who wins a coup. The first two are the hands, and each names the bet that it wins."""

    PLAYER = "player"
    BANKER = "banker"
    TIE = "tie"


SIDE_OF_LETTER = {side.name[0]: side for side in Side}


def letters_of(outcomes: Iterable[Side]) -> str:
    return "".join(side.name[0] for side in outcomes)


def last_winner(outcomes: Sequence[Side]) -> Side | None:
    """The hand that won last, with ties left out."""
    return next((side for side in reversed(outcomes) if side is not Side.TIE), None)
