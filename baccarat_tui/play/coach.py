"""The coach: the exact odds, applied to the hands of a game in play.

The odds are imported on first use, so NumPy is not loaded until the coach, the odds
screen or the leaderboard needs it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from baccarat_tui.engine import Action, Card, CoupView, Phase, Result, Rules, Side, View
from baccarat_tui.engine.cards import decks_without
from baccarat_tui.engine.macao.rules import FIRST_CARDS, NATURAL_PAYS, Holding
from baccarat_tui.engine.matches.situation import Bet, Situation
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.view import unseen_for_next_coup
from baccarat_tui.engine.review import BetDecision, CardDecision
from baccarat_tui.engine.rule_sets import EDGES
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.storage.punto_banco import Staked
from baccarat_tui.storage.records import Skill
from baccarat_tui.text.wording import bets, coup_odds, odds
from baccarat_tui.text.wording.odds import Unusual

if TYPE_CHECKING:
    from baccarat_tui.odds import Advice
    from baccarat_tui.odds.macao.chart import Chart
    from baccarat_tui.odds.punto_banco.chances import BetOdds


class BetChances(NamedTuple):
    """The chance to win the match with each bet."""

    by_bet: Mapping[Bet, float]
    best: Bet
    own: Bet | None
    """The one that the punter has typed, or has made."""


class Coaching(NamedTuple):
    """What the coach says, and the figures behind it for a screen to lay out."""

    lines: Sequence[str] = ()
    hit_or_stand: Advice | None = None
    why_unusual: str = ""
    """Why the best choice is not the chart's, if it is not."""
    chances: BetChances | None = None


def why_unusual(view: View, best: Action) -> Unusual | None:
    """Why the best choice is not the one on the chart, if it is not."""
    from baccarat_tui.odds import advise
    from baccarat_tui.odds.macao.chart import cells_against

    hand, face_up = view.punter_cards, view.banker_cards[0]
    cell = cells_against(face_up.points, view.rules, view.decks).get(Holding.of(hand))
    if cell is None or cell.best is best:
        return None
    if advise(hand, face_up, view.unseen, view.rules).best is not best:
        return Unusual.LITTLE_TO_LOSE
    if advise(hand, face_up, decks_without(view.decks, (*hand, face_up)), view.rules).best is best:
        return Unusual.THESE_CARDS
    return Unusual.CARDS_GONE


def bet_chances(situation: Situation, own: Bet | None) -> BetChances:
    from baccarat_tui.odds.matches.chances import chance_of, chances

    by_bet, best = chances(situation)
    if own is not None and own not in by_bet:
        by_bet = {**by_bet, own: chance_of(situation, own)}
    return BetChances(by_bet, best if own is None or by_bet[own] <= by_bet[best] else own, own)


def advice_on_a_bet(situation: Situation, own: Bet | None) -> Coaching:
    """The best bet in a match, and how the punter's own compares."""
    if not situation.has_a_chance:
        return Coaching([bets.TOO_EARLY])
    chances = bet_chances(situation, own)
    return Coaching(bets.advice(situation, *chances), chances=chances)


def judge_a_bet(situation: Situation, bet: Bet, net: int) -> BetDecision:
    from baccarat_tui.odds.matches.chances import judge

    return BetDecision(situation, bet, net, *judge(situation, bet))


def advice_on_a_hand(view: View) -> Coaching:
    """Whom the rules favour; whether to hit or stand; or, at a result, how each choice was."""
    if view.result:
        return Coaching([odds.review(review(PlayedHand.of(view), view.rules))])
    if view.phase is not Phase.HAND:
        return Coaching([f"Coach: {EDGES[view.rules]}"])
    from baccarat_tui.odds import advice_for

    advised = advice_for(view)
    why = odds.unlike_the_chart(advised.best, why_unusual(view, advised.best))
    lines = [*odds.advice(advised, view.bet), *filter(None, [why])]
    return Coaching(lines, advised, why)


def advice_on_a_coup(view: CoupView) -> list[str]:
    """Each bet's odds; or, once the coup is dealt, what the stakes were worth."""
    return coup_odds.advice(bet_odds(view.rules, unseen_at_the_bet(view)), view)


def review(hand: PlayedHand, rules: Rules, *, is_faultless: bool = False) -> list[CardDecision]:
    """Each choice that the punter made, judged by what they could see at the time.

    A hand that is already known to be faultless needs no odds.
    """
    result, unseen, choices = hand.result, list(hand.unseen), []
    cards = result.punter_cards
    for size in range(FIRST_CARDS, len(cards) + 1):
        if not (held := Holding.of(cards[:size])).may_draw:
            break
        action = Action.HIT if size < len(cards) else Action.STAND
        cost = 0.0 if is_faultless else _cost(action, held, unseen, result, rules)
        choices.append(CardDecision(result, hand.nth, cards[:size], action, cost))
        if action is Action.HIT:
            unseen[cards[size].points] -= 1
    return choices


def _cost(action: Action, held: Holding, unseen: list[int], result: Result, rules: Rules) -> float:
    """The chips that a hit or a stand lost on average, beside the better of the two."""
    from baccarat_tui.odds.macao.advice import advise_by_points
    from baccarat_tui.odds.macao.tree import TIE

    face_up = result.banker_cards[0].points
    worth = advise_by_points(held, face_up, unseen, rules, result.bet, result.chips_before)
    assert worth.hit is not None
    regret = worth.stand - worth.hit if action is Action.HIT else worth.hit - worth.stand
    return regret * result.bet if regret > TIE else 0.0


def skill(hand: PlayedHand, rules: Rules, decks: int) -> Skill:
    """Judge a hand. It deserves its bet's average win with best play, less what mistakes cost."""
    from baccarat_tui.odds.macao.chart import game_value

    bet, chips = hand.result.bet, hand.result.chips_before
    can_pay_any_loss = chips >= bet * max(NATURAL_PAYS.values())
    value = game_value(rules, decks) if can_pay_any_loss else game_value(rules, decks, bet, chips)
    costs = [choice.cost for choice in review(hand, rules)]
    return Skill(1, len(costs), costs.count(0), bet * value - sum(costs))


def chart(rules: Rules, decks: int) -> Chart:
    from baccarat_tui.odds.macao.chart import chart

    return chart(rules, decks)


def bet_odds(rules: CoupRules, unseen: Mapping[Card, int]) -> dict[Side, BetOdds]:
    from baccarat_tui.odds.punto_banco.chances import bet_odds

    return bet_odds(rules, unseen)


def unseen_at_the_bet(view: CoupView) -> Counter[Card]:
    dealt = view.result.cards if view.result else ()
    return Counter(view.unseen) + Counter(dealt)


def coups_deserved(staked: Staked, rules: CoupRules, decks: int) -> Skill:
    """Judge a punter's coups. Nobody chooses a card, so stakes deserve just their average win."""
    worth = bet_odds(rules, decks_without(decks, ()))
    deserved = sum(worth[side].value * chips for side, chips in staked.by_side.items())
    return Skill(hands=staked.coups, deserved=deserved)


def cards_gone(view: CoupView) -> tuple[Card, ...]:
    """The cards already seen from the shoe that the next coup will come from."""
    return tuple((decks_without(view.decks, ()) - Counter(unseen_for_next_coup(view))).elements())
