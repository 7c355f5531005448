"""Following a match through its history, to find the situation at each bet."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from baccarat_tui.engine.macao.view import Result
from baccarat_tui.engine.matches.situation import HANDS_WITH_A_CHANCE, Situation, Wager
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import Stakes, pay, stakes_on
from baccarat_tui.engine.punto_banco.view import Coup, outcome_of, settlement_of
from baccarat_tui.engine.rule_sets import AnyRules
from baccarat_tui.engine.table.seats import Seat, turns_taken
from baccarat_tui.engine.table.terms import Terms

PastBet = tuple[Situation, Wager, int]
"""A person's situation, their bet, and the chips that it won or lost."""


class PastMatch:
    """Give it every deal in order, and it gives back the people's bets that have a chance."""

    def __init__(self, rules: AnyRules, decks: int, terms: Terms, final: tuple[Seat, ...]) -> None:
        self._rules, self._decks, self._terms, self._final = rules, decks, terms, final
        self._seats = [
            Seat(name=seat.name, chips=seat.starting_chips, starting_chips=seat.starting_chips)
            for seat in final
        ]
        self._last_nets, self._owed = [0] * len(final), [0] * len(final)
        self._last_winner: Side | None = None
        self._deals = self._shoe = 0
        self._departed: set[int] = set()

    def hand(self, result: Result, departures: Mapping[int, int]) -> list[PastBet]:
        """`departures` says after how many hands of the game each seat left, if that is known."""
        if not self._is_next(result.number):
            return []
        self._departed = {index for index, after in departures.items() if after < result.number}
        bets: list[PastBet] = [
            (each, result.bet, result.net) for each in self._situation(result.seat)
        ]
        self._settle(result.seat, result.bet, result.net)
        return bets

    def coup(self, coup: Coup) -> list[PastBet]:
        if not self._is_next(coup.number):
            return []
        assert isinstance(self._rules, CoupRules)
        if coup.shoe_number != self._shoe:
            self._shoe, self._last_winner = coup.shoe_number, None
        answers = [_answer(coup, index, seat) for index, seat in enumerate(self._final)]
        seated = [(index, *answer) for index, answer in enumerate(answers) if answer]
        down: list[Stakes | None] = [None] * len(answers)
        bets: list[PastBet] = []
        for index, stakes, net in seated:
            spots = {"stakes": tuple(down), "commission_owed": tuple(self._owed)}
            situations = self._situation(index, last_winner=self._last_winner, **spots)
            bets += [(each, stakes, net) for each in situations]
            down[index] = stakes
        outcome = outcome_of(coup)
        for index, stakes, net in seated:
            _, self._owed[index] = pay(self._rules, stakes, outcome, self._owed[index])
            self._settle(index, stakes.total, net)
        self._last_winner = self._last_winner if coup.winner is Side.TIE else coup.winner
        return bets

    def _is_next(self, number: int) -> bool:
        """Count a deal. After a gap in the history, no more can be followed."""
        is_next = self._terms.is_match and number == self._deals + 1
        self._deals += is_next
        return is_next

    def _situation(self, turn: int, **spots: Any) -> Iterator[Situation]:
        """Yield the situation, if this is a person and their chance is worked out here."""
        played = self._seats[turn].hands
        if self._terms.is_rival(turn) or (self._terms.hands or 0) - played > HANDS_WITH_A_CHANCE:
            return
        seats = (
            replace(seat, has_left=True, knocked_out=final.knocked_out)
            if self._has_gone(index, turn, played)
            else seat
            for index, (seat, final) in enumerate(zip(self._seats, self._final, strict=True))
        )
        yield Situation(
            rules=self._rules,
            decks=self._decks,
            terms=self._terms,
            seats=tuple(seats),
            turn=turn,
            last_nets=tuple(self._last_nets),
            **spots,
        )

    def _has_gone(self, index: int, turn: int, played: int) -> bool:
        """Whether a seat had left by this turn. If that is not known, it stayed until its own."""
        if index in self._departed:
            return True
        final = self._final[index]
        had_its_turn = index < turn or final.knocked_out or not final.chips
        return final.has_left and turns_taken(final) < played + had_its_turn

    def _settle(self, index: int, bet: int, net: int) -> None:
        seat, self._last_nets[index] = self._seats[index], net
        self._seats[index] = replace(
            seat, chips=seat.chips + net, hands=seat.hands + 1, last_bet=bet or seat.last_bet
        )


def _answer(coup: Coup, index: int, final: Seat) -> tuple[Stakes, int] | None:
    """A seat's stakes on a coup, and their net; `None` if it had left."""
    if turns_taken(final) < coup.number:
        return None
    payouts = settled.payouts if (settled := settlement_of(coup, index)) else ()
    return stakes_on({each.side: each.stake for each in payouts}), sum(p.net for p in payouts)
