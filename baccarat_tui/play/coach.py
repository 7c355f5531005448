"""The coach: the exact odds, applied to the hands of a game in play.

The odds are imported on first use, so that NumPy is loaded only on the thread that needs it.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, NamedTuple

from baccarat_tui.engine import Action, Card, CoupView, Phase, Result, Rules, View
from baccarat_tui.engine.cards import count_by_points, decks_without
from baccarat_tui.engine.decisions import BetDecision, CardDecision
from baccarat_tui.engine.macao.rules import FIRST_CARDS, Holding
from baccarat_tui.engine.matches.situation import Situation, Wager
from baccarat_tui.engine.matches.workings import CardChances, Workings
from baccarat_tui.engine.punto_banco.rules import CoupRules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.view import unseen_for_next_coup
from baccarat_tui.engine.rule_sets import EDGES
from baccarat_tui.storage.macao import PlayedHand
from baccarat_tui.text.wording import coup_odds, mistakes, odds, workings
from baccarat_tui.text.wording.odds import Unusual

if TYPE_CHECKING:
    from baccarat_tui.odds import Advice
    from baccarat_tui.odds.macao.chart import Chart
    from baccarat_tui.odds.punto_banco.chances import BetOdds


class BetAdvice(NamedTuple):
    own: Workings | None
    """Those of the bet that the punter has typed."""
    best: Workings
    compared: Sequence[Workings]


class Coaching(NamedTuple):
    """What the coach says, and the figures behind it for a screen to lay out."""

    lines: Sequence[str] = ()
    hit_or_stand: Advice | CardChances | None = None
    why_unusual: str = ""
    """Why the best choice is not the chart's, if it is not."""
    bets: BetAdvice | None = None
    favourable: Sequence[BetName] = ()
    """The side bets that gain on average."""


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


def prepare_for(situation: Situation) -> None:
    """Work out what every bet of this match will need, so that the first advice is quick too."""
    from baccarat_tui.odds.matches.chances import prepare_for

    prepare_for(situation)


def advice_on_a_bet(situation: Situation, typed: Wager | None) -> Coaching:
    """The best bet in a match, and how the punter's own compares."""
    if not situation.has_a_chance:
        return Coaching([workings.too_early(situation)])
    from baccarat_tui.odds.matches.chances import bets_compared, workings_of

    compared = bets_compared(situation)
    own = None if typed is None else workings_of(situation, typed)
    best = own if own and own.merit >= compared[0].merit else compared[0]
    return Coaching(workings.advice(own, best), bets=BetAdvice(own, best, compared))


def judge_a_bet(situation: Situation, bet: Wager, net: int = 0) -> BetDecision:
    from baccarat_tui.odds.matches.chances import better_bet, workings_of

    return BetDecision(workings_of(situation, bet), better_bet(situation, bet), net)


def advice_on_a_hand(view: View) -> Coaching:
    """Whom the rules favour; whether to hit or stand; or, at a result, how each choice was."""
    situation = Situation.at_a_hand(view) if view.terms.is_match else None
    if view.result and situation and not situation.has_a_chance:
        return Coaching([workings.too_early(situation)])
    if view.result:
        choices = judge_a_hand(PlayedHand.of(view), view.rules, situation)
        return Coaching([mistakes.of_a_hand(choices, view.terms)])
    if view.phase is not Phase.HAND:
        return Coaching([f"Coach: {EDGES[view.rules]}"])
    if situation and situation.has_a_chance:
        from baccarat_tui.odds.matches.cards import card_chances

        held, unseen = Holding.of(view.punter_cards), count_by_points(view.unseen)
        chances = card_chances(situation, view.bet, held, view.banker_score, unseen)
        return Coaching(workings.hit_or_stand(chances), chances)
    from baccarat_tui.odds import advice_for

    advised = advice_for(view)
    why = odds.unlike_the_chart(advised.best, why_unusual(view, advised.best))
    lines = [*odds.advice(advised, view.bet), *filter(None, [why])]
    return Coaching(lines, advised, why)


def advice_on_a_coup(view: CoupView) -> Coaching:
    """Each bet's odds; or, once the coup is dealt, what the stakes were worth."""
    worth = bet_odds(view.rules, unseen_at_the_bet(view))
    return Coaching(coup_odds.advice(worth, view), favourable=coup_odds.favourable(worth))


def judge_a_hand(hand: PlayedHand, rules: Rules, situation: Situation | None) -> list[CardDecision]:
    """Judge each of the punter's choices by what they could see. Free play has no situation."""
    result, unseen, choices = hand.result, list(hand.unseen), []
    cards = result.punter_cards
    for size in range(FIRST_CARDS, len(cards) + 1):
        if not (held := Holding.of(cards[:size])).may_draw:
            break
        hit, stand, is_close = _worths(result, held, unseen, rules, situation)
        chose, worth = (Action.HIT, hit) if size < len(cards) else (Action.STAND, stand)
        best_worth = worth if is_close else max(hit, stand)
        choices.append(CardDecision(result, hand.nth, cards[:size], chose, worth, best_worth))
        if chose is Action.HIT:
            unseen[cards[size].points] -= 1
    return choices


def _worths(
    result: Result, held: Holding, unseen: Sequence[int], rules: Rules, situation: Situation | None
) -> tuple[float, float, bool]:
    """What hitting and standing are worth in the game's unit, and whether they are as good."""
    from baccarat_tui.odds.macao.advice import advise_by_points
    from baccarat_tui.odds.macao.tree import TIE
    from baccarat_tui.odds.matches.cards import card_chances

    bet, face_up = result.bet, result.banker_cards[0].points
    if situation:
        chances = card_chances(situation, bet, held, face_up, unseen)
        return chances.hit, chances.stand, chances.is_close
    advice = advise_by_points(held, face_up, unseen, rules, bet, result.chips_before)
    assert advice.hit is not None
    return advice.hit * bet, advice.stand * bet, abs(advice.hit - advice.stand) <= TIE


def chart(rules: Rules, decks: int) -> Chart:
    from baccarat_tui.odds.macao.chart import chart

    return chart(rules, decks)


def bet_odds(rules: CoupRules, unseen: Mapping[Card, int]) -> dict[BetName, BetOdds]:
    from baccarat_tui.odds.punto_banco.chances import bet_odds

    return bet_odds(rules, unseen)


def unseen_at_the_bet(view: CoupView) -> Counter[Card]:
    dealt = view.result.cards if view.result else ()
    return Counter(view.unseen) + Counter(dealt)


def cards_gone(view: CoupView) -> tuple[Card, ...]:
    """The cards already seen from the shoe that the next coup will come from."""
    return tuple((decks_without(view.decks, ()) - Counter(unseen_for_next_coup(view))).elements())
