"""The rest of a match of Macao, in every future at once."""

from collections.abc import Sequence

import numpy as np

from baccarat_tui.engine import CLASSIC, Rules
from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.odds.macao.chart import chart
from baccarat_tui.odds.matches.futures import Futures, Ints, Positions
from baccarat_tui.odds.matches.habits import HABITS, bold_bet, usual_bet


def outcomes(situation: Situation) -> dict[int, float]:
    """The chance of each multiple of the bet, with best play from a full shoe."""
    assert isinstance(situation.rules, Rules)
    pays = chart(situation.rules, situation.decks).odds.pays
    return {int(multiple): chance for multiple, chance in pays.items()}


def deals(situation: Situation) -> list[tuple[int, int]]:
    """The hands that may still be played, in order: how many its seat has had, and the seat."""
    return [
        (played, index)
        for played in range(situation.played, situation.terms.hands or 0)
        for index, seat in enumerate(situation.seats)
        if situation.terms.can_win(seat) and (played, index) >= (situation.played, situation.turn)
    ]


def play_out(situation: Situation, bets: Sequence[int], luck: Ints) -> Futures:
    """Play each bet through the same futures. `luck` has a row of multiples for each deal."""
    futures, order = Futures(situation, len(bets) * luck.shape[1]), deals(situation)
    for number, ((played, seat), multiples) in enumerate(zip(order, luck, strict=True)):
        if number and played > order[number - 1][0]:
            futures.knock_out(played)
        futures.stop_where_won()
        wanted = (
            _bet(futures, seat, played)
            if number
            else np.array(bets, np.int64).repeat(luck.shape[1])
        )
        bet = futures.allowed(seat, wanted)
        futures.settle(
            seat, bet, np.maximum(np.tile(multiples, len(bets)) * bet, -futures.chips[seat])
        )
    return futures


def rule_of_thumb(situation: Situation) -> int:
    futures = Futures(situation, 1)
    return int(futures.allowed(situation.turn, _bet(futures, situation.turn, situation.played))[0])


def _bet(futures: Futures, seat: int, played: int) -> Ints | int:
    at, situation = Positions(futures, seat, played), futures.situation
    if situation.terms.is_rival(seat):
        return HABITS[situation.seats[seat].name].bet(at)
    return bold_bet(at, CHIPS[-1]) if situation.rules == CLASSIC else usual_bet(at)
