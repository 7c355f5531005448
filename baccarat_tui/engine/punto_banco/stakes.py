"""Chips on the three spots, and what becomes of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from baccarat_tui.engine.limits import CHIPS, require
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side

AMOUNTS = range(CHIPS.stop)
Amount = TypeVar("Amount", bound=Any)
"""A whole number, or an array of them."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Stakes:
    """One punter's answer for one coup. With no chips on any side, it is a pass."""

    player: int = 0
    banker: int = 0
    tie: int = 0

    def __post_init__(self) -> None:
        for side in Side:
            amount = require(getattr(self, side.value), AMOUNTS, f"The stake on {side.value}")
            object.__setattr__(self, side.value, amount)

    @staticmethod
    def on(side: Side, amount: int) -> "Stakes":
        """A single stake, for when the side is held in a variable."""
        if not isinstance(side, Side):
            raise TypeError(f"Give a Side, such as Side.BANKER, not {side!r:.30}.")
        return stakes_on({side: amount})

    @property
    def total(self) -> int:
        return self.player + self.banker + self.tie

    @property
    def by_side(self) -> dict[Side, int]:
        """The amount on each side that has chips on it."""
        return {side: amount for side in Side if (amount := getattr(self, side.value))}


PASS = Stakes()


def stakes_on(amounts: Mapping[Side, int]) -> Stakes:
    return Stakes(**{side.value: amount for side, amount in amounts.items()})


@dataclass(frozen=True, slots=True, kw_only=True)
class Payout:
    """One stake, settled."""

    side: Side
    stake: int
    net: int
    """The chips won or lost, after the commission."""
    commission: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Settlement:
    """All of one punter's stakes on one coup."""

    seat: int
    name: str
    payouts: tuple[Payout, ...]
    chips: int
    """The punter's chips after the coup."""

    @property
    def net(self) -> int:
        return sum(payout.net for payout in self.payouts)

    @property
    def chips_before(self) -> int:
        return self.chips - self.net


def pay(
    rules: CoupRules, stakes: Stakes, outcome: Outcome, owed: int
) -> tuple[tuple[Payout, ...], int]:
    """Return the payouts and the commission still owed, which like `owed` is in hundredths."""
    payouts = []
    for side, stake in stakes.by_side.items():
        bet = rules.bet(side)
        net, owed = in_whole_chips(bet.hundredths_won(outcome) * stake, owed)
        commission = bet.multiple(outcome) * stake - net
        payouts.append(Payout(side=side, stake=stake, net=net, commission=commission))
    return tuple(payouts), owed


def in_whole_chips(hundredths: Amount, owed: Amount) -> tuple[Amount, Amount]:
    """The chips paid for a win of so many hundredths, rounded up, and the hundredths then owed."""
    return -((owed - hundredths) // 100), (owed - hundredths) % 100


def trimmed(stakes: Stakes, most: int) -> Stakes:
    """Limit the stakes to `most` chips in all, taking from Tie first, then Banker, then Player."""
    amounts: dict[Side, int] = {}
    for side, amount in stakes.by_side.items():
        amounts[side] = min(amount, most - sum(amounts.values()))
    return stakes_on(amounts)
