"""Chips on the table's bets, and what becomes of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, TypeVar

from baccarat_tui.engine.limits import CHIPS, require
from baccarat_tui.engine.punto_banco.bets import SIDE_BETS
from baccarat_tui.engine.punto_banco.outcome import Outcome
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName, Side

AMOUNTS = range(CHIPS.stop)
Amount = TypeVar("Amount", bound=Any)
"""A whole number, or an array of them."""


_ORDER: list[BetName] = [*Side, *SIDE_BETS]


@dataclass(frozen=True, init=False, repr=False)
class Stakes:
    """One punter's answer for one coup. With no chips on any bet, it is a pass."""

    _amounts: tuple[tuple[BetName, int], ...]

    def __init__(self, *, player: int = 0, banker: int = 0, tie: int = 0, **side_bets: int) -> None:
        if unknown := side_bets.keys() - SIDE_BETS.keys():
            raise TypeError(f"{min(unknown)} is no bet. Choose from {', '.join(_ORDER)}.")
        amounts = {Side.PLAYER: player, Side.BANKER: banker, Side.TIE: tie, **side_bets}
        object.__setattr__(self, "_amounts", _in_order(amounts))

    @staticmethod
    def on(side: str, amount: int) -> "Stakes":
        """A single stake, for when the side or the side bet is held in a variable."""
        if not (isinstance(side, BetName) or side in [*SIDE_BETS]):
            raise TypeError(
                f"Give a Side, such as Side.BANKER, or a side bet's name, not {side!r:.30}."
            )
        return stakes_on({side: amount})

    @property
    def by_side(self) -> dict[BetName, int]:
        """The amount on each bet that has chips on it."""
        return dict(self._amounts)

    @property
    def total(self) -> int:
        return sum(amount for _, amount in self._amounts)

    @property
    def player(self) -> int:
        return self.by_side.get(Side.PLAYER, 0)

    @property
    def banker(self) -> int:
        return self.by_side.get(Side.BANKER, 0)

    @property
    def tie(self) -> int:
        return self.by_side.get(Side.TIE, 0)

    if not TYPE_CHECKING:  # so that mypy still finds a misspelt attribute

        def __getattr__(self, name: str) -> int:
            if name not in SIDE_BETS:
                raise AttributeError(f"Stakes has no attribute {name!r}")
            return self.by_side.get(name, 0)

    def __repr__(self) -> str:
        amounts = dict.fromkeys(_ORDER[: len(Side)], 0) | self.by_side
        return f"Stakes({', '.join(f'{name.value}={amount}' for name, amount in amounts.items())})"


def stakes_on(amounts: Mapping[Any, int]) -> Stakes:
    """Stakes on any bets by their names, those of a table that is not one of ours included."""
    stakes = object.__new__(Stakes)
    object.__setattr__(stakes, "_amounts", _in_order(amounts))
    return stakes


def bet_name(text: str) -> BetName:
    """The name, as a `Side` if it is one."""
    return next((name for name in _ORDER if name == text), None) or BetName(text)


def in_listed_order(name: BetName) -> tuple[int, str]:
    return _ORDER.index(name) if name in _ORDER else len(_ORDER), name


def _in_order(amounts: Mapping[Any, int]) -> tuple[tuple[BetName, int], ...]:
    names = sorted(map(bet_name, amounts), key=in_listed_order)
    checked = (
        (name, require(amounts[name], AMOUNTS, f"The stake on {name.value}")) for name in names
    )
    return tuple((name, amount) for name, amount in checked if amount)


PASS = Stakes()


@dataclass(frozen=True, slots=True, kw_only=True)
class Payout:
    """One stake, settled."""

    side: BetName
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
    """Limit the stakes to `most` chips in all, taking from the last bets first."""
    amounts: dict[BetName, int] = {}
    for side, amount in stakes.by_side.items():
        amounts[side] = min(amount, most - sum(amounts.values()))
    return stakes_on(amounts)
