"""The rest of a match of Macao, in every rollout at once."""

from collections.abc import Mapping, Sequence

import numpy as np

from baccarat_tui.engine import Rules
from baccarat_tui.engine.limits import CHIPS
from baccarat_tui.engine.matches.bets import bets_worth_trying
from baccarat_tui.engine.matches.situation import Situation
from baccarat_tui.odds.macao.chart import chart, pays_when_needing
from baccarat_tui.odds.matches.habits import HABITS, bold_bet, usual_bet
from baccarat_tui.odds.matches.rollouts import Ints, Positions, Rollouts, column

_GENEROUS = 0.5
"""Rules under which a chip bet wins more than this on average call for bold bets."""


def likelihoods(situation: Situation) -> dict[int, float]:
    """How likely each multiple of the bet is, best first, with best play from a full shoe."""
    assert isinstance(situation.rules, Rules)
    pays = chart(situation.rules, situation.decks).odds.pays
    return {int(multiple): pays[multiple] for multiple in reversed([*pays])}


def ways_to_play(situation: Situation) -> dict[int, Mapping[int, float]]:
    """The likelihoods for each aim that this hand may be played with, where six cards pay more."""
    rules = situation.rules
    assert isinstance(rules, Rules)
    aims = (1, rules.six_cards_pay) if rules.six_cards_pay > 1 else ()
    return {0: likelihoods(situation)} | {
        aim: pays_when_needing(aim, rules, situation.decks) for aim in aims
    }


def worth_trying(situation: Situation) -> list[int]:
    return bets_worth_trying(situation)


def later_deals(situation: Situation) -> list[tuple[int, int]]:
    """The hands that may follow this one, in order: how many its seat has had, and the seat."""
    return [
        (played, index)
        for played in range(situation.played, situation.terms.hands or 0)
        for index, seat in enumerate(situation.seats)
        if situation.terms.can_win(seat) and (played, index) > (situation.played, situation.turn)
    ]


def play_out(
    situation: Situation, bets: Sequence[int], outcomes: Ints, deals: Ints
) -> tuple[list[Ints], Rollouts]:
    rollouts, multiples = Rollouts(situation), column([*likelihoods(situation)])[:, 0]
    _settle(rollouts, situation.turn, column(bets), multiples[outcomes])
    after_this_hand, last_round = [*rollouts.chips], situation.played
    for (played, seat), deal in zip(later_deals(situation), deals, strict=True):
        if played > last_round:
            rollouts.knock_out(last_round := played)
        _settle(rollouts, seat, _bet(rollouts, seat, played), multiples[deal])
    return after_this_hand, rollouts


def rule_of_thumb(situation: Situation) -> int:
    return _bet(Rollouts(situation), situation.turn, situation.played).item()


def _settle(rollouts: Rollouts, seat: int, bets: Ints, multiples: Ints) -> None:
    rollouts.settle(seat, bets, np.maximum(multiples * bets, -rollouts.chips[seat]))


def _bet(rollouts: Rollouts, seat: int, played: int) -> Ints:
    at, situation = Positions(rollouts, seat, played), rollouts.situation
    if situation.terms.is_rival(seat):
        return rollouts.allowed(seat, HABITS[situation.seats[seat].name].bet(at))
    is_generous = chart(situation.rules, situation.decks).odds.value > _GENEROUS
    return rollouts.allowed(seat, bold_bet(at, CHIPS[-1]) if is_generous else usual_bet(at))
