"""The bets worth comparing in a match: round amounts, and those that just meet the goal."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from baccarat_tui.engine.games import MACAO_GAME, PUNTO_BANCO_GAME, Game
from baccarat_tui.engine.macao.rules import NATURAL_PAYS, Rules, most_bets_lost
from baccarat_tui.engine.matches.situation import Bet, Situation
from baccarat_tui.engine.punto_banco.rules import CoupRules, Ending
from baccarat_tui.engine.punto_banco.sides import Side
from baccarat_tui.engine.punto_banco.stakes import PASS, Stakes, pay, stakes_on


class Purpose(Enum):
    CATCH_UP = auto()
    """The least that gets clear of the punter to beat, if it wins."""
    DRAW_LEVEL = auto()
    """The one that just reaches them, if it wins."""
    STAY_CLEAR = auto()
    """The most that stays clear of them, if it loses."""
    COVER_A_TIE = auto()
    """Stakes on a hand and on Tie, so that either gets clear of them."""


class Special(NamedTuple):
    purpose: Purpose
    multiple: int = 1
    """How many times the bet that win or loss is."""


Bets = dict[Bet, Special | None]


def bets_worth_trying(situation: Situation) -> Bets:
    """Each in rising order, with what makes it special if anything does."""
    return _BETS[situation.rules.game](situation)


def _macao_bets(situation: Situation) -> Bets:
    assert isinstance(situation.rules, Rules)
    margin, special = situation.goal.margin, {}
    if margin is not None and margin <= 0:
        for times in sorted({1, *NATURAL_PAYS.values()}, reverse=True):
            special[-margin // times + 1] = Special(Purpose.CATCH_UP, times)
    elif margin is not None:
        for times in range(1, most_bets_lost(situation.rules) + 1):
            special[(margin - 1) // times] = Special(Purpose.STAY_CLEAR, times)
    amounts = {*_round_amounts(situation.amounts, steps=10), *special}
    if margin is not None:
        special.setdefault(-margin, Special(Purpose.DRAW_LEVEL))
    return {bet: special.get(bet) for bet in sorted(amounts) if bet in situation.amounts}


def _coup_bets(situation: Situation) -> Bets:
    bets: Bets = {} if situation.terms.minimum else {PASS: None}
    for side in Side:
        special = dict(_special_stakes(situation, side))
        amounts = {*_round_amounts(situation.amounts, 1 if side is Side.TIE else 5), *special}
        bets |= {Stakes.on(side, amount): special.get(amount) for amount in sorted(amounts)}
    if situation.goal.hands_left == 1:
        bets |= dict.fromkeys(_covering_a_tie(situation), Special(Purpose.COVER_A_TIE))
    return bets


def _special_stakes(situation: Situation, side: Side) -> Iterator[tuple[int, Special | None]]:
    """The stakes on that side at which the punter is just clear, for each way a coup can end.

    Only a plain win or loss gives a stake its purpose, so those come last.
    """
    for ending in sorted(Ending, key=lambda each: each is Ending.ordinary(each.winner)):
        wins = ending.winner is side
        is_plain = ending is Ending.ordinary(ending.winner) and (wins or side is not Side.TIE)
        if amount := _turning_point(situation, side, ending, wins=wins):
            special = Special(Purpose.CATCH_UP if wins else Purpose.STAY_CLEAR)
            yield amount if wins else amount - 1, special if is_plain else None


def _covering_a_tie(situation: Situation) -> Iterator[Stakes]:
    """The least on Tie that gets clear, beside the least on each hand that still does."""
    amounts = situation.amounts
    tie = _first(
        range(amounts.stop), situation, partial(Stakes.on, Side.TIE), Ending.ordinary(Side.TIE)
    )
    if not 0 < tie < amounts[-1]:
        return
    rest = range(max(amounts.start - tie, 1), amounts.stop - tie)
    for side in (Side.PLAYER, Side.BANKER):
        both = partial(_with_a_tie, tie, side)
        if (amount := _first(rest, situation, both, Ending.ordinary(side))) in rest:
            yield both(amount)


def _with_a_tie(tie: int, side: Side, amount: int) -> Stakes:
    return stakes_on({side: amount, Side.TIE: tie})


def _turning_point(situation: Situation, side: Side, ending: Ending, *, wins: bool) -> int | None:
    """The first amount at which a win becomes enough, or a loss becomes too much."""
    amounts = situation.amounts
    first = _first(amounts, situation, partial(Stakes.on, side), ending, is_clear=wins)
    return first if first in amounts[1:] else None


def _first(
    amounts: range,
    situation: Situation,
    stakes: Callable[[int], Stakes],
    ending: Ending,
    *,
    is_clear: bool = True,
) -> int:
    """The first amount whose stakes leave the punter clear, or not; `amounts.stop` if none do."""
    return amounts.start + bisect_left(
        amounts, True, key=lambda amount: _is_clear(situation, stakes(amount), ending) == is_clear
    )


def _is_clear(situation: Situation, mine: Stakes, ending: Ending) -> bool:
    """Whether the punter passes whom they must, counting the stakes that are already down."""
    assert isinstance(situation.rules, CoupRules)
    after = {}
    for index, seat in enumerate(situation.seats):
        stakes = mine if index == situation.turn else situation.stakes[index] or PASS
        payouts, _ = pay(situation.rules, stakes, ending, situation.commission_owed[index])
        if situation.terms.can_win(seat):
            after[index] = seat.chips + sum(payout.net for payout in payouts)
    own = after.pop(situation.turn)
    return sum(chips >= own for chips in after.values()) < situation.goal.survivors


def _round_amounts(amounts: range, steps: int) -> list[int]:
    """The least, the most, and round figures between them, in no more than about so many steps."""
    least, most = amounts[0], amounts[-1]
    sizes = (size * 10**power for power in range(10) for size in (1, 2.5, 5))
    step = next(
        int(size) for size in sizes if size == int(size) and most - least <= size * (steps + 2)
    )
    return [least, *range((least // step + 1) * step, most, step), most]


_BETS: dict[Game, Callable[[Situation], Bets]] = {
    MACAO_GAME: _macao_bets,
    PUNTO_BANCO_GAME: _coup_bets,
}
