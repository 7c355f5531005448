"""The workings of a bet in a match: what would happen, for each way that the deal can pay."""

from math import fsum
from typing import NamedTuple

from baccarat_tui.engine.macao.view import Action
from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.punto_banco.outcome import Outcome

HowItPays = int | Outcome
"""How a deal pays: in Macao a multiple of the bet, and in Punto Banco the coup's ending."""


class Row(NamedTuple):
    outcome: HowItPays
    likelihood: float
    chips: tuple[int, ...]
    """By seat, once the deal is paid. It is 0 for those who could no longer win before it."""
    chance: float
    """The chance that would be left. It is 0 or 1 only if nothing could change that."""


class Workings(NamedTuple):
    situation: Situation
    bet: Wager
    rows: tuple[Row, ...]
    aim: int = 0
    """The multiple that a hand of Macao is played to win, if it is not simply played for chips."""

    @property
    def chance(self) -> float:
        """The chance to win or share the match."""
        if all(row.chance == 1 for row in self.rows):
            return 1.0
        return fsum(row.likelihood * row.chance for row in self.rows)

    @property
    def merit(self) -> tuple[float, float]:
        """A value that is higher for a better bet: its chance, and then that of winning alone."""
        alone = fsum(
            row.likelihood for row in self.rows if row.chance == 1 and not self.is_shared(row)
        )
        return round(self.chance, 12), round(alone, 12)

    def is_shared(self, row: Row) -> bool:
        """Whether the match would end with this row, and with the punter level with another."""
        own = row.chips[self.situation.turn]
        return self.situation.is_the_last_bet and row.chips.count(own) > 1 and own == max(row.chips)

    def to_beat(self, row: Row) -> int | None:
        """The seat index of the punter whose chips would have to be matched, if there is one."""
        ranked = sorted(self.situation.others, key=lambda index: -row.chips[index])
        return ranked[self.situation.goal.survivors - 1] if ranked else None


class CardChances(NamedTuple):
    """The chance to win the match with one more card and then best play, and with none."""

    hit: float
    stand: float
    best: Action
    is_close: bool
    """Whether they are within the error of each other. Then `best` is the better for chips."""

    def of(self, action: Action) -> float:
        return self.hit if action is Action.HIT else self.stand
