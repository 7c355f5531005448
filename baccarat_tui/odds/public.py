"""The odds for programs: each function takes a view or plain values, and checks them first."""

from collections.abc import Callable

import numpy as np

from baccarat_tui.engine import CLASSIC, Action, CoupView, Phase, Rules, View
from baccarat_tui.engine.limits import (
    CHIPS,
    DECKS,
    DEFAULT_DECKS,
    FLAT_HANDS,
    SEEDS,
    SIMULATED_HANDS,
    require,
)
from baccarat_tui.engine.macao.rules import Holding, only_rules
from baccarat_tui.engine.punto_banco.sides import BetName
from baccarat_tui.engine.punto_banco.view import unseen_for_next_coup
from baccarat_tui.odds.flat_bets import FlatBets, Tally
from baccarat_tui.odds.macao.advice import Advice, advise
from baccarat_tui.odds.macao.chart import Cell, HandOdds, Strategy, chart, chart_from
from baccarat_tui.odds.macao.dealer import HandDealer, best_play
from baccarat_tui.odds.punto_banco.chances import BetOdds, bet_odds


def advice_for(view: View) -> Advice:
    """Advise on the hand in play, taking its bet and the punter's chips into account."""
    if _only_macao(view).phase is not Phase.HAND:
        raise ValueError(f"There is no choice to make: the phase is {view.phase.value}, not hand.")
    hand, face_up, chips = view.punter_cards, view.banker_cards[0], view.punter.chips
    return advise(hand, face_up, view.unseen, view.rules, bet=view.bet, chips=chips)


def next_hand(view: View, *, bet: int | None = None) -> HandOdds:
    """Between hands: the exact odds of the next, from the shoe that it will be dealt from.

    Given a `bet`, a loss is limited to the chips of the punter who is to make it.
    """
    if _only_macao(view).phase is Phase.HAND:
        raise ValueError("A hand is in play, and may yet take cards. For that one: advice_for.")
    if bet is None:
        return chart_from(view.unseen, view.rules, view.decks).odds
    if view.phase is not Phase.BETTING:
        raise ValueError("Nobody is to bet yet, so it is not known whose chips limit the loss.")
    if (bet := require(bet, CHIPS, "The bet")) > (chips := view.punter.chips):
        raise ValueError(f"A punter with {chips:,} chips cannot bet {bet:,}.")
    return chart_from(view.unseen, view.rules, view.decks, bet, chips).odds


def next_coup(view: CoupView) -> dict[BetName, BetOdds]:
    """Each bet's exact odds on the next coup of Punto Banco."""
    if not isinstance(view, CoupView):
        raise TypeError(f"Give the view of a PuntoBanco game, not {type(view).__name__}.")
    return bet_odds(view.rules, unseen_for_next_coup(view))


def strategy_chart(
    rules: Rules = CLASSIC, decks: int = DEFAULT_DECKS
) -> dict[tuple[int, int, int], Cell]:
    """Hit or stand from a full shoe: by score, cards held, and the points of the banker's card."""
    cells = chart(only_rules(rules), require(decks, DECKS, "The number of decks")).cells
    return {
        (held.score, held.cards, face_up): cells[held, face_up] for held, face_up in sorted(cells)
    }


def simulate(
    strategy: Callable[[int, int, int], bool | Action] | None = None,
    *,
    hands: int = FLAT_HANDS,
    rules: Rules = CLASSIC,
    decks: int = DEFAULT_DECKS,
    seed: int | None = None,
) -> Tally:
    """Simulate flat bets on so many hands of Macao. With no strategy, it follows the chart.

    `strategy(score, cards, banker)` says whether to hit. It is asked once for each cell of the
    chart before any hand is dealt, so it can neither count cards nor toss coins.
    """
    hands = require(hands, SIMULATED_HANDS, "The number of hands")
    rules, decks = only_rules(rules), require(decks, DECKS, "The number of decks")
    seed = None if seed is None else require(seed, SEEDS, "The seed")
    hits = best_play(rules, decks) if strategy is None else _checked(strategy)
    run = FlatBets(HandDealer(hits, rules, decks, seed), hands)
    while run.hands_left:
        run.play_a_batch()
    return run.tally


def _only_macao(view: View) -> View:
    if not isinstance(view, View):
        raise TypeError(f"Give the view of a Baccarat game, not {type(view).__name__}.")
    return view


def _checked(strategy: Callable[[int, int, int], object]) -> Strategy:
    if not callable(strategy):
        raise TypeError(
            f"A strategy is a function of score, cards and banker, not {strategy!r:.30}."
        )

    def hits(held: Holding, face_up: int) -> bool:
        answer = strategy(held.score, held.cards, face_up)
        if answer is Action.HIT or answer is Action.STAND:
            return answer is Action.HIT
        if not isinstance(answer, bool | np.bool_):
            raise TypeError(
                f"A strategy returns True to hit or False to stand, not {answer!r:.30}."
            )
        return bool(answer)

    return hits
